//! The lessons and puzzles that each account has solved.

use std::collections::BTreeSet;

use sqlx::{AnyConnection, AssertSqlSafe};
use twister_protocol::AccountId;

use super::{
    Reader,
    sql::{query, values},
};
use crate::store::error::Result;

/// Nothing is added for an account that has expired meanwhile.
pub(crate) async fn add(
    db: &mut AnyConnection,
    account: AccountId,
    exercises: &BTreeSet<&str>,
) -> Result<()> {
    if exercises.is_empty() {
        return Ok(());
    }
    let sql = format!(
        "WITH added (account_id, exercise) AS ({})
         INSERT INTO solved_exercises (account_id, exercise)
         SELECT account_id, exercise FROM added WHERE account_id IN (SELECT id FROM accounts)
         ON CONFLICT DO NOTHING",
        values(exercises.len(), 2)
    );
    let insert = exercises.iter().fold(query(AssertSqlSafe(sql), &[]), |insert, exercise| {
        insert.bind(&[&account, exercise])
    });
    insert.execute(db).await
}

impl Reader<'_> {
    pub async fn solved_exercises(self, account: AccountId) -> Result<Vec<String>> {
        let sql = "SELECT exercise FROM solved_exercises WHERE account_id = $1 ORDER BY exercise";
        query(sql, &[&account]).all(self.pool).await
    }
}
