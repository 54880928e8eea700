//! The reads of accounts and their tokens.

use sqlx::AssertSqlSafe;
use twister_protocol::{AccessToken, AccessTokenId, Account, AccountId, BanQuery};

use super::write::{KEPT_TOKENS, StoredAccount};
use crate::{
    store::{
        error::Result,
        queries::{FromRow, Reader, Row, or_empty, page_size, query},
    },
    util::time::Millis,
};

/// What an [`Account`] is read from, in `accounts AS a`.
pub(crate) const ACCOUNT: &str = "a.id, a.name, a.kind, a.administrator";
/// Gives `a` its owner `o`, for [`BANNED`].
const OWNER: &str = "LEFT JOIN accounts AS o ON o.id = a.owner_id";
/// Above 0 for a banned account and for its bots.
const BANNED: &str = "a.banned + coalesce(o.banned, 0)";

/// Whether `accounts AS a` is deleted or banned, through its owner too.
pub(crate) const BANNED_OR_DELETED: &str = "(a.deleted = 1 OR a.banned = 1
    OR EXISTS (SELECT 1 FROM accounts AS o WHERE o.id = a.owner_id AND o.banned = 1))";

/// A token's row, with its account.
pub struct StoredToken {
    pub id: AccessTokenId,
    pub used_at: Millis,
    pub account: Account,
    pub banned: bool,
}

impl Reader<'_> {
    pub async fn token(self, hash: &str) -> Result<Option<StoredToken>> {
        let sql = format!(
            "SELECT {ACCOUNT}, {BANNED} AS banned, t.id AS token, t.used_at
             FROM tokens AS t JOIN accounts AS a ON a.id = t.account_id {OWNER}
             WHERE hash = $1 AND a.deleted = 0"
        );
        let row = query(AssertSqlSafe(sql), &[&hash]).row(self.pool).await?;
        let Some(row) = row else { return Ok(None) };
        Ok(Some(StoredToken {
            id: row.get("token")?,
            used_at: row.get("used_at")?,
            account: Account::from_row(&row)?,
            banned: row.get("banned")?,
        }))
    }

    /// The tokens of `account`, among which `current` is marked.
    pub async fn tokens(
        self,
        account: AccountId,
        current: AccessTokenId,
    ) -> Result<Vec<AccessToken>> {
        let sql = "SELECT id, label, created_at, used_at FROM tokens WHERE account_id = $1
                   ORDER BY created_at DESC, id";
        let token = |row: &Row| {
            let id = row.get("id")?;
            let token =
                AccessToken::builder().id(id).label(row.get("label")?).current(id == current);
            Ok(token.created_at(row.get("created_at")?).used_at(row.get("used_at")?).build())
        };
        query(sql, &[&account]).rows(self.pool).await?.iter().map(token).collect()
    }

    /// Whether the account's newest token may have replaced another.
    pub async fn tokens_at_limit(self, account: AccountId) -> Result<bool> {
        let count = query("SELECT count(*) FROM tokens WHERE account_id = $1", &[&account]);
        Ok(count.one::<i64>(self.pool).await? >= KEPT_TOKENS)
    }

    /// The few accounts that an operator has ever signed out, and how often.
    pub async fn sign_outs(self) -> Result<Vec<(AccountId, i64)>> {
        query("SELECT id, sign_outs FROM accounts WHERE sign_outs > 0", &[]).all(self.pool).await
    }

    /// No other query reads it, so it cannot reach a list that others see.
    pub async fn language_of(self, account: AccountId) -> Result<Option<String>> {
        let select = query("SELECT language FROM accounts WHERE id = $1", &[&account]);
        Ok(select.optional(self.pool).await?.flatten())
    }

    pub async fn account_by_id(self, id: AccountId) -> Result<Option<Account>> {
        Ok(self.stored_account(id).await?.map(|stored| stored.account))
    }

    /// None for a deleted account too.
    pub async fn stored_account(self, id: AccountId) -> Result<Option<StoredAccount>> {
        self.stored_account_where("a.id", &id.to_string()).await
    }

    pub async fn registered_as(self, name_key: &str) -> Result<Option<StoredAccount>> {
        self.stored_account_where("a.name_key", name_key).await
    }

    /// The registered name with that key, or else one with that skeleton.
    pub async fn registered_name_like(
        self,
        name_key: &str,
        skeleton: &str,
        except: Option<AccountId>,
    ) -> Result<Option<String>> {
        let sql = "SELECT coalesce((SELECT name FROM accounts WHERE name_key = $1 AND id <> $3),
                       (SELECT name FROM accounts WHERE skeleton = $2 AND id <> $3))";
        query(sql, &[&name_key, &skeleton, &or_empty(except)]).one(self.pool).await
    }

    /// The oldest of the registered accounts that have none.
    pub async fn accounts_without_skeleton(self) -> Result<Vec<Account>> {
        let sql = format!(
            "SELECT {ACCOUNT} FROM accounts AS a WHERE name_key IS NOT NULL AND skeleton IS NULL
             ORDER BY created_at LIMIT 256"
        );
        query(AssertSqlSafe(sql), &[]).all(self.pool).await
    }

    async fn stored_account_where(self, key: &str, value: &str) -> Result<Option<StoredAccount>> {
        let sql = format!(
            "SELECT {ACCOUNT}, {BANNED} AS banned, a.name_key, a.password_hash, a.owner_id,
                 a.created_at
             FROM accounts AS a {OWNER} WHERE {key} = $1 AND a.deleted = 0"
        );
        let row = query(AssertSqlSafe(sql), &[&value]).row(self.pool).await?;
        let Some(row) = row else { return Ok(None) };
        Ok(Some(StoredAccount {
            account: Account::from_row(&row)?,
            name_key: row.get("name_key")?,
            password_hash: row.get("password_hash")?,
            owner: row.get("owner_id")?,
            banned: row.get("banned")?,
            created_at: row.get("created_at")?,
        }))
    }

    /// A page of the people and bots whose name keys start with `prefix` and sort after `after`.
    pub async fn accounts_named(
        self,
        prefix: &str,
        after: &str,
        limit: Option<u32>,
    ) -> Result<Vec<Account>> {
        let sql = format!(
            "SELECT {ACCOUNT} FROM accounts AS a
             WHERE name_key >= $1 AND name_key < $2 AND name_key <> $3 ORDER BY name_key LIMIT $4"
        );
        let (start, end) = (prefix.max(after), format!("{prefix}{}", char::MAX));
        query(AssertSqlSafe(sql), &[&start, &end, &after, &page_size(limit)]).all(self.pool).await
    }

    /// Those of `guests` who have registered, with their names.
    pub async fn registered_among(self, guests: &[AccountId]) -> Result<Vec<(AccountId, String)>> {
        let select = "SELECT id, name FROM accounts WHERE kind = 'person' AND";
        self.among(select, guests).await?.iter().map(FromRow::from_row).collect()
    }

    /// Those of `accounts` that are banned or deleted.
    pub async fn banned_or_deleted_among(self, accounts: &[AccountId]) -> Result<Vec<AccountId>> {
        let select = format!("SELECT id FROM accounts AS a WHERE {BANNED_OR_DELETED} AND");
        self.among(&select, accounts).await?.iter().map(FromRow::from_row).collect()
    }

    pub async fn bots_of(self, owner: AccountId) -> Result<Vec<Account>> {
        let sql =
            format!("SELECT {ACCOUNT} FROM accounts AS a WHERE owner_id = $1 ORDER BY name_key");
        query(AssertSqlSafe(sql), &[&owner]).all(self.pool).await
    }

    pub async fn bans(self, page: BanQuery) -> Result<Vec<Account>> {
        let sql = format!(
            "SELECT {ACCOUNT} FROM accounts AS a WHERE banned = 1 AND id > $1 ORDER BY id LIMIT $2"
        );
        let select = query(AssertSqlSafe(sql), &[&or_empty(page.after), &page_size(page.limit)]);
        select.all(self.pool).await
    }

    /// Some of the guests that were last needed before `cutoff`.
    pub async fn unused_guests(self, cutoff: Millis) -> Result<Vec<AccountId>> {
        let sql = "SELECT id FROM accounts WHERE kind = 'guest' AND needed_at < $1
                   ORDER BY needed_at LIMIT 32";
        query(sql, &[&cutoff]).all(self.pool).await
    }
}

impl FromRow for Account {
    fn from_row(row: &Row) -> Result<Self> {
        let account = Self::builder().id(row.get("id")?).name(row.get("name")?);
        Ok(account.kind(row.get("kind")?).administrator(row.get("administrator")?).build())
    }
}

/// The columns of `accounts AS alias`, for a query that joins more than one account or perhaps none.
pub(crate) fn joined_columns(alias: &str) -> String {
    let columns = ["id", "name", "kind", "administrator"];
    columns.map(|column| format!("{alias}.{column} AS {alias}_{column}")).join(", ")
}

/// Reads [`joined_columns`].
pub(crate) fn joined_account(row: &Row, alias: &str) -> Result<Option<Account>> {
    let column = |name| format!("{alias}_{name}");
    let Some(id) = row.get(&*column("id"))? else { return Ok(None) };
    let account = Account::builder().id(id).name(row.get(&*column("name"))?);
    let account = account.kind(row.get(&*column("kind"))?);
    Ok(Some(account.administrator(row.get(&*column("administrator"))?).build()))
}
