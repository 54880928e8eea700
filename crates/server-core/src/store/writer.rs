//! The one task that writes. Changes that arrive during a commit share the next one (group commit).
//!
//! A full disk may refuse steps and still accept heartbeats. So after any failure, nothing is
//! written until a test write shows that the log can grow. Until then heartbeats fail too, which
//! stops the clocks.

use std::{mem, slice, sync::Arc};

use sqlx::{AnyConnection, Connection, Executor};
use tokio::{
    sync::{mpsc, oneshot},
    time::{Instant, timeout},
};
use tokio_util::sync::CancellationToken;

use super::{
    apply,
    change::Change,
    database::{Database, connection_settings::QUERY_TIME, postgres, read_pool::ReadPool},
    error::{Result, StoreError},
    queries::log,
};
use crate::util::metrics::METRICS;

const QUEUE: usize = 1024;

#[derive(Clone)]
pub(super) struct Writer(mpsc::Sender<Write>, CancellationToken);

struct Write {
    changes: Arc<[Change]>,
    done: oneshot::Sender<Result<()>>,
}

/// The writer's own connection. A pool would go on waiting for one that has stopped answering.
struct WriteConnection {
    id: [u16; 2],
    database: Database,
    connection: Option<AnyConnection>,
    readers: ReadPool,
    needs_probe: bool,
    /// After a failover, the readers may be connected to a copy that no longer gets our writes.
    readers_are_suspect: bool,
}

impl Writer {
    pub(super) fn spawn(database: Database, readers: ReadPool) -> Self {
        let (sender, queue) = mpsc::channel(QUEUE);
        let closing = CancellationToken::new();
        let (connection, needs_probe, readers_are_suspect) = Default::default();
        let writer = WriteConnection {
            id: rand::random(),
            database,
            connection,
            readers,
            needs_probe,
            readers_are_suspect,
        };
        tokio::spawn(run(writer, queue, closing.clone()));
        Self(sender, closing)
    }

    /// Returns once the commit in progress has ended. Those still queued fail.
    pub(super) async fn close(&self) {
        self.1.cancel();
        self.0.closed().await;
    }

    pub(super) fn has_no_queue(&self) -> bool {
        self.0.capacity() == QUEUE
    }

    pub(super) async fn commit(&self, changes: Arc<[Change]>) -> Result<()> {
        let (done, outcome) = oneshot::channel();
        self.0.send(Write { changes, done }).await.map_err(|_| StoreError::Timeout)?;
        outcome.await.map_err(|_| StoreError::Timeout)?
    }
}

async fn run(
    mut writer: WriteConnection,
    mut queue: mpsc::Receiver<Write>,
    closing: CancellationToken,
) {
    let mut batch = Vec::new();
    while let Some(1..) = closing.run_until_cancelled(queue.recv_many(&mut batch, QUEUE)).await {
        let mut shared = writer.transact(&batch).await;
        let several = batch.len() > 1;
        for write in batch.drain(..) {
            let mut outcome = shared.clone();
            // One bad write must not fail the others, so each is tried again alone.
            if several && shared.as_ref().is_err_and(|error| !error.is_outage()) {
                outcome = writer.transact(slice::from_ref(&write)).await;
                if outcome.as_ref().is_err_and(StoreError::is_outage) {
                    shared = outcome.clone();
                }
            }
            write.done.send(outcome).ok();
        }
    }
    if let Some(connection) = writer.connection {
        connection.close().await.ok();
    }
}

impl WriteConnection {
    async fn transact(&mut self, writes: &[Write]) -> Result<()> {
        let changes: Vec<&Change> = writes.iter().flat_map(|write| &*write.changes).collect();
        let started = Instant::now();
        let outcome = timeout(QUERY_TIME, self.probe_and_write(&changes)).await;
        METRICS.commit_seconds.observe(started.elapsed().as_secs_f64());
        outcome.unwrap_or(Err(StoreError::Timeout)).inspect_err(|error| {
            if error.is_database_failure() {
                // A new connection may reach a new primary.
                (self.connection, self.needs_probe) = (None, true);
                self.readers_are_suspect |= error.is_outage();
            }
        })
    }

    async fn probe_and_write(&mut self, changes: &[&Change]) -> Result<()> {
        if self.needs_probe {
            self.write(&[&Change::Probe]).await.map_err(StoreError::into_unwritable)?;
            self.needs_probe = false;
            if mem::take(&mut self.readers_are_suspect) {
                self.readers.replace(self.database.pool());
            }
        }
        self.write(changes).await
    }

    async fn write(&mut self, changes: &[&Change]) -> Result<()> {
        let dialect = self.database.dialect;
        let connection = match &mut self.connection {
            Some(connection) => connection,
            none => {
                let unreachable = |error| StoreError::Database(Arc::new(error));
                let mut connection = self.database.connect().await.map_err(unreachable)?;
                connection.execute(dialect.session).await?;
                if !self.database.is_sqlite() {
                    postgres::replace_writer(&mut connection, self.id).await?;
                }
                none.insert(connection)
            }
        };
        // Most commits hold only steps, and take one round trip.
        if let Some(rows) = apply::as_one_statement(changes) {
            return log::append(connection, dialect, &rows).await;
        }
        let mut transaction = connection.begin_with(dialect.begin).await?;
        match apply::apply(&mut transaction, dialect, changes).await {
            Ok(()) => Ok(transaction.commit().await?),
            // The connection is dropped next. After a full disk, SQLite would refuse a rollback.
            Err(error) if error.is_database_failure() => Err(error),
            Err(error) => transaction.rollback().await.map_err(StoreError::from).and(Err(error)),
        }
    }
}
