//! What a table keeps in memory of its past steps: enough to repeat their events, and to know a
//! request that has been granted already.

use std::hash::{BuildHasher, RandomState};

use crate::{
    json,
    record::{Cause, Deed},
};

#[derive(Default)]
pub(super) struct Chronicle {
    /// The JSON of every event, each followed by a comma.
    events: Vec<u8>,
    /// Step `n` is at `n - 1`.
    steps: Vec<Entry>,
    /// Keyed, so that nobody can look for two causes with one hash.
    hasher: RandomState,
}

struct Entry {
    cause: u64,
    first_event: usize,
}

impl Chronicle {
    pub(super) fn add(&mut self, deed: &Deed) {
        let cause = self.hasher.hash_one(&deed.cause);
        self.steps.push(Entry { cause, first_event: self.events.len() });
        for event in &deed.events {
            json::write(&mut self.events, event);
            self.events.push(b',');
        }
    }

    /// The number of the last step.
    pub(super) const fn seq(&self) -> u32 {
        self.steps.len() as u32
    }

    pub(super) fn step_caused_by(&self, cause: &Cause) -> Option<u32> {
        let cause = self.hasher.hash_one(cause);
        self.steps.iter().rposition(|step| step.cause == cause).map(|index| index as u32 + 1)
    }

    /// Adds the JSON array of the events after step `since`.
    pub(super) fn write_events(&self, since: u32, json: &mut Vec<u8>) {
        let missed = self.steps.get(since as usize).map(|step| &self.events[step.first_event..]);
        json.push(b'[');
        json.extend_from_slice(missed.and_then(|events| events.strip_suffix(b",")).unwrap_or(&[]));
        json.push(b']');
    }
}
