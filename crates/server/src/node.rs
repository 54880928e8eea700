//! This server process as the owner of tables, and the time that their clocks run on.
//!
//! A node's time is its own: it counts up from the node's start, and stands still soon after the
//! last heartbeat that reached the database. So no clock runs during an outage, and setting the
//! machine's clock changes no game.

use std::{
    sync::{Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant, SystemTime},
};

use uuid::Uuid;

use crate::{
    clock::Millis,
    store::{Change, Store, StoreError},
};

pub(crate) const HEARTBEAT: Duration = Duration::from_millis(500);

/// How long time runs on after a heartbeat.
const CREDIT: Millis = 1500;

pub(crate) struct Node {
    pub(crate) id: Uuid,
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
        *self = Self { lost: age - now, limit: now + CREDIT };
    }
}

impl Node {
    /// Enters the database as its only node, and takes over every table.
    pub(crate) async fn take_over(store: &Store) -> Result<Self, StoreError> {
        let id = Uuid::new_v4();
        store.commit(vec![Change::TakeOver { node: id, now: 0 }]).await?;
        Ok(Self { id, started: Instant::now(), time: Mutex::new(Time { lost: 0, limit: CREDIT }) })
    }

    pub(crate) fn now(&self) -> Millis {
        self.time().at(self.age())
    }

    /// Stores the time, and lets it run a little further.
    pub(crate) async fn beat(&self, store: &Store) -> Result<(), StoreError> {
        store.commit(vec![Change::Heartbeat { node: self.id, now: self.now() }]).await?;
        self.time().extend(self.age());
        Ok(())
    }

    fn age(&self) -> Millis {
        self.started.elapsed().as_millis() as Millis
    }

    fn time(&self) -> MutexGuard<'_, Time> {
        self.time.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Milliseconds since 1970, for people to read. No clock runs on it.
pub(crate) fn wall_time() -> Millis {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as Millis
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn time_keeps_pace_while_heartbeats_arrive() {
        let mut time = Time { lost: 0, limit: CREDIT };
        (1..=10).for_each(|beat| time.extend(beat * 500));
        assert_eq!(time.at(5_300), 5_300);
    }

    #[test]
    fn time_stands_still_while_the_database_is_away_and_resumes_without_a_jump() {
        let mut time = Time { lost: 0, limit: CREDIT };
        assert_eq!(time.at(60_000), CREDIT);
        time.extend(60_000);
        assert_eq!(time.at(60_100), CREDIT + 100);
    }
}
