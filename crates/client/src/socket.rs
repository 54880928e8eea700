//! A socket that reconnects by itself.

use std::{fmt, time::Duration};

use backon::Retryable;
use futures_util::future::BoxFuture;
use tokio::time::{Instant, sleep_until, timeout_at};
use twister_protocol::{ClientMessage, ServerMessage, TableId};
use twister_rules::{Command, PromptId};

use crate::{
    backoff::{Postponed, SHORTEST_PAUSE, pauses},
    connection::Connection,
    endpoint::Endpoint,
    error::{Error, Result},
    resend::ResendState,
};

/// The first connection is tried only once, so a busy server gets as long as for an HTTP call.
const FIRST_OPENING: Duration = Duration::from_secs(60);
/// A node that takes longer may be frozen, and the next try may reach another.
const REOPENING: Duration = Duration::from_secs(10);

/// A connection to `/api/v1/ws` that can follow many tables, opened by
/// [`Client::connect`](crate::Client::connect).
///
/// When the connection breaks, the socket opens another, sends again each command that had no
/// answer, and watches each table from the last step that it heard of. The server counts a repeated
/// command once, so no action and no event is lost or doubled. It also follows its lobbies and
/// tournaments again, and repeats any of these requests that is refused as retryable. All this
/// happens while [`receive`](Self::receive) is awaited.
///
/// A server that is restored from a backup goes back to an earlier `seq` and uses prompt ids again.
/// So answer any prompt that an update shows, unless your answer to it still awaits its `ack`.
pub struct Socket {
    endpoint: Endpoint,
    connection: Option<Connection>,
    resend: ResendState,
    postponed: Postponed,
    /// That of a new connection, until the caller has had it.
    welcome: Option<ServerMessage>,
    /// Keeps a server that welcomes and then hangs up from being called in a tight loop.
    reopen_at: Instant,
}

impl Socket {
    pub(crate) fn open(endpoint: Endpoint) -> BoxFuture<'static, Result<Self>> {
        Box::pin(async move {
            Ok(Self {
                connection: Some(Connection::open(&endpoint, FIRST_OPENING).await?.0),
                endpoint,
                resend: ResendState::default(),
                postponed: Postponed::default(),
                welcome: None,
                reopen_at: Instant::now(),
            })
        })
    }

    /// Follows a table from its first step. Updates come through [`receive`](Self::receive).
    pub async fn watch(&mut self, table: TableId) -> Result<()> {
        self.send(&ClientMessage::Watch { table, since: Some(0) }).await
    }

    /// Answers a prompt. An `ack` or an `error` comes through [`receive`](Self::receive).
    pub async fn act(&mut self, table: TableId, prompt: PromptId, command: Command) -> Result<()> {
        self.send(&ClientMessage::Act { table, prompt, command }).await
    }

    /// Sends any message. Acting, watching and following outlast a broken connection: other
    /// messages are sent at most once.
    pub async fn send(&mut self, message: &ClientMessage) -> Result<()> {
        let sent = self.connection().await?.send(message).await;
        let remembered = self.resend.sent(message);
        if let Err(error) = &sent {
            self.disconnect(error);
        }
        if remembered { Ok(()) } else { sent }
    }

    /// The next message. A refusal is a message like any other, not an `Err`. Cancelling this
    /// call, as `select!` does, loses nothing. A `welcome` tells of a new connection, before which
    /// news of challenges, lobbies and seats may have been missed.
    ///
    /// # Errors
    /// The server stayed away for longer than the client's
    /// [patience](crate::Client::with_patience), no longer knows the token, or sent a message that
    /// cannot be read or an update that is [too new](Error::TooNew).
    /// The socket can be used again afterwards.
    pub async fn receive(&mut self) -> Result<ServerMessage> {
        loop {
            self.connection().await?;
            if let Some(welcome) = self.welcome.take() {
                return Ok(welcome);
            }
            let due = self.postponed.next();
            let incoming = match due {
                None => self.connection().await?.receive().await.map(Some),
                Some((at, retry)) if at <= Instant::now() => {
                    let requests = self.resend.requests(retry);
                    let sent = self.connection().await?.send_all(requests).await;
                    self.postponed.sent(retry);
                    sent.map(|()| None)
                }
                Some((at, _)) => {
                    timeout_at(at, self.connection().await?.receive()).await.ok().transpose()
                }
            };
            match incoming {
                Ok(Some(message)) => match self.resend.received(&message) {
                    Some(retry) => self.postponed.add(retry, Instant::now()),
                    None => return Ok(message),
                },
                Ok(None) => {}
                Err(error) if error.is_retryable() => self.disconnect(&error),
                Err(error) => return Err(error),
            }
        }
    }

    fn disconnect(&mut self, cause: &Error) {
        tracing::info!(error = cause as &dyn std::error::Error, "reconnecting");
        self.connection = None;
        self.postponed = Postponed::default();
        self.reopen_at = Instant::now() + SHORTEST_PAUSE;
    }

    async fn connection(&mut self) -> Result<&mut Connection> {
        let connection = match self.connection.take() {
            Some(connection) => connection,
            None => {
                sleep_until(self.reopen_at).await;
                let pauses = pauses().with_total_delay(Some(self.endpoint.patience));
                let resuming = (|| self.resume()).retry(pauses).when(Error::is_retryable);
                let (connection, welcome) = resuming.await?;
                self.welcome = Some(welcome);
                connection
            }
        };
        Ok(self.connection.insert(connection))
    }

    async fn resume(&self) -> Result<(Connection, ServerMessage)> {
        let (mut connection, welcome) = Connection::open(&self.endpoint, REOPENING).await?;
        connection.send_all(self.resend.resumption().collect()).await?;
        Ok((connection, welcome))
    }
}

impl fmt::Debug for Socket {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Socket").field("endpoint", &self.endpoint).finish_non_exhaustive()
    }
}
