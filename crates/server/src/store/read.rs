//! Every read that the store knows.

use serde::de::DeserializeOwned;
use sqlx::{AnyPool, AssertSqlSafe, query_as, query_scalar};
use tokio::task::spawn_blocking;
use twister_protocol::{Account, AccountId, Status, TableId, TableInfo, TableQuery};
use uuid::Uuid;

use super::{codec::decode, error::StoreError};
use crate::{
    clock::Millis,
    record::{Deal, Deed, Remark, Sheet, Step},
};

const PAGE: u32 = 50;
const LARGEST_PAGE: u32 = 200;

type Result<T> = std::result::Result<T, StoreError>;

#[derive(Clone, Copy)]
pub(crate) struct Reader<'a>(&'a AnyPool);

/// A table's own row.
pub(crate) struct StoredTable {
    pub(crate) sheet: Sheet,
    pub(crate) seq: u32,
    pub(crate) owner: Option<Uuid>,
    pub(crate) epoch: i64,
    /// How far the table's clocks are behind its owner's time.
    pub(crate) clock_shift: Millis,
}

impl<'a> Reader<'a> {
    pub(super) const fn new(pool: &'a AnyPool) -> Self {
        Self(pool)
    }

    pub(crate) async fn account(self, token_hash: &str) -> Result<Option<Account>> {
        let sql = "SELECT id, name FROM tokens JOIN accounts ON id = account_id WHERE hash = $1";
        let row: Option<(String, String)> =
            query_as(sql).bind(token_hash).fetch_optional(self.0).await?;
        row.map(|(id, name)| Ok(Account { id: id.parse().map_err(StoreError::record)?, name }))
            .transpose()
    }

    pub(crate) async fn table(self, table: TableId) -> Result<Option<StoredTable>> {
        type Row = (Vec<u8>, i64, Option<String>, i64, i64);
        let sql = "SELECT sheet, seq, owner, epoch, clock_shift FROM tables WHERE id = $1";
        let row: Option<Row> = query_as(sql).bind(table.to_string()).fetch_optional(self.0).await?;
        let Some((sheet, seq, owner, epoch, clock_shift)) = row else { return Ok(None) };
        Ok(Some(StoredTable {
            sheet: decode(&sheet)?,
            seq: seq.try_into().map_err(StoreError::record)?,
            owner: owner.map(|owner| owner.parse()).transpose().map_err(StoreError::record)?,
            epoch,
            clock_shift,
        }))
    }

    pub(crate) async fn deal(self, table: TableId) -> Result<Option<Deal>> {
        let sql = "SELECT deal FROM deals WHERE table_id = $1";
        Ok(self.records(sql, table).await?.pop())
    }

    /// The chat lines that are kept, each circle's in order.
    pub(crate) async fn remarks(self, table: TableId) -> Result<Vec<Remark>> {
        self.records("SELECT remark FROM chat WHERE table_id = $1 ORDER BY number", table).await
    }

    /// What has been done so far in a running game.
    pub(crate) async fn deeds(self, table: TableId) -> Result<Vec<Deed>> {
        self.records("SELECT deed FROM log WHERE table_id = $1 ORDER BY seq", table).await
    }

    /// The saved game and its conduct after step `seq` of a running game.
    pub(crate) async fn snapshot<C>(self, table: TableId, seq: u32) -> Result<(Vec<u8>, C)>
    where
        C: DeserializeOwned,
    {
        let sql = "SELECT game, conduct FROM log WHERE table_id = $1 AND seq = $2";
        let query = query_as(sql).bind(table.to_string()).bind(i64::from(seq));
        let (game, conduct): (Vec<u8>, Vec<u8>) = query.fetch_one(self.0).await?;
        Ok((game, decode(&conduct)?))
    }

    /// Every step of a game, whether or not it has been packed yet.
    pub(crate) async fn steps(self, table: TableId) -> Result<Vec<Step>> {
        // The log is read first: packing may happen between the two reads, but never the reverse.
        let sql = "SELECT deed, scene FROM log WHERE table_id = $1 ORDER BY seq";
        let rows: Vec<(Vec<u8>, Vec<u8>)> =
            query_as(sql).bind(table.to_string()).fetch_all(self.0).await?;
        let packed: Option<Vec<u8>> = if rows.is_empty() {
            let sql = "SELECT steps FROM records WHERE table_id = $1";
            query_scalar(sql).bind(table.to_string()).fetch_optional(self.0).await?
        } else {
            None
        };
        let step = |(deed, scene): &(Vec<u8>, Vec<u8>)| {
            Ok(Step { deed: decode(deed)?, scene: decode(scene)? })
        };
        let unpack = move || match packed {
            Some(packed) => decode(&packed),
            None => rows.iter().map(step).collect(),
        };
        spawn_blocking(unpack).await.map_err(StoreError::record)?
    }

    /// The tables of `node` that have something to do by `time`.
    pub(crate) async fn due(self, node: Uuid, time: Millis) -> Result<Vec<TableId>> {
        let sql = "SELECT id FROM tables WHERE owner = $1 AND deadline <= $2";
        ids(query_scalar(sql).bind(node.to_string()).bind(time).fetch_all(self.0).await?)
    }

    /// The finished tables that `node` has yet to pack.
    pub(crate) async fn unpacked(self, node: Uuid) -> Result<Vec<TableId>> {
        let sql = "SELECT id FROM tables WHERE owner = $1 AND status = 'finished'";
        ids(query_scalar(sql).bind(node.to_string()).fetch_all(self.0).await?)
    }

    /// How many unfinished tables `host` has opened.
    pub(crate) async fn hosted(self, host: AccountId) -> Result<i64> {
        let sql = "SELECT count(*) FROM tables WHERE host = $1 AND status <> 'finished'";
        Ok(query_scalar(sql).bind(host.to_string()).fetch_one(self.0).await?)
    }

    /// A page of the tables that `member` hosts or plays at, or else of the public ones.
    pub(crate) async fn list(
        self,
        member: Option<AccountId>,
        page: TableQuery,
    ) -> Result<Vec<TableInfo>> {
        let (source, key) = match member {
            Some(_) => (
                "members AS m JOIN tables ON id = table_id WHERE account_id = $4",
                ("m.created_at", "table_id"),
            ),
            None => ("tables WHERE private = 0", ("created_at", "id")),
        };
        // Spelled out, so that both databases can tell that a partial index applies.
        let status = match page.status {
            Some(Status::Open) => "AND status <> 'finished' AND status = 'open'",
            Some(Status::Playing) => "AND status <> 'finished' AND status = 'playing'",
            Some(Status::Finished) => "AND status = 'finished'",
            None if member.is_none() => "AND status <> 'finished'",
            None => "",
        };
        let (before_time, before_id) = match page.before {
            Some(id) => match self.table(id).await? {
                Some(table) => (table.sheet.created_at, id.to_string()),
                None => return Ok(Vec::new()),
            },
            None => (Millis::MAX, String::new()),
        };
        let (time, id) = key;
        let sql = format!(
            "SELECT sheet, seq FROM {source} {status} AND ({time}, {id}) < ($1, $2)
             ORDER BY {time} DESC, {id} DESC LIMIT $3"
        );
        let limit = i64::from(page.limit.unwrap_or(PAGE).min(LARGEST_PAGE));
        let mut query = query_as(AssertSqlSafe(sql)).bind(before_time).bind(before_id).bind(limit);
        if let Some(member) = member {
            query = query.bind(member.to_string());
        }
        let info = |(sheet, seq): (Vec<u8>, i64)| {
            let sheet = decode::<Sheet>(&sheet);
            let sheet = sheet.inspect_err(|error| tracing::error!(%error, "a table is not listed"));
            Some(sheet.ok()?.info(seq.try_into().ok()?))
        };
        Ok(query.fetch_all(self.0).await?.into_iter().filter_map(info).collect())
    }

    async fn records<T>(self, sql: &'static str, table: TableId) -> Result<Vec<T>>
    where
        T: DeserializeOwned,
    {
        let rows: Vec<Vec<u8>> =
            query_scalar(sql).bind(table.to_string()).fetch_all(self.0).await?;
        rows.iter().map(|row| decode(row)).collect()
    }
}

fn ids(rows: Vec<String>) -> Result<Vec<TableId>> {
    rows.iter().map(|id| id.parse().map_err(StoreError::record)).collect()
}
