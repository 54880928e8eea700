//! Tables. One task owns each: it checks a request, writes the change, and only then tells anyone.
//!
//! [`state::Table`] holds no socket and awaits nothing once it is loaded. Its methods either refuse
//! and change nothing, or change it and note what must be written. [`task`] does the writing, and
//! forgets a table whose write failed, so that memory is never ahead of the disk.

mod audience;
mod bots;
mod chat;
mod offers;
mod opening;
mod play;
mod registry;
mod seating;
mod state;
mod task;
#[cfg(test)]
mod tests;
mod turns;
mod update;

pub(crate) use audience::Visitor;
pub(crate) use opening::draw_up;
pub(crate) use registry::{TableHandle, Tables};
pub(crate) use state::unknown_table;
