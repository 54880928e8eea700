//! The sockets that watch a table, and which of them is sent what, and when.
//!
//! It only reads the table's `state`, and writes to outboxes in `pubsub` or to other nodes through
//! `cluster`.

mod chat_throttle;
mod presence_throttle;
pub(super) mod socket_handle;
mod spectator_throttle;
pub(super) mod update;

use std::collections::{BTreeMap, HashMap};

use tokio::time::Instant;
use twister_protocol::{AccountId, ErrorCode, ServerMessage};
use twister_rules::Seat;
use twister_text::text;

use self::{
    chat_throttle::{Batch, ChatThrottle},
    presence_throttle::PresenceThrottle,
    socket_handle::{SocketHandle, SocketId, send_to_all},
    spectator_throttle::SpectatorThrottle,
    update::UpdateEncoder,
};
use super::state::Table;
use crate::{
    error::RequestError,
    pubsub::frame::Frame,
    store::{ChatMessage, LineFilter},
};

/// Players are kept apart from spectators, so that updating them costs the same however many watch.
pub(super) struct Audience {
    players: Vec<Watcher>,
    spectators: HashMap<SocketId, Watcher>,
    /// The accounts in the seats when the watchers were last sorted.
    seating: Vec<Option<AccountId>>,
    throttle: SpectatorThrottle,
    presence: PresenceThrottle,
    chat: ChatThrottle,
    most_spectators: usize,
}

struct Watcher {
    socket: SocketHandle,
    seat: Option<Seat>,
    /// The step of the last update that it was sent.
    seen: u32,
}

/// An update for each of the players, in their order. Those who have seen the same share one.
pub(super) struct PreparedUpdates {
    seq: u32,
    updates: Vec<Frame>,
}

impl SocketHandle {
    fn seat(&self, table: &Table) -> Option<Seat> {
        table.meta.seat_of(self.account_id()?)
    }
}

impl Audience {
    pub(super) fn new(most_spectators: usize) -> Self {
        let (players, spectators, seating, throttle, presence, chat) = Default::default();
        Self { players, spectators, seating, throttle, presence, chat, most_spectators }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.players.is_empty() && self.spectators.is_empty()
    }

    /// Each socket of a player, with its seat.
    pub(super) fn players(&self) -> impl Iterator<Item = (Seat, &SocketHandle)> {
        self.players.iter().filter_map(|watcher| Some((watcher.seat?, &watcher.socket)))
    }

    pub(super) fn broadcast(&self, frame: &Frame) {
        send_to_all(self.sockets(), frame);
    }

    /// Adds a watcher and brings it up to date. Watching again does only the latter.
    pub(super) fn add(
        &mut self,
        table: &Table,
        socket: &SocketHandle,
        since: Option<u32>,
    ) -> Result<(), RequestError> {
        let (seat, seen) = (socket.seat(table), table.seq());
        let mut connected = self.connected(table);
        let before = self.remove(socket.id());
        if seat.is_none() && before.is_none() && self.spectators.len() >= self.most_spectators {
            let cause = text!("table-spectators", most = self.most_spectators);
            return Err(RequestError::new(ErrorCode::LimitReached, cause));
        }
        if let Some(seat) = seat.filter(|seat| !connected[seat.index()]) {
            connected[seat.index()] = true;
            connected.iter_mut().for_each(|other| *other |= table.meta.is_solo());
            if self.presence.allows(seat) {
                self.announce(table, connected.clone());
            }
        }
        self.insert(Watcher { socket: socket.clone(), seat, seen });
        let since = since.or(before.map(|watcher| watcher.seen)).unwrap_or(seen);
        socket.send(UpdateEncoder::new(table, &connected).update(seat, since));
        send_chat_history(table, socket, seat);
        Ok(())
    }

    pub(super) fn unwatch(&mut self, table: Option<&Table>, socket: &SocketHandle) {
        let seat = self.remove(socket.id()).and_then(|watcher| watcher.seat);
        if let Some((table, seat)) = table.zip(seat) {
            let connected = self.connected(table);
            if !connected[seat.index()] && self.presence.allows(seat) {
                self.announce(table, connected);
            }
        }
    }

    /// Drops all sockets but those that `stay`.
    pub(super) fn retain(&mut self, table: Option<&Table>, stay: impl Fn(&SocketHandle) -> bool) {
        let leaving: Vec<SocketHandle> = self.sockets().filter(|v| !stay(v)).cloned().collect();
        leaving.iter().for_each(|socket| self.unwatch(table, socket));
    }

    /// Encodes the players' updates, for a step that moves nobody to another seat.
    pub(super) fn prepare_updates(&self, table: &Table) -> PreparedUpdates {
        let encoder = UpdateEncoder::new(table, &self.connected(table));
        let mut written = BTreeMap::new();
        let updates = self.players.iter().map(|&Watcher { seat, seen, .. }| {
            written.entry((seat, seen)).or_insert_with(|| encoder.update(seat, seen)).clone()
        });
        PreparedUpdates { seq: table.seq(), updates: updates.collect() }
    }

    pub(super) fn deliver(&mut self, prepared: &PreparedUpdates, to: impl Fn(Seat) -> bool) {
        for (player, update) in self.players.iter_mut().zip(&prepared.updates) {
            if player.seat.is_some_and(&to) {
                player.socket.send(update.clone());
                player.seen = prepared.seq;
            }
        }
    }

    /// Sends everyone an update.
    pub(super) fn publish(&mut self, table: &Table) {
        let moved = self.sync_seating(table);
        self.deliver(&self.prepare_updates(table), |_| true);
        self.update_spectators(table);
        for socket in moved {
            send_chat_history(table, &socket, socket.seat(table));
        }
    }

    /// Updates the spectators now, or later if they are throttled.
    pub(super) fn update_spectators(&mut self, table: &Table) {
        if !self.throttle.waits(self.spectators.len()) && !self.spectators.is_empty() {
            self.send_to_spectators(table);
        }
    }

    /// When [`send_to_spectators`](Self::send_to_spectators) is due.
    pub(super) const fn spectators_due(&self) -> Option<Instant> {
        self.throttle.due()
    }

    pub(super) fn note_spectators_sent(&mut self) {
        self.throttle.note_sent(self.spectators.len());
    }

    /// When [`send_delayed`](Self::send_delayed) is due.
    pub(super) fn delayed_due(&self) -> Option<Instant> {
        self.presence.due().into_iter().chain(self.chat.due()).min()
    }

    /// Sends the presence and the chat that were held back. If the table is not in memory, its
    /// next update will say who is connected.
    pub(super) fn send_delayed(&mut self, table: Option<&Table>) {
        let has_presence = self.presence.release();
        let Some(table) = table else { return self.chat.postpone() };
        if has_presence {
            self.announce(table, self.connected(table));
        }
        let batches = self.chat.release();
        self.send_to_listeners(table, batches);
    }

    /// Those who have seen the same share one encoding.
    pub(super) fn send_to_spectators(&mut self, table: &Table) {
        let encoder = UpdateEncoder::new(table, &self.connected(table));
        let mut spectators: Vec<_> = self.spectators.values_mut().collect();
        spectators.sort_unstable_by_key(|watcher| watcher.seen);
        for alike in spectators.chunk_by_mut(|a, b| a.seen == b.seen) {
            let update = encoder.update(None, alike[0].seen);
            send_to_all(alike.iter().map(|watcher| &watcher.socket), &update);
            alike.iter_mut().for_each(|watcher| watcher.seen = table.seq());
        }
    }

    /// Sends a line to its speaker now, and to the others when the throttle lets it.
    pub(super) fn relay(&mut self, table: &Table, speaker: AccountId, message: ChatMessage) {
        let batches = self.chat.push(speaker, message.clone());
        self.send_to_listeners(table, batches);
        self.send_chat(table, &[message], |account| account == Some(speaker));
    }

    /// Replaces everyone's chat, once lines have been deleted from it.
    pub(super) fn resend_chat(&mut self, table: &Table, deleted: &LineFilter) {
        self.chat.discard(deleted);
        for watcher in self.watchers() {
            send_chat_history(table, &watcher.socket, watcher.seat);
        }
    }

    fn send_to_listeners(&self, table: &Table, batches: Vec<Batch>) {
        for (speaker, messages) in batches {
            self.send_chat(table, &messages, |account| account != Some(speaker));
        }
    }

    fn send_chat(
        &self,
        table: &Table,
        messages: &[ChatMessage],
        to: impl Fn(Option<AccountId>) -> bool,
    ) {
        let Some(first) = messages.first() else { return };
        let lines = messages.iter().map(|message| message.line.clone()).collect();
        let chat = ServerMessage::Chat { table: table.meta.id, lines, history: false };
        let hearing = self.watchers().filter(|watcher| table.hears(watcher.seat, first));
        let sockets = hearing.map(|watcher| &watcher.socket);
        send_to_all(sockets.filter(|socket| to(socket.account_id())), &chat.into());
    }

    /// Sorts the watchers anew if a seat has changed hands. Returns those who sat down or got up.
    fn sync_seating(&mut self, table: &Table) -> Vec<SocketHandle> {
        let seating = table.meta.players.iter().map(|player| player.as_ref()?.account);
        let mut moved = Vec::new();
        if !seating.clone().eq(self.seating.iter().copied()) {
            self.seating = seating.collect();
            let spectators = self.spectators.drain().map(|(_, watcher)| watcher);
            for watcher in self.players.drain(..).chain(spectators).collect::<Vec<_>>() {
                let seat = watcher.socket.seat(table);
                if seat.is_some() != watcher.seat.is_some() {
                    moved.push(watcher.socket.clone());
                }
                self.insert(Watcher { seat, ..watcher });
            }
        }
        moved
    }

    fn insert(&mut self, watcher: Watcher) {
        match watcher.seat {
            Some(_) => self.players.push(watcher),
            None => drop(self.spectators.insert(watcher.socket.id(), watcher)),
        }
    }

    fn remove(&mut self, id: SocketId) -> Option<Watcher> {
        let player = self.players.iter().position(|watcher| watcher.socket.id() == id);
        player.map(|index| self.players.swap_remove(index)).or_else(|| self.spectators.remove(&id))
    }

    fn announce(&self, table: &Table, connected: Vec<bool>) {
        let presence = ServerMessage::Presence { table: table.meta.id, connected };
        send_to_all(self.sockets(), &presence.into());
    }

    fn watchers(&self) -> impl Iterator<Item = &Watcher> {
        self.players.iter().chain(self.spectators.values())
    }

    fn sockets(&self) -> impl Iterator<Item = &SocketHandle> {
        self.watchers().map(|watcher| &watcher.socket)
    }

    fn connected(&self, table: &Table) -> Vec<bool> {
        let holds = |watcher: &Watcher, seat| watcher.seat == Some(seat) || table.meta.is_solo();
        let is_here = |seat| self.players.iter().any(|watcher| holds(watcher, seat));
        table.meta.seats().map(|seat| table.meta.bot(seat).is_some() || is_here(seat)).collect()
    }
}

/// At a table where nobody has spoken, there is no history to send or to replace.
fn send_chat_history(table: &Table, socket: &SocketHandle, seat: Option<Seat>) {
    if !table.chat.is_empty() {
        let lines = table.lines_for(seat);
        socket.send(ServerMessage::Chat { table: table.meta.id, lines, history: true });
    }
}
