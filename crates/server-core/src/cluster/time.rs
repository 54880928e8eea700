//! The time that game clocks run on.
//!
//! It counts up from the node's start, and stops soon after the last heartbeat that reached the
//! database. So no clock runs during an outage, and setting the machine's clock changes no game.

use std::time::Instant;

use parking_lot::Mutex;

use crate::util::time::Millis;

/// How long time runs on after a heartbeat.
const RUNS_ON_FOR: Millis = 1500;

pub(super) struct NodeTime {
    started: Instant,
    time: Mutex<Time>,
}

struct Time {
    /// The part of the node's age during which time stood still.
    lost: Millis,
    /// Where time stops, unless another heartbeat comes first.
    limit: Millis,
}

impl Time {
    fn at(&self, age: Millis) -> Millis {
        (age - self.lost).min(self.limit)
    }

    fn extend(&mut self, age: Millis) {
        let now = self.at(age);
        *self = Self { lost: age - now, limit: now + RUNS_ON_FOR };
    }
}

impl Default for NodeTime {
    fn default() -> Self {
        Self { started: Instant::now(), time: Mutex::new(Time { lost: 0, limit: RUNS_ON_FOR }) }
    }
}

impl NodeTime {
    pub(super) fn now(&self) -> Millis {
        self.time.lock().at(self.age())
    }

    /// Lets time run a little further.
    pub(super) fn extend(&self) {
        self.time.lock().extend(self.age());
    }

    /// Stops time at once, until it is extended.
    pub(super) fn stop(&self) {
        let mut time = self.time.lock();
        time.limit = time.at(self.age());
    }

    pub(super) fn skip(&self, span: Millis) {
        let mut time = self.time.lock();
        *time = Time { lost: time.lost - span, limit: time.limit + span };
    }

    fn age(&self) -> Millis {
        self.started.elapsed().as_millis() as Millis
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn time_keeps_pace_while_heartbeats_arrive() {
        let mut time = Time { lost: 0, limit: RUNS_ON_FOR };
        (1..=10).for_each(|heartbeat| time.extend(heartbeat * 500));
        assert_eq!(time.at(5_300), 5_300);
    }

    #[test]
    fn time_stands_still_while_the_database_is_away_and_resumes_without_a_jump() {
        let mut time = Time { lost: 0, limit: RUNS_ON_FOR };
        assert_eq!(time.at(60_000), RUNS_ON_FOR);
        time.extend(60_000);
        assert_eq!(time.at(60_100), RUNS_ON_FOR + 100);
    }
}
