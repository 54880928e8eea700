//! Loading a table, at first and after a fault.
//!
//! No seat can act at a table that is not in memory, so its clocks are stopped from the fault until
//! it is back. If the fault was a step that could not be stored, that step is retried until it is,
//! since nothing else proves that the next one could be.

use std::{num::NonZeroU32, sync::Arc, time::Duration};

use tokio::{
    task::JoinSet,
    time::{Instant, timeout},
};
use twister_protocol::{ErrorCode, ServerMessage};
use twister_text::{Language, Text, text};

use super::{
    TableActor, TableContext,
    ownership::{self, Ownership},
    unreachable_seats::UnreachableSeats,
};
use crate::{
    error::{RequestError, Result, request_error},
    pubsub::{Topic, frame::Frame},
    store::{Change, NodeChange, StoreError},
    table::{bots::Bots, state::Table},
    util::{
        metrics::METRICS,
        time::{DAY, Millis, seconds},
    },
};

const LOADING: Duration = Duration::from_secs(20);
/// The time between attempts to load a table: short while the database is away, and long if the
/// fault is the table's own.
const RETRY: Duration = Duration::from_millis(500);
const RETRY_AFTER_FAULT: Duration = Duration::from_secs(10);

pub(super) struct Recovery {
    pub(super) retry_at: Instant,
    /// The last step that the database is known to have had.
    pub(super) stored_seq: u32,
    /// The table's time when it could no longer be played.
    stopped_at: Option<Millis>,
    unstored: Option<Arc<[Change]>>,
}

pub(super) struct FailedWrite {
    pub(super) error: StoreError,
    pub(super) changes: Arc<[Change]>,
}

impl Default for Recovery {
    fn default() -> Self {
        Self { retry_at: Instant::now(), stored_seq: 0, stopped_at: None, unstored: None }
    }
}

impl Recovery {
    /// Whether clocks would run again if the task ended.
    pub(super) const fn holds_clocks(&self) -> bool {
        self.stopped_at.is_some()
    }
}

impl TableActor {
    pub(super) async fn load(&mut self) -> Result<()> {
        self.context.node.check_ready()?;
        let read = timeout(LOADING, self.read_back()).await;
        if let Err(error) = read.unwrap_or_else(|_| Err(StoreError::Timeout.into())) {
            self.store_stopped_time().await;
            return Err(error);
        }
        self.table()?.start_if_ready()?;
        self.save().await?;
        self.recovery.stopped_at = None;
        self.publish();
        // The node that opened it may have died before it could notify the players.
        let table = self.table.as_ref().map_err(Clone::clone)?;
        for account in table.awaited().filter_map(|seat| table.meta.player(seat)?.account) {
            self.context.pubsub.publish(Topic::Account(account), Frame::seated(&table.info()));
        }
        Ok(())
    }

    async fn read_back(&mut self) -> Result<()> {
        let TableContext { store, node, limits, .. } = &*self.context;
        if let Some(step) = self.recovery.unstored.clone() {
            match store.commit_shared(step).await {
                // An earlier attempt may have been stored after all.
                Ok(()) | Err(StoreError::Conflict) => self.recovery.unstored = None,
                Err(error) => return Err(error.into()),
            }
        }
        let stored = match ownership::claim(store, node, &self.lease, self.id).await {
            Ok(Ownership::Local(stored)) => *stored,
            Ok(Ownership::Remote(owner)) => {
                (self.other_owner, self.recovery.stopped_at) = (Some(owner), None);
                return Err(request_error!(Unavailable, "table-elsewhere"));
            }
            Err(error) => {
                self.recovery.stopped_at.take_if(|_| error.is(ErrorCode::UnknownTable));
                return Err(error);
            }
        };
        let stopped_at = self.recovery.stopped_at.filter(|_| stored.deadline.is_some());
        // In case the game cannot be read.
        let now = stored.deadline.map(|_| node.now() - stored.clock_shift);
        self.recovery.stopped_at = stopped_at.or(now);

        let known_seq = self.recovery.stored_seq.max(stored.seq);
        let mut table = Table::load(store.read(), stored, self.lease.id).await?;
        let wait = |live: NonZeroU32, slow_days: NonZeroU32| match table.meta.clock.is_slow() {
            true => Millis::from(slow_days.get()) * DAY,
            false => seconds(live.get()),
        };
        (table.open_for, table.deserted_after) = (
            wait(limits.open_table_seconds, limits.open_slow_table_days),
            wait(limits.deserted_game_seconds, limits.deserted_slow_game_days),
        );
        table.set_time(node.now());
        if table.seq() < known_seq {
            self.continue_after_loss(&mut table, known_seq);
        } else if let Some(time) = stopped_at {
            table.set_back(time);
        } else if let Some(unreachable_seats) = UnreachableSeats::after_takeover(&mut table, node) {
            self.unreachable_seats = unreachable_seats;
        }
        self.table = Ok(table);
        Ok(())
    }

    /// Nobody is charged for the time that the lost steps took.
    fn continue_after_loss(&mut self, table: &mut Table, known_seq: u32) {
        let seq = table.seq();
        tracing::error!(seq, known_seq, "the database has lost steps of a game");
        table.set_back(table.last_step_at().unwrap_or(table.now));
        (self.recovery.stopped_at, self.recovery.stored_seq) = (Some(table.now), seq);
        self.announce_outage(&text!("outage-steps-lost", seq));
    }

    /// Stores where the clocks stopped, for whichever node owns the table next.
    async fn store_stopped_time(&self) {
        let Some(at) = self.recovery.stopped_at else { return };
        let (table, node, now) = (self.id, self.lease.id, self.context.node.now());
        let set_back = NodeChange::SetBack { table, node, at, now };
        self.context.store.commit(vec![Change::Node(set_back)]).await.ok();
    }

    pub(super) fn unload_after(
        &mut self,
        FailedWrite { error, changes }: FailedWrite,
    ) -> RequestError {
        if error.is_database_failure() && changes.iter().any(|it| matches!(it, Change::Log(_))) {
            self.recovery.unstored = Some(changes);
        }
        let cause = RequestError::from(error);
        self.unload(cause.clone());
        cause
    }

    pub(super) fn unload(&mut self, cause: RequestError) {
        if self.table.is_ok() || !cause.retryable {
            tracing::warn!(table = %self.id, code = cause.code, "a table waits to be read back");
        }
        if let Ok(table) = &self.table
            && self.recovery.stopped_at.is_none()
        {
            self.recovery.stopped_at = Some(table.now);
            if table.running().is_some() || self.recovery.unstored.is_some() {
                self.announce_outage(&text!("outage-table"));
            }
        }
        let pause = if cause.retryable { RETRY } else { RETRY_AFTER_FAULT };
        self.recovery.retry_at = Instant::now() + pause;
        self.table = Err(cause);
        self.bots = Bots::default();
        self.packing = JoinSet::new();
    }

    pub(super) fn announce_outage(&self, cause: &Text) {
        METRICS.table_outages.inc();
        let outage =
            |it: &Language| ServerMessage::TableOutage { table: self.id, cause: it.say(cause) };
        self.audience.broadcast(&Frame::worded(&outage));
    }
}
