//! Seasons. Only their terms and lists of events are stored. Their standings are worked out from
//! the tournaments, so they follow every corrected result.
//!
//! It calls the `store`, `accounts`, `moderation` and `tournament`. The arithmetic is in the
//! tournament crate.

mod competitors;
mod editing;
mod read;
mod succession;

pub(crate) use self::{
    editing::{add_event, change_terms, create, delete, remove_event},
    read::{CachedSeason, info},
    succession::hand_over,
};
