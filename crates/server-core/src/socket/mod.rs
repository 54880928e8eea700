//! Client sockets: the read and write loop, over a WebSocket or plain TCP.
//!
//! What a message means is up to a [`Session`]. Replies come back through the socket's outbox in
//! `pubsub`, which is all that it calls.

mod connection;
pub mod tcp;
pub mod websocket;

use std::num::NonZeroU32;

use futures_util::future::BoxFuture;
use twister_protocol::ClientMessage;

use crate::{
    config::Limits,
    error::Result,
    pubsub::outbox::{Outbox, OutboxReceiver},
    util::{decode_errors, json_depth},
};

/// The state of one client, which handles its messages.
pub trait Session: Send {
    fn limits(&self) -> &Limits;
    fn outbox(&self) -> &Outbox;
    fn has_greeted(&self) -> bool;
    fn read<'a>(&'a mut self, text: &'a str) -> BoxFuture<'a, ()>;
    fn close(self: Box<Self>) -> BoxFuture<'static, ()>;
}

/// What a socket starts with.
pub struct NewSocket {
    pub session: Box<dyn Session>,
    /// What is to be written to its client.
    pub backlog: OutboxReceiver,
    /// Dropped with the socket, which outlives its session.
    pub permits: Box<dyn Send>,
}

/// Refuses JSON that nests deeper than `nesting`.
pub fn parse(text: &str, nesting: NonZeroU32) -> Result<ClientMessage> {
    json_depth::check(text.as_bytes(), nesting)?;
    serde_json::from_str(text).map_err(|error| decode_errors::message(&error))
}
