//! What a table keeps in memory of its past steps: enough to resend their events, and to recognise
//! a repeated command.

use std::hash::{BuildHasher, RandomState};

use twister_protocol::{StandingStep, Timeout};

use super::{event_log::EventLog, missed_turns::MissedTurns};
use crate::{
    store::{Cause, StepEvents},
    util::json::Encoded,
};

#[derive(Default)]
pub(crate) struct History {
    events: EventLog,
    /// A hash of each step's cause. Step `n` is at `n - 1`.
    causes: Vec<u64>,
    /// Their events are counted from the start of the game.
    timeouts: Vec<Timeout>,
    /// So are these.
    standing_steps: Vec<StandingStep>,
    pub missed_turns: MissedTurns,
    /// Keyed, so that nobody can look for two causes with one hash.
    hasher: RandomState,
}

/// What happened after some step.
pub(crate) struct Missed {
    pub events: Encoded,
    /// Their events are counted from the first of `events`.
    pub(crate) timeouts: Vec<Timeout>,
    /// So are these.
    pub(crate) standing_steps: Vec<StandingStep>,
}

impl History {
    pub(super) fn add(&mut self, entry: &StepEvents) {
        let (first_event, event_count) = (self.events.event_count(), entry.events.len() as u32);
        self.causes.push(self.hasher.hash_one(&entry.cause));
        self.events.push(&entry.events);
        if let Some((seat, turns)) = self.missed_turns.add(entry) {
            let timeout = Timeout::builder().seq(self.seq()).seat(seat).turns_to_forfeit(turns);
            self.timeouts.push(timeout.first_event(first_event).event_count(event_count).build());
        }
        if let Some((seat, kind)) = entry.cause.standing() {
            let step = StandingStep::builder().seq(self.seq()).seat(seat).kind(kind);
            self.standing_steps
                .push(step.first_event(first_event).event_count(event_count).build());
        }
    }

    /// The number of the last step.
    pub(crate) const fn seq(&self) -> u32 {
        self.causes.len() as u32
    }

    pub(super) fn step_caused_by(&self, cause: &Cause) -> Option<u32> {
        let cause = self.hasher.hash_one(cause);
        self.causes.iter().rposition(|&it| it == cause).map(|index| index as u32 + 1)
    }

    pub(crate) fn after(&self, since: u32) -> Missed {
        let (events, earlier_events) = self.events.after(since);
        let seen = self.timeouts.partition_point(|timeout| timeout.seq <= since);
        let mut timeouts = self.timeouts[seen..].to_vec();
        timeouts.iter_mut().for_each(|timeout| timeout.first_event -= earlier_events);
        let seen = self.standing_steps.partition_point(|step| step.seq <= since);
        let mut standing_steps = self.standing_steps[seen..].to_vec();
        standing_steps.iter_mut().for_each(|step| step.first_event -= earlier_events);
        Missed { events, timeouts, standing_steps }
    }
}
