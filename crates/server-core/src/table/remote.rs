//! A proxy for a table that another node owns. It forwards requests to the owner, passes the frames
//! that come back to their sockets, and remembers enough to carry on with the next owner.

use std::{
    collections::{BTreeMap, HashMap},
    sync::Arc,
    time::Duration,
};

use futures_util::StreamExt;
use serde::{Deserialize, Serialize};
use tokio::time::sleep;
use twister_protocol::{Account, ClientMessage, TableId};
use uuid::Uuid;

use super::{
    actor::{
        inbox::{Envelope, Inbox, TableRequest, WINDOW, no_answer},
        internal_requests::TableCall,
    },
    audience::socket_handle::{OwnerMessage, SocketHandle},
};
use crate::{
    cluster::{
        bus::Address,
        node::{Node, NodeLease},
    },
    pubsub::frame::Frame,
};

const LINGER: Duration = Duration::from_secs(5);
/// Keeps two nodes that disagree about the owner from asking each other in a tight loop.
const PAUSE: Duration = Duration::from_millis(50);

/// A request on its way to a table's owner.
#[derive(Serialize, Deserialize)]
pub(crate) struct ForwardedRequest {
    pub(super) table: TableId,
    pub(super) node: Uuid,
    pub(super) remote: Uuid,
    pub(super) number: u64,
    /// A socket travels as its account and its id.
    pub(super) request: TableRequest<(Option<Arc<Account>>, u64)>,
}

struct RemoteTable {
    id: Uuid,
    table: TableId,
    /// By socket, each with the last step that it was sent.
    watchers: HashMap<u64, (SocketHandle, Option<u32>)>,
    /// The requests that the owner has not answered yet, by number.
    pending: BTreeMap<u64, Box<Envelope>>,
    sent: u64,
}

/// Returns when idle, or when `owner` no longer has the table. Whatever must be sent to the next
/// owner is then back in the inbox.
pub(super) async fn run(
    node: &Node,
    lease: &NodeLease,
    table: TableId,
    owner: Uuid,
    inbox: &mut Inbox,
) {
    let (id, watchers, pending) = (Uuid::new_v4(), HashMap::new(), BTreeMap::new());
    let mut remote = RemoteTable { id, table, watchers, pending, sent: 0 };
    if remote.serve(node, lease, owner, inbox).await.is_none() {
        remote.requeue(inbox);
        sleep(PAUSE).await;
    }
}

impl RemoteTable {
    /// None if the owner is lost.
    async fn serve(
        &mut self,
        node: &Node,
        lease: &NodeLease,
        owner: Uuid,
        inbox: &mut Inbox,
    ) -> Option<()> {
        let bus = lease.bus.as_ref()?;
        let mut messages = bus.listen(Address::One(self.id)).await.ok()?;
        node.knows(owner).await.then_some(())?;
        let mut status = node.status();
        loop {
            let idle = self.watchers.is_empty() && self.pending.is_empty();
            let lost = async {
                status
                    .wait_for(|now| !now.holds(lease) || !now.members.contains(&owner))
                    .await
                    .ok();
            };
            tokio::select! {
                biased;
                message = messages.next() => match message? {
                    OwnerMessage::Frame { sockets, frame } => self.deliver(&sockets, &frame),
                    OwnerMessage::Done { number, reply } => self.pending.remove(&number)?.answer(reply),
                    OwnerMessage::Moved => return None,
                },
                () = lost => return None,
                Some(envelope) = inbox.next(), if self.pending.len() < WINDOW => {
                    // Dropping another node's request tells it to look for the owner itself.
                    if !envelope.forwarded {
                        bus.post(Address::One(owner), &self.wrap(lease, envelope));
                    }
                }
                () = sleep(LINGER), if idle => return Some(()),
            }
        }
    }

    fn wrap(&mut self, lease: &NodeLease, envelope: Box<Envelope>) -> ForwardedRequest {
        let request = match &envelope.request {
            TableRequest::Call(call) => TableRequest::Call(call.clone()),
            TableRequest::Socket(handle, message) => {
                let socket = handle.id().1;
                match *message {
                    ClientMessage::Watch { since, .. } => {
                        self.watchers.insert(socket, (handle.clone(), since));
                    }
                    ClientMessage::Unwatch { .. } => drop(self.watchers.remove(&socket)),
                    _ => {}
                }
                TableRequest::Socket((handle.account.clone(), socket), message.clone())
            }
        };
        self.sent += 1;
        self.pending.insert(self.sent, envelope);
        ForwardedRequest {
            table: self.table,
            node: lease.id,
            remote: self.id,
            number: self.sent,
            request,
        }
    }

    fn deliver(&mut self, sockets: &[u64], frame: &Frame) {
        for &socket in sockets {
            if let Some((handle, seen)) = self.watchers.get_mut(&socket) {
                *seen = frame.seq.or(*seen);
                handle.send(frame.clone());
            } else if let Some(handle) = self.awaiting(socket) {
                handle.send(frame.clone());
            }
        }
    }

    /// A socket may act without watching.
    fn awaiting(&self, socket: u64) -> Option<&SocketHandle> {
        self.pending.values().find_map(|envelope| match &envelope.request {
            TableRequest::Socket(handle, _) if handle.id().1 == socket => Some(handle),
            _ => None,
        })
    }

    /// The lost owner may have handled a pending request, so only the idempotent ones are repeated.
    fn requeue(self, inbox: &mut Inbox) {
        use ClientMessage::{Act, Preview, Unwatch, Watch};
        let mut again = Vec::new();
        for envelope in self.pending.into_values() {
            match envelope.request {
                TableRequest::Socket(_, Watch { .. } | Unwatch { .. }) => {}
                TableRequest::Socket(_, Act { .. } | Preview { .. })
                | TableRequest::Call(TableCall::Info) => again.push(envelope),
                _ => envelope.answer(Err(no_answer())),
            }
        }
        // After the commands, so that no update shows a prompt that has been answered.
        again.extend(self.watchers.into_values().map(|(handle, since)| {
            let watch = Watch { table: self.table, since };
            Envelope::new(TableRequest::Socket(handle, watch), None)
        }));
        again.into_iter().rev().for_each(|envelope| inbox.returned.push_front(envelope));
    }
}
