//! The teams and terms that each account has saved.

use sqlx::AnyConnection;
use twister_protocol::{AccountId, SavedTeam, SavedTerms};

use super::{Reader, Row, column::Json, query, undamaged};
use crate::store::error::Result;

const TEAM: &str = "team";
const TERMS: &str = "terms";
const SELECT: &str =
    "SELECT name, content FROM saved WHERE account_id = $1 AND kind = $2 ORDER BY name";
const SAVE: &str = "INSERT INTO saved (account_id, kind, name, content) VALUES ($1, $2, $3, $4)
    ON CONFLICT (account_id, kind, name) DO UPDATE SET content = excluded.content";
const DELETE: &str = "DELETE FROM saved WHERE account_id = $1 AND kind = $2 AND name = $3";

/// Saving replaces what has the same name.
pub enum SavedChange {
    SaveTeam(SavedTeam),
    SaveTerms(Box<SavedTerms>),
    DeleteTeam(String),
    DeleteTerms(String),
}

pub(crate) async fn apply(
    db: &mut AnyConnection,
    account: &AccountId,
    change: &SavedChange,
) -> Result<()> {
    let statement = match change {
        SavedChange::SaveTeam(team) => {
            query(SAVE, &[account, &TEAM, &team.name, &Json(team.pieces.clone())])
        }
        SavedChange::SaveTerms(saved) => {
            query(SAVE, &[account, &TERMS, &saved.name, &Json(saved.terms.clone())])
        }
        SavedChange::DeleteTeam(name) => query(DELETE, &[account, &TEAM, name]),
        SavedChange::DeleteTerms(name) => query(DELETE, &[account, &TERMS, name]),
    };
    statement.execute(db).await
}

impl Reader<'_> {
    pub async fn saved_teams(self, account: AccountId) -> Result<Vec<SavedTeam>> {
        let team = |row: &Row| {
            let Json(pieces) = row.get("content")?;
            Ok(SavedTeam::builder().name(row.get("name")?).pieces(pieces).build())
        };
        let rows = query(SELECT, &[&account, &TEAM]).rows(self.pool).await?;
        Ok(undamaged("saved", &rows, team))
    }

    pub async fn saved_terms(self, account: AccountId) -> Result<Vec<SavedTerms>> {
        let terms = |row: &Row| {
            let Json(terms) = row.get("content")?;
            Ok(SavedTerms::builder().name(row.get("name")?).terms(terms).build())
        };
        let rows = query(SELECT, &[&account, &TERMS]).rows(self.pool).await?;
        Ok(undamaged("saved", &rows, terms))
    }
}
