//! Tournaments in the database.

use serde::de::DeserializeOwned;
use sqlx::{AnyConnection, AssertSqlSafe};
use twister_protocol::{
    Account, AccountId, ActQuery, LobbyId, TournamentId, TournamentQuery, TournamentSummary,
};

use super::{
    FromRow, ROWS_PER_STATEMENT, Reader, Row, accounts::ACCOUNT, decoded, or_empty, page_size,
    query, values,
};
use crate::{
    store::{
        error::{Result, StoreError},
        records::{act::StoredAct, table::TableMeta},
    },
    util::{
        codec::{decode, encode},
        time::Millis,
        workers,
    },
};

/// A tournament's next version: a conflict unless it is still at the one that was read.
pub struct TournamentRow {
    /// 0 for a new tournament.
    pub read_at: u64,
    pub summary: TournamentSummary,
    pub founder: AccountId,
    pub private: bool,
    pub lobby: Option<LobbyId>,
    /// When it next has something to do, in milliseconds since 1970.
    pub due: Option<Millis>,
    pub record: Vec<u8>,
    /// The accounts whose own lists gain and lose it.
    pub joined: Vec<AccountId>,
    pub left: Vec<AccountId>,
    /// The accounts that its acts may name, besides its members.
    pub mentioned: Vec<AccountId>,
    /// New ones, and any that are rewritten.
    pub acts: Vec<(u32, Vec<u8>)>,
}

pub(crate) async fn save(db: &mut AnyConnection, row: &TournamentRow) -> Result<()> {
    let (id, created_at) = (row.summary.id, row.summary.created_at);
    let sql = match row.read_at {
        0 => {
            "INSERT INTO tournaments
                 (id, version, status, private, due, summary, record, founder, lobby, created_at)
             VALUES ($1, $2 + 1, $3, $4, $5, $6, $7, $8, $9, $10)"
        }
        _ => {
            "UPDATE tournaments
             SET version = $2 + 1, status = $3, private = $4, due = $5, summary = $6, record = $7,
                 founder = $8
             WHERE id = $1 AND version = $2"
        }
    };
    let mut write = query(sql, &[&id, &(row.read_at as i64), &row.summary.status]).bind(&[
        &row.private,
        &row.due,
        &encode(&row.summary)?,
        &row.record.as_slice(),
        &row.founder,
    ]);
    if row.read_at == 0 {
        write = write.bind(&[&row.lobby, &created_at]);
    }
    write.change_rows(1, db).await?;

    for joined in row.joined.chunks(ROWS_PER_STATEMENT) {
        let values = values(joined.len(), 3);
        let sql = format!(
            "INSERT INTO tournament_members (account_id, created_at, tournament_id) {values}"
        );
        let insert = joined.iter().fold(query(AssertSqlSafe(sql), &[]), |insert, account| {
            insert.bind(&[account, &created_at, &id])
        });
        insert.execute(db).await?;
    }
    for account in &row.left {
        let sql = "DELETE FROM tournament_members
                   WHERE account_id = $1 AND created_at = $2 AND tournament_id = $3";
        query(sql, &[account, &created_at, &id]).execute(db).await?;
    }
    for account in &row.mentioned {
        let sql = "INSERT INTO tournament_mentions (account_id, tournament_id)
                   SELECT id, $2 FROM accounts WHERE id = $1 ON CONFLICT DO NOTHING";
        query(sql, &[account, &id]).execute(db).await?;
    }
    for (number, act) in &row.acts {
        let sql = "INSERT INTO tournament_acts (tournament_id, number, act) VALUES ($1, $2, $3)
                   ON CONFLICT (tournament_id, number) DO UPDATE SET act = $3";
        query(sql, &[&id, number, act]).execute(db).await?;
    }
    Ok(())
}

/// Part of a game's last commit. Readers take the result from the table's own row, so it counts
/// from this commit on. The new version makes any write fail that was prepared without the result,
/// so none can postpone the due time.
pub(crate) async fn conclude(db: &mut AnyConnection, meta: &TableMeta) -> Result<()> {
    if let Some(fixture) = &meta.fixture {
        let sql = "UPDATE tournaments SET version = version + 1, due = 0 WHERE id = $1";
        query(sql, &[&fixture.tournament]).execute(db).await?;
    }
    Ok(())
}

impl Reader<'_> {
    pub async fn tournament<T>(self, id: TournamentId) -> Result<Option<(T, u64)>>
    where
        T: DeserializeOwned + Send + 'static,
    {
        let sql = "SELECT record, version FROM tournaments WHERE id = $1";
        let row: Option<(Vec<u8>, i64)> = query(sql, &[&id]).optional(self.pool).await?;
        let Some((record, version)) = row else { return Ok(None) };
        let record =
            workers::TOURNAMENTS.run(move || decode(&record)).await.map_err(StoreError::record)?;
        Ok(Some((record?, version as u64)))
    }

    pub async fn tournament_version(self, id: TournamentId) -> Result<Option<u64>> {
        let sql = "SELECT version FROM tournaments WHERE id = $1";
        Ok(query(sql, &[&id]).optional::<i64>(self.pool).await?.map(|version| version as u64))
    }

    pub async fn due_tournaments(self, now: Millis) -> Result<Vec<TournamentId>> {
        query("SELECT id FROM tournaments WHERE due <= $1", &[&now]).all(self.pool).await
    }

    /// The tournaments whose record or acts may name `account`.
    pub async fn tournaments_naming(self, account: AccountId) -> Result<Vec<TournamentId>> {
        let sql = "SELECT tournament_id FROM tournament_members WHERE account_id = $1
                   UNION SELECT tournament_id FROM tournament_mentions WHERE account_id = $1
                   UNION SELECT t.id FROM accounts AS a CROSS JOIN tournaments AS t
                       WHERE a.id = $1 AND unindexed = 1";
        query(sql, &[&account]).all(self.pool).await
    }

    /// The guests without a token who have left a tournament, such as the stand-ins of people who
    /// took their places with their own accounts.
    pub async fn replaced_stand_ins(self, id: TournamentId) -> Result<Vec<Account>> {
        let sql = format!(
            "SELECT {ACCOUNT} FROM tournament_mentions JOIN accounts AS a ON a.id = account_id
             WHERE tournament_id = $1 AND kind = 'guest' AND deleted = 0
             AND NOT EXISTS (SELECT 1 FROM tokens WHERE tokens.account_id = a.id)"
        );
        query(AssertSqlSafe(sql), &[&id]).all(self.pool).await
    }

    /// How many unfinished tournaments `founder` has.
    pub async fn tournaments_founded(self, founder: AccountId) -> Result<i64> {
        let sql = "SELECT count(*) FROM tournaments WHERE founder = $1 AND status <> 'finished'";
        query(sql, &[&founder]).one(self.pool).await
    }

    /// A page of the tournaments that `member` organises or has entered, or else of the public ones
    /// that are in the page's lobby or in none.
    pub async fn tournaments(
        self,
        member: Option<AccountId>,
        page: TournamentQuery,
    ) -> Result<Vec<TournamentSummary>> {
        let (source, (time, id)) = match (member, page.lobby) {
            (Some(_), _) => (
                "tournament_members AS m JOIN tournaments ON id = tournament_id
                 WHERE account_id = $3 AND ($4 = '' OR lobby = $4)",
                ("m.created_at", "tournament_id"),
            ),
            (None, Some(_)) => {
                ("tournaments WHERE private = 0 AND lobby = $3", ("created_at", "id"))
            }
            (None, None) => {
                ("tournaments WHERE private = 0 AND lobby IS NULL", ("created_at", "id"))
            }
        };
        let status =
            page.status.map(|status| format!("AND status = '{status}'")).unwrap_or_default();
        let before = match page.before {
            Some(_) => {
                format!("({time}, {id}) < ((SELECT created_at FROM tournaments WHERE id = $1), $1)")
            }
            None => "$1 = ''".into(),
        };
        let sql = format!(
            "SELECT id, summary FROM {source} {status} AND {before}
             ORDER BY {time} DESC, {id} DESC LIMIT $2"
        );
        let select = query(AssertSqlSafe(sql), &[&or_empty(page.before), &page_size(page.limit)]);
        let select = match (member, page.lobby) {
            (Some(member), lobby) => select.bind(&[&member, &or_empty(lobby)]),
            (None, Some(lobby)) => select.bind(&[&lobby]),
            (None, None) => select,
        };
        Ok(decoded("tournaments", "summary", &select.rows(self.pool).await?))
    }

    /// A page of a tournament's acts, the newest first.
    pub async fn acts(self, id: TournamentId, page: ActQuery) -> Result<Vec<StoredAct>> {
        let sql = "SELECT act FROM tournament_acts WHERE tournament_id = $1 AND number < $2
                   ORDER BY number DESC LIMIT $3";
        let before = page.before.map_or(i64::MAX, i64::from);
        query(sql, &[&id, &before, &page_size(page.limit)]).all(self.pool).await
    }

    pub async fn all_acts(self, id: TournamentId) -> Result<Vec<StoredAct>> {
        let sql = "SELECT act FROM tournament_acts WHERE tournament_id = $1 ORDER BY number";
        query(sql, &[&id]).all(self.pool).await
    }
}

impl FromRow for StoredAct {
    #[inline]
    fn from_row(row: &Row) -> Result<Self> {
        Ok(Self::decode(&row.get::<Vec<u8>>("act")?)?)
    }
}
