//! Dungeon Twister players that see only their seat's view.

mod board;
mod greedy;
mod random;
mod search;

use twister_rules::{Command, Seat, Setup, View};

use crate::{greedy::Greedy, random::Random, search::Search};

/// The names of the built-in bots, the weakest first.
pub const NAMES: &[&str] = &["random", "greedy", "search"];

/// How many nodes `search` visits for one decision, unless it is told otherwise.
pub const DEFAULT_NODES: u32 = 1000;

/// A player. It may take over a seat at any prompt, since it needs no memory of earlier ones.
pub trait Bot: Send {
    /// Picks one of `options`, the answers to the prompt that `seat` holds in `view`.
    /// Given no option, it passes.
    fn choose(&mut self, setup: &Setup, seat: Seat, view: &View, options: &[Command]) -> Command;
}

/// The built-in bot called `name`. The same seed and the same prompts give the same answers.
pub fn named(name: &str, seed: u64) -> Option<Box<dyn Bot>> {
    with_budget(name, seed, DEFAULT_NODES)
}

/// The bot called `name`, with about `nodes` to visit for each decision if it searches. A node is
/// a position judged or a map of distances drawn. With too few to search, it plays as `greedy`.
pub fn with_budget(name: &str, seed: u64, nodes: u32) -> Option<Box<dyn Bot>> {
    match name {
        "random" => Some(Box::new(Random::new(seed))),
        "greedy" => Some(Box::new(Greedy::new(seed))),
        "search" => Some(Box::new(Search::new(seed, nodes))),
        _ => None,
    }
}
