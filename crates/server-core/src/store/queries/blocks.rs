//! The accounts, tables' chats and challengers that each account has blocked.

use sqlx::{AnyConnection, AssertSqlSafe};
use twister_protocol::{Account, AccountId, TableId};

use super::{Reader, accounts::ACCOUNT, query};
use crate::{
    store::error::{Result, StoreError},
    util::time::Millis,
};

/// Turning off one more chat turns the oldest back on.
const KEPT_CHATS_OFF: i64 = 500;
/// Each block `b` with the accounts `a` that it applies to: the one that it names, and its bots.
const BLOCKED: &str = "blocks AS b JOIN accounts AS a
    ON (a.id = b.blocked_id OR a.owner_id = b.blocked_id) AND a.id <> b.account_id";

/// Making the same change twice does no harm.
pub enum BlockChange {
    /// A conflict if it would make more than `most` blocks.
    Block {
        account: AccountId,
        most: u32,
        at: Millis,
    },
    Unblock(AccountId),
    ChatOff {
        table: TableId,
        at: Millis,
    },
    ChatOn(TableId),
    RegisteredChallengersOnly(bool),
}

pub(crate) async fn apply(
    db: &mut AnyConnection,
    by: AccountId,
    change: &BlockChange,
) -> Result<()> {
    // This locks the account's row, so that its changes come one at a time.
    let raise = "UPDATE accounts SET blocks_version = blocks_version + 1 WHERE id = $1";
    query(raise, &[&by]).execute(db).await?;
    let statement = match change {
        BlockChange::Block { account, most, at } => {
            let others = "SELECT count(*) FROM blocks WHERE account_id = $1 AND blocked_id <> $2";
            if query(others, &[&by, account]).one::<u32>(&mut *db).await? >= *most {
                return Err(StoreError::Conflict);
            }
            query(
                "INSERT INTO blocks (account_id, blocked_id, created_at)
                 SELECT $1, id, $3 FROM accounts WHERE id = $2 ON CONFLICT DO NOTHING",
                &[&by, account, at],
            )
        }
        BlockChange::Unblock(account) => {
            query("DELETE FROM blocks WHERE account_id = $1 AND blocked_id = $2", &[&by, account])
        }
        BlockChange::ChatOff { table, at } => {
            let add = "INSERT INTO chat_off (account_id, table_id, created_at) VALUES ($1, $2, $3)
                       ON CONFLICT DO NOTHING";
            query(add, &[&by, table, at]).execute(db).await?;
            query(
                "DELETE FROM chat_off WHERE account_id = $1 AND table_id NOT IN (SELECT table_id
                     FROM chat_off WHERE account_id = $1 ORDER BY created_at DESC LIMIT $2)",
                &[&by, &KEPT_CHATS_OFF],
            )
        }
        BlockChange::ChatOn(table) => {
            query("DELETE FROM chat_off WHERE account_id = $1 AND table_id = $2", &[&by, table])
        }
        BlockChange::RegisteredChallengersOnly(only) => query(
            "UPDATE accounts SET registered_challengers_only = $2 WHERE id = $1",
            &[&by, only],
        ),
    };
    statement.execute(db).await
}

impl Reader<'_> {
    /// How often the account has changed what it blocks.
    pub async fn blocks_version(self, account: AccountId) -> Result<i64> {
        let select = query("SELECT blocks_version FROM accounts WHERE id = $1", &[&account]);
        Ok(select.optional(self.pool).await?.unwrap_or(0))
    }

    /// The accounts that `by` has blocked, the latest first.
    pub async fn blocked_accounts(self, by: AccountId) -> Result<Vec<Account>> {
        let sql = format!(
            "SELECT {ACCOUNT} FROM blocks AS b JOIN accounts AS a ON a.id = b.blocked_id
             WHERE b.account_id = $1 ORDER BY b.created_at DESC, a.id"
        );
        query(AssertSqlSafe(sql), &[&by]).all(self.pool).await
    }

    /// The ids of those accounts and of their bots.
    pub async fn blocked_ids(self, by: AccountId) -> Result<Vec<AccountId>> {
        let sql = format!("SELECT a.id FROM {BLOCKED} WHERE b.account_id = $1");
        query(AssertSqlSafe(sql), &[&by]).all(self.pool).await
    }

    /// Whether `by` has blocked `account` or its owner.
    pub async fn has_blocked(self, by: AccountId, account: AccountId) -> Result<bool> {
        let sql = format!("SELECT count(*) FROM {BLOCKED} WHERE b.account_id = $1 AND a.id = $2");
        query(AssertSqlSafe(sql), &[&by, &account]).one(self.pool).await
    }

    pub async fn blockers_of(self, account: AccountId) -> Result<Vec<AccountId>> {
        let sql = "SELECT account_id FROM blocks WHERE blocked_id = $1";
        query(sql, &[&account]).all(self.pool).await
    }

    /// The pairs in the quick-match queue of whom the first has blocked the second.
    pub async fn blocks_in_queue(self) -> Result<Vec<(AccountId, AccountId)>> {
        let sql = format!(
            "SELECT b.account_id, a.id FROM {BLOCKED}
             WHERE b.account_id IN (SELECT account_id FROM queue)
                 AND EXISTS (SELECT 1 FROM queue WHERE account_id = a.id)"
        );
        query(AssertSqlSafe(sql), &[]).all(self.pool).await
    }

    pub async fn chats_off(self, account: AccountId) -> Result<Vec<TableId>> {
        let sql = "SELECT table_id FROM chat_off WHERE account_id = $1 ORDER BY created_at DESC";
        query(sql, &[&account]).all(self.pool).await
    }

    pub async fn registered_challengers_only(self, account: AccountId) -> Result<bool> {
        let sql = "SELECT registered_challengers_only FROM accounts WHERE id = $1";
        Ok(query(sql, &[&account]).optional(self.pool).await?.unwrap_or(false))
    }
}
