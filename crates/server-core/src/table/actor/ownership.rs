//! Claiming a table for this node, packing its finished game, and releasing it.

use tokio::sync::Semaphore;
use twister_protocol::TableId;
use uuid::Uuid;

use crate::{
    cluster::node::{Node, NodeLease},
    error::{Result, request_error},
    store::{Change, NodeChange, Store, StoreError, StoredTable},
    table,
};

/// A whole round of games may end at once, and nobody waits for their packing.
static PACKER: Semaphore = Semaphore::const_new(1);

pub(crate) enum Ownership {
    Local(Box<StoredTable>),
    Remote(Uuid),
}

/// Reads a table's row, after claiming it if it has no owner.
pub(crate) async fn claim(
    store: &Store,
    node: &Node,
    lease: &NodeLease,
    id: TableId,
) -> Result<Ownership> {
    node.check_ready()?;
    let read = async || table::stored(store.read(), id).await;
    let mut stored = read().await?;
    if stored.owner.is_none() {
        let claim = NodeChange::Claim { table: id, node: lease.id, now: node.now() };
        store.commit(vec![Change::Node(claim)]).await?;
        stored = read().await?;
    }
    match stored.owner {
        Some(owner) if owner == lease.id => Ok(Ownership::Local(Box::new(stored))),
        Some(owner) if lease.bus.is_some() => Ok(Ownership::Remote(owner)),
        _ => Err(request_error!(Unavailable, "table-moving")),
    }
}

/// The change that replaces a finished game's log by one record.
pub(crate) async fn pack(store: Store, id: TableId) -> Result<Change, StoreError> {
    let turn = PACKER.acquire().await;
    let pack = move |steps| {
        let _permit = turn;
        Change::pack(id, &steps)
    };
    store.read().steps(id, pack).await
}

/// Releases a table that leaves memory, unless it has a deadline. If this fails, the table just
/// stays this node's.
pub(crate) async fn release(store: &Store, node: &Node, lease: &NodeLease, id: TableId) {
    let release = NodeChange::Release { table: id, node: lease.id, now: node.now() };
    store.commit(vec![Change::Node(release)]).await.ok();
}
