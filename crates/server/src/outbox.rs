//! What waits to be written to one socket. A sender never waits: a socket that falls too far behind
//! is cut off, so that it slows nobody else.

use std::sync::{
    Arc,
    atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering::Relaxed},
};

use serde::{Deserialize, Serialize};
use tokio::sync::mpsc;
use tokio_tungstenite::tungstenite::Utf8Bytes;
use twister_protocol::ServerMessage;

/// A message as JSON, cheap to share between sockets.
#[derive(Clone, Serialize, Deserialize)]
#[serde(from = "(String, Option<u32>)", into = "(String, Option<u32>)")]
pub(crate) struct Frame {
    pub(crate) text: Utf8Bytes,
    /// The step that it brings its reader up to, if it is an update.
    pub(crate) seq: Option<u32>,
}

impl From<ServerMessage> for Frame {
    fn from(message: ServerMessage) -> Self {
        if let ServerMessage::Error(refusal) = &message {
            crate::meters::refused("socket", &refusal.error);
        }
        (serde_json::to_string(&message).expect("wire types have only string keys"), None).into()
    }
}

impl From<(String, Option<u32>)> for Frame {
    fn from((text, seq): (String, Option<u32>)) -> Self {
        Self { text: text.into(), seq }
    }
}

impl From<Frame> for (String, Option<u32>) {
    fn from(frame: Frame) -> Self {
        (frame.text.as_str().into(), frame.seq)
    }
}

#[derive(Clone)]
pub(crate) struct Outbox {
    /// `None` marks where the server hangs up.
    frames: mpsc::UnboundedSender<Option<Frame>>,
    weight: Arc<Weight>,
    id: u64,
}

/// The socket's end of an outbox.
pub(crate) struct Backlog {
    frames: mpsc::UnboundedReceiver<Option<Frame>>,
    weight: Arc<Weight>,
    hung_up: bool,
}

/// Why no more frames will come.
pub(crate) enum Closed {
    Overflowed,
    HungUp,
}

/// The bound is in bytes, so that a burst of small messages does not pass for a stall.
struct Weight {
    bytes: AtomicUsize,
    limit: usize,
    overflowed: AtomicBool,
    /// The frames last taken, which are in memory until they are written.
    writing: AtomicUsize,
    pool: Arc<Pool>,
}

impl Drop for Weight {
    fn drop(&mut self) {
        self.pool.bytes.fetch_sub(*self.bytes.get_mut() + *self.writing.get_mut(), Relaxed);
    }
}

/// What waits for all sockets together, so that a crowd of stalled ones cannot fill the memory.
pub(crate) struct Pool {
    bytes: AtomicUsize,
    limit: usize,
}

impl Pool {
    /// While the pool is full, each socket's limit is this many times smaller.
    const SQUEEZE: usize = 64;

    pub(crate) fn new(limit: usize) -> Arc<Self> {
        Arc::new(Self { bytes: 0.into(), limit })
    }
}

pub(crate) fn outbox(limit: usize, pool: &Arc<Pool>) -> (Outbox, Backlog) {
    static MADE: AtomicU64 = AtomicU64::new(0);
    let (sender, receiver) = mpsc::unbounded_channel();
    let (bytes, writing, pool) = (0.into(), 0.into(), Arc::clone(pool));
    let weight = Arc::new(Weight { bytes, limit, overflowed: false.into(), writing, pool });
    let backlog = Backlog { frames: receiver, weight: Arc::clone(&weight), hung_up: false };
    (Outbox { frames: sender, weight, id: MADE.fetch_add(1, Relaxed) }, backlog)
}

impl Outbox {
    pub(crate) fn send(&self, frame: impl Into<Frame>) {
        let (frame, Weight { bytes, limit, overflowed, pool, .. }) = (frame.into(), &*self.weight);
        let squeeze = if pool.bytes.load(Relaxed) > pool.limit { Pool::SQUEEZE } else { 1 };
        if bytes.load(Relaxed) > limit / squeeze {
            overflowed.store(true, Relaxed);
        }
        if !overflowed.load(Relaxed) {
            pool.bytes.fetch_add(frame.text.len(), Relaxed);
            bytes.fetch_add(frame.text.len(), Relaxed);
            self.frames.send(Some(frame)).ok();
        }
    }

    /// Closes the socket after what has been sent so far, and asks its client to open another.
    pub(crate) fn hang_up(&self, cause: &str) {
        self.send(ServerMessage::Reconnect { cause: cause.into() });
        self.frames.send(None).ok();
    }

    /// The same for all clones, and for no other outbox of this process.
    pub(crate) const fn id(&self) -> u64 {
        self.id
    }
}

impl Backlog {
    /// Waits for frames and takes up to `most`. Cancelling it loses none.
    pub(crate) async fn take(&mut self, most: usize) -> Result<Vec<Frame>, Closed> {
        self.weight.pool.bytes.fetch_sub(self.weight.writing.swap(0, Relaxed), Relaxed);
        if self.weight.overflowed.load(Relaxed) {
            return Err(Closed::Overflowed);
        }
        let mut taken = Vec::new();
        if self.hung_up || self.frames.recv_many(&mut taken, most).await == 0 {
            return Err(Closed::HungUp);
        }
        self.hung_up = taken.iter().any(Option::is_none);
        let frames: Vec<Frame> = taken.into_iter().map_while(|frame| frame).collect();
        let bytes = frames.iter().map(|frame| frame.text.len()).sum();
        self.weight.bytes.fetch_sub(bytes, Relaxed);
        self.weight.writing.store(bytes, Relaxed);
        Ok(frames)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PONG_BYTES: usize = r#"{"type":"pong"}"#.len();

    #[tokio::test]
    async fn a_reader_that_keeps_up_gets_any_amount() {
        let (outbox, mut backlog) = outbox(10 * PONG_BYTES, &Pool::new(usize::MAX));
        for _ in 0..100 {
            (0..10).for_each(|_| outbox.send(ServerMessage::Pong));
            assert_eq!(backlog.take(64).await.ok().map(|frames| frames.len()), Some(10));
        }
    }

    #[tokio::test]
    async fn a_reader_that_falls_behind_is_cut_off_and_not_left_with_a_gap() {
        let (outbox, mut backlog) = outbox(10 * PONG_BYTES, &Pool::new(usize::MAX));
        (0..20).for_each(|_| outbox.send(ServerMessage::Pong));
        assert!(matches!(backlog.take(64).await, Err(Closed::Overflowed)));
    }

    #[tokio::test]
    async fn a_full_pool_cuts_off_those_who_are_behind_and_empties_as_they_go() {
        let pool = Pool::new(50 * PONG_BYTES);
        let [mut stalled, mut healthy] = [(); 2].map(|()| outbox(128 * PONG_BYTES, &pool));
        (0..60).for_each(|_| stalled.0.send(ServerMessage::Pong));
        (0..2).for_each(|_| healthy.0.send(ServerMessage::Pong));
        assert!(matches!(stalled.1.take(64).await, Err(Closed::Overflowed)));
        assert_eq!(healthy.1.take(1).await.ok().map(|frames| frames.len()), Some(1));
        drop((stalled, healthy));
        assert_eq!(pool.bytes.load(Relaxed), 0);
    }
}
