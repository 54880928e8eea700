//! Each person's one address, and what they want to be told of.

use sqlx::AnyConnection;
use twister_protocol::{AccountId, MailSettings, MailTopics};

use crate::{
    store::{
        error::Result,
        queries::{Reader, Row, query},
    },
    util::time::Millis,
};

pub enum AddressChange {
    /// Replaces any earlier address. What waited for that one is dropped, and its links stop
    /// working.
    Set {
        address: String,
        language: String,
        at: Millis,
    },
    Remove,
    /// A conflict unless this is still the account's address.
    Confirm(String),
    SetTopics(MailTopics),
    SetRefused(bool),
}

pub(crate) async fn apply(
    db: &mut AnyConnection,
    account: AccountId,
    change: &AddressChange,
) -> Result<()> {
    match change {
        AddressChange::Set { address, language, at } => {
            cancel_mail(db, account).await?;
            let sql = "INSERT INTO mail_addresses
                           (account_id, address, language, added_at, confirmed, refused)
                       VALUES ($1, $2, $3, $4, 0, 0)
                       ON CONFLICT (account_id) DO UPDATE SET
                           address = $2, language = $3, added_at = $4, confirmed = 0, refused = 0";
            query(sql, &[&account, address, language, at]).execute(db).await
        }
        AddressChange::Remove => remove(db, account).await,
        AddressChange::Confirm(address) => {
            forget_dropped_turns(db, account).await?;
            let sql =
                "UPDATE mail_addresses SET confirmed = 1 WHERE account_id = $1 AND address = $2";
            query(sql, &[&account, address]).change_rows(1, db).await
        }
        AddressChange::SetTopics(MailTopics { turns, clocks, challenges, rounds, .. }) => {
            forget_dropped_turns(db, account).await?;
            let sql = "UPDATE mail_addresses SET
                           wants_turns = coalesce($2, wants_turns),
                           wants_clocks = coalesce($3, wants_clocks),
                           wants_challenges = coalesce($4, wants_challenges),
                           wants_rounds = coalesce($5, wants_rounds)
                       WHERE account_id = $1";
            query(sql, &[&account, turns, clocks, challenges, rounds]).execute(db).await
        }
        AddressChange::SetRefused(refused) => {
            let sql = "UPDATE mail_addresses SET refused = $2 WHERE account_id = $1";
            query(sql, &[&account, refused]).execute(db).await
        }
    }
}

/// A new password ends every link that could reset it. One that an administrator has set also
/// removes the address, which may be that of whoever took the account.
pub(crate) async fn password_changed(
    db: &mut AnyConnection,
    account: AccountId,
    by_administrator: bool,
) -> Result<()> {
    if by_administrator {
        return remove(db, account).await;
    }
    let sql = "UPDATE mail_outbox SET due_at = NULL, key_hash = NULL
               WHERE account_id = $1 AND kind = 'reset'";
    query(sql, &[&account]).execute(db).await
}

async fn remove(db: &mut AnyConnection, account: AccountId) -> Result<()> {
    cancel_mail(db, account).await?;
    query("DELETE FROM mail_addresses WHERE account_id = $1", &[&account]).execute(db).await
}

/// The rows stay, since limits count them.
async fn cancel_mail(db: &mut AnyConnection, account: AccountId) -> Result<()> {
    let sql = "UPDATE mail_outbox SET due_at = NULL, key_hash = NULL WHERE account_id = $1";
    query(sql, &[&account]).execute(db).await
}

/// Lets the turns that are still open be queued again, now that they may be wanted.
async fn forget_dropped_turns(db: &mut AnyConnection, account: AccountId) -> Result<()> {
    let sql = "DELETE FROM mail_outbox WHERE account_id = $1 AND kind IN ('turn', 'clock')
               AND sent_at IS NULL AND due_at IS NULL";
    query(sql, &[&account]).execute(db).await
}

impl Reader<'_> {
    /// The settings of an account that has an address, and the language to write to it in.
    pub async fn mailbox(self, account: AccountId) -> Result<Option<(MailSettings, String)>> {
        let sql = "SELECT m.*, coalesce(a.language, m.language) AS written_in
                   FROM mail_addresses AS m JOIN accounts AS a ON a.id = m.account_id
                   WHERE a.id = $1";
        let row = query(sql, &[&account]).row(self.pool).await?;
        row.map(|row| Ok((settings(&row)?, row.get("written_in")?))).transpose()
    }

    /// The first few accounts that have confirmed `address`. A family may share one.
    pub async fn accounts_at(self, address: &str) -> Result<Vec<AccountId>> {
        let sql = "SELECT account_id FROM mail_addresses
                   WHERE lower(address) = lower($1) AND confirmed = 1 ORDER BY added_at LIMIT 10";
        query(sql, &[&address]).all(self.pool).await
    }
}

fn settings(row: &Row) -> Result<MailSettings> {
    Ok(MailSettings::builder()
        .address(row.get("address")?)
        .confirmed(row.get("confirmed")?)
        .refused(row.get("refused")?)
        .turns(row.get("wants_turns")?)
        .clocks(row.get("wants_clocks")?)
        .challenges(row.get("wants_challenges")?)
        .rounds(row.get("wants_rounds")?)
        .build())
}
