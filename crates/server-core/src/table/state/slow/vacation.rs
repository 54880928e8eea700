//! Stopping the clock of a player who is on vacation.
//!
//! A vacation belongs to an account. The table reads its players' from the store when it is loaded,
//! when its seats or its time may have changed, and when it is told to.

use twister_protocol::{AccountId, Status};
use twister_rules::Seat;

use crate::{
    error::Result,
    table::state::Table,
    util::time::{Millis, wall_time},
};

/// The table's time and the time of day drift apart. Less than this is not worth a step.
const DRIFT: Millis = 60_000;

impl Table {
    pub(crate) fn review_vacations(&mut self) {
        self.slow.iter_mut().for_each(|slow| slow.is_outdated = true);
    }

    pub(crate) fn must_read_vacations(&self) -> bool {
        let is_forbidden = || self.meta.fixture.is_some_and(|fixture| fixture.no_vacation);
        self.slow.as_ref().is_some_and(|slow| slow.is_outdated) && !is_forbidden()
    }

    /// Stops and starts the clocks to match. Returns whether viewers have anything new to see.
    pub(crate) fn set_vacations(&mut self, vacations: Vec<(AccountId, Millis)>) -> Result<bool> {
        let Some(slow) = &mut self.slow else { return Ok(false) };
        let has_changed = slow.vacations != vacations;
        slow.vacations = vacations;
        // A tournament does not take a player on vacation for one who has not come.
        for seat in self.meta.seats() {
            if self.meta.status == Status::Open && self.vacation_ends_at(seat).is_some() {
                self.arrive(seat)?;
            }
        }
        if !self.is_paused() {
            self.meta.seats().for_each(|seat| self.match_clock_to_vacation(seat));
        }
        self.slow.iter_mut().for_each(|slow| slow.is_outdated = false);
        Ok(has_changed || self.has_unsaved())
    }

    /// When the vacation that the seat's player is on ends, in milliseconds since 1970.
    pub(crate) fn vacation_ends_at(&self, seat: Seat) -> Option<Millis> {
        self.latest_vacation_end(seat).filter(|&end| end > wall_time())
    }

    /// The same, even if it is past.
    pub(crate) fn latest_vacation_end(&self, seat: Seat) -> Option<Millis> {
        self.entry_of(seat, &self.slow.as_ref()?.vacations).copied()
    }

    /// When a stopped clock next starts again, and its seat.
    pub(crate) fn next_restart(&self) -> Option<(Millis, Seat)> {
        self.slow.as_ref()?;
        self.running()?.bookkeeping.clock.as_ref()?.restarts().min()
    }

    pub(crate) fn stop_clock_until(&mut self, seat: Seat, time: Option<Millis>) {
        let now = self.now;
        if let Some(done) = self.running_mut().ok().and_then(|it| it.stop_clock(seat, time, now)) {
            self.log(done);
            self.save_meta();
        }
    }

    fn match_clock_to_vacation(&mut self, seat: Seat) {
        let Some(running) = self.running() else { return };
        let Some(clock) = &running.bookkeeping.clock else { return };
        let ends_at = self.vacation_ends_at(seat).filter(|_| !running.game.has_left(seat));
        let wanted = ends_at.map(|end| self.now + end - wall_time());
        let from_now = |time: Option<Millis>| time.map_or(0, |time| (time - self.now).max(0));
        if (from_now(wanted) - from_now(clock.stopped_until(seat))).abs() > DRIFT {
            self.stop_clock_until(seat, wanted);
        }
    }
}
