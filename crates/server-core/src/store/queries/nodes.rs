//! The registered nodes, and which tables each owns.
//!
//! An owned table's `deadline` and `clock_shift` are in its owner's time. An ownerless table's are
//! relative to time 0, so its clocks stay stopped until a node claims it. Each change of owner
//! raises the epoch, which fences out the previous one.

use sqlx::{AnyConnection, AssertSqlSafe, Executor};
use twister_protocol::TableId;
use uuid::Uuid;

use super::{FromRow, Reader, Row, log, query};
use crate::{
    store::{
        database::Dialect,
        error::{Result, StoreError},
    },
    util::time::Millis,
};

/// How many tables a node adopts at once, so that several nodes share a dead one's.
const ADOPTIONS: i64 = 50;

pub enum NodeChange {
    /// A conflict if any node is registered other than those in `beside`.
    Register { node: Uuid, server: String, alone: bool, beside: Vec<Uuid>, now: Millis },
    /// A conflict if the node has been retired.
    Heartbeat { node: Uuid, now: Millis },
    /// Frees a node's tables as of its last heartbeat, unless it has sent one after `silent_since`.
    Retire { node: Uuid, silent_since: Option<Millis> },
    /// Takes a table if it has no owner. Only reading back tells who has it.
    Claim { table: TableId, node: Uuid, now: Millis },
    /// Takes some of the ownerless tables that have a deadline.
    Adopt { node: Uuid, now: Millis },
    /// Gives up a table that has no deadline.
    Release { table: TableId, node: Uuid, now: Millis },
    /// Sets a table's clocks back to the time `at`, though its steps cannot be read or written.
    SetBack { table: TableId, node: Uuid, at: Millis, now: Millis },
}

pub struct Peer {
    pub id: Uuid,
    pub heartbeat: Millis,
    pub alone: bool,
    /// Its machine's name and its address.
    pub server: String,
}

impl Peer {
    /// Retires it, unless it has stored another heartbeat meanwhile.
    pub(crate) const fn retirement(&self) -> NodeChange {
        NodeChange::Retire { node: self.id, silent_since: Some(self.heartbeat) }
    }
}

impl FromRow for Peer {
    fn from_row(row: &Row) -> Result<Self> {
        let (id, heartbeat) = (row.get("id")?, row.get("heartbeat")?);
        Ok(Self { id, heartbeat, alone: row.get("alone")?, server: row.get("server")? })
    }
}

const TAKE: &str = "UPDATE tables
    SET owner = $1, epoch = epoch + 1, deadline = deadline + $2, clock_shift = clock_shift + $2
    WHERE owner IS NULL AND EXISTS (SELECT 1 FROM nodes WHERE nodes.id = $1)";
const FREE: &str = "UPDATE tables
    SET owner = NULL, epoch = epoch + 1, deadline = deadline - $2, clock_shift = clock_shift - $2
    WHERE owner = $1";
const ORPHANS: &str = "FROM tables WHERE owner IS NULL AND deadline IS NOT NULL";

pub(crate) async fn apply(
    db: &mut AnyConnection,
    dialect: &Dialect,
    change: &NodeChange,
) -> Result<()> {
    let statement = match change {
        NodeChange::Register { node, server, alone, beside, now } => {
            db.execute(dialect.lock_registration).await?;
            let registered: Vec<Uuid> = query("SELECT id FROM nodes", &[]).all(&mut *db).await?;
            if !registered.iter().all(|id| beside.contains(id)) {
                return Err(StoreError::Conflict);
            }
            // A node that could store no step must not start any clock.
            log::probe(db).await.map_err(StoreError::into_unwritable)?;
            let sql = "INSERT INTO nodes (id, heartbeat, alone, server) VALUES ($1, $2, $3, $4)";
            query(sql, &[node, now, alone, server])
        }
        NodeChange::Heartbeat { node, now } => {
            let beat = query("UPDATE nodes SET heartbeat = $2 WHERE id = $1", &[node, now]);
            return beat.change_rows(1, db).await;
        }
        NodeChange::Retire { node, silent_since } => return retire(db, *node, *silent_since).await,
        NodeChange::Claim { table, node, now } => {
            query(AssertSqlSafe(format!("{TAKE} AND id = $3")), &[node, now, table])
        }
        NodeChange::Adopt { node, now } => {
            let most_urgent = format!("SELECT id {ORPHANS} ORDER BY deadline LIMIT {ADOPTIONS}");
            query(AssertSqlSafe(format!("{TAKE} AND id IN ({most_urgent})")), &[node, now])
        }
        NodeChange::Release { table, node, now } => {
            let sql = format!("{FREE} AND id = $3 AND deadline IS NULL");
            query(AssertSqlSafe(sql), &[node, now, table])
        }
        NodeChange::SetBack { table, node, at, now } => {
            let sql = "UPDATE tables SET deadline = deadline + $2 - clock_shift, clock_shift = $2
                WHERE owner = $1 AND id = $3 AND clock_shift < $2";
            query(sql, &[node, &(now - at), table])
        }
    };
    statement.execute(db).await
}

async fn retire(db: &mut AnyConnection, node: Uuid, silent_since: Option<Millis>) -> Result<()> {
    // An update, so that the row is locked against a heartbeat.
    let lock = query("UPDATE nodes SET alone = alone WHERE id = $1 RETURNING heartbeat", &[&node]);
    let heartbeat: Option<Millis> = lock.optional(&mut *db).await?;
    if let Some(heartbeat) = heartbeat.filter(|&beat| silent_since.is_none_or(|at| at == beat)) {
        query(FREE, &[&node, &heartbeat]).execute(db).await?;
        query("DELETE FROM nodes WHERE id = $1", &[&node]).execute(db).await?;
    }
    Ok(())
}

impl Reader<'_> {
    pub async fn nodes(self) -> Result<Vec<Peer>> {
        query("SELECT id, heartbeat, alone, server FROM nodes ORDER BY id", &[])
            .all(self.pool)
            .await
    }

    /// Whether a table with a deadline has no owner.
    pub async fn has_orphans(self) -> Result<bool> {
        let sql = format!("SELECT id {ORPHANS} ORDER BY deadline LIMIT 1");
        Ok(query(AssertSqlSafe(sql), &[]).row(self.pool).await?.is_some())
    }

    /// The tables of `node` that have something to do by `time`.
    pub async fn due_tables(self, node: Uuid, time: Millis) -> Result<Vec<TableId>> {
        let sql = "SELECT id FROM tables WHERE owner = $1 AND deadline <= $2";
        query(sql, &[&node, &time]).all(self.pool).await
    }
}
