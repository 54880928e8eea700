//! The queue of messages to write to one socket. A sender never waits: a socket that falls too far
//! behind is dropped, so that it slows nobody else.

use std::{
    collections::VecDeque,
    mem,
    sync::{
        Arc,
        atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed},
    },
};

use parking_lot::Mutex;
use tokio::sync::Notify;
use twister_text::Language;

use super::{chat_filter::ChatFilter, frame::Frame};
use crate::language::english;

#[derive(Clone)]
pub struct Outbox(Arc<Shared>);

/// The socket's end of an outbox.
pub struct OutboxReceiver(Arc<Shared>);

/// Why no more frames will come.
#[derive(Clone, Copy)]
pub(crate) enum Closed {
    Overflowed,
    Reconnect,
}

/// A channel would do, but it keeps blocks of slots, and most sockets are idle.
struct Shared {
    id: u64,
    queue: Mutex<Queue>,
    notify: Notify,
    /// It is in bytes, so that a burst of small messages does not pass for a stall.
    limit: usize,
    budget: Arc<MemoryBudget>,
}

#[derive(Default)]
struct Queue {
    frames: VecDeque<Frame>,
    bytes: usize,
    /// The bytes last taken, which are in memory until they are written.
    writing: usize,
    closed: Option<Closed>,
    /// That of its `hello`.
    language: Option<&'static Language>,
    chat_filter: Option<Arc<ChatFilter>>,
}

/// The bytes queued for all sockets together, so that many stalled ones cannot fill the memory.
pub struct MemoryBudget {
    bytes: AtomicUsize,
    limit: usize,
}

impl MemoryBudget {
    /// While the budget is spent, each socket's limit is this many times smaller.
    const OVER_BUDGET_DIVISOR: usize = 64;

    pub fn new(limit: usize) -> Arc<Self> {
        Arc::new(Self { bytes: 0.into(), limit })
    }
}

pub fn outbox(limit: usize, budget: &Arc<MemoryBudget>) -> (Outbox, OutboxReceiver) {
    static MADE: AtomicU64 = AtomicU64::new(0);
    let (id, budget) = (MADE.fetch_add(1, Relaxed), Arc::clone(budget));
    let shared =
        Arc::new(Shared { id, queue: Mutex::default(), notify: Notify::new(), limit, budget });
    (Outbox(Arc::clone(&shared)), OutboxReceiver(shared))
}

impl Outbox {
    pub fn send(&self, frame: impl Into<Frame>) {
        let (frame, Shared { limit, budget, notify, .. }) = (frame.into(), &*self.0);
        let divisor = if budget.bytes.load(Relaxed) > budget.limit {
            MemoryBudget::OVER_BUDGET_DIVISOR
        } else {
            1
        };
        let mut queue = self.0.queue.lock();
        let heard = match &queue.chat_filter {
            Some(filter) => filter.apply(frame),
            None => Some(frame),
        };
        let Some(frame) = heard.map(|frame| frame.for_reader(queue.language)) else { return };
        if queue.bytes > limit / divisor {
            queue.closed = Some(Closed::Overflowed);
        }
        if queue.closed.is_none() {
            budget.bytes.fetch_add(frame.text.len(), Relaxed);
            queue.bytes += frame.text.len();
            queue.frames.push_back(frame);
        }
        drop(queue);
        notify.notify_one();
    }

    pub fn language(&self) -> &'static Language {
        self.0.queue.lock().language.unwrap_or_else(english)
    }

    pub fn set_language(&self, language: &'static Language) {
        self.0.queue.lock().language = Some(language);
    }

    pub fn set_chat_filter(&self, filter: Arc<ChatFilter>) {
        let held = &mut self.0.queue.lock().chat_filter;
        if held.as_ref().is_none_or(|held| held.version <= filter.version) {
            *held = Some(filter);
        }
    }

    /// Closes the socket after what has been sent so far, and after a [`Frame::reconnect`].
    pub fn force_reconnect(&self, reconnect: Frame) {
        self.send(reconnect);
        self.0.queue.lock().closed.get_or_insert(Closed::Reconnect);
        self.0.notify.notify_one();
    }

    /// The same for all clones, and for no other outbox of this process.
    pub fn id(&self) -> u64 {
        self.0.id
    }
}

impl OutboxReceiver {
    /// Waits for frames and takes up to `most`. Cancelling it loses none.
    pub(crate) async fn take(&mut self, most: usize) -> Result<Vec<Frame>, Closed> {
        loop {
            if let Some(taken) = self.try_take(most) {
                return taken;
            }
            self.0.notify.notified().await;
        }
    }

    /// Whether every frame has been taken, and nobody is left to send another.
    pub(crate) fn is_finished(&self) -> bool {
        Arc::strong_count(&self.0) == 1 && self.0.queue.lock().frames.is_empty()
    }

    fn try_take(&self, most: usize) -> Option<Result<Vec<Frame>, Closed>> {
        let mut queue = self.0.queue.lock();
        self.0.budget.bytes.fetch_sub(mem::take(&mut queue.writing), Relaxed);
        if queue.frames.is_empty() || matches!(queue.closed, Some(Closed::Overflowed)) {
            return queue.closed.map(Err);
        }
        let frames: Vec<Frame> = match queue.frames.len() {
            waiting if waiting <= most => mem::take(&mut queue.frames).into(),
            _ => queue.frames.drain(..most).collect(),
        };
        queue.writing = frames.iter().map(|frame| frame.text.len()).sum();
        queue.bytes -= queue.writing;
        Some(Ok(frames))
    }
}

impl Drop for OutboxReceiver {
    fn drop(&mut self) {
        let closed = Queue { closed: Some(Closed::Reconnect), ..Queue::default() };
        let left = mem::replace(&mut *self.0.queue.lock(), closed);
        self.0.budget.bytes.fetch_sub(left.bytes + left.writing, Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use twister_protocol::ServerMessage;

    use super::*;

    const PONG_BYTES: usize = r#"{"type":"pong"}"#.len();

    #[tokio::test]
    async fn a_reader_that_keeps_up_gets_any_amount() {
        let (outbox, mut backlog) = outbox(10 * PONG_BYTES, &MemoryBudget::new(usize::MAX));
        for _ in 0..100 {
            (0..10).for_each(|_| outbox.send(ServerMessage::Pong));
            assert_eq!(backlog.take(64).await.ok().map(|frames| frames.len()), Some(10));
        }
    }

    #[tokio::test]
    async fn a_reader_that_falls_behind_is_cut_off_and_not_left_with_a_gap() {
        let (outbox, mut backlog) = outbox(10 * PONG_BYTES, &MemoryBudget::new(usize::MAX));
        (0..20).for_each(|_| outbox.send(ServerMessage::Pong));
        assert!(matches!(backlog.take(64).await, Err(Closed::Overflowed)));
    }

    #[tokio::test]
    async fn a_spent_budget_drops_slow_readers_and_is_freed_as_they_go() {
        let budget = MemoryBudget::new(50 * PONG_BYTES);
        let [mut stalled, mut healthy] = [(); 2].map(|()| outbox(128 * PONG_BYTES, &budget));
        (0..60).for_each(|_| stalled.0.send(ServerMessage::Pong));
        (0..2).for_each(|_| healthy.0.send(ServerMessage::Pong));
        assert!(matches!(stalled.1.take(64).await, Err(Closed::Overflowed)));
        assert_eq!(healthy.1.take(1).await.ok().map(|frames| frames.len()), Some(1));
        drop((stalled, healthy));
        assert_eq!(budget.bytes.load(Relaxed), 0);
    }
}
