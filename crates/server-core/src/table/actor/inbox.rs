//! The requests to a table, and the queue in which they wait.

use std::{collections::VecDeque, sync::Arc};

use futures_util::future::BoxFuture;
use serde::{Deserialize, Serialize};
use tokio::{
    sync::{OwnedSemaphorePermit, Semaphore, mpsc, oneshot},
    time::Instant,
};
use twister_protocol::ClientMessage;

use super::internal_requests::{CallReply, TableCall};
use crate::{
    error::{RequestError, Result, request_error},
    pubsub::frame::Frame,
    table::audience::socket_handle::SocketHandle,
};

/// Beyond this many queued requests, the senders on one node wait.
pub(crate) const WINDOW: usize = 64;

#[derive(Serialize, Deserialize)]
pub enum TableRequest<V = SocketHandle> {
    /// A client's message. Replies go straight to its socket.
    Socket(V, #[serde(with = "as_json")] ClientMessage),
    Call(TableCall),
}

/// A message goes to another node as JSON, so that no second reader of every command is compiled.
mod as_json {
    use serde::{Deserialize, Deserializer, Serializer, de, ser};
    use twister_protocol::ClientMessage;

    pub(super) fn serialize<S: Serializer>(it: &ClientMessage, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(&serde_json::to_string(it).map_err(ser::Error::custom)?)
    }

    pub(super) fn deserialize<'de, D: Deserializer<'de>>(
        from: D,
    ) -> Result<ClientMessage, D::Error> {
        serde_json::from_str(&String::deserialize(from)?).map_err(de::Error::custom)
    }
}

/// For a socket's message it is `Ok(None)`, and says only that the message was handled.
pub(super) type Reply = Result<Option<Box<CallReply>>>;

pub(crate) struct Envelope {
    pub request: TableRequest,
    pub(super) queued_at: Instant,
    /// Whether it came from another node.
    pub forwarded: bool,
    reply: Option<oneshot::Sender<Reply>>,
    _permit: Option<OwnedSemaphorePermit>,
}

impl Envelope {
    pub(crate) fn new(request: TableRequest, reply: Option<oneshot::Sender<Reply>>) -> Box<Self> {
        Box::new(Self {
            request,
            queued_at: Instant::now(),
            forwarded: false,
            reply,
            _permit: None,
        })
    }

    pub(crate) fn answer(self, reply: Reply) {
        if let (TableRequest::Socket(socket, message), Err(error)) = (&self.request, &reply) {
            socket.send(Frame::refusal(error, &|error| message.refusal(error)));
            return self.answer(Ok(None));
        }
        if let Some(sender) = self.reply {
            sender.send(reply).ok();
        }
    }
}

/// A table stays in memory for as long as someone holds its handle.
#[derive(Clone)]
pub struct TableHandle {
    envelopes: mpsc::UnboundedSender<Box<Envelope>>,
    permits: Arc<Semaphore>,
}

pub(crate) struct Inbox {
    /// Requests that were forwarded to an owner that has gone. They come first.
    pub returned: VecDeque<Box<Envelope>>,
    envelopes: mpsc::UnboundedReceiver<Box<Envelope>>,
}

pub(crate) fn inbox() -> (TableHandle, Inbox) {
    let (sender, envelopes) = mpsc::unbounded_channel();
    let handle = TableHandle { envelopes: sender, permits: Arc::new(Semaphore::new(WINDOW)) };
    (handle, Inbox { returned: VecDeque::new(), envelopes })
}

impl TableHandle {
    /// Passes on a socket's message.
    pub fn send(&self, from: SocketHandle, message: ClientMessage) -> BoxFuture<'_, Result<()>> {
        Box::pin(self.enqueue(Envelope::new(TableRequest::Socket(from, message), None)))
    }

    pub async fn ask(&self, call: TableCall) -> Result<CallReply> {
        let (reply, answer) = oneshot::channel();
        self.enqueue(Envelope::new(TableRequest::Call(call), Some(reply))).await?;
        Ok(*answer.await.map_err(|_| no_answer())??.ok_or_else(no_answer)?)
    }

    /// Queues a request from another node, which does its own flow control. The receiver fails if
    /// the table is not here.
    pub fn forward(&self, request: TableRequest) -> oneshot::Receiver<Reply> {
        let (reply, answer) = oneshot::channel();
        let mut envelope = Envelope::new(request, Some(reply));
        envelope.forwarded = true;
        self.envelopes.send(envelope).ok();
        answer
    }

    async fn enqueue(&self, mut envelope: Box<Envelope>) -> Result<()> {
        envelope._permit = Arc::clone(&self.permits).acquire_owned().await.ok();
        self.envelopes.send(envelope).map_err(|_| no_answer())
    }
}

impl Inbox {
    /// Cancelling it loses no request.
    pub(crate) async fn next(&mut self) -> Option<Box<Envelope>> {
        match self.returned.pop_front() {
            Some(envelope) => Some(envelope),
            None => self.envelopes.recv().await,
        }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.envelopes.is_empty() && self.returned.is_empty()
    }

    /// Whether it is empty, and only the registry has its handle.
    pub(crate) fn is_unused(&self) -> bool {
        self.envelopes.sender_strong_count() == 1 && self.is_empty()
    }
}

pub(crate) fn no_answer() -> RequestError {
    request_error!(Unavailable, "table-silent")
}
