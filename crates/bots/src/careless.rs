//! A player that overlooks things.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use twister_rules::{Command, Seat, Setup, View};

use crate::{bot::Bot, greedy::Greedy};

/// Plays as `greedy` does, among the options that it notices. So it misses attacks and short cuts,
/// wastes cards and leaves AP unspent, but whatever it does has a purpose.
pub(crate) struct Careless {
    rng: ChaCha8Rng,
    /// The chance that it notices an option.
    attention: f64,
}

impl Careless {
    pub(crate) fn new(seed: u64, attention: f64) -> Self {
        Self { rng: ChaCha8Rng::seed_from_u64(seed), attention }
    }
}

impl Bot for Careless {
    fn choose(&mut self, setup: &Setup, seat: Seat, view: &View, options: &[Command]) -> Command {
        let notices = |option: &&Command| {
            matches!(option, Command::Pass {} | Command::EndTurn {})
                || self.rng.random_bool(self.attention)
        };
        let noticed = Vec::from_iter(options.iter().filter(notices).cloned());
        let options = if noticed.is_empty() { options } else { &noticed };
        Greedy::new(self.rng.random()).choose(setup, seat, view, options)
    }
}
