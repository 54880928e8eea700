//! The run of random games that all properties share. It is the same every time.

use std::{
    collections::BTreeMap,
    env,
    panic::{AssertUnwindSafe, catch_unwind},
    sync::LazyLock,
};

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};
use twister_rules::{Game, PromptKind};

use crate::{
    arena::arena,
    coverage::Coverage,
    record::{Record, Step, Whereabouts},
    tables,
};

const GAMES: usize = 150;
const COSTLY_GAMES: usize = 24;
/// The run goes on past its number of games until it has seen everything, but no further than this.
const MOST_GAMES: usize = 4000;

pub(crate) static RUN: LazyLock<Run> = LazyLock::new(Run::play);

pub(crate) struct Run {
    /// The games that the costly properties read: the first ones, and each that showed something new.
    pub(crate) records: Vec<Record>,
    coverage: Coverage,
    /// The games in which an invariant broke.
    broken: Vec<usize>,
    games_by_seats: BTreeMap<u8, usize>,
    steps: usize,
}

fn setting(name: &str, default: usize) -> usize {
    let parse = |text: String| text.parse().unwrap_or_else(|_| panic!("{name} must be a number"));
    env::var(name).map_or(default, parse)
}

impl Run {
    fn play() -> Self {
        let (games, costly) = (setting("GAMES", GAMES), setting("COSTLY", COSTLY_GAMES));
        let mut seeds = ChaCha8Rng::seed_from_u64(setting("SEED", 0) as u64);
        let mut run = Self {
            records: Vec::new(),
            coverage: Coverage::new(),
            broken: Vec::new(),
            games_by_seats: BTreeMap::new(),
            steps: 0,
        };
        for number in 0..games.max(MOST_GAMES) {
            let missing = run.coverage.missing().len();
            if number >= games && missing == 0 {
                break;
            }
            let rng = &mut ChaCha8Rng::from_seed(seeds.random());
            let is_scenario = number < games || run.coverage.lacks_a_table();
            let setup = match number % 2 {
                0 if is_scenario => tables::scenario(number / 2, rng),
                _ => arena(run.coverage.goal(rng), rng),
            };
            *run.games_by_seats.entry(setup.seats()).or_default() += 1;
            // One fault must not hide the next, nor fail every other test.
            let play = AssertUnwindSafe(|| Record::play(number, setup, &mut run.coverage, rng));
            let Ok(record) = catch_unwind(play) else {
                run.broken.push(number);
                continue;
            };
            run.steps += record.steps.len();
            if number < costly || run.coverage.missing().len() < missing {
                run.records.push(record);
            }
        }
        run
    }
}

/// One step of one game.
pub(crate) struct Moment<'a> {
    pub(crate) before: &'a Game,
    pub(crate) step: &'a Step,
    pub(crate) after: &'a Game,
    pub(crate) record: &'a Record,
    pub(crate) index: usize,
}

/// Checks one step in `one_in` of every kept game. Rare prompts are always checked.
pub(crate) fn check_steps(one_in: u32, mut check: impl FnMut(&Moment<'_>, &mut ChaCha8Rng)) {
    use PromptKind::{Action, ActionCard, CombatCard, Hide, LineUp, PickPiece, Put};
    for record in &RUN.records {
        let mut rng = ChaCha8Rng::from_seed(record.seed);
        for (index, step) in record.steps.iter().enumerate() {
            let _whereabouts = Whereabouts(record, index);
            let (before, after) = (&record.games[index], &record.games[index + 1]);
            let one_in = match before.prompt(step.seat).map(|prompt| prompt.kind) {
                _ if one_in == 1 => 1,
                Some(ActionCard | Hide | LineUp | PickPiece | Put) => one_in * 3,
                Some(Action | CombatCard) => one_in,
                _ => 1,
            };
            if rng.random_ratio(1, one_in) {
                check(&Moment { before, step, after, record, index }, &mut rng);
            }
        }
    }
}

#[test]
fn no_step_of_any_game_breaks_an_invariant() {
    let Run { records, games_by_seats, steps, broken, .. } = &*RUN;
    let games: usize = games_by_seats.values().sum();
    println!("{games} games, by seats {games_by_seats:?}; {steps} steps; {} kept", records.len());
    assert!(broken.is_empty(), "games {broken:?} broke one; --nocapture shows how");
}

#[test]
fn everything_in_the_catalog_occurs_in_the_kept_games() {
    println!("{}", RUN.coverage);
    assert!(RUN.coverage.missing().is_empty(), "no game shows {:?}", RUN.coverage.missing());
}
