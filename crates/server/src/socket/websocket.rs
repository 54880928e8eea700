//! A session over a WebSocket.

use std::{
    net::IpAddr,
    sync::Arc,
    time::{Duration, Instant},
};

use axum::extract::ws::{CloseFrame, Message, WebSocket, close_code};
use futures_util::SinkExt;
use tokio::time::{interval_at, sleep, timeout};
use twister_protocol::{ErrorCode, ServerMessage};

use super::session::Session;
use crate::{
    app::App,
    outbox::{Backlog, Closed, Frame},
};

/// The time between pings, and the time that a socket has to say hello.
const PING: Duration = Duration::from_secs(20);
/// How long a socket may send nothing, not even a pong.
const SILENCE: Duration = Duration::from_secs(70);
/// How long one write may take.
const STALL: Duration = Duration::from_secs(20);
const LAST_WORDS: Duration = Duration::from_secs(1);
const FRAMES_A_WRITE: usize = 32;

pub(crate) async fn serve(app: Arc<App>, address: IpAddr, mut socket: WebSocket) {
    let (mut session, backlog) = Session::open(app, address);
    let farewell = converse(&mut session, &mut socket, backlog).await;
    session.close().await;
    if write(&mut socket, [Message::Close(farewell.clone())]).await && farewell.is_some() {
        // Dropping a socket with input unread resets it, which can wipe out the last words.
        sleep(LAST_WORDS).await;
    }
}

/// Returns when the socket is over, with the reason if it is the server that ends it.
async fn converse(
    session: &mut Session,
    socket: &mut WebSocket,
    mut backlog: Backlog,
) -> Option<CloseFrame> {
    let mut pings = interval_at(tokio::time::Instant::now() + PING, PING);
    let mut heard = Instant::now();
    loop {
        tokio::select! {
            frames = backlog.take(FRAMES_A_WRITE) => match frames {
                Ok(frames) => {
                    if !write(socket, frames.into_iter().map(|f| Message::Text(f.text))).await {
                        return expel("not reading");
                    }
                }
                Err(Closed::Overflowed) => return expel("too far behind"),
                Err(Closed::HungUp) => {
                    return Some(CloseFrame { code: close_code::RESTART, reason: "reconnect".into() });
                }
            },
            message = socket.recv() => {
                heard = Instant::now();
                match message? {
                    Ok(Message::Text(text)) => session.read(&text).await,
                    Ok(Message::Binary(_)) => {
                        let error = ErrorCode::BadRequest.because("Send JSON in text frames.");
                        session.outbox.send(ServerMessage::Error(error.into()));
                    }
                    Ok(Message::Ping(_) | Message::Pong(_) | Message::Close(_)) => {}
                    Err(error) => return broken(&session.app, socket, error).await,
                }
            }
            _ = pings.tick() => {
                if !session.greeted {
                    return expel("no hello");
                }
                let ping = [Message::Ping(Default::default())];
                if heard.elapsed() > SILENCE || !write(socket, ping).await {
                    return expel("no answer to pings");
                }
            }
        }
    }
}

fn expel(reason: &'static str) -> Option<CloseFrame> {
    Some(CloseFrame { code: close_code::POLICY, reason: reason.into() })
}

/// The rest of an oversized message is not read, so the socket cannot go on.
async fn broken(app: &App, socket: &mut WebSocket, error: axum::Error) -> Option<CloseFrame> {
    let tungstenite::Error::Capacity(_) = *error.into_inner().downcast().ok()? else {
        return None;
    };
    let cause = format!("A message may have {} bytes.", app.limits.message_bytes);
    let refusal = ServerMessage::Error(ErrorCode::TooLarge.because(cause).into());
    write(socket, [Message::Text(Frame::from(refusal).text)]).await;
    expel("message too large")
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
