//! The standing answers that players have left at running games.

use sqlx::AnyConnection;
use twister_protocol::{AccountId, StandingAnswers, TableId};

use super::{Reader, Row, query, undamaged};
use crate::{store::error::Result, util::codec::encode};

/// The default answers need no row.
pub(crate) async fn save(
    db: &mut AnyConnection,
    table: TableId,
    account: AccountId,
    answers: &StandingAnswers,
) -> Result<()> {
    if *answers == StandingAnswers::default() {
        let sql = "DELETE FROM standing_answers WHERE table_id = $1 AND account_id = $2";
        return query(sql, &[&table, &account]).execute(db).await;
    }
    let sql = "INSERT INTO standing_answers (table_id, account_id, answers) VALUES ($1, $2, $3)
               ON CONFLICT (table_id, account_id) DO UPDATE SET answers = excluded.answers";
    query(sql, &[&table, &account, &encode(answers)?]).execute(db).await
}

impl Reader<'_> {
    /// A player whose row is damaged is asked again.
    pub async fn standing_answers(
        self,
        table: TableId,
    ) -> Result<Vec<(AccountId, StandingAnswers)>> {
        let sql = "SELECT account_id, answers FROM standing_answers WHERE table_id = $1";
        let rows = query(sql, &[&table]).rows(self.pool).await?;
        let read = |row: &Row| Ok((row.get("account_id")?, row.decode("answers")?));
        Ok(undamaged("standing_answers", &rows, read))
    }
}
