//! The bot that picks any option.

use rand::{SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};
use twister_rules::{Command, Seat, Setup, View};

use crate::bot::Bot;

/// Gives every option the same chance.
pub(crate) struct Random(ChaCha8Rng);

impl Random {
    pub(crate) fn new(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }
}

impl Bot for Random {
    fn choose(&mut self, _: &Setup, _: Seat, _: &View, options: &[Command]) -> Command {
        options.choose(&mut self.0).cloned().unwrap_or(Command::Pass {})
    }
}
