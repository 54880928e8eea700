//! The bot that takes whichever option looks best now.

use rand::{SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;
use twister_rules::{Command, Seat, Setup, View};

use crate::Bot;

pub(crate) struct Greedy(ChaCha8Rng);

impl Greedy {
    pub(crate) fn new(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }
}

impl Bot for Greedy {
    fn choose(&mut self, _: &Setup, _: Seat, _: &View, options: &[Command]) -> Command {
        let eager =
            |option: &&Command| matches!(option, Command::Reveal { .. } | Command::Attack { .. });
        let choice = options.iter().find(eager).or_else(|| options.choose(&mut self.0));
        choice.cloned().unwrap_or(Command::Pass {})
    }
}
