//! The sockets that watch a table.

use std::collections::HashMap;

use twister_protocol::{ApiError, ErrorCode, ServerMessage};
use twister_rules::Seat;

use super::{
    state::Table,
    visitor::{Visitor, VisitorId, send_to_all},
};
use crate::record::Remark;

pub(super) struct Audience {
    watchers: HashMap<VisitorId, Watcher>,
    most_spectators: usize,
}

struct Watcher {
    visitor: Visitor,
    /// Its seat and the table's step when it was last told.
    seat: Option<Seat>,
    seen: u32,
}

impl Visitor {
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
        let (id, seat, seen) = (visitor.id(), visitor.seat(table), table.seq());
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
        visitor.send(ServerMessage::Update(Box::new(update)));
        send_chat_history(table, visitor, seat);
        Ok(())
    }

    pub(super) fn dismiss(&mut self, table: Option<&Table>, visitor: &Visitor) {
        let seat = self.watchers.remove(&visitor.id()).and_then(|watcher| watcher.seat);
        if let Some((table, seat)) = table.zip(seat) {
            let connected = self.connected(table);
            if !connected[seat.index()] {
                self.announce(table, connected);
            }
        }
    }

    /// Lets go of all but the visitors that `stay`.
    pub(super) fn keep(&mut self, table: Option<&Table>, stay: impl Fn(&Visitor) -> bool) {
        let leaving: Vec<Visitor> = self.visitors().filter(|v| !stay(v)).cloned().collect();
        leaving.iter().for_each(|visitor| self.dismiss(table, visitor));
    }

    /// Tells everyone how the table stands. Those who see the same share one encoding.
    pub(super) fn publish(&mut self, table: &Table) {
        let connected = self.connected(table);
        let mut watchers: Vec<_> =
            self.watchers.values_mut().map(|w| ((w.visitor.seat(table), w.seen), w)).collect();
        // Players first, since their clocks are running.
        watchers.sort_unstable_by_key(|&(sight @ (seat, _), _)| (seat.is_none(), sight));
        for alike in watchers.chunk_by_mut(|one, other| one.0 == other.0) {
            let (seat, seen) = alike[0].0;
            let update = ServerMessage::Update(Box::new(table.update(seat, seen, &connected)));
            send_to_all(alike.iter().map(|(_, watcher)| &watcher.visitor), &update.into());
            for (_, watcher) in alike {
                if seat.is_some() != watcher.seat.is_some() {
                    send_chat_history(table, &watcher.visitor, seat);
                }
                (watcher.seat, watcher.seen) = (seat, table.seq());
            }
        }
    }

    pub(super) fn relay(&self, table: &Table, remark: &Remark) {
        let lines = vec![remark.line.clone()];
        let chat = ServerMessage::Chat { table: table.sheet.id, lines, history: false };
        let hearers = self.watchers.values().filter(|watcher| table.hears(watcher.seat, remark));
        send_to_all(hearers.map(|watcher| &watcher.visitor), &chat.into());
    }

    fn announce(&self, table: &Table, connected: Vec<bool>) {
        let presence = ServerMessage::Presence { table: table.sheet.id, connected };
        send_to_all(self.visitors(), &presence.into());
    }

    fn visitors(&self) -> impl Iterator<Item = &Visitor> {
        self.watchers.values().map(|watcher| &watcher.visitor)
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
        visitor.send(ServerMessage::Chat { table: table.sheet.id, lines, history: true });
    }
}
