//! Each account's latest vacation and its bank of days.

use sqlx::AnyConnection;
use twister_protocol::{AccountId, TableId};

use super::{FromRow, Reader, Row, query};
use crate::{store::error::Result, util::time::Millis};

/// The default is that of an account that has never been away.
#[derive(Clone, Copy, Default)]
pub struct StoredVacation {
    pub ends_at: Millis,
    /// When the bank will be full again.
    pub full_at: Millis,
    pub version: i64,
}

pub enum VacationChange {
    /// A conflict unless the stored row is of the version before.
    Save(StoredVacation),
    /// Notes that the account's tables have heard of this version.
    Delivered { version: i64 },
}

impl FromRow for StoredVacation {
    fn from_row(row: &Row) -> Result<Self> {
        let (ends_at, full_at) = (row.get("ends_at")?, row.get("full_at")?);
        Ok(Self { ends_at, full_at, version: row.get("version")? })
    }
}

pub(crate) async fn apply(
    db: &mut AnyConnection,
    account: AccountId,
    change: &VacationChange,
) -> Result<()> {
    match change {
        VacationChange::Save(StoredVacation { ends_at, full_at, version }) => {
            let sql = "INSERT INTO vacations (account_id, ends_at, full_at, version, delivered)
                       VALUES ($1, $2, $3, $4, 0)
                       ON CONFLICT (account_id) DO UPDATE
                       SET ends_at = $2, full_at = $3, version = $4, delivered = 0
                       WHERE vacations.version = $4 - 1";
            query(sql, &[&account, ends_at, full_at, version]).change_rows(1, db).await
        }
        VacationChange::Delivered { version } => {
            let sql = "UPDATE vacations SET delivered = 1 WHERE account_id = $1 AND version = $2";
            query(sql, &[&account, version]).execute(db).await
        }
    }
}

impl Reader<'_> {
    pub async fn vacation(self, account: AccountId) -> Result<StoredVacation> {
        let sql = "SELECT ends_at, full_at, version FROM vacations WHERE account_id = $1";
        Ok(query(sql, &[&account]).optional(self.pool).await?.unwrap_or_default())
    }

    /// When the latest vacation of each member of a table ends, or ended.
    pub(crate) async fn vacations_at(self, table: TableId) -> Result<Vec<(AccountId, Millis)>> {
        let sql = "SELECT account_id, ends_at FROM members JOIN vacations USING (account_id)
                   WHERE table_id = $1 ORDER BY account_id";
        query(sql, &[&table]).all(self.pool).await
    }

    /// Some accounts whose tables have yet to hear of a change, each with its version.
    pub async fn undelivered_vacations(self) -> Result<Vec<(AccountId, i64)>> {
        let sql = "SELECT account_id, version FROM vacations WHERE delivered = 0 LIMIT 16";
        query(sql, &[]).all(self.pool).await
    }
}
