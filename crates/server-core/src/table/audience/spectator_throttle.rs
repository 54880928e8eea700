//! Delays updates to spectators when they are so many that sending would slow the game.
//!
//! They are then updated just after the players, and less often the more they are. One update
//! covers all the steps in between, with all their events.

use std::time::Duration;

use tokio::time::Instant;

/// Up to this many spectators get every update at once.
const FEW: usize = 32;
/// Long enough for the players' updates to have left.
const HEAD_START: Duration = Duration::from_millis(2);
/// Some ten times what a socket's write takes, so a table's spectators use about a tenth of a core.
const PAUSE_PER_SPECTATOR: Duration = Duration::from_micros(100);

#[derive(Default)]
pub(crate) struct SpectatorThrottle {
    due: Option<Instant>,
    paused_until: Option<Instant>,
}

impl SpectatorThrottle {
    /// Notes that there is an update, and returns whether the spectators must wait for it.
    pub(crate) fn waits(&mut self, spectators: usize) -> bool {
        let turn = || self.due.or(self.paused_until.max(Some(Instant::now() + HEAD_START)));
        self.due = (spectators > FEW).then(turn).flatten();
        self.due.is_some()
    }

    pub(crate) const fn due(&self) -> Option<Instant> {
        self.due
    }

    pub(super) fn note_sent(&mut self, spectators: usize) {
        let rest = PAUSE_PER_SPECTATOR * spectators as u32;
        *self = Self { due: None, paused_until: Some(Instant::now() + rest) };
    }
}
