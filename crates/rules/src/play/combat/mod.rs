//! Combat, as a pipeline: who fights (`chain`), what each is worth (`strength`), what seats are
//! asked on the way (`stages`), and who is hit (`outcome`).

mod chain;
mod declare;
mod outcome;
mod stages;
mod strength;

pub(super) use declare::{attack, attack_options};
pub(super) use outcome::resolve;
pub(crate) use stages::committed_cards;
pub(super) use stages::{advance, answer, asked, default, options};
pub(crate) use strength::tally;
