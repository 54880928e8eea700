//! The analyses of finished games, each as the JSON that is served.

use sqlx::AnyConnection;
use twister_protocol::TableId;

use super::{Reader, decoded, query};
use crate::store::error::Result;

/// Two nodes may both make one, and a damaged one is made again, so the last one stays.
pub(crate) async fn save(db: &mut AnyConnection, table: TableId, analysis: &[u8]) -> Result<()> {
    let sql = "INSERT INTO analyses (table_id, analysis) VALUES ($1, $2)
               ON CONFLICT (table_id) DO UPDATE SET analysis = excluded.analysis";
    query(sql, &[&table, &analysis]).execute(db).await
}

impl Reader<'_> {
    pub async fn analysis(self, table: TableId) -> Result<Option<String>> {
        let select =
            query("SELECT table_id, analysis FROM analyses WHERE table_id = $1", &[&table]);
        Ok(decoded("analyses", "analysis", &select.rows(self.pool).await?).pop())
    }
}
