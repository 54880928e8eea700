//! Learning the game and studying one's own games. None of it may help in a running game between
//! people.
//!
//! It calls the rules, the bots, `table` and the `store`, and checks `api`'s limits and access to
//! tables.

pub(crate) mod analysis;
pub(crate) mod attempts;
pub(crate) mod case_file;
pub(crate) mod exercises;
pub(crate) mod finished_game;
pub(crate) mod hints;
pub(crate) mod play_from;
mod steps;
