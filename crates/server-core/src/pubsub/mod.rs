//! How messages reach sockets: each has an [`outbox`], and [`PubSub`] fills those that subscribe to
//! a topic, on any node. It calls only `cluster`.
//!
//! Publishing is best effort. Whatever a message says can also be fetched.

pub mod chat_filter;
pub mod frame;
pub mod outbox;

use std::{
    collections::{HashMap, HashSet},
    sync::Arc,
};

use parking_lot::Mutex;
use serde::{Deserialize, Serialize};
use twister_protocol::{AccountId, LobbyId, ServerMessage, TableId, TournamentId};
use twister_text::{Text, text};
use uuid::Uuid;

use self::{chat_filter::ChatFilter, frame::Frame, outbox::Outbox};
use crate::cluster::{bus::Address, node::Node};

#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Topic {
    /// Every socket of this node.
    Node,
    Account(AccountId),
    /// Those of an account's sockets that follow its games.
    Games(AccountId),
    Lobby(LobbyId),
    Tournament(TournamentId),
    /// Whoever watches this table of a tournament without a seat.
    Spectators(TableId),
}

/// A notification on its way to the other nodes.
#[derive(Serialize, Deserialize)]
pub(crate) struct Broadcast {
    from: Uuid,
    topic: Topic,
    notification: Notification,
}

#[derive(Serialize, Deserialize)]
enum Notification {
    Message(Frame),
    Reconnect(Frame),
    /// Only for those of the topic's sockets that are this account's.
    ReconnectAccount(AccountId, Frame),
    ChatFilter(Arc<ChatFilter>),
}

pub struct PubSub {
    node: Arc<Node>,
    /// Each topic's outboxes, by their ids.
    subscribers: Mutex<HashMap<Topic, HashMap<u64, Outbox>>>,
}

/// Keeps a socket subscribed until it is dropped.
pub struct Subscription {
    pubsub: Arc<PubSub>,
    topic: Topic,
    outbox: u64,
}

impl PubSub {
    pub fn new(node: Arc<Node>) -> Self {
        Self { node, subscribers: Mutex::default() }
    }

    pub fn subscribe(self: &Arc<Self>, topic: Topic, outbox: &Outbox) -> Subscription {
        self.subscribers.lock().entry(topic).or_default().insert(outbox.id(), outbox.clone());
        Subscription { pubsub: Arc::clone(self), topic, outbox: outbox.id() }
    }

    /// Whether a socket of this node subscribes to `topic`.
    pub fn has_local_subscriber(&self, topic: Topic) -> bool {
        self.subscribers.lock().contains_key(&topic)
    }

    /// The accounts that have a socket on this node.
    pub fn local_accounts(&self) -> HashSet<AccountId> {
        let account = |topic: &Topic| if let Topic::Account(id) = topic { Some(*id) } else { None };
        self.subscribers.lock().keys().filter_map(account).collect()
    }

    pub fn publish(&self, topic: Topic, message: impl Into<Frame>) {
        self.broadcast(topic, Notification::Message(message.into()));
    }

    /// Gives an account's sockets a new filter, and tells their clients.
    pub fn set_chat_filter(&self, account: AccountId, filter: ChatFilter) {
        self.broadcast(Topic::Account(account), Notification::ChatFilter(Arc::new(filter)));
    }

    /// Makes an account's sockets connect again, so that what they may do is checked afresh.
    pub fn force_reconnect(&self, account: AccountId) {
        self.broadcast(Topic::Account(account), reconnect(&text!("reconnect-account")));
    }

    /// The same on this node alone.
    pub fn force_local_reconnect(&self, account: AccountId) {
        self.deliver(Topic::Account(account), &reconnect(&text!("reconnect-account")));
    }

    /// The same for those of its sockets that follow a lobby.
    pub fn force_follower_to_reconnect(&self, lobby: LobbyId, account: AccountId) {
        let frame = Frame::reconnect(&text!("reconnect-account"));
        self.broadcast(Topic::Lobby(lobby), Notification::ReconnectAccount(account, frame));
    }

    /// The same for the spectators of a tournament's table.
    pub fn force_spectators_to_reconnect(&self, table: TableId) {
        self.broadcast(Topic::Spectators(table), reconnect(&text!("reconnect-spectators")));
    }

    pub(crate) fn force_all_to_reconnect(&self, cause: &Text) {
        self.broadcast(Topic::Node, reconnect(cause));
    }

    /// Delivers another node's notification to this node's sockets.
    pub(crate) fn receive(&self, broadcast: &Broadcast) {
        if broadcast.from != self.node.id() {
            self.deliver(broadcast.topic, &broadcast.notification);
        }
    }

    fn broadcast(&self, topic: Topic, notification: Notification) {
        self.deliver(topic, &notification);
        let lease = self.node.lease();
        if let Some(bus) = lease.bus.as_ref().filter(|_| topic != Topic::Node) {
            bus.post(Address::PubSub, &Broadcast { from: lease.id, topic, notification });
        }
    }

    fn deliver(&self, topic: Topic, notification: &Notification) {
        let subscribers = self.subscribers.lock();
        for (id, outbox) in subscribers.get(&topic).into_iter().flatten() {
            match notification {
                Notification::Message(frame) => outbox.send(frame.clone()),
                Notification::Reconnect(frame) => outbox.force_reconnect(frame.clone()),
                Notification::ChatFilter(filter) => {
                    outbox.set_chat_filter(Arc::clone(filter));
                    outbox.send(ServerMessage::BlocksChanged);
                }
                Notification::ReconnectAccount(account, frame) => {
                    let own = subscribers.get(&Topic::Account(*account));
                    if own.is_some_and(|own| own.contains_key(id)) {
                        outbox.force_reconnect(frame.clone());
                    }
                }
            }
        }
    }
}

fn reconnect(cause: &Text) -> Notification {
    Notification::Reconnect(Frame::reconnect(cause))
}

impl Drop for Subscription {
    fn drop(&mut self) {
        let mut subscribers = self.pubsub.subscribers.lock();
        if let Some(outboxes) = subscribers.get_mut(&self.topic) {
            outboxes.remove(&self.outbox);
            if outboxes.is_empty() {
                subscribers.remove(&self.topic);
            }
        }
    }
}
