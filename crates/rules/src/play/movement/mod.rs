//! Moves, jumps and pushes, one step at a time.

mod crossing;
mod curse;
mod exchange;
mod flight;
pub(super) mod interruption;
mod jump;
mod landing;
mod mover;
mod options;
mod paralysis;
mod passengers;
mod search;
mod step;
mod travel;
mod walker;

pub(super) use jump::{flee, jump, jump_options, transport};
pub(super) use landing::push;
pub(super) use options::move_options;
pub(crate) use travel::continuations;
pub use walker::{Crossing, Walker, Way};
