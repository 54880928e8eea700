//! Sockets: a session holds what a client has said, and a transport carries its messages.

mod session;
mod websocket;

pub(crate) use websocket::serve;
