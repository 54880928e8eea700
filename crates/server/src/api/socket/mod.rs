//! What a client's socket may do. Its [`Session`] handles each message, and the core crate's
//! `socket` reads and writes them.
//!
//! A session calls `accounts`, `lobby`, `table`, `tournament` and the `store`. Replies come back
//! through the socket's outbox in `pubsub`.

mod session;
mod tcp;

pub(crate) use self::{session::Session, tcp::TcpServer};
