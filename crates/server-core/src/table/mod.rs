//! Tables. One task owns each: it checks a request, commits the change, and only then tells anyone.
//!
//! - [`registry`] finds or starts a table's task.
//! - [`actor`] is that task. On any node but the owner, [`remote`] forwards to it instead.
//! - [`state`] is the table itself, without sockets or tasks.
//! - [`audience`] decides who is sent what.
//! - [`bots`] plays the seats of built-in bots.
//! - [`create`] prepares a new table, and [`lookup`] reads a stored one without its task.
//! - [`whose_turn`] tells a player's list whose turn it is.
//!
//! It calls the `store`, `cluster` and `pubsub`, and knows nothing of `App`.

mod actor;
mod audience;
mod bots;
mod create;
mod lookup;
mod registry;
mod remote;
mod state;
#[cfg(test)]
mod tests;
mod whose_turn;

pub use self::{
    actor::{inbox::TableHandle, internal_requests::TableCall},
    audience::socket_handle::SocketHandle,
    bots::pool::Priority,
    create::{prepare_table, prepare_table_from},
    lookup::{stored, stored_deal},
    registry::TableRegistry,
    state::{
        actions::{chat::one_line, organiser::OrganiserCommand, seating::bot},
        missed_turns::MissedTurns,
    },
    whose_turn::{add_turns, urgency},
};
