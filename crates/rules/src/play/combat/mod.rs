//! Combat, as a pipeline: the declaration and its price (`declare`), who fights (`chain`), what
//! may be used before the cards (`reactions`), what each fighter is worth (`strength`), the
//! cards (`cards`), who is hit (`outcome`), and who inherits a curse (`heirs`). `stages` takes a
//! combat through them in order.

mod cards;
mod chain;
mod declare;
mod heirs;
mod matchup;
mod odds;
mod outcome;
mod reactions;
mod stages;
mod strength;

pub(crate) use cards::{committed_cards, set_unchosen};
pub(super) use declare::{attack, attack_options, quick_attack, shoot};
pub use matchup::{Blow, Matchup};
pub use odds::CardOdds;
pub(crate) use odds::odds;
pub(super) use stages::{advance, answer, asked, default, options};
pub(crate) use strength::tally;
