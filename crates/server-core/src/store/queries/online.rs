//! The people and guests who have a socket open, on any node.

use sqlx::{AnyConnection, AssertSqlSafe};
use twister_protocol::{Account, AccountId};
use uuid::Uuid;

use super::{ROWS_PER_STATEMENT, Reader, accounts::ACCOUNT, query, values};
use crate::store::error::Result;

pub struct OnlineChange {
    pub node: Uuid,
    pub arrived: Vec<AccountId>,
    /// `None` stands for all who were on the node.
    pub left: Option<Vec<AccountId>>,
}

pub(crate) async fn apply(db: &mut AnyConnection, change: &OnlineChange) -> Result<()> {
    let OnlineChange { node, arrived, left } = change;
    let delete = "DELETE FROM online WHERE node_id = $node AND account_id IN ($accounts)";
    match left {
        Some(left) => for_accounts(db, delete, *node, left).await?,
        None => query("DELETE FROM online WHERE node_id = $1", &[node]).execute(db).await?,
    }
    let insert = "INSERT INTO online (account_id, node_id) SELECT a.id, n.id
                  FROM accounts AS a, nodes AS n
                  WHERE n.id = $node AND a.id IN ($accounts) AND a.kind <> 'bot'
                  ON CONFLICT DO NOTHING";
    for_accounts(db, insert, *node, arrived).await
}

/// Runs `sql` for a batch of `$accounts` at a time.
async fn for_accounts(
    db: &mut AnyConnection,
    sql: &str,
    node: Uuid,
    accounts: &[AccountId],
) -> Result<()> {
    for batch in accounts.chunks(ROWS_PER_STATEMENT) {
        let sql = sql
            .replace("$accounts", &values(batch.len(), 1))
            .replace("$node", &format!("${}", batch.len() + 1));
        let statement = batch.iter().fold(query(AssertSqlSafe(sql), &[]), |it, id| it.bind(&[id]));
        statement.bind(&[&node]).execute(db).await?;
    }
    Ok(())
}

impl Reader<'_> {
    /// The first 200 by name.
    pub async fn online_accounts(self) -> Result<Vec<Account>> {
        let sql = format!(
            "SELECT {ACCOUNT} FROM accounts AS a WHERE id IN (SELECT account_id FROM online)
             ORDER BY lower(name), id LIMIT 200"
        );
        query(AssertSqlSafe(sql), &[]).all(self.pool).await
    }

    pub async fn is_online(self, account: AccountId) -> Result<bool> {
        query("SELECT count(*) FROM online WHERE account_id = $1", &[&account]).one(self.pool).await
    }

    pub async fn online_count(self) -> Result<u32> {
        query("SELECT count(DISTINCT account_id) FROM online", &[]).one(self.pool).await
    }
}
