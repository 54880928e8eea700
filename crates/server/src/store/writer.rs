//! The one task that writes. Whatever arrives during a commit shares the next one.

use std::{slice, time::Duration};

use sqlx::AnyPool;
use tokio::{
    sync::{mpsc, oneshot},
    time::timeout,
};

use super::{change::Change, error::StoreError, statements};

const QUEUE: usize = 1024;
const PATIENCE: Duration = Duration::from_secs(20);

#[derive(Clone)]
pub(super) struct Writer(mpsc::Sender<Write>);

struct Write {
    changes: Vec<Change>,
    done: oneshot::Sender<Result<(), StoreError>>,
}

impl Writer {
    pub(super) fn spawn(pool: AnyPool) -> Self {
        let (sender, queue) = mpsc::channel(QUEUE);
        tokio::spawn(run(pool, queue));
        Self(sender)
    }

    pub(super) async fn commit(&self, changes: Vec<Change>) -> Result<(), StoreError> {
        let (done, outcome) = oneshot::channel();
        self.0.send(Write { changes, done }).await.map_err(|_| StoreError::Silent)?;
        outcome.await.map_err(|_| StoreError::Silent)?
    }
}

async fn run(pool: AnyPool, mut queue: mpsc::Receiver<Write>) {
    let mut batch = Vec::new();
    while queue.recv_many(&mut batch, QUEUE).await > 0 {
        let shared = transact(&pool, &batch).await;
        // A conflict is one writer's own, so each is tried again alone.
        let apart = batch.len() > 1 && matches!(shared, Err(StoreError::Conflict));
        for write in batch.drain(..) {
            let outcome =
                if apart { transact(&pool, slice::from_ref(&write)).await } else { shared.clone() };
            write.done.send(outcome).ok();
        }
    }
}

async fn transact(pool: &AnyPool, writes: &[Write]) -> Result<(), StoreError> {
    let changes: Vec<&Change> = writes.iter().flat_map(|write| &write.changes).collect();
    let commit = async {
        let mut transaction = pool.begin().await?;
        statements::apply(&mut transaction, &changes).await?;
        Ok(transaction.commit().await?)
    };
    timeout(PATIENCE, commit).await.unwrap_or(Err(StoreError::Silent))
}
