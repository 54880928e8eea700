//! Seasons, and which tournaments each holds.

use sqlx::{AnyConnection, AssertSqlSafe};
use twister_protocol::{
    Account, AccountId, SeasonId, SeasonQuery, SeasonSummary, SeasonTerms, TournamentId,
};

use super::{
    FromRow, Reader, Row,
    accounts::{ACCOUNT, BANNED_OR_DELETED},
    column::Json,
    or_empty, page_size, query, undamaged,
};
use crate::{store::error::Result, util::time::Millis};

const SEASONS: &str = "seasons AS s JOIN accounts AS a ON a.id = s.founder";

pub enum SeasonChange {
    Add {
        founder: AccountId,
        terms: SeasonTerms,
        at: Millis,
    },
    SetTerms(SeasonTerms),
    SetFounder(AccountId),
    Delete,
    /// A conflict if the season has been deleted.
    AddEvent(TournamentId),
    RemoveEvent(TournamentId),
}

pub(crate) async fn apply(
    db: &mut AnyConnection,
    season: &SeasonId,
    change: &SeasonChange,
) -> Result<()> {
    let statement = match change {
        SeasonChange::Add { founder, terms, at } => {
            let sql = "INSERT INTO seasons (id, founder, created_at, private, terms)
                       VALUES ($1, $2, $3, $4, $5)";
            query(sql, &[season, founder, at, &terms.private, &Json(terms.clone())])
        }
        SeasonChange::SetTerms(terms) => {
            let sql = "UPDATE seasons SET private = $2, terms = $3 WHERE id = $1";
            query(sql, &[season, &terms.private, &Json(terms.clone())])
        }
        SeasonChange::SetFounder(founder) => {
            query("UPDATE seasons SET founder = $2 WHERE id = $1", &[season, founder])
        }
        SeasonChange::Delete => query("DELETE FROM seasons WHERE id = $1", &[season]),
        SeasonChange::AddEvent(event) => {
            let sql = "INSERT INTO season_events (season_id, tournament_id) VALUES ($1, $2)
                       ON CONFLICT DO NOTHING";
            query(sql, &[season, event])
        }
        SeasonChange::RemoveEvent(event) => {
            let sql = "DELETE FROM season_events WHERE season_id = $1 AND tournament_id = $2";
            query(sql, &[season, event])
        }
    };
    statement.execute(db).await
}

impl Reader<'_> {
    pub async fn season(self, id: SeasonId) -> Result<Option<SeasonSummary>> {
        let sql = format!("SELECT s.id AS season, terms, {ACCOUNT} FROM {SEASONS} WHERE s.id = $1");
        query(AssertSqlSafe(sql), &[&id]).optional(self.pool).await
    }

    /// A season's tournaments with their versions, the oldest first.
    pub async fn season_events(self, id: SeasonId) -> Result<Vec<(TournamentId, i64)>> {
        let sql = "SELECT id, version FROM season_events JOIN tournaments ON id = tournament_id
                   WHERE season_id = $1 ORDER BY created_at, id";
        query(sql, &[&id]).all(self.pool).await
    }

    /// Those of a season's tournaments that `member` organises or has entered.
    pub async fn season_events_of(
        self,
        id: SeasonId,
        member: AccountId,
    ) -> Result<Vec<TournamentId>> {
        let sql = "SELECT tournament_id FROM season_events JOIN tournament_members
                   USING (tournament_id) WHERE season_id = $1 AND account_id = $2";
        query(sql, &[&id, &member]).all(self.pool).await
    }

    pub async fn seasons_founded(self, founder: AccountId) -> Result<Vec<SeasonId>> {
        query("SELECT id FROM seasons WHERE founder = $1", &[&founder]).all(self.pool).await
    }

    /// A page of the seasons that `member` founded or has an event in.
    pub async fn seasons_of(
        self,
        member: AccountId,
        page: &SeasonQuery,
    ) -> Result<Vec<SeasonSummary>> {
        let own = "s.id IN (SELECT id FROM seasons WHERE founder = $4
                       UNION SELECT season_id FROM season_events JOIN tournament_members
                       USING (tournament_id) WHERE account_id = $4)";
        self.seasons_where(own, Some(member), page).await
    }

    /// A page of the public seasons. The members of the page's tournament get its private ones too.
    pub async fn seasons(
        self,
        reader: Option<AccountId>,
        page: &SeasonQuery,
    ) -> Result<Vec<SeasonSummary>> {
        let visible = match page.tournament {
            Some(_) => "(private = 0 OR EXISTS (SELECT 1 FROM tournament_members
                     WHERE account_id = $4 AND tournament_id = $3))"
                .into(),
            // Postgres wants every parameter used.
            None => format!("private = 0 AND NOT {BANNED_OR_DELETED} AND $4 = $4"),
        };
        self.seasons_where(&visible, reader, page).await
    }

    async fn seasons_where(
        self,
        condition: &str,
        reader: Option<AccountId>,
        page: &SeasonQuery,
    ) -> Result<Vec<SeasonSummary>> {
        let before = match page.before {
            Some(_) => {
                "(s.created_at, s.id) < ((SELECT created_at FROM seasons WHERE id = $1), $1)"
            }
            None => "$1 = ''",
        };
        let holding = match page.tournament {
            Some(_) => "s.id IN (SELECT season_id FROM season_events WHERE tournament_id = $3)",
            None => "$3 = ''",
        };
        let sql = format!(
            "SELECT s.id AS season, terms, {ACCOUNT} FROM {SEASONS}
             WHERE {condition} AND {before} AND {holding}
             ORDER BY s.created_at DESC, s.id DESC LIMIT $2"
        );
        let select = query(AssertSqlSafe(sql), &[&or_empty(page.before), &page_size(page.limit)])
            .bind(&[&or_empty(page.tournament), &or_empty(reader)]);
        Ok(undamaged("seasons", &select.rows(self.pool).await?, SeasonSummary::from_row))
    }
}

impl FromRow for SeasonSummary {
    #[inline]
    fn from_row(row: &Row) -> Result<Self> {
        let (Json(terms), founder) = (row.get("terms")?, Account::from_row(row)?);
        Ok(Self::builder().id(row.get("season")?).founder(founder).terms(terms).build())
    }
}
