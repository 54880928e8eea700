//! Milliseconds, the time of day, and which time controls count as live play.

use std::{
    sync::atomic::{AtomicI64, Ordering::Relaxed},
    time::SystemTime,
};

use twister_protocol::TimeControl;

const LONGEST_LIVE_TURN_SECONDS: u32 = 600;

/// A moment or a span, in milliseconds.
pub type Millis = i64;

pub const DAY_SECONDS: u32 = 24 * 60 * 60;
pub const MINUTE: Millis = seconds(60);
pub const HOUR: Millis = 60 * MINUTE;
pub const DAY: Millis = seconds(DAY_SECONDS);

/// The time that a test has skipped while the server was up, and while it was down. Both stay 0
/// without `app::test_clock`.
pub static SKIPPED_UP: AtomicI64 = AtomicI64::new(0);
pub static SKIPPED_DOWN: AtomicI64 = AtomicI64::new(0);

pub const fn seconds(seconds: u32) -> Millis {
    seconds as Millis * 1000
}

/// Milliseconds since 1970, for people to read. No clock runs on it.
pub fn wall_time() -> Millis {
    downtime_clock() + SKIPPED_UP.load(Relaxed)
}

/// The time by which downtime is measured. It does not jump when a test moves a running server on.
pub fn downtime_clock() -> Millis {
    let system = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as Millis;
    system + SKIPPED_DOWN.load(Relaxed)
}

/// Whether turns are so short that players are expected to stay at the table.
pub fn is_live(control: TimeControl) -> bool {
    control.turn_seconds.is_some_and(|turn| turn <= LONGEST_LIVE_TURN_SECONDS)
}
