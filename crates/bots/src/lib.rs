//! Dungeon Twister players that see only their seat's view.
//!
//! ```
//! use twister_rules::{Game, Library, Settings, Viewer};
//!
//! let mut game = Game::new(Library::builtin().setup("duel", Settings::default())?, [0; 32]);
//! let mut bot = twister_bots::named("greedy", 7).ok_or("no such bot")?;
//! let seat = game.prompts().next().ok_or("the game is over")?.seat;
//! let (view, options) = (game.view(Viewer::Seat(seat)), game.options(seat));
//! let command = bot.choose(game.setup(), seat, &view, &options);
//! game.apply(seat, &command)?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod analysis;
mod board;
mod bot;
mod careless;
mod choice;
mod greedy;
mod levels;
mod random;
mod search;
mod weights;

pub use crate::{bot::Bot, weights::Weights};
use crate::{
    greedy::Greedy,
    random::Random,
    search::{Search, Skill},
};

/// The names of the built-in bots: three that are named after their methods, then the levels. The
/// last is the strongest.
pub const NAMES: &[&str] = &[
    "random", "greedy", "search", "level-1", "level-2", "level-3", "level-4", "level-5", "level-6",
    "level-7", "level-8",
];

/// How many nodes `search` visits for one decision, unless it is told otherwise.
pub const DEFAULT_NODES: u32 = 1000;

/// The built-in bot called `name`. Within one release, the same seed and the same prompts give the
/// same answers.
pub fn named(name: &str, seed: u64) -> Option<Box<dyn Bot>> {
    with_budget(name, seed, DEFAULT_NODES)
}

/// The bot called `name`, with about `nodes` to visit for each decision if it searches. A node is
/// a position judged or a map of distances drawn. With too few to search, it plays as `greedy`.
/// Level 6 takes fewer, and level 8 takes more.
pub fn with_budget(name: &str, seed: u64, nodes: u32) -> Option<Box<dyn Bot>> {
    match name {
        "random" => Some(Box::new(Random::new(seed))),
        "greedy" => Some(Box::new(Greedy::new(seed))),
        "search" => Some(with_weights(Weights::STANDARD, seed, nodes)),
        _ => levels::bot(name, seed, nodes),
    }
}

/// `search` with other weights, to try them out.
pub fn with_weights(weights: Weights, seed: u64, nodes: u32) -> Box<dyn Bot> {
    Box::new(Search::new(seed, Skill::new(weights, nodes)))
}
