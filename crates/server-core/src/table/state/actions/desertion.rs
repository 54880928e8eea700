//! Closing a game without clocks, which would otherwise wait for ever for a player who has gone.

use twister_rules::Seat;

use crate::{
    error::{Result, request_error},
    store::Cause,
    table::state::Table,
    util::time::{DAY, Millis, wall_time},
};

const MINUTE: u64 = 60_000;
const HOUR: Millis = DAY / 24;

impl Table {
    pub(super) fn is_untimed_game(&self) -> bool {
        self.running().is_some_and(|running| running.bookkeeping.clock.is_none())
    }

    /// Ends the game without a result, if it has long been waiting for someone other than `seat`.
    pub(super) fn close_deserted(&mut self, seat: Seat) -> Result<()> {
        let last_step_at = self.history.missed_turns.last_step_at;
        let awaited = self.running().into_iter().flat_map(|running| running.game.prompts());
        let others = awaited.map(|prompt| prompt.seat).filter(|&awaited| awaited != seat);
        let back_at = others.filter_map(|other| self.latest_vacation_end(other));
        let left = back_at.fold(last_step_at, Millis::max) + self.deserted_after - wall_time();
        let game = &mut self.running_mut()?.game;
        if game.has_left(seat) {
            return Err(request_error!(NotSeated, "game-left"));
        }
        if game.prompts().all(|prompt| prompt.seat == seat) {
            return Err(request_error!(NotOpen, "game-waits-for-you"));
        }
        if left > 2 * HOUR {
            let days = left.unsigned_abs().div_ceil(DAY.unsigned_abs());
            return Err(request_error!(NotOpen, "game-close-in-days", days));
        }
        if left > 0 {
            let minutes = left.unsigned_abs().div_ceil(MINUTE);
            return Err(request_error!(NotOpen, "game-close-later", minutes));
        }
        let events = game.abandon()?;
        self.log((Cause::Abandonment, events));
        Ok(())
    }
}
