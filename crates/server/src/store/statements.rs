//! The SQL behind each change.

use sqlx::{AnyConnection, AssertSqlSafe, query};
use twister_protocol::{Account, TableId};
use uuid::Uuid;

use super::{
    change::{Change, Head, LogRow, SheetRow},
    error::StoreError,
};
use crate::{clock::Millis, record::Circle};

/// Well under the limit of either database on the parameters of one statement.
const ROWS_A_STATEMENT: usize = 256;

/// Makes `changes` within a transaction. Heads and log rows, which every action writes, share
/// their statements.
pub(super) async fn apply(db: &mut AnyConnection, changes: &[&Change]) -> Result<(), StoreError> {
    let (mut heads, mut rows) = (Vec::new(), Vec::new());
    for change in changes {
        match change {
            Change::Head(head) => heads.push(head),
            Change::Log(row) => rows.push(row),
            Change::Guest { account, token_hash, at } => {
                add_guest(db, account, token_hash, *at).await?;
            }
            Change::TakeOver { node, now } => take_over(db, &node.to_string(), *now).await?,
            Change::Heartbeat { node, now } => {
                let beat = query("UPDATE nodes SET heartbeat = $2 WHERE id = $1");
                let done = beat.bind(node.to_string()).bind(now).execute(&mut *db).await?;
                expect_rows(done.rows_affected(), 1)?;
            }
            Change::Open { sheet, deal, owner, deadline } => {
                open(db, sheet, deal, *owner, *deadline).await?;
            }
            Change::Sheet(sheet) => {
                query("UPDATE tables SET status = $2, sheet = $3 WHERE id = $1")
                    .bind(sheet.table.to_string())
                    .bind(sheet.status.to_string())
                    .bind(&sheet.bytes)
                    .execute(&mut *db)
                    .await?;
                list_members(db, sheet).await?;
            }
            Change::Remark { table, circle, number, remark } => {
                add_remark(db, *table, *circle, *number, remark).await?;
            }
            Change::Pack { table, steps } => {
                let table = table.to_string();
                let keep = query("INSERT INTO records (table_id, steps) VALUES ($1, $2)");
                keep.bind(&table).bind(steps).execute(&mut *db).await?;
                query("DELETE FROM log WHERE table_id = $1").bind(table).execute(&mut *db).await?;
            }
            Change::Release { table } => {
                let release = query("UPDATE tables SET owner = NULL WHERE id = $1");
                release.bind(table.to_string()).execute(&mut *db).await?;
            }
        }
    }
    for heads in heads.chunks(ROWS_A_STATEMENT) {
        move_heads(db, heads).await?;
    }
    for rows in rows.chunks(ROWS_A_STATEMENT) {
        append(db, rows).await?;
    }
    Ok(())
}

async fn move_heads(db: &mut AnyConnection, heads: &[&Head]) -> Result<(), StoreError> {
    let sql = format!(
        "WITH heads (id, epoch, saved_seq, seq, deadline) AS ({})
         UPDATE tables SET seq = heads.seq, deadline = heads.deadline FROM heads
         WHERE tables.id = heads.id AND tables.epoch = heads.epoch AND tables.seq = saved_seq",
        values(heads.len(), 5)
    );
    let update = heads.iter().fold(query(AssertSqlSafe(sql)), |update, head| {
        let update = update.bind(head.table.to_string()).bind(head.epoch);
        update.bind(i64::from(head.saved_seq)).bind(i64::from(head.seq)).bind(head.deadline)
    });
    expect_rows(update.execute(db).await?.rows_affected(), heads.len())
}

async fn append(db: &mut AnyConnection, rows: &[&LogRow]) -> Result<(), StoreError> {
    let values = values(rows.len(), 6);
    let sql = format!("INSERT INTO log (table_id, seq, deed, scene, game, conduct) {values}");
    let insert = rows.iter().fold(query(AssertSqlSafe(sql)), |insert, row| {
        let insert = insert.bind(row.table.to_string()).bind(i64::from(row.seq));
        insert.bind(&row.deed).bind(&row.scene).bind(&row.game).bind(&row.conduct)
    });
    insert.execute(db).await?;
    Ok(())
}

async fn add_guest(
    db: &mut AnyConnection,
    account: &Account,
    token_hash: &str,
    at: Millis,
) -> Result<(), StoreError> {
    let id = account.id.to_string();
    let insert = query("INSERT INTO accounts (id, name, created_at) VALUES ($1, $2, $3)");
    insert.bind(&id).bind(&account.name).bind(at).execute(&mut *db).await?;
    let insert = query("INSERT INTO tokens (hash, account_id) VALUES ($1, $2)");
    insert.bind(token_hash).bind(&id).execute(db).await?;
    Ok(())
}

/// Moves each table from the time of its old owner's last heartbeat to `now`, so that the outage
/// costs nobody anything, and raises its epoch, so that the old owner can write no more.
async fn take_over(db: &mut AnyConnection, node: &str, now: Millis) -> Result<(), StoreError> {
    query(
        "UPDATE tables SET owner = $1, epoch = epoch + 1,
             deadline = deadline + $2 - nodes.heartbeat,
             clock_shift = clock_shift + $2 - nodes.heartbeat
         FROM nodes WHERE tables.owner = nodes.id",
    )
    .bind(node)
    .bind(now)
    .execute(&mut *db)
    .await?;
    query("DELETE FROM nodes").execute(&mut *db).await?;
    let insert = query("INSERT INTO nodes (id, heartbeat) VALUES ($1, $2)");
    insert.bind(node).bind(now).execute(db).await?;
    Ok(())
}

async fn open(
    db: &mut AnyConnection,
    sheet: &SheetRow,
    deal: &[u8],
    owner: Uuid,
    deadline: Option<Millis>,
) -> Result<(), StoreError> {
    let table = sheet.table.to_string();
    // Through `nodes`, since a table whose owner has been replaced would never be taken over.
    let opened = query(
        "INSERT INTO tables (id, host, private, created_at, status, seq,
             owner, epoch, deadline, clock_shift, sheet)
         SELECT $1, $2, $3, $4, $5, 0, id, 1, $7, 0, $8 FROM nodes WHERE id = $6",
    )
    .bind(&table)
    .bind(sheet.host.to_string())
    .bind(i64::from(sheet.private))
    .bind(sheet.created_at)
    .bind(sheet.status.to_string())
    .bind(owner.to_string())
    .bind(deadline)
    .bind(&sheet.bytes)
    .execute(&mut *db)
    .await?;
    expect_rows(opened.rows_affected(), 1)?;
    let insert = query("INSERT INTO deals (table_id, deal) VALUES ($1, $2)");
    insert.bind(&table).bind(deal).execute(&mut *db).await?;
    list_members(db, sheet).await
}

async fn list_members(db: &mut AnyConnection, sheet: &SheetRow) -> Result<(), StoreError> {
    let table = sheet.table.to_string();
    query("DELETE FROM members WHERE table_id = $1").bind(&table).execute(&mut *db).await?;
    let values = values(sheet.members.len(), 3);
    let sql = format!("INSERT INTO members (table_id, account_id, created_at) {values}");
    let insert = sheet.members.iter().fold(query(AssertSqlSafe(sql)), |insert, account| {
        insert.bind(&table).bind(account.to_string()).bind(sheet.created_at)
    });
    insert.execute(db).await?;
    Ok(())
}

async fn add_remark(
    db: &mut AnyConnection,
    table: TableId,
    circle: Circle,
    number: u32,
    remark: &[u8],
) -> Result<(), StoreError> {
    let (table, circle, number) = (table.to_string(), circle.to_string(), i64::from(number));
    let add = query("INSERT INTO chat (table_id, circle, number, remark) VALUES ($1, $2, $3, $4)");
    add.bind(&table).bind(&circle).bind(number).bind(remark).execute(&mut *db).await?;
    let prune = query("DELETE FROM chat WHERE table_id = $1 AND circle = $2 AND number <= $3");
    prune.bind(table).bind(circle).bind(number - i64::from(Circle::KEPT_LINES)).execute(db).await?;
    Ok(())
}

fn expect_rows(affected: u64, expected: usize) -> Result<(), StoreError> {
    if affected == expected as u64 { Ok(()) } else { Err(StoreError::Conflict) }
}

/// `VALUES ($1, $2), ($3, $4)`. sqlx's own builder writes `?` for the `Any` driver, which Postgres
/// does not take.
fn values(rows: usize, columns: usize) -> String {
    let row = |row| {
        let cells: Vec<_> =
            (1..=columns).map(|cell| format!("${}", row * columns + cell)).collect();
        format!("({})", cells.join(", "))
    };
    format!("VALUES {}", (0..rows).map(row).collect::<Vec<_>>().join(", "))
}
