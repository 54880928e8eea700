//! The task that owns a table.

use std::{future::pending, panic::AssertUnwindSafe, sync::Arc, time::Duration};

use futures_util::FutureExt;
use tokio::{
    sync::{mpsc, oneshot},
    time::{Instant, sleep},
};
use twister_protocol::{
    Account, AccountId, ApiError, ClientMessage, ErrorCode, Join, ServerMessage, TableId, TableInfo,
};
use twister_rules::Seat;

use super::{
    audience::{Audience, Visitor},
    bots::{Bots, Choice},
    state::Table,
};
use crate::{node::Node, store::Store};

/// How long a table stays in memory with nothing to do and nobody watching.
const LINGER: Duration = Duration::from_secs(30);
/// The time between attempts to load a table: short while the database is away, and long if the
/// fault is the table's own.
const RETRY: Duration = Duration::from_millis(500);
const RETRY_AFTER_FAULT: Duration = Duration::from_secs(10);

type Reply<T> = oneshot::Sender<Result<T, ApiError>>;

pub(super) enum Letter {
    Socket(Visitor, ClientMessage),
    Look(Reply<TableInfo>),
    Join(Account, Join, Reply<Seat>),
    Leave(AccountId, Reply<TableInfo>),
    Close(AccountId, Reply<TableInfo>),
}

pub(super) type Inbox = mpsc::Receiver<Box<Letter>>;

pub(super) struct Task {
    id: TableId,
    store: Store,
    node: Arc<Node>,
    /// The table, or why it is not in memory.
    table: Result<Table, ApiError>,
    retry_at: Instant,
    audience: Audience,
    bots: Bots,
}

enum Business {
    Alarm,
    Bot(Choice),
    Letter(Box<Letter>),
}

impl Task {
    pub(super) fn new(id: TableId, store: Store, node: Arc<Node>, audience: Audience) -> Self {
        let table = Err(ErrorCode::Unavailable.because("The table is being loaded."));
        Self { id, store, node, table, retry_at: Instant::now(), audience, bots: Bots::default() }
    }

    pub(super) async fn run_until_idle(&mut self, inbox: &mut Inbox) {
        let mut last_used = Instant::now();
        loop {
            let alarm = self.time_to_alarm();
            let unattended = self.audience.is_empty() && self.bots.are_idle();
            let business = tokio::select! {
                biased;
                () = wait(alarm) => Business::Alarm,
                Some(choice) = self.bots.next_choice() => Business::Bot(choice),
                Some(letter) = inbox.recv() => Business::Letter(letter),
                () = tokio::time::sleep_until(last_used + LINGER), if unattended => return,
            };
            // Boxed, so that an idle table does not hold the room that its busiest step needs.
            let attend = Box::pin(self.attend_to(business));
            if AssertUnwindSafe(attend).catch_unwind().await.is_err() {
                self.forget(ErrorCode::Internal.because("The table has met a fault."));
            }
            if self.table.is_ok() {
                last_used = Instant::now();
            }
        }
    }

    fn time_to_alarm(&mut self) -> Option<Duration> {
        match self.table() {
            Ok(table) => {
                // Time may be standing still, so the last stretch is not polled too finely.
                let left = table.time_to_deadline()?;
                Some(Duration::from_millis(if left > 0 { left.max(20).unsigned_abs() } else { 0 }))
            }
            Err(_) => Some(self.retry_at.duration_since(Instant::now())),
        }
    }

    async fn attend_to(&mut self, business: Business) {
        let own_move = match business {
            Business::Letter(letter) => return self.answer(*letter).await,
            Business::Alarm if self.table.is_err() => self.load().await,
            Business::Alarm => self.change(Table::run_clock).await,
            Business::Bot(choice) => self.change(|table| table.obey(choice)).await,
        };
        if let Err(error) = own_move {
            self.forget(error);
        }
    }

    async fn load(&mut self) -> Result<(), ApiError> {
        self.table = Ok(Table::load(self.store.read(), self.id, self.node.id).await?);
        self.table()?.start_if_full();
        self.save().await?;
        self.publish();
        Ok(())
    }

    async fn answer(&mut self, letter: Letter) {
        match letter {
            Letter::Socket(visitor, message) => {
                if let Err(error) = self.hear(&visitor, &message).await {
                    visitor.outbox.send(message.refusal(error));
                }
            }
            Letter::Look(reply) => drop(reply.send(self.table().map(|table| table.info()))),
            Letter::Join(account, join, reply) => {
                reply.send(self.change(|table| table.join(&account, &join)).await).ok();
            }
            Letter::Leave(account, reply) => {
                let leave = |table: &mut Table| table.leave(account).map(|()| table.info());
                reply.send(self.change(leave).await).ok();
            }
            Letter::Close(account, reply) => {
                let close = |table: &mut Table| table.close(account).map(|()| table.info());
                reply.send(self.change(close).await).ok();
            }
        }
    }

    async fn hear(&mut self, visitor: &Visitor, message: &ClientMessage) -> Result<(), ApiError> {
        if let ClientMessage::Unwatch { .. } = message {
            self.audience.dismiss(self.table.as_ref().ok(), visitor);
            return Ok(());
        }
        let seat = self.table()?.seat_of(visitor.account_id());
        match *message {
            ClientMessage::Watch { since, .. } => {
                self.audience.admit(self.table.as_ref().map_err(Clone::clone)?, visitor, since)
            }
            ClientMessage::Act { table, prompt, ref command } => {
                let seq = self.table()?.act(seat?, prompt, command)?;
                let changed = self.save().await?;
                visitor.outbox.send(ServerMessage::Ack { table, prompt, seq });
                if changed {
                    self.publish();
                }
                Ok(())
            }
            ClientMessage::Preview { table, prompt, ref command, tag } => {
                let preview = Box::new(self.table()?.preview(seat?, prompt, command)?);
                visitor.outbox.send(ServerMessage::Preview { table, prompt, tag, preview });
                Ok(())
            }
            ClientMessage::Chat { ref text, channel, .. } => {
                let nameless = || ErrorCode::Unauthorized.because("Chat needs a token in hello.");
                let speaker = visitor.account.as_ref().ok_or_else(nameless)?;
                let remark = self.table()?.say(speaker, text, channel)?;
                self.save().await?;
                self.audience.relay(self.table.as_ref().map_err(Clone::clone)?, &remark);
                Ok(())
            }
            ClientMessage::Undo { prompt, .. } => self.change(|t| t.undo(seat?, prompt)).await,
            ClientMessage::SetAsking { token, ask, .. } => {
                self.change(|t| t.set_asking(seat?, token, ask)).await
            }
            ClientMessage::Resign { .. } => self.change(|t| t.resign(seat?)).await,
            ClientMessage::OfferDraw { .. } => self.change(|t| t.offer_draw(seat?)).await,
            ClientMessage::DeclineDraw { .. } => self.change(|t| t.decline_draw(seat?)).await,
            ClientMessage::OfferRematch { .. } => self.change(|t| t.offer_rematch(seat?)).await,
            ClientMessage::DeclineRematch { .. } => {
                self.change(|table| seat.and_then(|_| table.decline_rematch())).await
            }
            _ => Err(ErrorCode::BadRequest.because("That message is not for a table.")),
        }
    }

    /// Checks and makes a change, writes it, and only then tells the audience.
    async fn change<T>(
        &mut self,
        make: impl FnOnce(&mut Table) -> Result<T, ApiError>,
    ) -> Result<T, ApiError> {
        let answer = make(self.table()?)?;
        if self.save().await? {
            self.publish();
        }
        Ok(answer)
    }

    /// Returns whether there was anything to write. A write that fails may have been made all the
    /// same, so the table is then read back.
    async fn save(&mut self) -> Result<bool, ApiError> {
        let saved = match self.table()?.take_unsaved() {
            Ok(changes) if changes.is_empty() => return Ok(false),
            Ok(changes) => self.store.commit(changes).await,
            Err(error) => Err(error),
        };
        saved.map(|()| true).map_err(ApiError::from).inspect_err(|error| self.forget(error.clone()))
    }

    fn publish(&mut self) {
        if let Ok(table) = &mut self.table {
            table.set_time(self.node.now());
            self.audience.publish(table);
            self.bots.ask(table);
        }
    }

    fn forget(&mut self, cause: ApiError) {
        if self.table.is_ok() || !cause.retryable {
            tracing::warn!(table = %self.id, code = cause.code, "a table waits to be read back");
        }
        self.retry_at = Instant::now() + if cause.retryable { RETRY } else { RETRY_AFTER_FAULT };
        self.table = Err(cause);
        self.bots = Bots::default();
    }

    /// The table, with its time set.
    fn table(&mut self) -> Result<&mut Table, ApiError> {
        let table = self.table.as_mut().map_err(|cause| cause.clone())?;
        table.set_time(self.node.now());
        Ok(table)
    }
}

/// Ready at once for no time at all, which a sleep is not; never ready for none.
async fn wait(time: Option<Duration>) {
    match time {
        Some(Duration::ZERO) => {}
        Some(time) => sleep(time).await,
        None => pending().await,
    }
}
