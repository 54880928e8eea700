//! A scenario file is refused, or its settings are, or its game is dealt and can be played.

#![no_main]

use twister_fuzz::{check_refusal, play, seed_of};
use twister_rules::{GameBox, Library, Settings, TeamMode};

const MODES: [Option<TeamMode>; 6] = [
    None,
    None,
    Some(TeamMode::FreeChoice),
    Some(TeamMode::MutualChoice),
    Some(TeamMode::Draft),
    Some(TeamMode::Random),
];
/// Enough for a seat's share of picking a team, setting up and the first turns.
const STEPS_A_SEAT: usize = 40;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut library = Library::builtin();
    let scenario = match library.add_scenario(text) {
        Ok(scenario) => scenario,
        Err(error) => return check_refusal(&error, text),
    };
    let seed = seed_of(text);
    let seats = scenario.seats[usize::from(seed / 12) % scenario.seats.len()];
    let mut chosen = Settings::default();
    (chosen.seats, chosen.teams) = (Some(seats), MODES[usize::from(seed) % MODES.len()]);
    if chosen.teams.is_some() && seed % 12 >= 6 {
        chosen.boxes = GameBox::ALL.to_vec();
    }
    let setup = library.setup(&scenario.id, chosen);
    if let Ok(setup) = setup.or_else(|_| library.setup(&scenario.id, Settings::default())) {
        play(setup, seed, STEPS_A_SEAT * usize::from(seats), |_, _, _| {});
    }
});

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
    twister_fuzz::mutate(data, size, most, seed)
});

libfuzzer_sys::fuzz_crossover!(|one: &[u8], other: &[u8], out: &mut [u8], seed: u32| {
    twister_fuzz::cross(one, other, out, seed)
});
