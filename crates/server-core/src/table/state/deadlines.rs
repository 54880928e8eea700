//! A table's own time: pauses, deadlines, and what happens when one passes.

use twister_protocol::{SeatClock, Status};
use twister_rules::Seat;

use super::{Table, running_game::Stage};
use crate::{
    error::Result,
    util::time::{Millis, seconds},
};

impl Table {
    /// Sets the table's time from its node's.
    pub(crate) fn set_time(&mut self, node_time: Millis) {
        self.node_time = node_time;
        self.now =
            self.meta.paused_at.or(self.meta.queued_at).unwrap_or(node_time - self.clock_shift);
        if let Some(time) = self.stopped_at {
            self.set_back(time);
        }
    }

    /// Gives everyone back what has passed since `time`.
    pub(crate) fn set_back(&mut self, time: Millis) {
        if time < self.now && !self.stands_still() {
            self.clock_shift += self.now - time;
            self.now = time;
        }
    }

    /// The time of the latest step, if the game has clocks.
    pub(crate) fn last_step_at(&self) -> Option<Millis> {
        Some(self.running()?.bookkeeping.clock.as_ref()?.settled())
    }

    pub(crate) fn clock(&self, seat: Seat) -> Option<SeatClock> {
        let mut clock = self.running()?.bookkeeping.clock.as_ref()?.show(seat, self.now);
        clock.running &= !self.stands_still() && self.stopped_at.is_none();
        Some(clock)
    }

    pub(crate) const fn is_paused(&self) -> bool {
        self.meta.paused_at.is_some()
    }

    pub(crate) const fn is_queued(&self) -> bool {
        self.meta.queued_at.is_some()
    }

    pub(crate) const fn stands_still(&self) -> bool {
        self.is_paused() || self.is_queued()
    }

    pub(crate) fn set_queued(&mut self, queued: bool) {
        if queued != self.is_queued() {
            self.meta.queued_at = queued.then_some(self.now);
            self.clock_shift = self.node_time - self.now;
            self.save_meta();
        }
    }

    pub(crate) fn pause(&mut self) {
        if self.meta.paused_at.replace(self.now).is_none() {
            self.save_meta();
        }
    }

    pub(crate) fn resume(&mut self) {
        if self.meta.paused_at.take().is_some() {
            self.clock_shift = self.node_time - self.now;
            self.save_meta();
        }
    }

    /// How long until something is due. It is not positive if something is already.
    pub(crate) fn time_to_timer(&self) -> Option<Millis> {
        Some(self.deadline().into_iter().chain(self.stale_deadline()).min()? - self.now)
    }

    /// Plays the timeout, or whatever else is due, if its deadline has passed.
    pub(crate) fn handle_deadline(&mut self) -> Result<()> {
        let now = self.now;
        if self.deadline().is_none_or(|time| time > now) {
            return Ok(());
        }
        if self.meta.status == Status::Open {
            return self.stop_waiting();
        }
        if let Some((_, seat)) = self.next_restart().filter(|&(time, _)| time <= now) {
            self.stop_clock_until(seat, None);
            return Ok(());
        }
        let running = self.running_mut()?;
        let done = match running.deadline().filter(|&(time, _)| time <= now) {
            Some((_, seat)) if running.time_limit().is_none_or(|limit| limit > now) => {
                if self.play_standing_answer(seat) {
                    return Ok(());
                }
                self.running_mut()?.time_out(seat, now)?
            }
            _ => running.call_time(now)?,
        };
        self.log(done);
        Ok(())
    }

    /// When time alone next changes the table.
    pub(crate) fn deadline(&self) -> Option<Millis> {
        match &self.stage {
            _ if self.stands_still() => None,
            Stage::Playing(running) => running
                .deadline()
                .into_iter()
                .chain(self.next_restart())
                .map(|(time, _)| time)
                .chain(running.time_limit())
                .min(),
            _ => (self.meta.status == Status::Open).then(|| self.waits_until()),
        }
    }

    /// When an open table stops waiting for its players.
    pub(crate) fn waits_until(&self) -> Millis {
        self.meta.fixture.map_or(self.open_for, |fixture| seconds(fixture.show_up_seconds))
    }

    /// When the table must be in memory even without a request.
    pub(super) fn next_wakeup(&self) -> Option<Millis> {
        let mut asked = self.running().into_iter().flat_map(|running| running.game.prompts());
        let bot_to_move = !self.is_paused() && asked.any(|to| self.meta.bot(to.seat).is_some());
        if bot_to_move || self.unpacked { Some(self.now) } else { self.deadline() }
    }
}
