//! The log: one row for each step of a running game, until its record replaces them all.

use sqlx::{AnyConnection, AssertSqlSafe};
use twister_protocol::TableId;
use uuid::Uuid;

use super::{Reader, query, values};
use crate::{
    store::{
        database::Dialect,
        error::{Result, StoreError},
        records::step::{StoredStep, StoredSteps},
    },
    util::{time::wall_time, workers},
};

/// Together they fill more than a page of either database, and each is small enough to be kept in
/// the log's own file.
const PROBE_ROWS: usize = 8;
const PROBE_BYTES: usize = 1500;
/// Each number of rows is another statement to parse and plan, so a batch is filled up to a
/// multiple of this with rows of step 0, which are not stored.
const PADDING: usize = 8;

/// A step with all that is needed to go on from it: a conflict if its number is taken, if the step
/// before it is missing, or if the table is no longer its writer's.
pub struct StepRow {
    pub(crate) writer: Uuid,
    table: TableId,
    seq: u32,
    step: Vec<u8>,
}

impl StepRow {
    pub(crate) fn new(
        writer: Uuid,
        table: TableId,
        seq: u32,
        step: &StoredStep,
        last: &StoredStep,
    ) -> Self {
        Self { writer, table, seq, step: step.to_row(last) }
    }
}

/// Adds all the rows of one node or none, in one statement that needs no transaction around it.
///
/// A node loses a table only by releasing it or by being retired. Locking the node's row against
/// retirement fences all its tables at once, and whoever takes them over reads all that it wrote.
/// The other checks are for a database that has lost commits.
pub(crate) async fn append(
    db: &mut AnyConnection,
    dialect: &Dialect,
    rows: &[&StepRow],
) -> Result<()> {
    let Some(writer) = rows.first().map(|row| row.writer) else { return Ok(()) };
    let size = if rows.len() < PADDING { rows.len() } else { rows.len().next_multiple_of(PADDING) };
    let (padded, owner) = (values(size, 4), 4 * size + 1);
    // Subqueries and not joins, so that each is a lookup by key under any plan.
    let sql = format!(
        "WITH padded (table_id, seq, page, follows) AS ({padded}),
             steps AS (SELECT * FROM padded WHERE seq > 0)
         INSERT INTO log (table_id, seq, page) SELECT table_id, seq, page FROM steps
         WHERE EXISTS (SELECT 1 FROM nodes WHERE id = ${owner} {keep_row})
         AND NOT EXISTS (SELECT 1 FROM steps
             WHERE coalesce((SELECT owner FROM tables WHERE id = steps.table_id), '') <> ${owner}
             OR follows > 0
                 AND (SELECT 1 FROM log WHERE table_id = steps.table_id AND seq = follows) IS NULL)",
        keep_row = dialect.keep_row
    );
    let (mut insert, mut before) = (query(AssertSqlSafe(sql), &[]), None);
    for row in rows {
        // The stored step that it needs, or 0 for none.
        let comes_along = before.replace((row.table, row.seq)) == Some((row.table, row.seq - 1));
        let follows = if comes_along { 0 } else { row.seq - 1 };
        insert = insert.bind(&[&row.table, &row.seq, &row.step.as_slice(), &follows]);
    }
    for _ in rows.len()..size {
        insert = insert.bind(&[&"", &0_u32, &[].as_slice(), &0_u32]);
    }
    insert.bind(&[&writer]).change_rows(rows.len(), db).await
}

pub(crate) async fn truncate(db: &mut AnyConnection, table: TableId, last: u32) -> Result<()> {
    let keep = "INSERT INTO log_after_gaps (table_id, seq, page, moved_at)
                SELECT table_id, seq, page, $3 FROM log WHERE table_id = $1 AND seq > $2";
    query(keep, &[&table, &last, &wall_time()]).execute(db).await?;
    query("DELETE FROM log WHERE table_id = $1 AND seq > $2", &[&table, &last]).execute(db).await
}

/// Adds rows that belong to no table, and deletes them again.
pub(crate) async fn probe(db: &mut AnyConnection) -> Result<()> {
    let (key, filler) = (Uuid::new_v4(), vec![0_u8; PROBE_BYTES]);
    let sql = format!("INSERT INTO log (table_id, seq, page) {}", values(PROBE_ROWS, 3));
    let insert = (0..PROBE_ROWS as i64)
        .fold(query(AssertSqlSafe(sql), &[]), |insert, row| insert.bind(&[&key, &-row, &filler]));
    insert.execute(db).await?;
    query("DELETE FROM log WHERE table_id = $1", &[&key]).execute(db).await
}

pub(crate) async fn replace(db: &mut AnyConnection, table: TableId, record: &[u8]) -> Result<()> {
    let keep = "INSERT INTO records (table_id, steps) VALUES ($1, $2)";
    query(keep, &[&table, &record]).execute(db).await?;
    query("DELETE FROM log WHERE table_id = $1", &[&table]).execute(db).await
}

impl Reader<'_> {
    /// Gives a game's steps, packed or not, to `read` on a blocking thread.
    pub async fn steps<T: Send + 'static>(
        self,
        table: TableId,
        read: impl FnOnce(StoredSteps) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        // The log is read first: packing may happen between the two reads, but never the reverse.
        let rows = query("SELECT seq, page FROM log WHERE table_id = $1 ORDER BY seq", &[&table]);
        let rows = rows.all(self.pool).await?;
        let record = query("SELECT steps FROM records WHERE table_id = $1", &[&table]);
        let record = record.optional(self.pool).await?;
        let steps = record.map_or(StoredSteps::Rows(rows), StoredSteps::Packed);
        workers::GAMES.run(|| read(steps)).await.map_err(StoreError::record)?
    }
}
