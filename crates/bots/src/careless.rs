//! A player that overlooks things.

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::SliceRandom};
use twister_rules::{Command, Seat, Setup, View};

use crate::{bot::Bot, choice::declines, greedy::Greedy};

/// Plays as `greedy` does, among the options that it notices. So it misses attacks and short cuts
/// and wastes cards, but whatever it does has a purpose.
pub(crate) struct Careless {
    rng: ChaCha8Rng,
    /// The share of its options that it notices at first.
    attention: f32,
}

impl Careless {
    pub(crate) fn new(seed: u64, attention: f32) -> Self {
        Self { rng: ChaCha8Rng::seed_from_u64(seed), attention }
    }
}

impl Bot for Careless {
    fn choose(&mut self, setup: &Setup, seat: Seat, view: &View, options: &[Command]) -> Command {
        let mut options = options.to_vec();
        options.shuffle(&mut self.rng);
        options.sort_by_key(|option| !declines(option));
        let obvious = options.iter().filter(|option| declines(option)).count();
        let others = options.len() - obvious;
        let mut noticed = ((self.attention * others as f32).ceil() as usize).max(1);
        loop {
            let seen = &options[..obvious + noticed.min(others)];
            let choice = Greedy::new(self.rng.random()).choose(setup, seat, view, seen);
            if !declines(&choice) || noticed >= others {
                return choice;
            }
            // Even a beginner looks again before giving up a turn.
            noticed *= 2;
        }
    }
}
