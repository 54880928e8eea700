//! The writes to accounts and their tokens.

use sqlx::{AnyConnection, Connection};
use twister_protocol::{AccessTokenId, Account, AccountId, AccountKind};
use uuid::Uuid;

use crate::{
    store::{
        error::{Result, StoreError},
        queries::{mail, moderation, or_empty, query},
    },
    util::{confusable::skeleton, time::Millis},
};

/// How many tokens an account keeps. A new one drops those that have gone longest unused.
pub(super) const KEPT_TOKENS: i64 = 100;
const MARK_NEEDED: &str = "UPDATE accounts SET needed_at = $2 WHERE id = $1";

pub enum AccountChange {
    /// A new account and its first token. A conflict if the name is taken.
    Add(StoredAccount, Option<NewToken>),
    /// A conflict if `owner` has as many bots as that.
    ExpectFewerBots {
        owner: AccountId,
        than: u32,
    },
    /// Turns a guest into a person. A conflict if the name is taken, or it is no guest any more.
    Register {
        account: Account,
        name_key: String,
        password_hash: String,
    },
    /// A conflict if it is no guest any more.
    RenameGuest(Account),
    /// For an account that an earlier release registered, perhaps beside one that looks alike.
    FillSkeleton(Account),
    /// A conflict unless the password is still `old`. Without that, it is an administrator's act,
    /// and also removes the mail address.
    SetPassword {
        account: AccountId,
        old: Option<String>,
        new: String,
    },
    SetAdministrator {
        account: AccountId,
        administrator: bool,
    },
    /// It also ends any earlier ban in the moderation record.
    SetBanned {
        account: AccountId,
        banned: bool,
    },
    SetLanguage {
        account: AccountId,
        language: Option<String>,
    },
    AddToken(NewToken),
    /// A conflict if the account has expired.
    UseToken {
        account: AccountId,
        hash: String,
        at: Millis,
    },
    RevokeToken {
        account: AccountId,
        token: AccessTokenId,
    },
    RevokeTokens {
        account: AccountId,
        except: Option<AccessTokenId>,
    },
    /// Asks every node to close the account's sockets.
    SignOut(AccountId),
    /// Deletes a guest last needed before `cutoff`, unless any other table refers to it.
    Expire {
        guest: AccountId,
        cutoff: Millis,
        now: Millis,
    },
}

/// An account's own row. It has no `Debug`, which would print the password's hash.
#[derive(Clone)]
pub struct StoredAccount {
    pub account: Account,
    pub name_key: Option<String>,
    pub password_hash: Option<String>,
    pub owner: Option<AccountId>,
    /// Whether it or its owner is banned.
    pub banned: bool,
    pub created_at: Millis,
}

impl StoredAccount {
    pub fn new(name: String, kind: AccountKind, created_at: Millis) -> Self {
        let account = Account::builder()
            .id(AccountId::random())
            .name(name)
            .kind(kind)
            .administrator(false)
            .build();
        Self {
            account,
            name_key: None,
            password_hash: None,
            owner: None,
            banned: false,
            created_at,
        }
    }
}

/// A token to store: a conflict unless its account still has the password that earned it, or none.
pub struct NewToken {
    pub account: AccountId,
    pub password_hash: Option<String>,
    pub hash: String,
    pub label: String,
    pub at: Millis,
}

pub(crate) async fn apply(db: &mut AnyConnection, change: &AccountChange) -> Result<()> {
    match change {
        AccountChange::Add(stored, token) => add(db, stored, token.as_ref()).await,
        // Two nodes may each let the last one in, which is bounded enough.
        AccountChange::ExpectFewerBots { owner, than } => {
            let count = query("SELECT count(*) FROM accounts WHERE owner_id = $1", &[owner]);
            if count.one::<u32>(db).await? < *than { Ok(()) } else { Err(StoreError::Conflict) }
        }
        AccountChange::Register { account: Account { id, name, .. }, name_key, password_hash } => {
            let sql = "UPDATE accounts SET kind = 'person', name = $2, name_key = $3,
                           password_hash = $4, skeleton = $5
                       WHERE id = $1 AND kind = 'guest' AND deleted = 0";
            let update = query(sql, &[id, name, name_key, password_hash, &skeleton(name)]);
            update.change_rows(1, db).await
        }
        AccountChange::RenameGuest(guest) => {
            let sql =
                "UPDATE accounts SET name = $2 WHERE id = $1 AND kind = 'guest' AND deleted = 0";
            query(sql, &[&guest.id, &guest.name]).change_rows(1, db).await
        }
        // The first of several lookalikes guards the name. The others need only a unique value.
        AccountChange::FillSkeleton(account) => {
            let sql = "UPDATE accounts SET skeleton = coalesce(
                     (SELECT $1 || ' ' || $2 FROM accounts WHERE skeleton = $2 AND id <> $1), $2)
                 WHERE id = $1";
            query(sql, &[&account.id, &skeleton(&account.name)]).change_rows(1, db).await
        }
        AccountChange::SetPassword { account, old, new } => {
            let sql = "UPDATE accounts SET password_hash = $3
                       WHERE id = $1 AND password_hash = coalesce($2, password_hash)";
            query(sql, &[account, old, new]).change_rows(1, db).await?;
            mail::password_changed(db, *account, old.is_none()).await
        }
        AccountChange::SetAdministrator { account, administrator } => {
            let sql = "UPDATE accounts SET administrator = $2 WHERE id = $1";
            query(sql, &[account, administrator]).change_rows(1, db).await
        }
        AccountChange::SetBanned { account, banned } => {
            let sql = "UPDATE accounts SET banned = $2 WHERE id = $1";
            query(sql, &[account, banned]).change_rows(1, db).await?;
            moderation::end_ban(db, *account).await
        }
        AccountChange::SetLanguage { account, language } => {
            let sql = "UPDATE accounts SET language = $2 WHERE id = $1";
            query(sql, &[account, language]).change_rows(1, db).await
        }
        AccountChange::SignOut(account) => {
            let sql = "UPDATE accounts SET sign_outs = sign_outs + 1 WHERE id = $1";
            query(sql, &[account]).change_rows(1, db).await
        }
        AccountChange::AddToken(token) => add_token(db, token).await,
        AccountChange::UseToken { account, hash, at } => {
            // The account comes first, as in every change that locks both rows.
            query(MARK_NEEDED, &[account, at]).change_rows(1, db).await?;
            query("UPDATE tokens SET used_at = $2 WHERE hash = $1", &[hash, at]).execute(db).await
        }
        AccountChange::RevokeToken { account, token } => {
            let sql = "DELETE FROM tokens WHERE account_id = $1 AND id = $2";
            query(sql, &[account, token]).execute(db).await
        }
        AccountChange::RevokeTokens { account, except } => {
            let sql = "DELETE FROM tokens WHERE account_id = $1 AND id <> $2";
            query(sql, &[account, &or_empty(*except)]).execute(db).await
        }
        AccountChange::Expire { guest, cutoff, now } => expire(db, *guest, *cutoff, *now).await,
    }
}

async fn add(
    db: &mut AnyConnection,
    stored: &StoredAccount,
    token: Option<&NewToken>,
) -> Result<()> {
    let StoredAccount { account, name_key, password_hash, owner, banned, created_at } = stored;
    let sql = "INSERT INTO accounts (id, name, kind, name_key, password_hash, owner_id,
                   administrator, banned, created_at, needed_at, skeleton)
               VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $9, $10)";
    let skeleton = name_key.as_ref().map(|_| skeleton(&account.name));
    query(sql, &[&account.id, &account.name, &account.kind, name_key, password_hash, owner])
        .bind(&[&account.administrator, banned, created_at, &skeleton])
        .execute(db)
        .await?;
    match token {
        Some(token) => insert_token(db, token).await,
        None => Ok(()),
    }
}

async fn add_token(db: &mut AnyConnection, token: &NewToken) -> Result<()> {
    let password_hash = token.password_hash.as_deref().unwrap_or_default();
    // An update, so that a change of password either comes first or revokes this token too.
    let unchanged =
        "UPDATE accounts SET needed_at = $3 WHERE id = $1 AND coalesce(password_hash, '') = $2";
    query(unchanged, &[&token.account, &password_hash, &token.at]).change_rows(1, db).await?;
    let make_room = "DELETE FROM tokens WHERE account_id = $1 AND hash NOT IN
        (SELECT hash FROM tokens WHERE account_id = $1 ORDER BY used_at DESC LIMIT $2)";
    query(make_room, &[&token.account, &(KEPT_TOKENS - 1)]).execute(db).await?;
    insert_token(db, token).await
}

async fn insert_token(db: &mut AnyConnection, token: &NewToken) -> Result<()> {
    let NewToken { hash, account, label, at, .. } = token;
    let sql = "INSERT INTO tokens (hash, id, account_id, label, created_at, used_at)
               VALUES ($1, $2, $3, $4, $5, $5)";
    query(sql, &[hash, &Uuid::new_v4(), account, label, at]).execute(db).await
}

/// The foreign keys decide, so this needs no list of the tables that can refer to an account.
async fn expire(
    db: &mut AnyConnection,
    guest: AccountId,
    cutoff: Millis,
    now: Millis,
) -> Result<()> {
    let mut savepoint = db.begin().await?;
    let delete =
        sqlx::query("DELETE FROM accounts WHERE id = $1 AND kind = 'guest' AND needed_at < $2");
    match delete.bind(guest.to_string()).bind(cutoff).execute(&mut *savepoint).await {
        Err(sqlx::Error::Database(refusal)) if refusal.is_foreign_key_violation() => {
            savepoint.rollback().await?;
            query(MARK_NEEDED, &[&guest, &now]).execute(db).await
        }
        deleted => {
            deleted?;
            Ok(savepoint.commit().await?)
        }
    }
}
