//! The reads of tables.

use sqlx::AssertSqlSafe;
use twister_protocol::{AccountId, LobbyId, Status, TableId, TableInfo, TableQuery};
use twister_rules::MAX_SEATS;
use uuid::Uuid;

use crate::{
    store::{
        error::Result,
        queries::{FromRow, Reader, Row, page_size, query, undamaged},
        records::table::{Deal, TableMeta},
    },
    util::time::Millis,
};

/// The number of a table's last step. Its own row is not written for each.
const LAST_STEP: &str = "CASE WHEN status = 'playing'
    THEN coalesce((SELECT max(log.seq) FROM log WHERE log.table_id = tables.id), tables.seq)
    ELSE tables.seq END AS last_step";

/// Which tables a list holds.
#[derive(Clone, Copy)]
pub enum Listing {
    Public,
    /// Those that an account hosts or plays at.
    Member(AccountId),
    Lobby(LobbyId),
}

/// A table's own row.
pub struct StoredTable {
    pub meta: TableMeta,
    pub seq: u32,
    /// The step at which this row was last written.
    pub(crate) saved_seq: u32,
    pub owner: Option<Uuid>,
    pub epoch: i64,
    pub deadline: Option<Millis>,
    /// How far the table's clocks are behind its owner's time.
    pub(crate) clock_shift: Millis,
}

impl Reader<'_> {
    pub async fn table(self, table: TableId) -> Result<Option<StoredTable>> {
        let sql = format!(
            "SELECT sheet, {LAST_STEP}, seq, owner, epoch, deadline, clock_shift
             FROM tables WHERE id = $1"
        );
        let row = query(AssertSqlSafe(sql), &[&table]).row(self.pool).await?;
        let Some(row) = row else { return Ok(None) };
        Ok(Some(StoredTable {
            meta: TableMeta::from_row(&row)?,
            seq: row.get("last_step")?,
            saved_seq: row.get("seq")?,
            owner: row.get("owner")?,
            epoch: row.get("epoch")?,
            deadline: row.get("deadline")?,
            clock_shift: row.get("clock_shift")?,
        }))
    }

    pub async fn tables_among(self, ids: &[TableId]) -> Result<Vec<TableInfo>> {
        let select = format!("SELECT sheet, {LAST_STEP} FROM tables WHERE");
        self.among(&select, ids).await?.iter().map(table_info).collect()
    }

    pub async fn finished_tables(self, ids: &[TableId]) -> Result<Vec<TableMeta>> {
        let select = "SELECT sheet FROM tables WHERE status = 'finished' AND";
        self.among(select, ids).await?.iter().map(TableMeta::from_row).collect()
    }

    pub async fn deal(self, table: TableId) -> Result<Option<Deal>> {
        let sql = "SELECT deal FROM deals WHERE table_id = $1";
        query(sql, &[&table]).optional(self.pool).await
    }

    /// How many games are running, and the newest page of them, private ones included.
    pub async fn running_games(self) -> Result<(u32, Vec<TableInfo>)> {
        let count = query("SELECT count(*) FROM tables WHERE status = 'playing'", &[]);
        let sql = format!(
            "SELECT id, sheet, {LAST_STEP} FROM tables WHERE status = 'playing'
             ORDER BY created_at DESC, id DESC LIMIT $1"
        );
        let rows = query(AssertSqlSafe(sql), &[&page_size(None)]).rows(self.pool).await?;
        Ok((count.one(self.pool).await?, table_infos(&rows)))
    }

    /// How many unfinished tables `host` has opened.
    pub async fn tables_hosted(self, host: AccountId) -> Result<i64> {
        let sql = "SELECT count(*) FROM tables WHERE host = $1 AND status IN ('open', 'playing')";
        query(sql, &[&host]).one(self.pool).await
    }

    /// Every table that `account` hosts or has a seat at.
    pub async fn table_ids_of(self, account: AccountId) -> Result<Vec<TableId>> {
        query("SELECT table_id FROM members WHERE account_id = $1", &[&account])
            .all(self.pool)
            .await
    }

    /// All the tables with that status which `member` hosts or plays at.
    pub async fn tables_of(self, member: AccountId, status: Status) -> Result<Vec<TableInfo>> {
        let page = TableQuery::default().with_status(Some(status)).with_limit(Some(200));
        let mut tables = Vec::<TableInfo>::new();
        loop {
            let page = page.clone().with_before(tables.last().map(|last| last.id));
            let more = self.list(Listing::Member(member), page).await?;
            if more.is_empty() {
                return Ok(tables);
            }
            tables.extend(more);
        }
    }

    /// The newest `most` of the open and running tables that `member` hosts or plays at.
    pub async fn unfinished_tables(self, member: AccountId, most: u32) -> Result<Vec<TableInfo>> {
        let sql = format!(
            "SELECT id, sheet, {LAST_STEP} FROM members AS m JOIN tables ON id = table_id
             WHERE account_id = $1 AND live = 1 ORDER BY m.created_at DESC, table_id DESC LIMIT $2"
        );
        Ok(table_infos(&query(AssertSqlSafe(sql), &[&member, &most]).rows(self.pool).await?))
    }

    /// The `most` public games that ended last.
    pub async fn latest_games(self, most: usize) -> Result<Vec<TableInfo>> {
        // A game has one past game for each of its players.
        let sql = format!(
            "SELECT id, sheet, {LAST_STEP} FROM tables JOIN (
                 SELECT table_id, max(ended_at) AS ended_at FROM (
                     SELECT table_id, ended_at FROM past_games WHERE listed = 1
                     AND (SELECT private FROM tables WHERE tables.id = table_id) = 0
                     ORDER BY ended_at DESC LIMIT {past_games}
                 ) AS latest GROUP BY table_id
             ) AS games ON table_id = id ORDER BY ended_at DESC, id LIMIT {most}",
            past_games = most * MAX_SEATS
        );
        Ok(table_infos(&query(AssertSqlSafe(sql), &[]).rows(self.pool).await?))
    }

    pub async fn list(self, listing: Listing, page: TableQuery) -> Result<Vec<TableInfo>> {
        let newest = ("created_at", "id");
        let (source, key, whose) = match listing {
            Listing::Public => ("tables WHERE private = 0", newest, None),
            Listing::Lobby(id) => ("tables WHERE lobby = $4", newest, Some(id.to_string())),
            Listing::Member(id) => (
                "members AS m JOIN tables ON id = table_id WHERE account_id = $4",
                ("m.created_at", "table_id"),
                Some(id.to_string()),
            ),
        };
        // Spelled out, so that both databases can tell that a partial index applies.
        let status = match page.status {
            Some(Status::Open) => "AND status <> 'finished' AND status = 'open'",
            Some(Status::Playing) => "AND status <> 'finished' AND status = 'playing'",
            Some(Status::Finished) => "AND status = 'finished'",
            None if matches!(listing, Listing::Member(_)) => "",
            None => "AND status <> 'finished'",
        };
        // Or an account's few live tables would be looked for among all that it ever played at.
        let live = match (listing, page.status) {
            (Listing::Member(_), Some(Status::Open | Status::Playing)) => "AND live = 1",
            _ => "",
        };
        let (before_time, before_id) = match page.before {
            Some(id) => match self.table(id).await? {
                Some(table) => (table.meta.created_at, id.to_string()),
                None => return Ok(Vec::new()),
            },
            None => (Millis::MAX, String::new()),
        };
        let (time, id) = key;
        let sql = format!(
            "SELECT id, sheet, {LAST_STEP} FROM {source} {status} {live}
             AND ({time}, {id}) < ($1, $2)
             ORDER BY {time} DESC, {id} DESC LIMIT $3"
        );
        let limit = page_size(page.limit);
        let mut select = query(AssertSqlSafe(sql), &[&before_time, &before_id, &limit]);
        if let Some(whose) = whose {
            select = select.bind(&[&whose]);
        }
        Ok(table_infos(&select.rows(self.pool).await?))
    }
}

fn table_infos(rows: &[Row]) -> Vec<TableInfo> {
    undamaged("tables", rows, table_info)
}

/// From `sheet` and [`LAST_STEP`].
impl FromRow for TableMeta {
    fn from_row(row: &Row) -> Result<Self> {
        row.decode("sheet")
    }
}

impl FromRow for Deal {
    fn from_row(row: &Row) -> Result<Self> {
        row.decode("deal")
    }
}

fn table_info(row: &Row) -> Result<TableInfo> {
    Ok(TableMeta::from_row(row)?.info(row.get("last_step")?))
}
