//! What players, hosts, organisers and administrators can do to a table, as methods of `Table`.
//! Like the rest of `state`, they only change memory and note what must be written.

pub(crate) mod chat;
mod desertion;
mod moderator;
mod offers;
pub(crate) mod organiser;
pub(crate) mod seating;
mod start;
mod turns;
