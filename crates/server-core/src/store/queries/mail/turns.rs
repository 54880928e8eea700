//! The turns of slow games, as mail needs them.

use sqlx::AssertSqlSafe;
use twister_protocol::{AccountId, TableId};

use super::Notice;
use crate::{
    store::{
        error::Result,
        queries::{Reader, Row, query, turns::TABLE_TIME},
    },
    util::time::Millis,
};

pub struct OpenTurn {
    pub since: Millis,
    /// In the table's own time.
    pub deadline: Option<Millis>,
    pub time_left: Option<Millis>,
}

impl Reader<'_> {
    /// Some of the notices of turns and clocks that are not in the outbox yet.
    pub async fn turns_without_notice(self) -> Result<Vec<Notice>> {
        let sql =
            "WITH mailed AS (SELECT t.* FROM turns AS t JOIN mail_addresses USING (account_id)
                       WHERE slow = 1 AND confirmed = 1)
                   SELECT * FROM (
                       SELECT account_id, 'turn' AS kind, table_id, since AS occasion FROM mailed
                       UNION ALL
                       SELECT account_id, 'clock', table_id, deadline FROM mailed
                       WHERE deadline IS NOT NULL
                   ) AS n WHERE NOT EXISTS (SELECT 1 FROM mail_outbox AS o
                       WHERE o.account_id = n.account_id AND o.kind = n.kind
                       AND o.about = n.table_id AND o.occasion = n.occasion)
                   ORDER BY account_id, kind, table_id LIMIT 200";
        let notice = |row: &Row| {
            Ok(Notice {
                account: row.get("account_id")?,
                kind: row.get("kind")?,
                about: row.get("table_id")?,
                occasion: row.get("occasion")?,
                caused_by: None,
            })
        };
        query(sql, &[]).rows(self.pool).await?.iter().map(notice).collect()
    }

    /// None unless the table is waiting for the account.
    pub async fn open_turn(self, table: TableId, account: AccountId) -> Result<Option<OpenTurn>> {
        let sql = format!(
            "SELECT since, t.deadline, t.deadline - {TABLE_TIME} AS time_left
             FROM turns AS t JOIN tables ON id = table_id WHERE id = $1 AND account_id = $2"
        );
        let row = query(AssertSqlSafe(sql), &[&table, &account]).row(self.pool).await?;
        let Some(row) = row else { return Ok(None) };
        Ok(Some(OpenTurn {
            since: row.get("since")?,
            deadline: row.get("deadline")?,
            time_left: row.get("time_left")?,
        }))
    }
}
