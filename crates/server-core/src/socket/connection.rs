//! The loop of one socket, on either transport: reading, writing, pinging and closing.

use std::{convert::Infallible, pin::pin, sync::LazyLock, time::Duration};

use tokio::{
    task::yield_now,
    time::{Instant, sleep, sleep_until, timeout},
};
use tokio_tungstenite::tungstenite::Utf8Bytes;
use twister_protocol::{ErrorCode, ServerMessage};
use twister_text::Text;

use super::{NewSocket, Session};
use crate::{
    config::duration,
    error::{RequestError, request_error},
    pubsub::{
        frame::Frame,
        outbox::{Closed, OutboxReceiver},
    },
    util::metrics::{METRICS, OpenSocket},
};

/// How many pings may go unanswered.
const PINGS: u32 = 3;
/// Pings are sent on shared ticks. This many lie between one ping of a socket and its next.
const PING_TICKS: u32 = 40;
const FRAMES_PER_WRITE: usize = 32;
const MESSAGES_PER_YIELD: u64 = 8;
const LAST_ANSWERS_POLL: Duration = Duration::from_millis(10);
pub(super) const CLOSE_TIMEOUT: Duration = Duration::from_secs(1);

/// What carries a session's messages. Each write tells whether it went out.
pub(super) trait Transport: Send {
    /// Its label in the metrics.
    const NAME: &str;
    /// Whether a client that has stopped sending may still be reading.
    const CAN_HALF_CLOSE: bool;

    /// Cancelling this loses nothing.
    fn receive(&mut self) -> impl Future<Output = Incoming> + Send;
    fn write(&mut self, frames: Vec<Frame>) -> impl Future<Output = bool> + Send;
    fn ping(&mut self) -> impl Future<Output = bool> + Send;
    fn close(&mut self, close_reason: CloseReason) -> impl Future<Output = bool> + Send;
}

pub(super) enum Incoming {
    Message(Utf8Bytes),
    KeepAlive,
    /// Something other than text, with advice for its sender.
    NotText(Text),
    /// The rest of it is not read, so the socket cannot go on.
    TooLarge,
    End,
}

/// Why a socket is over.
#[derive(Clone, Copy)]
pub(super) enum CloseReason {
    ClientLeft,
    /// The client has been told to open another.
    Reconnect,
    Dropped(&'static str),
}

/// The transport is boxed because a future keeps its arguments twice over.
pub(super) async fn serve<T: Transport>(new: NewSocket, mut transport: Box<T>) {
    let NewSocket { mut session, mut backlog, permits: _permits } = new;
    let counted = OpenSocket::new(T::NAME);
    let stall = duration(session.limits().stall_seconds);
    let Err(close_reason) = read_and_write(&mut *session, &mut *transport, &mut backlog).await;
    let may_be_reading = T::CAN_HALF_CLOSE && matches!(close_reason, CloseReason::ClientLeft);
    let backlog = may_be_reading.then_some(backlog);
    if let CloseReason::Dropped(reason) = close_reason {
        METRICS.sockets_dropped.with_label_values(&[reason]).inc();
    }
    session.close().await;
    if let Some(backlog) = backlog {
        Box::pin(timeout(stall, write_last_answers(&mut *transport, backlog))).await.ok();
    }
    drop(counted);
    let told = timeout(CLOSE_TIMEOUT, transport.close(close_reason)).await == Ok(true);
    if told && !matches!(close_reason, CloseReason::ClientLeft) {
        // Dropping a socket with input unread resets it, which can discard the last messages sent.
        sleep(CLOSE_TIMEOUT).await;
    }
}

async fn read_and_write(
    session: &mut dyn Session,
    transport: &mut impl Transport,
    backlog: &mut OutboxReceiver,
) -> Result<Infallible, CloseReason> {
    let limits = session.limits();
    let stall = duration(limits.stall_seconds);
    let between_pings = duration(limits.silence_seconds) / (PINGS + 1);
    let hello_by = Instant::now() + duration(limits.hello_seconds);
    // Putting a timer off is far cheaper than setting another.
    let mut next_ping = pin!(sleep_until(ping_time(between_pings)));
    let (mut unanswered, mut received) = (0, 0_u64);
    loop {
        tokio::select! {
            frames = backlog.take(FRAMES_PER_WRITE) => match frames {
                Ok(frames) => within(stall, transport.write(frames)).await?,
                Err(Closed::Overflowed) => return Err(CloseReason::Dropped("too far behind")),
                Err(Closed::Reconnect) => return Err(CloseReason::Reconnect),
            },
            incoming = transport.receive() => {
                match incoming {
                    Incoming::Message(text) => session.read(&text).await,
                    Incoming::KeepAlive => {}
                    Incoming::NotText(advice) => {
                        session.outbox().send(refusal(RequestError::new(ErrorCode::BadRequest, advice)));
                    }
                    Incoming::TooLarge => {
                        let most = session.limits().message_bytes;
                        let refusal = refusal(request_error!(TooLarge, "socket-message-large", most));
                        let refusal = refusal.for_reader(Some(session.outbox().language()));
                        within(stall, transport.write(vec![refusal])).await.ok();
                        return Err(CloseReason::Dropped("message too large"));
                    }
                    Incoming::End => return Err(CloseReason::ClientLeft),
                }
                next_ping.as_mut().reset(ping_time(between_pings));
                (unanswered, received) = (0, received + 1);
                // A flood is read from a buffer, with no wait that would give other tasks a turn.
                if received.is_multiple_of(MESSAGES_PER_YIELD) {
                    yield_now().await;
                }
            }
            () = sleep_until(hello_by), if !session.has_greeted() => return Err(CloseReason::Dropped("no hello")),
            () = &mut next_ping => {
                if unanswered == PINGS {
                    return Err(CloseReason::Dropped("no answer to pings"));
                }
                within(stall, transport.ping()).await?;
                next_ping.as_mut().reset(ping_time(between_pings));
                unanswered += 1;
            }
        }
    }
}

/// A table holds the outbox until it has answered. Polling for that adds nothing to an action's cost.
async fn write_last_answers(transport: &mut impl Transport, mut backlog: OutboxReceiver) {
    while !backlog.is_finished() {
        let Ok(taken) = timeout(LAST_ANSWERS_POLL, backlog.take(FRAMES_PER_WRITE)).await else {
            continue;
        };
        let Ok(frames) = taken else { return };
        if !transport.write(frames).await {
            return;
        }
    }
}

/// A little less than `pause` from now, at a moment that many sockets share. Waking a thread for
/// each idle socket would cost several times what its ping does.
fn ping_time(pause: Duration) -> Instant {
    static ORIGIN: LazyLock<Instant> = LazyLock::new(Instant::now);
    let since_tick = ORIGIN.elapsed().as_micros() % (pause / PING_TICKS).as_micros();
    Instant::now() + pause - Duration::from_micros(since_tick as u64)
}

pub(super) fn refusal(error: RequestError) -> Frame {
    Frame::refusal(&error, &|error| ServerMessage::Error(error.into()))
}

async fn within(stall: Duration, write: impl Future<Output = bool>) -> Result<(), CloseReason> {
    let began = Instant::now();
    match timeout(stall, write).await {
        Ok(true) => Ok(()),
        // A WebSocket's connection has a timeout of the same length, which may strike first.
        _ if began.elapsed() >= stall => Err(CloseReason::Dropped("not reading")),
        _ => Err(CloseReason::ClientLeft),
    }
}
