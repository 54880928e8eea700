//! The tables in this node's memory, and how to reach the task of each.

use std::{collections::HashMap, sync::Arc};

use parking_lot::Mutex;
use tokio_util::task::TaskTracker;
use twister_protocol::{Account, AccountId, ErrorCode, Join, Status, TableId, TableInfo};
use twister_rules::Seat;
use uuid::Uuid;

use super::{
    actor::{
        Exit, TableActor, TableContext,
        inbox::{Inbox, TableHandle, TableRequest, inbox, no_answer},
        internal_requests::TableCall,
    },
    audience::socket_handle::{OwnerMessage, ReturnAddress, SocketHandle, SocketLocation},
    bots::pool::BotPool,
    lookup,
    remote::{self, ForwardedRequest},
};
use crate::{
    cluster::node::{Node, NodeLease},
    config::Limits,
    error::{Result, request_error},
    pubsub::PubSub,
    store::{Store, StoredTable},
    util::{keyed_semaphore::KeyedSemaphore, metrics::METRICS},
};

pub struct TableRegistry {
    context: Arc<TableContext>,
    /// Keyed by lease too, so that a task of an earlier lease that is slow to end is not found.
    live: Mutex<HashMap<(Uuid, TableId), TableHandle>>,
    tasks: TaskTracker,
}

impl TableRegistry {
    pub fn new(store: Store, node: Arc<Node>, pubsub: Arc<PubSub>, limits: Limits) -> Self {
        let bot_pool = Arc::new(BotPool::with_share(limits.bot_cpu_percent.get()));
        let bot_slots = KeyedSemaphore::new(limits.bot_games_per_account.get() as usize);
        let context = Arc::new(TableContext { store, node, pubsub, limits, bot_pool, bot_slots });
        Self { context, live: Mutex::default(), tasks: TaskTracker::new() }
    }

    pub fn bot_pool(&self) -> &BotPool {
        &self.context.bot_pool
    }

    /// The task of a table, after checking that the table exists.
    pub async fn find(self: &Arc<Self>, id: TableId) -> Result<TableHandle> {
        self.context.node.check_ready()?;
        if self.live.lock().contains_key(&(self.context.node.id(), id)) {
            return self.reach(id);
        }
        self.reach_stored(&lookup::stored(self.context.store.read(), id).await?)
    }

    /// The task of a table that exists, started if need be.
    pub fn reach(self: &Arc<Self>, id: TableId) -> Result<TableHandle> {
        self.reach_within(id, self.context.limits.tables_in_memory.get() as usize)
    }

    /// The same, but there is always room for a game whose clock is running.
    pub fn reach_stored(self: &Arc<Self>, table: &StoredTable) -> Result<TableHandle> {
        if table.meta.status == Status::Playing && table.deadline.is_some() {
            return self.reach_within(table.meta.id, usize::MAX);
        }
        self.reach(table.meta.id)
    }

    fn reach_within(self: &Arc<Self>, id: TableId, room: usize) -> Result<TableHandle> {
        let lease = self.context.node.lease();
        let mut live = self.live.lock();
        if let Some(handle) = live.get(&(lease.id, id)) {
            return Ok(handle.clone());
        }
        if live.len() >= room {
            return Err(request_error!(Unavailable, "table-no-room"));
        }
        let (handle, inbox) = inbox();
        live.insert((lease.id, id), handle.clone());
        METRICS.tables.set(live.len() as i64);
        self.tasks.spawn(Arc::clone(self).run_table(lease, id, inbox));
        Ok(handle)
    }

    /// Brings a table that exists into memory, if there is room.
    pub fn wake(self: &Arc<Self>, id: TableId) {
        self.reach(id).ok();
    }

    /// Answers with the table as it then stands.
    pub async fn ask(self: &Arc<Self>, id: TableId, call: TableCall) -> Result<TableInfo> {
        Ok(self.find(id).await?.ask(call).await?.table)
    }

    pub async fn join(self: &Arc<Self>, id: TableId, account: Account, join: Join) -> Result<Seat> {
        let joined = self.find(id).await?.ask(TableCall::Join(account, join)).await?;
        joined.seat.ok_or_else(no_answer)
    }

    /// Closes an open table of `account`'s, or else frees its seat there.
    pub async fn vacate(self: &Arc<Self>, id: TableId, account: AccountId) -> Result<()> {
        let mut vacated = self.ask(id, TableCall::Close(account)).await;
        if vacated.as_ref().is_err_and(|error| error.is(ErrorCode::NotHost)) {
            vacated = self.ask(id, TableCall::Leave(account)).await;
        }
        match vacated {
            Err(error) if error.retryable => Err(error),
            // Otherwise the table has started meanwhile, or a tournament has fixed its seats.
            _ => Ok(()),
        }
    }

    /// Handles a request that another node's `RemoteTable` has forwarded.
    pub(crate) async fn receive(self: &Arc<Self>, forwarded: ForwardedRequest) {
        let ForwardedRequest { table, node, remote, number, request } = forwarded;
        let Some(bus) = self.context.node.lease().bus.clone() else { return };
        let return_address = Arc::new(ReturnAddress { bus, node, remote });
        if !self.context.node.knows(node).await {
            return return_address.send(&OwnerMessage::Moved);
        }
        let handle = match self.reach(table) {
            Err(_) => self.find(table).await,
            reached => reached,
        };
        let Ok(handle) = handle else { return return_address.send(&OwnerMessage::Moved) };
        let reply = handle.forward(match request {
            TableRequest::Call(call) => TableRequest::Call(call),
            TableRequest::Socket((account, socket), message) => {
                let location = SocketLocation::Remote(Arc::clone(&return_address), socket);
                TableRequest::Socket(SocketHandle { account, location }, message)
            }
        });
        tokio::spawn(async move {
            let done = |reply| OwnerMessage::Done { number, reply };
            return_address.send(&reply.await.map_or(OwnerMessage::Moved, done));
        });
    }

    /// Waits, once the node's lease has ended, until every table has finished what it was doing.
    pub async fn finish(&self) {
        self.tasks.close();
        self.tasks.wait().await;
    }

    async fn run_table(self: Arc<Self>, lease: Arc<NodeLease>, id: TableId, mut inbox: Inbox) {
        let node = &self.context.node;
        loop {
            let context = Arc::clone(&self.context);
            let exit = TableActor::new(id, context, Arc::clone(&lease)).run(&mut inbox).await;
            if let Exit::OwnedBy(owner) = exit {
                Box::pin(remote::run(node, &lease, id, owner, &mut inbox)).await;
            }
            // Under the lock nobody can get a new handle, so no request is lost.
            let mut live = self.live.lock();
            if inbox.is_unused() || !node.status().borrow().holds(&lease) {
                live.remove(&(lease.id, id));
                return METRICS.tables.set(live.len() as i64);
            }
        }
    }
}
