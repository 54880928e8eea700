//! Finding an opponent: direct challenges and the quick-match queue. Both live in the database, so
//! any node can settle them.
//!
//! It calls the `store`, `pubsub`, `table`, `lobby`, `accounts`, `mail` and `ratings`, and checks
//! one of `api::limits`.

pub(crate) mod challenges;
mod matching;
pub(crate) mod queue;
pub(crate) mod searches;
