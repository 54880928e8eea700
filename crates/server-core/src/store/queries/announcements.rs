//! What the organisers of tournaments have announced.

use sqlx::{AnyConnection, AssertSqlSafe};
use twister_protocol::{
    Account, AccountId, Announcement, AnnouncementId, TournamentId, TournamentSummary,
};

use super::{FromRow, Reader, Row, accounts::ACCOUNT, query, undamaged};
use crate::{store::error::Result, util::time::Millis};

pub enum AnnouncementChange {
    Post { id: AnnouncementId, author: AccountId, at: Millis, text: String },
    Delete(AnnouncementId),
}

pub(crate) async fn apply(
    db: &mut AnyConnection,
    tournament: &TournamentId,
    change: &AnnouncementChange,
) -> Result<()> {
    match change {
        AnnouncementChange::Post { id, author, at, text } => {
            let sql = "INSERT INTO announcements (id, tournament_id, author, posted_at, text)
                       VALUES ($1, $2, $3, $4, $5)";
            query(sql, &[id, tournament, author, at, text]).execute(db).await
        }
        AnnouncementChange::Delete(id) => {
            let sql = "DELETE FROM announcements WHERE id = $1 AND tournament_id = $2";
            query(sql, &[id, tournament]).execute(db).await
        }
    }
}

fn select(condition: &str) -> AssertSqlSafe<String> {
    AssertSqlSafe(format!(
        "SELECT n.id AS announcement, n.posted_at, n.text, t.summary, {ACCOUNT}
         FROM announcements AS n JOIN tournaments AS t ON t.id = n.tournament_id
         JOIN accounts AS a ON a.id = n.author
         WHERE {condition} ORDER BY n.posted_at DESC, n.id LIMIT 100"
    ))
}

impl Reader<'_> {
    /// The newest first.
    pub async fn announcements(self, tournament: TournamentId) -> Result<Vec<Announcement>> {
        query(select("n.tournament_id = $1"), &[&tournament]).all(self.pool).await
    }

    /// What others have announced since then in the tournaments of `member`, the newest first.
    pub async fn announcements_for(
        self,
        member: AccountId,
        since: Millis,
    ) -> Result<Vec<Announcement>> {
        let sql = select(
            "n.tournament_id IN (SELECT tournament_id FROM tournament_members WHERE account_id = $1)
             AND n.author <> $1 AND n.posted_at > $2",
        );
        let rows = query(sql, &[&member, &since]).rows(self.pool).await?;
        Ok(undamaged("announcements", &rows, Announcement::from_row))
    }
}

impl FromRow for Announcement {
    #[inline]
    fn from_row(row: &Row) -> Result<Self> {
        let tournament: TournamentSummary = row.decode("summary")?;
        Ok(Self::builder()
            .id(row.get("announcement")?)
            .tournament(tournament.id)
            .tournament_name(tournament.name)
            .by(Account::from_row(row)?)
            .at(row.get("posted_at")?)
            .text(row.get("text")?)
            .build())
    }
}
