//! Limits the messages that say a player has connected or disconnected.
//!
//! A seat's first few changes are sent at once. Later ones wait and share one message with the
//! latest state, so that reconnecting in a loop costs the others next to nothing.

use std::{num::NonZero, time::Duration};

use governor::{DefaultDirectRateLimiter, Quota, RateLimiter, clock::Clock};
use tokio::time::Instant;
use twister_rules::{MAX_SEATS, Seat};

const AT_ONCE: NonZero<u32> = NonZero::new(6).unwrap();
const THEN_EVERY: Duration = Duration::from_secs(20);

pub(super) struct PresenceThrottle {
    seats: [DefaultDirectRateLimiter; MAX_SEATS],
    /// When each seat's delayed change may be sent.
    held: [Option<Instant>; MAX_SEATS],
}

impl Default for PresenceThrottle {
    fn default() -> Self {
        let quota = Quota::with_period(THEN_EVERY).expect("it is not zero").allow_burst(AT_ONCE);
        Self { seats: std::array::from_fn(|_| RateLimiter::direct(quota)), held: [None; MAX_SEATS] }
    }
}

impl PresenceThrottle {
    /// Notes a seat's change, and returns whether to send it now.
    pub(super) fn allows(&mut self, seat: Seat) -> bool {
        let limiter = &self.seats[seat.index()];
        let wait = limiter.check().err().map(|until| until.wait_time_from(limiter.clock().now()));
        self.held[seat.index()] = wait.map(|wait| Instant::now() + wait);
        wait.is_none()
    }

    pub(crate) fn due(&self) -> Option<Instant> {
        self.held.iter().flatten().min().copied()
    }

    /// Returns whether a delayed change may be sent now.
    pub(crate) fn release(&mut self) -> bool {
        let held = Seat::all(MAX_SEATS as u8).filter(|seat| self.held[seat.index()].is_some());
        held.collect::<Vec<_>>().into_iter().any(|seat| self.allows(seat))
    }
}
