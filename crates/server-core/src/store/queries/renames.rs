//! Changing or removing an account's name, and the changes that have yet to reach its copies.

use sqlx::{AnyConnection, AssertSqlSafe};
use twister_protocol::{Account, AccountId, FORMER_PLAYER, TableId};

use super::{FromRow, Reader, Row, accounts::ACCOUNT, personal_data, query};
use crate::{
    store::{error::Result, records::rename::Rename},
    util::{confusable::skeleton, time::Millis},
};

/// How long the request that makes a change has to replace the copies, before a job joins in.
const HEAD_START: Millis = 3_000;

pub enum RenameChange {
    /// A conflict if the name is taken, or if the account is deleted, no longer of that kind, or was
    /// last renamed after `unchanged_since`.
    Rename {
        account: Account,
        name_key: Option<String>,
        at: Millis,
        unchanged_since: Millis,
    },
    /// Leaves only the ids of an account and its bots. A conflict unless it still has that password,
    /// or none.
    Delete {
        account: AccountId,
        password_hash: Option<String>,
        at: Millis,
    },
    /// Removes what was added for an account while it was being deleted.
    Erase {
        account: AccountId,
        at: Millis,
    },
    /// Keeps other nodes from taking up a rename before `until`.
    Postpone {
        account: AccountId,
        changed_at: Millis,
        until: Millis,
    },
    ForgetOldName {
        account: AccountId,
        changed_at: Millis,
    },
    Finish {
        account: AccountId,
        changed_at: Millis,
    },
    /// Replaces a table's `TableMeta`. A conflict if the table has had an owner since `epoch`.
    RewriteMeta {
        table: TableId,
        epoch: i64,
        sheet: Vec<u8>,
    },
}

pub(crate) async fn apply(db: &mut AnyConnection, change: &RenameChange) -> Result<()> {
    let statement = match change {
        RenameChange::Rename { account, name_key, at, unchanged_since } => {
            let Account { id, name, kind, .. } = account;
            let lock = "UPDATE accounts SET renamed_at = $3
                WHERE id = $1 AND kind = $2 AND deleted = 0 AND coalesce(renamed_at, 0) <= $4";
            query(lock, &[id, kind, at, unchanged_since]).change_rows(1, db).await?;
            begin(db, *id, *at).await?;
            let sql = "UPDATE accounts SET name = $2, name_key = $3, skeleton = $4 WHERE id = $1";
            query(sql, &[id, name, name_key, &name_key.as_ref().map(|_| skeleton(name))])
        }
        RenameChange::Delete { account, password_hash, at } => {
            let lock = "UPDATE accounts SET password_hash = NULL
                WHERE id = $1 AND deleted = 0 AND coalesce(password_hash, '') = $2";
            let password_hash = password_hash.as_deref().unwrap_or_default();
            query(lock, &[account, &password_hash]).change_rows(1, db).await?;
            return delete(db, *account, *at).await;
        }
        RenameChange::Erase { account, at } => {
            personal_data::erase(db, *account).await?;
            return delete(db, *account, *at).await;
        }
        RenameChange::Postpone { account, changed_at, until } => query(
            "UPDATE renames SET due_at = $3 WHERE account_id = $1 AND changed_at = $2",
            &[account, changed_at, until],
        ),
        RenameChange::ForgetOldName { account, changed_at } => query(
            "UPDATE renames SET old_name = NULL WHERE account_id = $1 AND changed_at = $2",
            &[account, changed_at],
        ),
        RenameChange::Finish { account, changed_at } => query(
            "DELETE FROM renames WHERE account_id = $1 AND changed_at = $2",
            &[account, changed_at],
        ),
        // The new epoch refuses the rename of another player there, which read the old sheet.
        RenameChange::RewriteMeta { table, epoch, sheet } => {
            let sql = "UPDATE tables SET sheet = $3, epoch = epoch + 1
                       WHERE id = $1 AND epoch = $2 AND owner IS NULL";
            return query(sql, &[table, epoch, sheet]).change_rows(1, db).await;
        }
    };
    statement.execute(db).await
}

/// Notes the name that `account` is about to lose.
async fn begin(db: &mut AnyConnection, account: AccountId, at: Millis) -> Result<()> {
    let sql = "INSERT INTO renames (account_id, changed_at, old_name, due_at)
               SELECT id, $2, name, $3 FROM accounts WHERE id = $1";
    query(sql, &[&account, &at, &(at + HEAD_START)]).execute(db).await
}

/// Deletes those of `owner` and its bots that are not deleted yet.
async fn delete(db: &mut AnyConnection, owner: AccountId, at: Millis) -> Result<()> {
    let sql = "SELECT id FROM accounts WHERE (id = $1 OR owner_id = $1) AND deleted = 0";
    for account in query(sql, &[&owner]).all(&mut *db).await? {
        begin(db, account, at).await?;
        let sql = "UPDATE accounts SET deleted = 1, name = $2, name_key = NULL, skeleton = NULL,
                       language = NULL, administrator = 0, banned = 0
                   WHERE id = $1";
        query(sql, &[&account, &FORMER_PLAYER]).execute(db).await?;
        personal_data::erase(db, account).await?;
    }
    Ok(())
}

impl Reader<'_> {
    pub async fn renamed_at(self, account: AccountId) -> Result<Option<Millis>> {
        query("SELECT renamed_at FROM accounts WHERE id = $1", &[&account]).one(self.pool).await
    }

    /// The rename that has been due for longest.
    pub async fn rename_due(self, now: Millis) -> Result<Option<Rename>> {
        self.first_rename("due_at <= $1 ORDER BY due_at", now).await
    }

    /// One of the renames of that moment that still have their old name. An owner precedes its bots.
    pub async fn rename_made_at(self, moment: Millis) -> Result<Option<Rename>> {
        let condition = "changed_at = $1 AND old_name IS NOT NULL ORDER BY owner_id IS NOT NULL";
        self.first_rename(condition, moment).await
    }

    async fn first_rename(self, condition: &str, time: Millis) -> Result<Option<Rename>> {
        let sql = format!(
            "SELECT {ACCOUNT}, deleted, unindexed, old_name, changed_at
             FROM renames JOIN accounts AS a ON a.id = account_id WHERE {condition} LIMIT 1"
        );
        query(AssertSqlSafe(sql), &[&time]).optional(self.pool).await
    }
}

impl FromRow for Rename {
    #[inline]
    fn from_row(row: &Row) -> Result<Self> {
        Ok(Self {
            account: Account::from_row(row)?,
            deleted: row.get("deleted")?,
            unindexed: row.get("unindexed")?,
            old_name: row.get("old_name")?,
            changed_at: row.get("changed_at")?,
        })
    }
}
