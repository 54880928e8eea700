//! Moves and jumps, one step at a time.

mod exchange;
mod jump;
mod mover;
mod options;
mod step;
mod travel;

pub(super) use jump::{jump, jump_options, step_through};
pub(super) use options::move_options;
pub(crate) use travel::{continuations, make_move};
