//! What waits to be written to one socket. A sender never waits: a socket that falls too far behind
//! is cut off, so that it slows nobody else.

use std::sync::{
    Arc,
    atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
};

use axum::extract::ws::Utf8Bytes;
use tokio::sync::mpsc;
use twister_protocol::ServerMessage;

/// A message as JSON, cheap to share between sockets.
#[derive(Clone)]
pub(crate) struct Frame(pub(crate) Utf8Bytes);

impl From<ServerMessage> for Frame {
    fn from(message: ServerMessage) -> Self {
        Self(serde_json::to_string(&message).expect("wire types have only string keys").into())
    }
}

#[derive(Clone)]
pub(crate) struct Outbox {
    frames: mpsc::UnboundedSender<Frame>,
    weight: Arc<Weight>,
}

/// The socket's end of an outbox.
pub(crate) struct Backlog {
    frames: mpsc::UnboundedReceiver<Frame>,
    weight: Arc<Weight>,
}

/// The bound is in bytes, so that a burst of small messages does not pass for a stall.
struct Weight {
    bytes: AtomicUsize,
    limit: usize,
    overflowed: AtomicBool,
}

pub(crate) fn outbox(limit: usize) -> (Outbox, Backlog) {
    let (sender, receiver) = mpsc::unbounded_channel();
    let weight = Arc::new(Weight { bytes: 0.into(), limit, overflowed: false.into() });
    (Outbox { frames: sender, weight: Arc::clone(&weight) }, Backlog { frames: receiver, weight })
}

impl Outbox {
    pub(crate) fn send(&self, frame: impl Into<Frame>) {
        let frame = frame.into();
        if self.weight.bytes.fetch_add(frame.0.len(), Relaxed) > self.weight.limit {
            self.weight.overflowed.store(true, Relaxed);
        }
        if !self.weight.overflowed.load(Relaxed) {
            self.frames.send(frame).ok();
        }
    }

    /// The same for all clones, and for no other outbox while one of them exists.
    pub(crate) fn id(&self) -> usize {
        Arc::as_ptr(&self.weight).addr()
    }
}

impl Backlog {
    /// Waits for frames and takes up to `most`, or none once the outbox has overflowed.
    pub(crate) async fn take(&mut self, most: usize) -> Option<Vec<Frame>> {
        let mut frames = Vec::new();
        if !self.weight.overflowed.load(Relaxed) {
            self.frames.recv_many(&mut frames, most).await;
        }
        self.weight.bytes.fetch_sub(frames.iter().map(|frame| frame.0.len()).sum(), Relaxed);
        (!frames.is_empty()).then_some(frames)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PONG_BYTES: usize = r#"{"type":"pong"}"#.len();

    #[tokio::test]
    async fn a_reader_that_keeps_up_gets_any_amount() {
        let (outbox, mut backlog) = outbox(10 * PONG_BYTES);
        for _ in 0..100 {
            (0..10).for_each(|_| outbox.send(ServerMessage::Pong));
            assert_eq!(backlog.take(64).await.map(|frames| frames.len()), Some(10));
        }
    }

    #[tokio::test]
    async fn a_reader_that_falls_behind_is_cut_off_and_not_left_with_a_gap() {
        let (outbox, mut backlog) = outbox(10 * PONG_BYTES);
        (0..20).for_each(|_| outbox.send(ServerMessage::Pong));
        assert!(backlog.take(64).await.is_none());
    }
}
