//! What lists of games show of a table: whom it waits for, until when, and its picture.
//!
//! A slow game stores this with each step, so that lists and mail need not load it. A game with a
//! live clock never does, and is asked. Any other stores it when it is asked.

use twister_protocol::Status;
use twister_rules::Seat;

use super::{Table, picture::picture};
use crate::{
    store::{Change, TableSummary, Turn},
    util::time::{Millis, is_live},
};

/// All that decides whose turn it is, in a form that is cheap to compare after each step.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct TurnState {
    status: Option<Status>,
    /// One bit a seat.
    seats: u8,
}

impl Table {
    /// The answer to a list.
    pub(crate) fn summarise(&mut self) -> TableSummary {
        if self.running().is_some() && !is_live(self.meta.clock) {
            self.save_summary();
        }
        self.summary()
    }

    /// Adds the summary to the changes about to be committed, if it must keep up with them.
    pub(super) fn keep_summary_current(&mut self) {
        let is_slow = self.meta.clock.is_slow();
        // A list notices a new step by its number, but not a pause or the end.
        let outdates = |change: &_| match change {
            Ok(Change::Meta(_)) => true,
            Ok(Change::Log(_)) => is_slow,
            _ => false,
        };
        if !is_live(self.meta.clock) && self.seq() > 0 && self.unsaved.iter().any(outdates) {
            self.save_summary();
        }
    }

    /// Whether it waits for other seats than when this was last asked, or has begun or ended.
    pub(crate) fn take_turn_changed(&mut self) -> bool {
        let seats = self.waits_for().fold(0, |seats, seat| seats | 1 << seat.index());
        let now = TurnState { status: Some(self.meta.status), seats };
        std::mem::replace(&mut self.announced, now) != now
    }

    fn save_summary(&mut self) {
        self.save(Change::summary(&self.meta, self.summary()));
    }

    fn summary(&self) -> TableSummary {
        let turn = |seat| {
            Some(Turn { account: self.meta.player(seat)?.account?, deadline: self.due_by(seat) })
        };
        let mut turns = Vec::from_iter(self.waits_for().filter_map(turn));
        // At a solo table, one account holds every seat.
        turns.dedup_by_key(|turn| turn.account);
        let picture = self.running().map(|running| picture(&running.game)).unwrap_or_default();
        TableSummary { seq: self.seq(), now: self.now, turns, picture }
    }

    /// The seats that have something to decide, or have yet to come to a tournament's table.
    fn waits_for(&self) -> impl Iterator<Item = Seat> {
        let prompts = self.running().into_iter().flat_map(|running| running.game.prompts());
        prompts.map(|prompt| prompt.seat).chain(self.awaited()).filter(|_| !self.is_paused())
    }

    fn due_by(&self, seat: Seat) -> Option<Millis> {
        let Some(running) = self.running() else { return self.deadline() };
        let clock = running.bookkeeping.clock.as_ref()?.show(seat, self.now);
        (clock.running && !self.stands_still()).then(|| self.now + clock.remaining_ms as Millis)
    }
}
