//! A table's handle on a socket, which may be on this node or another.

use std::{collections::HashMap, sync::Arc};

use serde::{Deserialize, Serialize};
use twister_protocol::{Account, AccountId};
use uuid::Uuid;

use crate::{
    cluster::bus::{Address, Bus},
    error::RequestError,
    pubsub::{frame::Frame, outbox::Outbox},
    table::actor::internal_requests::CallReply,
};

#[derive(Clone)]
pub struct SocketHandle {
    pub account: Option<Arc<Account>>,
    pub(crate) location: SocketLocation,
}

#[derive(Clone)]
pub(crate) enum SocketLocation {
    Local(Outbox),
    /// The socket with this id, behind a `RemoteTable` on another node.
    Remote(Arc<ReturnAddress>, u64),
}

/// Where to send replies for a `RemoteTable`.
pub(crate) struct ReturnAddress {
    pub bus: Bus,
    pub node: Uuid,
    pub(crate) remote: Uuid,
}

/// What a table's owner sends to a `RemoteTable`.
#[derive(Serialize, Deserialize)]
pub(crate) enum OwnerMessage {
    Frame {
        sockets: Vec<u64>,
        frame: Frame,
    },
    /// The request with this number has been handled.
    Done {
        number: u64,
        reply: Result<Option<Box<CallReply>>, RequestError>,
    },
    /// The table is not here.
    Moved,
}

/// The id of its `RemoteTable`, if it is on another node, and its own.
pub(super) type SocketId = (Option<Uuid>, u64);

impl SocketHandle {
    pub const fn at_socket(account: Option<Arc<Account>>, outbox: Outbox) -> Self {
        Self { account, location: SocketLocation::Local(outbox) }
    }

    pub fn id(&self) -> SocketId {
        match &self.location {
            SocketLocation::Local(outbox) => (None, outbox.id()),
            SocketLocation::Remote(route, socket) => (Some(route.remote), *socket),
        }
    }

    pub fn account_id(&self) -> Option<AccountId> {
        self.account.as_ref().map(|account| account.id)
    }

    /// The other node that it is on.
    pub fn node(&self) -> Option<Uuid> {
        match &self.location {
            SocketLocation::Local(_) => None,
            SocketLocation::Remote(route, _) => Some(route.node),
        }
    }

    pub fn send(&self, frame: impl Into<Frame>) {
        send_to_all([self], &frame.into());
    }
}

impl ReturnAddress {
    pub(crate) fn send(&self, send: &OwnerMessage) {
        self.bus.post(Address::One(self.remote), send);
    }
}

/// The frame crosses to each other node once, however many watch there.
pub(super) fn send_to_all<'a>(sockets: impl IntoIterator<Item = &'a SocketHandle>, frame: &Frame) {
    let mut by_remote: HashMap<Uuid, (&ReturnAddress, Vec<u64>)> = HashMap::new();
    for socket in sockets {
        match &socket.location {
            SocketLocation::Local(outbox) => outbox.send(frame.clone()),
            SocketLocation::Remote(route, socket) => {
                by_remote.entry(route.remote).or_insert((route, Vec::new())).1.push(*socket);
            }
        }
    }
    for (route, sockets) in by_remote.into_values() {
        route.send(&OwnerMessage::Frame { sockets, frame: frame.clone() });
    }
}
