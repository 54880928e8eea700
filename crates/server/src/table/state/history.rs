//! What a table keeps in memory of its past steps: enough to resend their events, and to recognise
//! a repeated command.

use std::hash::{BuildHasher, RandomState};

use twister_protocol::{StandingStep, Timeout};

use super::missed_turns::MissedTurns;
use crate::{
    store::{Cause, StepEvents},
    util::json::Encoded,
};

#[derive(Default)]
pub(crate) struct History {
    events: Vec<Encoded>,
    /// Step `n` is at `n - 1`.
    steps: Vec<StepIndex>,
    /// Their events are counted from the start of the game.
    timeouts: Vec<Timeout>,
    /// So are these.
    standing_steps: Vec<StandingStep>,
    pub(crate) missed_turns: MissedTurns,
    /// Keyed, so that nobody can look for two causes with one hash.
    hasher: RandomState,
}

struct StepIndex {
    cause: u64,
    first_event: u32,
}

impl History {
    pub(super) fn add(&mut self, entry: &StepEvents) {
        let cause = self.hasher.hash_one(&entry.cause);
        let (first_event, event_count) = (self.events.len() as u32, entry.events.len() as u32);
        self.steps.push(StepIndex { cause, first_event });
        self.events.extend(entry.events.iter().map(Encoded::new));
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
        self.steps.len() as u32
    }

    pub(super) fn step_caused_by(&self, cause: &Cause) -> Option<u32> {
        let cause = self.hasher.hash_one(cause);
        self.steps.iter().rposition(|step| step.cause == cause).map(|index| index as u32 + 1)
    }

    /// The timeouts after step `since`, with their events counted from there.
    pub(crate) fn timeouts(&self, since: u32) -> Vec<Timeout> {
        let Some(first) = self.steps.get(since as usize) else { return Vec::new() };
        let seen = self.timeouts.partition_point(|timeout| timeout.seq <= since);
        let mut missed = self.timeouts[seen..].to_vec();
        missed.iter_mut().for_each(|timeout| timeout.first_event -= first.first_event);
        missed
    }

    /// The same for standing answers.
    pub(crate) fn standing_steps(&self, since: u32) -> Vec<StandingStep> {
        let Some(first) = self.steps.get(since as usize) else { return Vec::new() };
        let seen = self.standing_steps.partition_point(|step| step.seq <= since);
        let mut missed = self.standing_steps[seen..].to_vec();
        missed.iter_mut().for_each(|step| step.first_event -= first.first_event);
        missed
    }

    /// The events after step `since`.
    pub(crate) fn events(&self, since: u32) -> &[Encoded] {
        self.steps.get(since as usize).map_or(&[], |step| &self.events[step.first_event as usize..])
    }
}
