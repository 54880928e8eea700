//! One WebSocket: it reads a client's messages, passes them to their tables, and writes what the
//! tables send back.

use std::{
    collections::HashMap,
    net::IpAddr,
    sync::Arc,
    time::{Duration, Instant},
};

use axum::extract::ws::{CloseFrame, Message, WebSocket, close_code};
use futures_util::SinkExt;
use serde::Deserialize;
use tokio::{
    sync::OwnedSemaphorePermit,
    time::{interval_at, sleep, timeout},
};
use twister_protocol::{
    Account, ApiError, ClientMessage, ErrorCode, Request, ServerMessage, SocketError, TableId,
};
use twister_rules::PromptId;

use crate::{
    accounts,
    app::App,
    outbox::{Backlog, Frame, outbox},
    rates::Client,
    table::{TableHandle, Visitor},
};

/// The time between pings, and the time that a socket has to say hello.
const PING: Duration = Duration::from_secs(20);
/// How long a socket may send nothing, not even a pong.
const SILENCE: Duration = Duration::from_secs(70);
/// How long one write may take.
const STALL: Duration = Duration::from_secs(20);
const LAST_WORDS: Duration = Duration::from_secs(1);
const FRAMES_A_WRITE: usize = 32;

struct Session {
    app: Arc<App>,
    client: Client,
    visitor: Visitor,
    greeted: bool,
    /// Its place among its account's sockets.
    place: Option<OwnedSemaphorePermit>,
    watched: HashMap<TableId, TableHandle>,
}

/// What can be read of a message that cannot be read whole.
#[derive(Default, Deserialize)]
struct Envelope {
    #[serde(rename = "type")]
    request: Option<Request>,
    table: Option<TableId>,
    prompt: Option<PromptId>,
    tag: Option<u32>,
}

pub(crate) async fn serve(app: Arc<App>, address: IpAddr, mut socket: WebSocket) {
    let (outbox, backlog) = outbox(app.limits.backlog_bytes.get() as usize);
    let mut session = Session {
        app,
        client: Client::Address(address),
        visitor: Visitor { account: None, outbox },
        greeted: false,
        place: None,
        watched: HashMap::new(),
    };
    let farewell = session.converse(&mut socket, backlog).await;
    for (table, handle) in session.watched {
        handle.tell(session.visitor.clone(), ClientMessage::Unwatch { table }).await.ok();
    }
    let close =
        farewell.map(|reason| CloseFrame { code: close_code::POLICY, reason: reason.into() });
    if write(&mut socket, [Message::Close(close)]).await && farewell.is_some() {
        // Dropping a socket with input unread resets it, which can wipe out the last words.
        sleep(LAST_WORDS).await;
    }
}

impl Session {
    /// Returns when the socket is over, with the reason if it is the server that ends it.
    async fn converse(
        &mut self,
        socket: &mut WebSocket,
        mut backlog: Backlog,
    ) -> Option<&'static str> {
        let mut pings = interval_at(tokio::time::Instant::now() + PING, PING);
        let mut heard = Instant::now();
        loop {
            tokio::select! {
                frames = backlog.take(FRAMES_A_WRITE) => {
                    let texts = frames.map(|frames| frames.into_iter().map(|f| Message::Text(f.0)));
                    let Some(texts) = texts else { return Some("too far behind") };
                    if !write(socket, texts).await {
                        return Some("not reading");
                    }
                }
                message = socket.recv() => {
                    heard = Instant::now();
                    match message? {
                        Ok(Message::Text(text)) => self.read(&text).await,
                        Ok(Message::Binary(_)) => {
                            let error = ErrorCode::BadRequest.because("Send JSON in text frames.");
                            self.visitor.outbox.send(ServerMessage::Error(error.into()));
                        }
                        Ok(Message::Ping(_) | Message::Pong(_) | Message::Close(_)) => {}
                        Err(error) => return self.broken(socket, error).await,
                    }
                }
                _ = pings.tick() => {
                    if !self.greeted {
                        return Some("no hello");
                    }
                    let ping = [Message::Ping(Default::default())];
                    if heard.elapsed() > SILENCE || !write(socket, ping).await {
                        return Some("no answer to pings");
                    }
                }
            }
        }
    }

    /// The rest of an oversized message is not read, so the socket cannot go on.
    async fn broken(&self, socket: &mut WebSocket, error: axum::Error) -> Option<&'static str> {
        let tungstenite::Error::Capacity(_) = *error.into_inner().downcast().ok()? else {
            return None;
        };
        let cause = format!("A message may have {} bytes.", self.app.limits.message_bytes);
        let refusal = ServerMessage::Error(ErrorCode::TooLarge.because(cause).into());
        write(socket, [Message::Text(Frame::from(refusal).0)]).await;
        Some("message too large")
    }

    async fn read(&mut self, text: &str) {
        let handled = match self.app.rates.request(self.client) {
            Ok(()) => self.handle(text).await,
            Err(error) => Err(error),
        };
        if let Err(error) = handled {
            let Envelope { request, table, prompt, tag } =
                serde_json::from_str(text).unwrap_or_default();
            let refusal = SocketError { error, request, table, prompt, tag };
            self.visitor.outbox.send(ServerMessage::Error(refusal));
        }
    }

    async fn handle(&mut self, text: &str) -> Result<(), ApiError> {
        let message: ClientMessage = serde_json::from_str(text).map_err(|cause| {
            ErrorCode::BadRequest.because(format!("The message cannot be read: {cause}."))
        })?;
        match (&message, message.table()) {
            (ClientMessage::Hello { token }, _) => self.hello(token.as_deref()).await,
            _ if !self.greeted => Err(ErrorCode::HelloFirst.because("Say hello first.")),
            (_, Some(table)) => self.pass_on(table, message).await,
            (_, None) => {
                self.visitor.outbox.send(ServerMessage::Pong);
                Ok(())
            }
        }
    }

    /// A socket whose token is refused is a spectator's, and may try another until it watches.
    async fn hello(&mut self, token: Option<&str>) -> Result<(), ApiError> {
        if self.visitor.account.is_some() || !self.watched.is_empty() {
            return Err(ErrorCode::BadRequest.because("This socket has said hello already."));
        }
        self.greeted = true;
        let mut account: Option<Account> = None;
        if let Some(token) = token {
            let known = accounts::authenticate(&self.app.store, token).await?;
            self.place = Some(self.app.rates.socket_of(known.id)?);
            self.client = Client::Account(known.id);
            account = Some(known);
        }
        self.visitor.account = account.clone().map(Arc::new);
        self.visitor.outbox.send(ServerMessage::Welcome { account });
        Ok(())
    }

    async fn pass_on(&mut self, table: TableId, message: ClientMessage) -> Result<(), ApiError> {
        let handle = match self.watched.get(&table) {
            Some(handle) => handle.clone(),
            None => self.app.tables.find(table).await?,
        };
        match message {
            ClientMessage::Watch { .. } if !self.watched.contains_key(&table) => {
                let most = self.app.limits.watches_per_socket.get() as usize;
                if self.watched.len() >= most {
                    let cause = format!("A socket may watch {most} tables.");
                    return Err(ErrorCode::LimitReached.because(cause));
                }
                self.watched.insert(table, handle.clone());
            }
            ClientMessage::Unwatch { .. } => drop(self.watched.remove(&table)),
            ClientMessage::Chat { .. } => self.app.rates.chat(self.client)?,
            _ => {}
        }
        handle.tell(self.visitor.clone(), message).await
    }
}

/// Whether all of `messages` went out in time.
async fn write(socket: &mut WebSocket, messages: impl IntoIterator<Item = Message>) -> bool {
    let write = async {
        for message in messages {
            socket.feed(message).await?;
        }
        socket.flush().await
    };
    matches!(timeout(STALL, write).await, Ok(Ok(())))
}
