//! Random games, played once and kept step by step for every property to read.

use std::{env, sync::LazyLock, thread};

use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;
use sha2::{Digest, Sha256};
use twister_rules::{Command, Departure, Event, Game, Seat, Viewer};

use crate::{TABLES, library, player, setup};

const GAMES_A_TABLE: u8 = 3;
const MOST_STEPS: usize = 700;

pub(crate) static RECORDS: LazyLock<Vec<Record>> = LazyLock::new(|| {
    let library = library();
    let plain = library.scenarios().map(|scenario| (scenario.id.as_str(), "{}"));
    let games = env::var("GAMES").map_or(GAMES_A_TABLE, |games| games.parse().expect("a count"));
    let mut records = Vec::new();
    for (scenario, settings) in plain.chain(TABLES.iter().copied()) {
        records.extend((0..games).map(|game| Record::play(scenario, settings, game)));
    }
    records
});

pub(crate) struct Record {
    pub(crate) name: String,
    pub(crate) seed: [u8; 32],
    /// The game before each step, and after the last.
    pub(crate) games: Vec<Game>,
    pub(crate) steps: Vec<Step>,
}

pub(crate) struct Step {
    pub(crate) seat: Seat,
    pub(crate) act: Act,
    pub(crate) events: Vec<Event>,
}

#[derive(Debug)]
pub(crate) enum Act {
    Command(Command),
    /// Back to the game before the step with this index.
    Undo(usize),
    Resign,
}

/// One step of one game.
pub(crate) struct Moment<'a> {
    pub(crate) before: &'a Game,
    pub(crate) step: &'a Step,
    pub(crate) after: &'a Game,
    pub(crate) record: &'a Record,
    pub(crate) index: usize,
}

/// Says where a failed assertion was made.
struct Whereabouts<'a>(&'a str, usize);

impl Drop for Whereabouts<'_> {
    fn drop(&mut self) {
        if thread::panicking() {
            eprintln!("in {}, at step {}", self.0, self.1);
        }
    }
}

/// Checks one step in `one_in` of every game.
pub(crate) fn check_steps(one_in: u32, mut check: impl FnMut(&Moment<'_>, &mut ChaCha8Rng)) {
    for record in RECORDS.iter() {
        let mut rng = ChaCha8Rng::from_seed(record.seed);
        for (index, step) in record.steps.iter().enumerate() {
            let _whereabouts = Whereabouts(&record.name, index);
            if rng.random_ratio(1, one_in) {
                let (before, after) = (&record.games[index], &record.games[index + 1]);
                check(&Moment { before, step, after, record, index }, &mut rng);
            }
        }
    }
}

pub(crate) fn viewers(game: &Game) -> impl Iterator<Item = Viewer> + use<> {
    Seat::all(game.setup().seats()).map(Viewer::Seat).chain([Viewer::Spectator])
}

impl Record {
    /// The seed comes from the name, so a new table leaves the other games as they are. In every
    /// third game somebody resigns.
    fn play(scenario: &str, settings: &str, number: u8) -> Self {
        let name = format!("game {number} of {scenario} {settings}");
        let mut rng = ChaCha8Rng::from_seed(Sha256::digest(&name).into());
        let seed = rng.random();
        let resignation = (number % 3 == 2).then(|| rng.random_range(0..200));
        let mut game = Game::new(setup(scenario, settings), seed);
        let (mut games, mut steps) = (vec![game.clone()], Vec::<Step>::new());
        while game.outcome().is_none() && steps.len() < MOST_STEPS {
            let _whereabouts = Whereabouts(&name, steps.len());
            let prompts: Vec<_> = game.prompts().collect();
            let mut seat = prompts.choose(&mut rng).expect("a running game asks someone").seat;
            let last = steps.iter().rposition(|step| step.seat == seat);
            let undo = last.filter(|&last| {
                matches!(steps[last].act, Act::Command(_)) && game.can_undo(seat, &games[last])
            });
            let act = if resignation == Some(steps.len()) {
                seat = Seat(rng.random_range(0..game.setup().seats()));
                Act::Resign
            } else if let Some(last) = undo.filter(|_| rng.random_ratio(1, 25)) {
                Act::Undo(last)
            } else if rng.random_ratio(1, 40) {
                Act::Command(game.default_command(seat).expect("a default"))
            } else {
                Act::Command(player::choose(&game, seat, &mut rng))
            };
            let events = act.play(&mut game, seat, &games);
            games.push(game.clone());
            steps.push(Step { seat, act, events });
        }
        Self { name, seed, games, steps }
    }
}

impl Act {
    pub(crate) fn play(&self, game: &mut Game, seat: Seat, earlier: &[Game]) -> Vec<Event> {
        let played = match self {
            Self::Command(command) => game.apply(seat, command),
            Self::Undo(index) => game.undo(seat, &earlier[*index]),
            Self::Resign => game.leave(seat, Departure::Resigned),
        };
        played.unwrap_or_else(|refusal| panic!("seat {seat}, {self:?}: {refusal}"))
    }
}

#[test]
fn the_random_games_reach_the_rare_corners_of_the_rules() {
    let events = RECORDS.iter().flat_map(|record| &record.steps).flat_map(|step| &step.events);
    let wire = events.map(|event| serde_json::json!(event));
    let seen: std::collections::BTreeSet<String> = wire
        .flat_map(|event| ["type", "power", "mode", "fate", "cause"].map(|key| event[key].clone()))
        .filter_map(|word| Some(word.as_str()?.to_owned()))
        .collect();
    let wanted = "picked rotated took dropped joined fought healed scored undone left ended \
                  heal open-portcullis close-portcullis break-portcullis regenerate \
                  through-the-wall drink-speed fireball fly rope jump escaped carried_out combat";
    let missing: Vec<_> = wanted.split(' ').filter(|&word| !seen.contains(word)).collect();
    assert!(missing.is_empty(), "no game has {missing:?}");
}
