//! Dungeon Twister players that see only their seat's view.

mod greedy;
mod random;

use twister_rules::{Command, Seat, Setup, View};

use crate::{greedy::Greedy, random::Random};

/// The names of the built-in bots.
pub const NAMES: &[&str] = &["random", "greedy"];

/// A player. It may take over a seat at any prompt, since it needs no memory of earlier ones.
pub trait Bot: Send {
    /// Picks one of `options`, the answers to the prompt that `seat` holds in `view`.
    /// Given no option, it passes.
    fn choose(&mut self, setup: &Setup, seat: Seat, view: &View, options: &[Command]) -> Command;
}

/// The built-in bot called `name`. The same seed and the same prompts give the same answers.
pub fn named(name: &str, seed: u64) -> Option<Box<dyn Bot>> {
    match name {
        "random" => Some(Box::new(Random::new(seed))),
        "greedy" => Some(Box::new(Greedy::new(seed))),
        _ => None,
    }
}
