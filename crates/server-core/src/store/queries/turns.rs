//! Whom each game without a live clock waits for, and its picture.

use std::{collections::HashMap, ops::RangeInclusive};

use serde::{Deserialize, Serialize};
use sqlx::{AnyConnection, AssertSqlSafe};
use twister_protocol::{AccountId, BoardPicture, TableId};

use super::{Reader, Row, query, undamaged};
use crate::{
    store::error::Result,
    util::time::{Millis, wall_time},
};

/// The time on the clocks of a row of `tables`, as of its owner's last heartbeat. A deadline in
/// `turns` less this is the time left.
pub(super) const TABLE_TIME: &str =
    "(coalesce((SELECT heartbeat FROM nodes WHERE nodes.id = tables.owner), 0) - clock_shift)";

/// What a list shows of a table at one step.
#[derive(Serialize, Deserialize)]
pub struct TableSummary {
    pub seq: u32,
    /// The table's own time.
    pub now: Millis,
    pub turns: Vec<Turn>,
    /// Empty unless the game is on.
    pub(crate) picture: Vec<BoardPicture>,
}

/// An account that a table is waiting for.
#[derive(Serialize, Deserialize)]
pub struct Turn {
    pub account: AccountId,
    /// When its clock runs out, in the table's own time.
    pub deadline: Option<Millis>,
}

pub struct SummaryRow {
    pub table: TableId,
    pub seq: u32,
    pub slow: bool,
    pub turns: Vec<Turn>,
    /// None once the game is over.
    pub(crate) picture: Option<Vec<u8>>,
}

pub(crate) async fn save(db: &mut AnyConnection, row: &SummaryRow) -> Result<()> {
    let SummaryRow { table, seq, slow, turns, picture } = row;
    let save_picture = match picture {
        Some(picture) => query(
            "INSERT INTO pictures (table_id, seq, picture) VALUES ($1, $2, $3)
             ON CONFLICT (table_id) DO UPDATE SET seq = $2, picture = $3",
            &[table, seq, picture],
        ),
        None => query("DELETE FROM pictures WHERE table_id = $1", &[table]),
    };
    save_picture.execute(db).await?;

    // The row of a turn that goes on is kept, and with it the time at which the turn began.
    let kept = (0..turns.len()).map(|index| format!(" AND account_id <> ${}", index + 2));
    let sql = format!("DELETE FROM turns WHERE table_id = $1{}", String::from_iter(kept));
    let delete = query(AssertSqlSafe(sql), &[table]);
    turns.iter().fold(delete, |delete, turn| delete.bind(&[&turn.account])).execute(db).await?;
    for Turn { account, deadline } in turns {
        let sql = "INSERT INTO turns (table_id, account_id, slow, since, deadline)
                   VALUES ($1, $2, $3, $4, $5)
                   ON CONFLICT (table_id, account_id) DO UPDATE SET deadline = $5";
        query(sql, &[table, account, slow, &wall_time(), deadline]).execute(db).await?;
    }
    Ok(())
}

impl Reader<'_> {
    /// The stored summaries of the games of `member` that were opened in that time. Each has no
    /// turn but the member's own.
    pub(crate) async fn summaries(
        self,
        member: AccountId,
        opened: RangeInclusive<Millis>,
    ) -> Result<HashMap<TableId, TableSummary>> {
        let sql = format!(
            "SELECT id, p.seq, picture, t.since, t.deadline, {TABLE_TIME} AS table_time
             FROM members AS m JOIN pictures AS p ON p.table_id = m.table_id
             JOIN tables ON id = m.table_id
             LEFT JOIN turns AS t ON t.table_id = m.table_id AND t.account_id = m.account_id
             WHERE m.account_id = $1 AND live = 1 AND m.created_at BETWEEN $2 AND $3"
        );
        let summary = |row: &Row| {
            let turn = Turn { account: member, deadline: row.get("deadline")? };
            let turns = Vec::from_iter(row.get::<Option<Millis>>("since")?.map(|_| turn));
            let (seq, now) = (row.get("seq")?, row.get("table_time")?);
            Ok((row.get("id")?, TableSummary { seq, now, turns, picture: row.decode("picture")? }))
        };
        let select = query(AssertSqlSafe(sql), &[&member, opened.start(), opened.end()]);
        let rows = select.rows(self.pool).await?;
        Ok(undamaged("pictures", &rows, summary).into_iter().collect())
    }
}
