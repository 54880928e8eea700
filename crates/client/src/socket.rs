//! A socket that mends itself.

use std::{collections::VecDeque, fmt, time::Duration};

use backon::{ExponentialBuilder, Retryable};
use tokio::time::{Instant, sleep_until, timeout_at};
use twister_protocol::{ClientMessage, ServerMessage, TableId};
use twister_rules::{Command, PromptId};

use crate::{endpoint::Endpoint, error::Error, ledger::Ledger, link::Link};

const SHORTEST_PAUSE: Duration = Duration::from_millis(100);
const LONGEST_PAUSE: Duration = Duration::from_secs(2);

/// A connection to `/api/v1/ws` that can follow many tables, opened by
/// [`Client::connect`](crate::Client::connect).
///
/// When the connection breaks, the socket opens another, sends again each command that had no
/// answer, and watches each table from the last step that it heard of. The server counts a repeated
/// command once, so no action and no event is lost or doubled. A `watch` or `act` that is refused
/// as retryable is repeated too. All this happens while [`receive`](Self::receive) is awaited.
pub struct Socket {
    endpoint: Endpoint,
    link: Option<Link>,
    ledger: Ledger,
    /// Requests that were refused for now, each with the time to send it again.
    postponed: VecDeque<(Instant, ClientMessage)>,
    /// Keeps a server that welcomes and then hangs up from being called in a tight loop.
    reopen_at: Instant,
}

impl Socket {
    pub(crate) async fn open(endpoint: Endpoint) -> Result<Self, Error> {
        Ok(Self {
            link: Some(Link::open(&endpoint).await?),
            endpoint,
            ledger: Ledger::default(),
            postponed: VecDeque::new(),
            reopen_at: Instant::now(),
        })
    }

    /// Follows a table from its first step. Updates come through [`receive`](Self::receive).
    pub async fn watch(&mut self, table: TableId) -> Result<(), Error> {
        self.send(&ClientMessage::Watch { table, since: Some(0) }).await
    }

    /// Answers a prompt. An `ack` or an `error` comes through [`receive`](Self::receive).
    pub async fn act(
        &mut self,
        table: TableId,
        prompt: PromptId,
        command: Command,
    ) -> Result<(), Error> {
        self.send(&ClientMessage::Act { table, prompt, command }).await
    }

    /// Sends any message. Only `watch`, `unwatch` and `act` outlast a broken connection: the
    /// others are sent at most once.
    pub async fn send(&mut self, message: &ClientMessage) -> Result<(), Error> {
        let sent = self.link().await?.send(message).await;
        let remembered = self.ledger.sent(message);
        if let ClientMessage::Unwatch { table } = *message {
            self.postponed.retain(|(_, request)| {
                !matches!(*request, ClientMessage::Watch { table: watched, .. } if watched == table)
            });
        }
        if let Err(error) = &sent {
            self.hang_up(error);
        }
        if remembered { Ok(()) } else { sent }
    }

    /// The next message. A refusal is a message like any other, not an `Err`. Cancelling this
    /// call, as `select!` does, loses nothing.
    ///
    /// # Errors
    /// The server stayed away for longer than the client's
    /// [patience](crate::Client::with_patience), no longer knows the token, or sent a message that
    /// cannot be read. The socket can be used again afterwards.
    pub async fn receive(&mut self) -> Result<ServerMessage, Error> {
        loop {
            let due = self.postponed.front().cloned();
            let link = self.link().await?;
            let heard = match due {
                None => link.receive().await.map(Some),
                Some((at, request)) if at <= Instant::now() => {
                    let sent = link.send(&request).await;
                    self.postponed.pop_front();
                    sent.map(|()| None)
                }
                Some((at, _)) => timeout_at(at, link.receive()).await.ok().transpose(),
            };
            match heard {
                Ok(Some(message)) => match self.ledger.received(&message) {
                    Some(request) => {
                        self.postponed.push_back((Instant::now() + SHORTEST_PAUSE, request));
                    }
                    None => return Ok(message),
                },
                Ok(None) => {}
                Err(error) if error.is_retryable() => self.hang_up(&error),
                Err(error) => return Err(error),
            }
        }
    }

    fn hang_up(&mut self, cause: &Error) {
        tracing::info!(error = cause as &dyn std::error::Error, "reconnecting");
        self.link = None;
        self.postponed.clear();
        self.reopen_at = Instant::now() + SHORTEST_PAUSE;
    }

    async fn link(&mut self) -> Result<&mut Link, Error> {
        let link = match self.link.take() {
            Some(link) => link,
            None => {
                sleep_until(self.reopen_at).await;
                let pauses = ExponentialBuilder::new()
                    .with_min_delay(SHORTEST_PAUSE)
                    .with_max_delay(LONGEST_PAUSE)
                    .with_jitter()
                    .without_max_times()
                    .with_total_delay(Some(self.endpoint.patience));
                (|| self.resume()).retry(pauses).when(Error::is_retryable).await?
            }
        };
        Ok(self.link.insert(link))
    }

    async fn resume(&self) -> Result<Link, Error> {
        let mut link = Link::open(&self.endpoint).await?;
        for message in self.ledger.resumption() {
            link.send(&message).await?;
        }
        Ok(link)
    }
}

impl fmt::Debug for Socket {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Socket").field("endpoint", &self.endpoint).finish_non_exhaustive()
    }
}
