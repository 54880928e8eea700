//! The sockets that watch a table.

use std::{collections::HashMap, sync::Arc};

use twister_protocol::{Account, AccountId, ApiError, ErrorCode, ServerMessage};
use twister_rules::Seat;

use super::state::Table;
use crate::{
    outbox::{Frame, Outbox},
    record::Remark,
};

/// A socket, as a table knows it.
#[derive(Clone)]
pub(crate) struct Visitor {
    pub(crate) account: Option<Arc<Account>>,
    pub(crate) outbox: Outbox,
}

pub(super) struct Audience {
    /// By the id of their outbox.
    watchers: HashMap<usize, Watcher>,
    most_spectators: usize,
}

struct Watcher {
    visitor: Visitor,
    /// Its seat and the table's step when it was last told.
    seat: Option<Seat>,
    seen: u32,
}

impl Visitor {
    pub(super) fn account_id(&self) -> Option<AccountId> {
        self.account.as_ref().map(|account| account.id)
    }

    fn seat(&self, table: &Table) -> Option<Seat> {
        table.sheet.seat_of(self.account_id()?)
    }
}

impl Audience {
    pub(super) fn new(most_spectators: usize) -> Self {
        Self { watchers: HashMap::new(), most_spectators }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.watchers.is_empty()
    }

    /// Adds a watcher and brings it up to date. Watching again does only the latter.
    pub(super) fn admit(
        &mut self,
        table: &Table,
        visitor: &Visitor,
        since: Option<u32>,
    ) -> Result<(), ApiError> {
        let (id, seat, seen) = (visitor.outbox.id(), visitor.seat(table), table.seq());
        let others = self.watchers.iter().filter(|&(&other, w)| other != id && w.seat.is_none());
        if seat.is_none() && others.count() >= self.most_spectators {
            let cause = format!("A table may have {} spectators.", self.most_spectators);
            return Err(ErrorCode::LimitReached.because(cause));
        }
        let mut connected = self.connected(table);
        if let Some(seat) = seat.filter(|seat| !connected[seat.index()]) {
            connected[seat.index()] = true;
            self.announce(table, connected.clone());
        }
        self.watchers.insert(id, Watcher { visitor: visitor.clone(), seat, seen });
        let update = table.update(seat, since.unwrap_or(seen), &connected);
        visitor.outbox.send(ServerMessage::Update(Box::new(update)));
        send_chat_history(table, visitor, seat);
        Ok(())
    }

    pub(super) fn dismiss(&mut self, table: Option<&Table>, visitor: &Visitor) {
        let seat = self.watchers.remove(&visitor.outbox.id()).and_then(|watcher| watcher.seat);
        if let Some((table, seat)) = table.zip(seat) {
            let connected = self.connected(table);
            if !connected[seat.index()] {
                self.announce(table, connected);
            }
        }
    }

    /// Tells everyone how the table stands. Those who see the same share one encoding.
    pub(super) fn publish(&mut self, table: &Table) {
        let connected = self.connected(table);
        let mut frames: HashMap<(Option<Seat>, u32), Frame> = HashMap::new();
        let mut watchers: Vec<&mut Watcher> = self.watchers.values_mut().collect();
        // Players first, since their clocks are running.
        watchers.sort_unstable_by_key(|watcher| watcher.seat.is_none());
        for watcher in watchers {
            let seat = watcher.visitor.seat(table);
            let frame = frames.entry((seat, watcher.seen)).or_insert_with(|| {
                ServerMessage::Update(Box::new(table.update(seat, watcher.seen, &connected))).into()
            });
            watcher.visitor.outbox.send(frame.clone());
            if seat.is_some() != watcher.seat.is_some() {
                send_chat_history(table, &watcher.visitor, seat);
            }
            (watcher.seat, watcher.seen) = (seat, table.seq());
        }
    }

    pub(super) fn relay(&self, table: &Table, remark: &Remark) {
        let lines = vec![remark.line.clone()];
        let frame =
            Frame::from(ServerMessage::Chat { table: table.sheet.id, lines, history: false });
        for watcher in self.watchers.values().filter(|watcher| table.hears(watcher.seat, remark)) {
            watcher.visitor.outbox.send(frame.clone());
        }
    }

    fn announce(&self, table: &Table, connected: Vec<bool>) {
        let frame = Frame::from(ServerMessage::Presence { table: table.sheet.id, connected });
        self.watchers.values().for_each(|watcher| watcher.visitor.outbox.send(frame.clone()));
    }

    fn connected(&self, table: &Table) -> Vec<bool> {
        let mut connected: Vec<_> =
            table.sheet.seats().map(|seat| table.sheet.bot(seat).is_some()).collect();
        for seat in self.watchers.values().filter_map(|watcher| watcher.visitor.seat(table)) {
            connected[seat.index()] = true;
        }
        connected
    }
}

/// At a table where nobody has spoken, there is no history to send or to replace.
fn send_chat_history(table: &Table, visitor: &Visitor, seat: Option<Seat>) {
    if !table.remarks.is_empty() {
        let lines = table.lines_for(seat);
        visitor.outbox.send(ServerMessage::Chat { table: table.sheet.id, lines, history: true });
    }
}
