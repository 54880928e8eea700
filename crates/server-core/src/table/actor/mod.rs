//! The task that owns a table. It handles one request or timer at a time: it changes the `state`,
//! commits to the `store`, and then updates the `audience`, the `bots` and `pubsub`. It follows
//! this node's status in `cluster`.
//!
//! If a write fails, it unloads the table and reads it back, so that memory is never ahead of the
//! disk.

mod handlers;
pub(super) mod inbox;
pub(super) mod internal_requests;
pub(super) mod ownership;
mod recovery;
mod rematch;
mod saving;
mod slow_games;
mod unreachable_seats;

use std::{future::pending, sync::Arc, time::Duration};

use futures_util::future::OptionFuture;
use tokio::{
    task::{JoinSet, yield_now},
    time::{Instant, sleep, sleep_until},
};
use twister_protocol::{AccountId, TableId};
use uuid::Uuid;

use self::{
    inbox::{Envelope, Inbox},
    recovery::Recovery,
    unreachable_seats::UnreachableSeats,
};
use super::{
    audience::Audience,
    bots::{Bots, Choice, pool::BotPool, slot::BotSlot},
    state::Table,
};
use crate::{
    cluster::node::{Node, NodeLease, NodeStatus},
    config::{self, Limits},
    error::{RequestError, Result, request_error},
    pubsub::PubSub,
    store::{Change, Store, StoreError},
    util::{keyed_semaphore::KeyedSemaphore, panics::catch_panic},
};

/// What all tables share.
pub(super) struct TableContext {
    pub(super) store: Store,
    pub(super) node: Arc<Node>,
    pub(super) pubsub: Arc<PubSub>,
    pub(super) limits: Limits,
    pub(super) bot_pool: Arc<BotPool>,
    /// For each host's games among built-in bots.
    pub(super) bot_slots: KeyedSemaphore<AccountId>,
}

pub(super) struct TableActor {
    id: TableId,
    context: Arc<TableContext>,
    lease: Arc<NodeLease>,
    /// The table, or why it is not in memory.
    table: Result<Table>,
    recovery: Recovery,
    unreachable_seats: UnreachableSeats,
    /// When the offers of a rematch whose makers are away lapse.
    offers_lapse_at: Option<Instant>,
    has_seen_offers: bool,
    other_owner: Option<Uuid>,
    in_outage: bool,
    audience: Audience,
    bots: Bots,
    bot_slot: BotSlot,
    packing: JoinSet<Result<Change, StoreError>>,
}

pub(super) enum Exit {
    /// The table is idle, or the node's lease has ended.
    Done,
    OwnedBy(Uuid),
}

enum Wakeup {
    Timer,
    Bot(Choice),
    BotSlot,
    Spectators,
    /// An unreachable seat, or one that left after offering a rematch, has had its time to come
    /// back.
    GraceOver,
    Request(Box<Envelope>),
    Packed(Box<Result<Change, StoreError>>),
    /// Presence or chat that was held back.
    Delayed,
    NodeStatus(NodeStatus),
}

impl TableActor {
    pub(super) fn new(id: TableId, context: Arc<TableContext>, lease: Arc<NodeLease>) -> Self {
        Self {
            id,
            audience: Audience::new(context.limits.spectators_per_table.get() as usize),
            context,
            lease,
            table: Err(request_error!(Unavailable, "table-loading")),
            recovery: Recovery::default(),
            unreachable_seats: UnreachableSeats::default(),
            offers_lapse_at: None,
            has_seen_offers: false,
            other_owner: None,
            in_outage: false,
            bots: Bots::default(),
            bot_slot: BotSlot::default(),
            packing: JoinSet::new(),
        }
    }

    pub(super) async fn run(&mut self, inbox: &mut Inbox) -> Exit {
        let linger = config::duration(self.context.limits.idle_table_seconds);
        let mut last_used = Instant::now();
        let mut status = self.context.node.status();
        status.mark_changed();
        loop {
            let timer = self.time_to_timer();
            let idle = self.audience.is_empty()
                && self.bots.are_idle()
                && self.packing.is_empty()
                && !self.bot_slot.is_awaited()
                && !self.recovery.holds_clocks();
            let spectators = OptionFuture::from(self.audience.spectators_due().map(sleep_until));
            let delayed = OptionFuture::from(self.audience.delayed_due().map(sleep_until));
            let grace = self.unreachable_seats.due().into_iter().chain(self.offers_lapse_at).min();
            let grace = OptionFuture::from(grace.map(sleep_until));
            let wakeup = tokio::select! {
                biased;
                Ok(()) = status.changed() => Wakeup::NodeStatus(status.borrow().clone()),
                () = wait(timer) => Wakeup::Timer,
                Some(()) = spectators => Wakeup::Spectators,
                Some(()) = delayed => Wakeup::Delayed,
                () = self.bot_slot.granted() => Wakeup::BotSlot,
                Some(()) = grace => Wakeup::GraceOver,
                Some(choice) = self.bots.next_choice() => Wakeup::Bot(choice),
                Some(Ok(packed)) = self.packing.join_next() => Wakeup::Packed(Box::new(packed)),
                Some(envelope) = inbox.next() => Wakeup::Request(envelope),
                () = sleep_until(last_used + linger), if idle => break,
            };
            let changed = matches!(wakeup, Wakeup::NodeStatus(_));
            if matches!(&wakeup, Wakeup::NodeStatus(now) if !now.holds(&self.lease)) {
                return Exit::Done;
            }
            // Boxed, so that an idle table does not hold the room that its busiest step needs.
            let step = async {
                self.handle(wakeup).await;
                self.check_vacations().await;
                self.check_bot_slot().await;
                self.check_unreachable_seats().await;
                self.check_rematch_offers().await;
            };
            if Box::pin(catch_panic(step)).await.is_none() {
                self.unload(fault());
            }
            if let Ok(table) = &mut self.table {
                table.drop_scene();
                last_used = if changed { last_used } else { Instant::now() };
            }
            // If sockets are still watching, this node has been retired, and is about to learn of
            // it.
            if let Some(owner) = self.other_owner.take().filter(|_| self.audience.is_empty()) {
                return Exit::OwnedBy(owner);
            }
            // A table whose inbox is kept full would otherwise hold its thread for 128 requests.
            if !inbox.is_empty() {
                yield_now().await;
            }
        }
        let TableContext { store, node, .. } = &*self.context;
        Box::pin(ownership::release(store, node, &self.lease, self.id)).await;
        Exit::Done
    }

    fn time_to_timer(&mut self) -> Option<Duration> {
        match self.table() {
            Ok(table) => {
                // The node's time may be stopped, so a near deadline is not polled too often.
                let left = table.time_to_timer()?;
                Some(Duration::from_millis(if left > 0 { left.max(20).unsigned_abs() } else { 0 }))
            }
            Err(_) => Some(self.recovery.retry_at.duration_since(Instant::now())),
        }
    }

    async fn handle(&mut self, wakeup: Wakeup) {
        let outcome = match wakeup {
            Wakeup::Request(envelope) => return self.answer(*envelope).await,
            Wakeup::NodeStatus(now) => return self.handle_node_status(&now),
            Wakeup::GraceOver | Wakeup::BotSlot => return,
            Wakeup::Spectators => {
                self.audience.note_spectators_sent();
                // A table that is not in memory is published when it is back.
                if let Ok((table, audience)) = self.table_and_audience() {
                    audience.send_to_spectators(table);
                }
                return;
            }
            Wakeup::Delayed => return self.audience.send_delayed(self.table.as_ref().ok()),
            Wakeup::Timer if self.table.is_err() => Box::pin(self.load()).await,
            Wakeup::Timer => self.change(Table::handle_deadline).await,
            Wakeup::Bot(choice) => self.change(|table| table.play_bot_choice(choice)).await,
            Wakeup::Packed(record) => match self.table().map(|table| table.pack(*record)) {
                Ok(()) => self.save().await,
                Err(error) => Err(error),
            },
        };
        if let Err(error) = outcome {
            self.unload(error);
        }
    }

    /// Queues a game among built-in bots while it has no slot, and lets it go on once it has.
    async fn check_bot_slot(&mut self) {
        let is_new = self.bot_slot.sync(self.table.as_ref().ok(), &self.context.bot_slots);
        let queued = self.bot_slot.is_awaited();
        if is_new || self.table.as_ref().is_ok_and(|table| table.is_queued() != queued) {
            self.table().map(|table| table.set_queued(queued)).ok();
            match self.save().await {
                Ok(()) => self.publish(),
                Err(error) => self.unload(error),
            }
        }
    }

    fn handle_node_status(&mut self, now: &NodeStatus) {
        self.unreachable_seats.notice(&self.audience, now);
        let is_member = |node| now.members.contains(&node);
        self.audience.retain(self.table.as_ref().ok(), |v| v.node().is_none_or(is_member));
        // Clients' clocks have run on while ours stood still.
        if std::mem::replace(&mut self.in_outage, now.outage.is_some()) && !self.in_outage {
            self.publish();
        }
    }

    /// The table, with its time set.
    fn table(&mut self) -> Result<&mut Table> {
        Ok(self.table_and_audience()?.0)
    }

    fn table_and_audience(&mut self) -> Result<(&mut Table, &mut Audience)> {
        let table = self.table.as_mut().map_err(|cause| cause.clone())?;
        table.set_time(self.context.node.now());
        Ok((table, &mut self.audience))
    }
}

/// Like a sleep, but ready at once for a zero duration, and never for `None`.
async fn wait(time: Option<Duration>) {
    match time {
        Some(Duration::ZERO) => {}
        Some(time) => sleep(time).await,
        None => pending().await,
    }
}

fn fault() -> RequestError {
    request_error!(Internal, "table-fault")
}
