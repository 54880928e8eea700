//! What a run has seen, and the report on it.

use std::{
    fmt,
    sync::{Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

use hdrhistogram::Histogram;
use serde::Serialize;

pub(super) struct Action {
    /// From one seat's send to its opponent's receipt.
    pub(super) latency: Duration,
    /// What both seats received.
    pub(super) bytes: usize,
    pub(super) ended_game: bool,
}

#[derive(Default)]
pub(super) struct Stats(Mutex<Counts>);

struct Counts {
    microseconds: Histogram<u64>,
    bytes: u64,
    games: u64,
    errors: u64,
}

#[derive(Debug, PartialEq, Serialize)]
pub(super) struct Report {
    actions: u64,
    actions_per_second: f64,
    p50_ms: f64,
    p99_ms: f64,
    pub(super) errors: u64,
    games: u64,
    seconds: f64,
    bytes_per_action: u64,
}

impl Default for Counts {
    fn default() -> Self {
        let microseconds = Histogram::new(3).expect("a histogram can have three digits");
        Self { microseconds, bytes: 0, games: 0, errors: 0 }
    }
}

impl Stats {
    pub(super) fn count(&self, action: &Action) {
        let mut counts = self.counts();
        counts.microseconds += action.latency.as_micros() as u64;
        counts.bytes += action.bytes as u64;
        counts.games += u64::from(action.ended_game);
    }

    /// The first is printed, since the others are likely to be the same.
    pub(super) fn count_error(&self, error: &anyhow::Error) {
        let mut counts = self.counts();
        if counts.errors == 0 {
            eprintln!("warning: {error:#}");
        }
        counts.errors += 1;
    }

    pub(super) fn reset(&self) -> Instant {
        *self.counts() = Counts::default();
        Instant::now()
    }

    pub(super) fn report(&self, since: Instant) -> Report {
        self.counts().over(since.elapsed())
    }

    fn counts(&self) -> MutexGuard<'_, Counts> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Counts {
    fn over(&self, time: Duration) -> Report {
        let (actions, seconds) = (self.microseconds.len(), time.as_secs_f64());
        let ms = |quantile| self.microseconds.value_at_quantile(quantile) as f64 / 1000.0;
        Report {
            actions,
            actions_per_second: (10.0 * actions as f64 / seconds).round() / 10.0,
            p50_ms: ms(0.5),
            p99_ms: ms(0.99),
            errors: self.errors,
            games: self.games,
            seconds: (1000.0 * seconds).round() / 1000.0,
            bytes_per_action: self.bytes.checked_div(actions).unwrap_or(0),
        }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { actions, actions_per_second, p50_ms, p99_ms, seconds, .. } = self;
        writeln!(f, "actions   {actions} in {seconds} s, {actions_per_second} a second")?;
        writeln!(f, "latency   {p50_ms} ms median, {p99_ms} ms at the 99th percentile")?;
        writeln!(f, "received  {} bytes an action", self.bytes_per_action)?;
        writeln!(f, "games     {} finished", self.games)?;
        write!(f, "errors    {}", self.errors)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_report_gives_the_rate_and_the_percentiles_of_what_followed_the_reset() {
        let action = |n: u64| Action {
            latency: Duration::from_micros(10 * n),
            bytes: 300,
            ended_game: n == 100,
        };
        let stats = Stats::default();
        stats.count(&action(9_999));
        stats.reset();
        (1..=100).for_each(|n| stats.count(&action(n)));

        let expected = Report {
            actions: 100,
            actions_per_second: 25.0,
            p50_ms: 0.5,
            p99_ms: 0.99,
            errors: 0,
            games: 1,
            seconds: 4.0,
            bytes_per_action: 300,
        };
        assert_eq!(stats.counts().over(Duration::from_secs(4)), expected);
    }
}
