//! The outbox. A row is a notice: one thing to tell one account. It stays after it is sent, so that
//! the mail's link works and nothing is told twice.

use sqlx::AnyConnection;
use twister_protocol::AccountId;
use uuid::Uuid;

use crate::{
    store::{
        error::{Result, StoreError},
        queries::{FromRow, Reader, Row, query},
    },
    util::time::{DAY, Millis, wall_time},
};

/// How long a notice is kept, and so how long its link unsubscribes.
const KEPT_FOR: Millis = 60 * DAY;
const UNCONFIRMED_KEPT_FOR: Millis = 7 * DAY;
const CAUSED: &str =
    "SELECT count(*) FROM mail_outbox WHERE caused_by = $1 AND kind = $2 AND queued_at > $3";

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum MailKind {
    Confirmation,
    Reset,
    Turn,
    Clock,
    Challenge,
    Round,
}

pub struct Notice {
    pub account: AccountId,
    pub kind: MailKind,
    /// The id of a table or a challenge, or else empty.
    pub about: String,
    /// Tells apart the notices about one table: a turn's start, or a clock's deadline.
    pub occasion: Millis,
    pub caused_by: Option<AccountId>,
}

pub struct QueuedNotice {
    pub id: Uuid,
    pub about: String,
    pub occasion: Millis,
    pub queued_at: Millis,
    pub attempts: u32,
}

/// What the key of a link stands for.
pub struct MailLink {
    pub account: AccountId,
    pub address: String,
    pub kind: MailKind,
    pub sent_at: Millis,
}

pub enum MailOutboxChange {
    /// Does nothing if the same notice was queued before, or unless the account has an address
    /// that is confirmed or that the notice is to confirm.
    Queue(Notice),
    /// A conflict if `account` has caused that many notices of a kind in the last day. Two nodes
    /// may each let the last one in, which is bounded enough.
    ExpectFewer { account: AccountId, kind: MailKind, than: u32, now: Millis },
    /// A conflict if the bucket's addresses have had `most` in a day.
    CountConfirmation { bucket: String, most: u32, now: Millis },
    /// Takes a notice to send it. A conflict if any node has since it was read, or it was dropped.
    Lock { id: Uuid, attempts: u32, key_hash: String, until: Millis },
    /// Ends the attempt to send the mail with that key. Unless it is to be retried, it is done.
    Unlock { key_hash: String, sent_at: Option<Millis>, retry_at: Option<Millis> },
    /// Puts a notice off or, without a time, drops it.
    Postpone { id: Uuid, due_at: Option<Millis> },
    /// A conflict if the link has been used.
    UseLink { key_hash: String },
    /// Deletes what is too old at this time, and the addresses that nobody has confirmed.
    Prune(Millis),
}

pub(crate) async fn apply(db: &mut AnyConnection, change: &MailOutboxChange) -> Result<()> {
    match change {
        MailOutboxChange::Queue(Notice { account, kind, about, occasion, caused_by }) => {
            let sql = "INSERT INTO mail_outbox (id, account_id, kind, about, occasion, caused_by,
                           queued_at, due_at, locked_until, attempts)
                       SELECT $1, $2, $3, $4, $5, $6, $7, $7, 0, 0 FROM mail_addresses
                       WHERE account_id = $2 AND (confirmed = 1 OR $3 = 'confirmation')
                       ON CONFLICT DO NOTHING";
            let (id, now) = (Uuid::new_v4(), wall_time());
            query(sql, &[&id, account, kind, about, occasion, caused_by, &now]).execute(db).await
        }
        MailOutboxChange::ExpectFewer { account, kind, than, now } => {
            let count = query(CAUSED, &[account, kind, &(now - DAY)]).one::<u32>(db).await?;
            if count < *than { Ok(()) } else { Err(StoreError::Conflict) }
        }
        MailOutboxChange::CountConfirmation { bucket, most, now } => {
            forget_confirmations(db, *now).await?;
            let sql = "INSERT INTO mail_confirmations AS c (bucket, first_at, sent)
                       VALUES ($1, $2, 1)
                       ON CONFLICT (bucket) DO UPDATE SET sent = c.sent + 1 WHERE c.sent < $3";
            query(sql, &[bucket, now, most]).change_rows(1, db).await
        }
        MailOutboxChange::Lock { id, attempts, key_hash, until } => {
            let sql = "UPDATE mail_outbox SET attempts = $2 + 1, key_hash = $3, locked_until = $4
                       WHERE id = $1 AND attempts = $2 AND due_at IS NOT NULL";
            query(sql, &[id, attempts, key_hash, until]).change_rows(1, db).await
        }
        MailOutboxChange::Unlock { key_hash, sent_at, retry_at } => {
            let sql = "UPDATE mail_outbox SET sent_at = $2, due_at = $3,
                           locked_until = coalesce($3, 0)
                       WHERE key_hash = $1";
            query(sql, &[key_hash, sent_at, retry_at]).execute(db).await
        }
        MailOutboxChange::Postpone { id, due_at } => {
            let sql = "UPDATE mail_outbox SET due_at = $2 WHERE id = $1 AND due_at IS NOT NULL";
            query(sql, &[id, due_at]).execute(db).await
        }
        MailOutboxChange::UseLink { key_hash } => {
            let sql = "UPDATE mail_outbox SET due_at = NULL, key_hash = NULL WHERE key_hash = $1";
            query(sql, &[key_hash]).change_rows(1, db).await
        }
        MailOutboxChange::Prune(now) => {
            let sql = "DELETE FROM mail_outbox WHERE coalesce(sent_at, due_at, queued_at) < $1";
            query(sql, &[&(now - KEPT_FOR)]).execute(db).await?;
            let sql = "DELETE FROM mail_addresses WHERE confirmed = 0 AND added_at < $1";
            query(sql, &[&(now - UNCONFIRMED_KEPT_FOR)]).execute(db).await?;
            forget_confirmations(db, *now).await
        }
    }
}

async fn forget_confirmations(db: &mut AnyConnection, now: Millis) -> Result<()> {
    query("DELETE FROM mail_confirmations WHERE first_at < $1", &[&(now - DAY)]).execute(db).await
}

impl Reader<'_> {
    /// Whose notice has been due the longest, and its kind.
    pub async fn next_mail(self, now: Millis) -> Result<Option<(AccountId, MailKind)>> {
        let sql = "SELECT account_id, kind FROM mail_outbox
                   WHERE due_at <= $1 AND locked_until <= $1 ORDER BY due_at LIMIT 1";
        query(sql, &[&now]).optional(self.pool).await
    }

    /// An account's notices of one kind that are not locked at `now`, and are due by `due_by`.
    pub async fn notices(
        self,
        (account, kind): (AccountId, MailKind),
        now: Millis,
        due_by: Millis,
    ) -> Result<Vec<QueuedNotice>> {
        let sql = "SELECT id, about, occasion, queued_at, attempts FROM mail_outbox
                   WHERE account_id = $1 AND kind = $2 AND locked_until <= $3 AND due_at <= $4
                   ORDER BY due_at, id LIMIT 500";
        query(sql, &[&account, &kind, &now, &due_by]).all(self.pool).await
    }

    pub async fn last_mailed(
        self,
        (account, kind): (AccountId, MailKind),
    ) -> Result<Option<Millis>> {
        let sql = "SELECT max(sent_at) FROM mail_outbox WHERE account_id = $1 AND kind = $2";
        query(sql, &[&account, &kind]).one(self.pool).await
    }

    /// How many notices of a kind an account has caused in the last day.
    pub async fn notices_caused(self, by: AccountId, kind: MailKind, now: Millis) -> Result<u32> {
        query(CAUSED, &[&by, &kind, &(now - DAY)]).one(self.pool).await
    }

    pub async fn mail_link(self, key_hash: &str) -> Result<Option<MailLink>> {
        let sql = "SELECT account_id, address, kind, coalesce(sent_at, queued_at) AS sent_at
                   FROM mail_outbox JOIN mail_addresses USING (account_id)
                   WHERE key_hash = $1 LIMIT 1";
        query(sql, &[&key_hash]).optional(self.pool).await
    }
}

impl FromRow for QueuedNotice {
    #[inline]
    fn from_row(row: &Row) -> Result<Self> {
        Ok(Self {
            id: row.get("id")?,
            about: row.get("about")?,
            occasion: row.get("occasion")?,
            queued_at: row.get("queued_at")?,
            attempts: row.get("attempts")?,
        })
    }
}

impl FromRow for MailLink {
    #[inline]
    fn from_row(row: &Row) -> Result<Self> {
        Ok(Self {
            account: row.get("account_id")?,
            address: row.get("address")?,
            kind: row.get("kind")?,
            sent_at: row.get("sent_at")?,
        })
    }
}
