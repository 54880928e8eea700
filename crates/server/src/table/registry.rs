//! The tables in memory, and how to reach the task of each.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use tokio::sync::{mpsc, oneshot};
use twister_protocol::{
    Account, AccountId, ApiError, ClientMessage, ErrorCode, Join, TableId, TableInfo,
};
use twister_rules::Seat;

use super::{
    audience::{Audience, Visitor},
    state::unknown_table,
    task::{Inbox, Letter, Task},
};
use crate::{config::Limits, node::Node, store::Store};

/// Beyond this many waiting letters, senders wait their turn.
const INBOX: usize = 64;

pub(crate) struct Tables {
    store: Store,
    node: Arc<Node>,
    limits: Limits,
    live: Mutex<HashMap<TableId, TableHandle>>,
}

/// A table stays in memory for as long as someone holds its handle.
#[derive(Clone)]
pub(crate) struct TableHandle(mpsc::Sender<Box<Letter>>);

impl TableHandle {
    /// Passes on a socket's message. The answer goes to the visitor's outbox.
    pub(crate) async fn tell(&self, from: Visitor, message: ClientMessage) -> Result<(), ApiError> {
        self.post(Letter::Socket(from, message)).await
    }

    async fn post(&self, letter: Letter) -> Result<(), ApiError> {
        self.0.send(Box::new(letter)).await.map_err(|_| no_answer())
    }
}

impl Tables {
    pub(crate) fn new(store: Store, node: Arc<Node>, limits: Limits) -> Self {
        Self { store, node, limits, live: Mutex::default() }
    }

    /// The table's task, started if need be.
    pub(crate) async fn find(self: &Arc<Self>, id: TableId) -> Result<TableHandle, ApiError> {
        if let Some(handle) = self.live().get(&id) {
            return Ok(handle.clone());
        }
        self.store.read().table(id).await?.ok_or_else(unknown_table)?;
        self.start(id)
    }

    /// Brings a table that exists into memory, if there is room.
    pub(crate) fn wake(self: &Arc<Self>, id: TableId) {
        self.start(id).ok();
    }

    pub(crate) async fn look(self: &Arc<Self>, id: TableId) -> Result<TableInfo, ApiError> {
        self.ask(id, Letter::Look).await
    }

    pub(crate) async fn join(
        self: &Arc<Self>,
        id: TableId,
        account: Account,
        join: Join,
    ) -> Result<Seat, ApiError> {
        self.ask(id, |reply| Letter::Join(account, join, reply)).await
    }

    pub(crate) async fn leave(
        self: &Arc<Self>,
        id: TableId,
        account: AccountId,
    ) -> Result<TableInfo, ApiError> {
        self.ask(id, |reply| Letter::Leave(account, reply)).await
    }

    pub(crate) async fn close(
        self: &Arc<Self>,
        id: TableId,
        account: AccountId,
    ) -> Result<TableInfo, ApiError> {
        self.ask(id, |reply| Letter::Close(account, reply)).await
    }

    async fn ask<T>(
        self: &Arc<Self>,
        id: TableId,
        letter: impl FnOnce(oneshot::Sender<Result<T, ApiError>>) -> Letter,
    ) -> Result<T, ApiError> {
        let (reply, answer) = oneshot::channel();
        self.find(id).await?.post(letter(reply)).await?;
        answer.await.map_err(|_| no_answer())?
    }

    fn start(self: &Arc<Self>, id: TableId) -> Result<TableHandle, ApiError> {
        let mut live = self.live();
        if let Some(handle) = live.get(&id) {
            return Ok(handle.clone());
        }
        if live.len() >= self.limits.tables_in_memory.get() as usize {
            return Err(ErrorCode::Unavailable.because("The server has no room for another table."));
        }
        let (sender, inbox) = mpsc::channel(INBOX);
        live.insert(id, TableHandle(sender.clone()));
        tokio::spawn(Arc::clone(self).host(id, inbox));
        Ok(TableHandle(sender))
    }

    async fn host(self: Arc<Self>, id: TableId, mut inbox: Inbox) {
        let audience = Audience::new(self.limits.spectators_per_table.get() as usize);
        let mut task = Task::new(id, self.store.clone(), Arc::clone(&self.node), audience);
        loop {
            task.run_until_idle(&mut inbox).await;
            // Under the lock nobody can get a new handle, so no letter is lost.
            let mut live = self.live();
            if inbox.sender_strong_count() == 1 && inbox.is_empty() {
                live.remove(&id);
                return;
            }
        }
    }

    fn live(&self) -> MutexGuard<'_, HashMap<TableId, TableHandle>> {
        self.live.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn no_answer() -> ApiError {
    ErrorCode::Internal.because("The table did not answer.")
}
