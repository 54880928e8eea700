//! The quick-match queue.

use serde::{Deserialize, Serialize};
use sqlx::{AnyConnection, AssertSqlSafe};
use twister_protocol::{Account, AccountId, SearchId, Seek};
use uuid::Uuid;

use super::{FromRow, Reader, Row, decoded, query, undamaged};
use crate::{
    store::error::Result,
    util::{codec::encode, time::Millis},
};

/// One wait in the queue. Every later release must read it, so a new field needs a default.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ticket {
    pub id: Uuid,
    pub account: Account,
    pub seek: Seek,
    pub rating: i32,
    pub since: Millis,
}

impl Ticket {
    pub const fn is_slow(&self) -> bool {
        self.seek.clock.is_slow()
    }
}

pub enum QueueChange {
    /// Replaces any other ticket of the same account.
    Enter(Box<Ticket>),
    /// Stores a new name, if the ticket is still in the queue.
    Rewrite(Box<Ticket>),
    Leave(AccountId),
    /// Keeps the account's ticket from being matched, until [`Self::Clear`] removes it. One for a
    /// slow game is left alone.
    End(AccountId),
    Clear(AccountId),
    /// Notes that the account is still there.
    MarkSeen {
        account: AccountId,
        at: Millis,
    },
    /// A conflict unless this very ticket is still in the queue, so that it is used only once.
    Take {
        account: AccountId,
        ticket: Uuid,
    },
}

pub(crate) async fn apply(db: &mut AnyConnection, change: &QueueChange) -> Result<()> {
    let statement = match change {
        QueueChange::Enter(ticket) => query(
            "INSERT INTO queue (account_id, id, since, seen_at, ticket, slow)
             VALUES ($1, $2, $3, $3, $4, $5) ON CONFLICT (account_id)
             DO UPDATE SET id = $2, since = $3, seen_at = $3, ticket = $4, slow = $5, ended = 0",
            &[&ticket.account.id, &ticket.id, &ticket.since, &encode(ticket)?, &ticket.is_slow()],
        ),
        QueueChange::Rewrite(ticket) => query(
            "UPDATE queue SET ticket = $3 WHERE account_id = $1 AND id = $2",
            &[&ticket.account.id, &ticket.id, &encode(ticket)?],
        ),
        QueueChange::Leave(account) => query("DELETE FROM queue WHERE account_id = $1", &[account]),
        QueueChange::End(account) => {
            query("UPDATE queue SET ended = 1 WHERE account_id = $1 AND slow = 0", &[account])
        }
        QueueChange::Clear(account) => {
            query("DELETE FROM queue WHERE account_id = $1 AND ended = 1", &[account])
        }
        QueueChange::MarkSeen { account, at } => {
            query("UPDATE queue SET seen_at = $2 WHERE account_id = $1", &[account, at])
        }
        QueueChange::Take { account, ticket } => {
            let take = "DELETE FROM queue WHERE account_id = $1 AND id = $2 AND ended = 0";
            return query(take, &[account, ticket]).change_rows(1, db).await;
        }
    };
    statement.execute(db).await
}

const SEARCHES: &str = "SELECT a.id, a.name, a.kind, a.administrator, ticket
    FROM queue JOIN accounts AS a ON a.id = account_id
    WHERE ended = 0 AND a.banned = 0 AND a.kind <> 'bot' AND (slow = 1 OR seen_at >= $1)";

#[inline]
fn search(row: &Row) -> Result<Ticket> {
    Ok(Ticket { account: Account::from_row(row)?, ..row.decode("ticket")? })
}

impl Reader<'_> {
    /// A damaged ticket counts as none, so that seeking again replaces it.
    pub async fn ticket(self, account: AccountId) -> Result<Option<Ticket>> {
        let sql = "SELECT account_id, ticket FROM queue WHERE account_id = $1 AND ended = 0";
        Ok(decoded("queue", "ticket", &query(sql, &[&account]).rows(self.pool).await?).pop())
    }

    /// The `most` oldest tickets, each with the time when its account was last seen.
    pub async fn tickets(self, most: i64) -> Result<Vec<(Ticket, Millis)>> {
        let sql = "SELECT account_id, ticket, seen_at FROM queue WHERE ended = 0
                   ORDER BY since LIMIT $1";
        let ticket = |row: &Row| Ok((row.decode("ticket")?, row.get("seen_at")?));
        let rows = query(sql, &[&most]).rows(self.pool).await?;
        Ok(undamaged("queue", &rows, ticket))
    }

    pub async fn ended_searches(self) -> Result<Vec<AccountId>> {
        query("SELECT account_id FROM queue WHERE ended = 1", &[]).all(self.pool).await
    }

    /// The tickets that are open to anyone: those of people and guests who seek a slow game, or
    /// were seen after `seen_since`. Each has its account as it is now.
    pub async fn searches(self, seen_since: Millis, most: u32) -> Result<Vec<Ticket>> {
        let sql = format!("{SEARCHES} ORDER BY slow, a.kind = 'guest', since LIMIT $2");
        let rows = query(AssertSqlSafe(sql), &[&seen_since, &most]).rows(self.pool).await?;
        Ok(undamaged("queue", &rows, search))
    }

    /// One of those.
    pub async fn search(self, id: SearchId, seen_since: Millis) -> Result<Option<Ticket>> {
        let sql = format!("{SEARCHES} AND queue.id = $2");
        let select = query(AssertSqlSafe(sql), &[&seen_since, &id.to_string()]);
        Ok(undamaged("queue", &select.rows(self.pool).await?, search).pop())
    }

    /// How many seek a slow game or, if not `slow`, any other.
    pub async fn queue_length(self, slow: bool) -> Result<i64> {
        query("SELECT count(*) FROM queue WHERE slow = $1", &[&slow]).one(self.pool).await
    }
}
