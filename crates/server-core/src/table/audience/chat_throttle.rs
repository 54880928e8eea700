//! Limits the messages that one speaker's chat costs everyone else.
//!
//! A speaker's first few lines in a row are sent at once. Later ones wait and share one message.
//! Any reply sends them and starts the count again, so a conversation is never delayed.

use std::{mem, time::Duration};

use tokio::time::Instant;
use twister_protocol::AccountId;

use crate::store::{ChatGroup, ChatMessage, LineFilter};

const AT_ONCE: u32 = 6;
const THEN_EVERY: Duration = Duration::from_secs(20);

/// Holds the latest speaker of each group. Groups are apart, so that the timing of one channel says
/// nothing about another.
#[derive(Default)]
pub(super) struct ChatThrottle(Vec<Monologue>);

struct Monologue {
    group: ChatGroup,
    speaker: AccountId,
    lines: u32,
    held: Vec<ChatMessage>,
    last_sent: Instant,
}

/// Lines of one speaker in one group, for all who hear them but the speaker.
pub(super) type Batch = (AccountId, Vec<ChatMessage>);

impl ChatThrottle {
    /// Takes a line, and returns what is to be sent now.
    pub(super) fn push(&mut self, speaker: AccountId, message: ChatMessage) -> Vec<Batch> {
        let (group, now) = (message.group, Instant::now());
        let interrupted = self.0.extract_if(.., |it| it.group == group && it.speaker != speaker);
        let mut batches = Vec::from_iter(interrupted.map(|it| (it.speaker, it.held)));
        let at = self.0.iter().position(|it| it.group == group).unwrap_or_else(|| {
            self.0.push(Monologue { group, speaker, lines: 0, held: Vec::new(), last_sent: now });
            self.0.len() - 1
        });
        let monologue = &mut self.0[at];
        monologue.lines = monologue.lines.saturating_add(1);
        monologue.held.push(message);
        let is_full = monologue.held.len() >= ChatGroup::KEPT_LINES as usize;
        if monologue.lines <= AT_ONCE || is_full || monologue.is_due(now) {
            batches.push(monologue.take(now));
        }
        batches
    }

    pub(super) fn due(&self) -> Option<Instant> {
        self.0.iter().filter_map(Monologue::due).min()
    }

    /// Returns the held lines that have waited long enough.
    pub(super) fn release(&mut self) -> Vec<Batch> {
        let now = Instant::now();
        self.0.iter_mut().filter(|it| it.is_due(now)).map(|it| it.take(now)).collect()
    }

    pub(super) fn discard(&mut self, filter: &LineFilter) {
        self.0.iter_mut().for_each(|it| it.held.retain(|message| !filter.matches(message)));
    }

    pub(super) fn postpone(&mut self) {
        self.0.iter_mut().for_each(|it| it.last_sent = Instant::now());
    }
}

impl Monologue {
    fn due(&self) -> Option<Instant> {
        (!self.held.is_empty()).then(|| self.last_sent + THEN_EVERY)
    }

    fn is_due(&self, now: Instant) -> bool {
        self.due().is_some_and(|due| due <= now)
    }

    fn take(&mut self, now: Instant) -> Batch {
        self.last_sent = now;
        (self.speaker, mem::take(&mut self.held))
    }
}
