//! The writes to a table's own row, its deal and its members.

use sqlx::{AnyConnection, AssertSqlSafe};
use twister_protocol::{AccountId, LobbyId, Status, TableId};

use crate::{
    store::{
        error::Result,
        queries::{query, values},
        records::table::TableMeta,
    },
    util::{codec, time::Millis},
};

/// A table's new step number and deadline. It goes with every write but a plain step, and is a
/// conflict unless the row is still at `epoch` and `saved_seq`.
pub struct TableRowUpdate {
    pub table: TableId,
    pub epoch: i64,
    pub(crate) saved_seq: u32,
    pub seq: u32,
    /// The table has nothing to do before this, in its owner's time.
    pub deadline: Option<Millis>,
    pub(crate) clock_shift: Millis,
}

/// An encoded `TableMeta`, with the columns that lists are filtered by.
pub struct MetaRow {
    table: TableId,
    host: AccountId,
    /// Whether it is kept out of the public list.
    private: bool,
    lobby: Option<LobbyId>,
    created_at: Millis,
    status: Status,
    members: Vec<AccountId>,
    bytes: Vec<u8>,
}

impl MetaRow {
    pub(crate) fn new(meta: &TableMeta) -> Result<Self> {
        let players = meta.players.iter().flatten().filter_map(|player| player.account);
        let others = players.filter(|&account| account != meta.host);
        Ok(Self {
            table: meta.id,
            host: meta.host,
            private: !meta.is_public(),
            lobby: meta.lobby,
            created_at: meta.created_at,
            status: meta.status,
            members: others.chain([meta.host]).collect(),
            bytes: codec::encode(meta)?,
        })
    }
}

pub(crate) async fn update_rows(db: &mut AnyConnection, updates: &[&TableRowUpdate]) -> Result<()> {
    let sql = format!(
        "WITH heads (id, epoch, saved_seq, seq, deadline, clock_shift) AS ({})
         UPDATE tables SET seq = heads.seq, deadline = heads.deadline,
             clock_shift = heads.clock_shift FROM heads
         WHERE tables.id = heads.id AND tables.epoch = heads.epoch AND tables.seq = saved_seq",
        values(updates.len(), 6)
    );
    let update = updates.iter().fold(query(AssertSqlSafe(sql), &[]), |update, it| {
        update.bind(&[&it.table, &it.epoch, &it.saved_seq, &it.seq, &it.deadline, &it.clock_shift])
    });
    update.change_rows(updates.len(), db).await
}

pub(crate) async fn open(db: &mut AnyConnection, meta: &MetaRow, deal: &[u8]) -> Result<()> {
    let MetaRow { table, host, private, lobby, created_at, status, bytes, .. } = meta;
    let sql = "INSERT INTO tables (id, host, private, lobby, created_at, status, sheet,
                   seq, epoch, deadline, clock_shift)
               VALUES ($1, $2, $3, $4, $5, $6, $7, 0, 0, 0, 0)";
    query(sql, &[table, host, private, lobby, created_at, status, bytes]).execute(db).await?;
    let sql = "INSERT INTO deals (table_id, deal) VALUES ($1, $2)";
    query(sql, &[table, &deal]).execute(db).await?;
    save_members(db, meta).await
}

pub(crate) async fn save_meta(db: &mut AnyConnection, meta: &MetaRow) -> Result<()> {
    let sql = "UPDATE tables SET status = $2, sheet = $3 WHERE id = $1";
    query(sql, &[&meta.table, &meta.status, &meta.bytes]).execute(db).await?;
    save_members(db, meta).await
}

async fn save_members(db: &mut AnyConnection, meta: &MetaRow) -> Result<()> {
    query("DELETE FROM members WHERE table_id = $1", &[&meta.table]).execute(db).await?;
    let values = values(meta.members.len(), 4);
    let live = meta.status != Status::Finished;
    let sql = format!("INSERT INTO members (table_id, account_id, created_at, live) {values}");
    let insert = meta.members.iter().fold(query(AssertSqlSafe(sql), &[]), |insert, account| {
        insert.bind(&[&meta.table, account, &meta.created_at, &live])
    });
    insert.execute(db).await
}
