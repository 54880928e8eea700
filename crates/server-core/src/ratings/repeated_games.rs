//! How much a game counts between two accounts that have met before.

use crate::util::time::{DAY, Millis};

/// Each game counts this much of the one before, so any number in a row is worth three at most.
const DISCOUNT: f64 = 2.0 / 3.0;
const WEEK: Millis = 7 * DAY;

/// The rated games of two opponents on one ladder.
#[derive(Clone, Copy, Default)]
pub(crate) struct RepeatedGames {
    /// Those that still lower the weight of the next, as of `last_at`.
    pub recent: u32,
    pub(crate) last_at: Millis,
}

impl RepeatedGames {
    /// The share of its usual effect that a game at `now` has.
    pub(crate) fn weight(self, now: Millis) -> f64 {
        DISCOUNT.powf(self.recent_at(now).into())
    }

    pub(crate) fn and_one_at(self, now: Millis) -> Self {
        Self { recent: self.recent_at(now).saturating_add(1), last_at: now }
    }

    /// Each whole week without a game halves them.
    fn recent_at(self, now: Millis) -> u32 {
        self.recent.unbounded_shr(((now - self.last_at) / WEEK).try_into().unwrap_or(0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn total_weight(games: Millis, pause: Millis) -> f64 {
        let (mut meetings, mut total) = (RepeatedGames::default(), 0.0);
        for now in (1..=games).map(|game| game * pause) {
            total += meetings.weight(now);
            meetings = meetings.and_one_at(now);
        }
        total
    }

    #[test]
    fn ten_thousand_games_in_a_row_are_worth_three() {
        assert!((total_weight(10_000, 60_000) - 3.0).abs() < 1e-9);
    }

    #[test]
    fn a_game_a_week_counts_in_full() {
        assert!((total_weight(50, WEEK) - 50.0).abs() < 1e-9);
    }
}
