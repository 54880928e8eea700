//! How a tournament's game stands, for the overview of its round.

use twister_protocol::Progress;
use twister_rules::Viewer;

use super::Table;
use crate::util::time::wall_time;

impl Table {
    /// Kept for a tournament's games alone, since it costs a write each turn.
    pub(crate) fn progress(&self) -> Option<Progress> {
        let running = self.running().filter(|_| self.meta.fixture.is_some())?;
        let view = running.game.view(Viewer::Spectator);
        let turns = view.elevations.iter().filter_map(|elevation| Some(elevation.turn?.number));
        let score = |team| {
            let mates = view.seats.iter().filter(|seat| seat.team == team);
            mates.map(|seat| seat.score).fold(0, u8::saturating_add)
        };
        let ends_at = running.bookkeeping.ends_at.filter(|_| !self.stands_still());
        Some(
            Progress::builder()
                .turn(turns.max().unwrap_or(0))
                .scores(view.seats.iter().map(|seat| score(seat.team)).collect())
                .maybe_ends_at(ends_at.map(|time| wall_time() + time - self.now))
                .build(),
        )
    }

    pub(super) fn has_progressed(&self) -> bool {
        turn_and_scores(&self.progress()) != turn_and_scores(&self.meta.progress)
    }
}

/// What changes with play, and not with the passing of time.
fn turn_and_scores(progress: &Option<Progress>) -> Option<(u32, &[u8])> {
    progress.as_ref().map(|progress| (progress.turn, progress.scores.as_slice()))
}
