//! A room file is refused, or it can be written back, judged and played in.

#![no_main]

use twister_fuzz::{check_refusal, play, seed_of};
use twister_rules::{Drawing, Library, Rotation, Settings};

/// Two rooms of the pair below, so that players are soon inside.
const ARENA: &str = include_str!("../../tests/content/arena.toml");
const PAIR: u8 = 90;
const STEPS: usize = 40;

libfuzzer_sys::fuzz_target!(|text: &str| {
    match text.parse() {
        Ok(room) => furnish(room, seed_of(text)),
        Err(error) => check_refusal(&error, text),
    }
});

fn furnish(mut room: Drawing, seed: u8) {
    assert_eq!(room.to_string().parse().as_ref(), Ok(&room));
    room.warnings(Some(&room));

    let mut library = Library::builtin();
    for turns in Rotation::ALL {
        (room.pair, room.turns) = (PAIR, turns);
        library.add_room(&room.to_string()).expect("a room may have any pair and arrow");
    }
    let arena = library.add_scenario(ARENA).expect("the arena is a scenario");
    let setup = library.setup(&arena.id, Settings::default()).expect("any pair makes an arena");
    play(setup, seed, STEPS, |_, _, _| {});
}
