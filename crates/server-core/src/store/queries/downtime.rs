//! The total wall-clock time during which no node was serving. Only differences between two totals
//! mean anything.

use sqlx::AnyConnection;

use super::{Reader, query};
use crate::{store::error::Result, util::time::Millis};

/// Nodes say once a second that they serve. A longer gap than this is downtime.
const LONGEST_GAP: Millis = 3_000;

pub struct Downtime {
    pub total: Millis,
    /// Whether the latest downtime has not yet been recorded as over.
    pub goes_on: bool,
}

pub(crate) async fn note_serving(db: &mut AnyConnection, now: Millis) -> Result<()> {
    let sql = "UPDATE downtime
               SET total = total + CASE WHEN $1 - served_at > $2 THEN $1 - served_at ELSE 0 END,
                   served_at = $1
               WHERE served_at < $1";
    query(sql, &[&now, &LONGEST_GAP]).execute(db).await
}

impl Reader<'_> {
    pub async fn downtime(self, now: Millis) -> Result<Downtime> {
        let (served_at, total): (Millis, Millis) =
            query("SELECT served_at, total FROM downtime", &[]).one(self.pool).await?;
        let gap = Some(now - served_at).filter(|&gap| gap > LONGEST_GAP);
        Ok(Downtime { total: total + gap.unwrap_or(0), goes_on: gap.is_some() })
    }
}
