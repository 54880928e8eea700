//! Ratings, and the past games of each account.

use std::collections::{BTreeMap, BTreeSet};

use sqlx::{AnyConnection, AssertSqlSafe, Row, any::AnyRow, query, query_scalar};
use twister_protocol::{
    AccountId, AccountKind, Ladder, Leader, LeaderboardQuery, PastGame, PastGameQuery, Rating,
    RatingChange,
};
use uuid::Uuid;

use super::{
    accounts::{ACCOUNT, account},
    error::StoreError,
    read::Reader,
    sql::{page_size, parse, unless_damaged},
};
use crate::{
    clock::{Millis, wall_time},
    codec::decode,
    ratings::{self, Finish, Skill},
    record::Sheet,
};

type Result<T> = std::result::Result<T, StoreError>;
type Skills = BTreeMap<(AccountId, Ladder), Skill>;

/// Rates all the games that end in one transaction, and enters them in their players' profiles.
/// A conflict if one of them is there already.
pub(super) async fn conclude(db: &mut AnyConnection, games: &[&Sheet]) -> Result<()> {
    let mut skills = lock(db, games).await?;
    for sheet in games {
        let changes = rate(sheet, &mut skills);
        let listed = sheet.is_public() || !changes.is_empty();
        for account in accounts(sheet).map(|(account, _)| account) {
            enter(db, sheet, account, listed, changes.get(&account)).await?;
        }
    }
    for ((account, ladder), skill) in skills {
        query(
            "UPDATE ratings SET mean = $3, deviation = $4, games = $5
             WHERE account_id = $1 AND ladder = $2",
        )
        .bind(account.to_string())
        .bind(ladder.to_string())
        .bind(skill.mean)
        .bind(skill.deviation)
        .bind(i64::from(skill.games))
        .execute(&mut *db)
        .await?;
    }
    Ok(())
}

/// Reads the ratings at stake, and holds them until the commit. Every node takes them in the same
/// order, so two that finish games of the same players take turns and cannot deadlock.
async fn lock(db: &mut AnyConnection, games: &[&Sheet]) -> Result<Skills> {
    let mut at_stake = BTreeSet::new();
    for sheet in games.iter().filter(|sheet| sheet.is_rated()) {
        let ladder = ratings::ladder(&sheet.teams);
        at_stake.extend(accounts(sheet).map(|(id, kind)| (id, ladder, kind.to_string())));
    }
    let mut skills = Skills::new();
    for (account, ladder, kind) in at_stake {
        // Unlike FOR UPDATE, this runs on both databases and covers a row that is not there yet.
        let row = query(
            "INSERT INTO ratings (account_id, ladder, kind, mean, deviation, games)
             VALUES ($1, $2, $3, $4, $5, 0)
             ON CONFLICT (account_id, ladder) DO UPDATE SET games = ratings.games
             RETURNING mean, deviation, games",
        )
        .bind(account.to_string())
        .bind(ladder.to_string())
        .bind(kind)
        .bind(Skill::NEW.mean)
        .bind(Skill::NEW.deviation)
        .fetch_one(&mut *db)
        .await?;
        skills.insert((account, ladder), skill(&row)?);
    }
    Ok(skills)
}

/// Changes the skills of a game's players, unless it is unrated.
fn rate(sheet: &Sheet, skills: &mut Skills) -> BTreeMap<AccountId, RatingChange> {
    let Some(result) = sheet.result.as_ref().filter(|_| sheet.is_rated()) else {
        return BTreeMap::new();
    };
    let ladder = ratings::ladder(&sheet.teams);
    let players: Vec<_> = accounts(sheet).map(|(account, _)| account).collect();
    let seats: Vec<_> = (players.iter().zip(&sheet.teams).zip(&result.ranks))
        .map(|((&account, &team), &rank)| Finish { skill: skills[&(account, ladder)], team, rank })
        .collect();
    (players.into_iter().zip(&seats).zip(ratings::after(&seats)))
        .map(|((account, seat), skill)| {
            skills.insert((account, ladder), skill);
            (
                account,
                RatingChange::builder()
                    .ladder(ladder)
                    .before(seat.skill.points())
                    .after(skill.points())
                    .build(),
            )
        })
        .collect()
}

async fn enter(
    db: &mut AnyConnection,
    sheet: &Sheet,
    account: AccountId,
    listed: bool,
    change: Option<&RatingChange>,
) -> Result<()> {
    // Each line is later than the account's last, so that they list in the order they were rated
    // in, whatever the nodes' clocks say.
    query(
        "INSERT INTO past_games (id, table_id, account_id, ended_at, listed,
             ladder, rating_before, rating_after)
         VALUES ($1, $2, $3,
             coalesce((SELECT max(ended_at) + 1 FROM past_games
                       WHERE account_id = $3 AND ended_at >= $4), $4),
             $5, $6, $7, $8)",
    )
    .bind(Uuid::new_v4().to_string())
    .bind(sheet.id.to_string())
    .bind(account.to_string())
    .bind(wall_time())
    .bind(i64::from(listed))
    .bind(change.map(|change| change.ladder.to_string()))
    .bind(change.map(|change| i64::from(change.before)))
    .bind(change.map(|change| i64::from(change.after)))
    .execute(db)
    .await?;
    Ok(())
}

/// The accounts at a table, in the order of their seats.
fn accounts(sheet: &Sheet) -> impl Iterator<Item = (AccountId, AccountKind)> {
    sheet.players.iter().flatten().filter_map(|player| player.account.zip(player.kind))
}

impl Reader<'_> {
    pub(crate) async fn ratings(self, account: AccountId) -> Result<Vec<Rating>> {
        let sql = "SELECT ladder, mean, deviation, games FROM ratings WHERE account_id = $1
                   ORDER BY ladder";
        let rows = query(sql).bind(account.to_string()).fetch_all(self.pool()).await?;
        rows.iter().map(|row| Ok(skill(row)?.on(parse(row.try_get("ladder")?)?))).collect()
    }

    /// The rating of `account`, or the one that everyone starts with.
    pub(crate) async fn rating(self, account: AccountId, ladder: Ladder) -> Result<f64> {
        let sql = "SELECT mean FROM ratings WHERE account_id = $1 AND ladder = $2";
        let select = query_scalar(sql).bind(account.to_string()).bind(ladder.to_string());
        Ok(select.fetch_optional(self.pool()).await?.unwrap_or(Skill::NEW.mean))
    }

    pub(crate) async fn leaders(self, page: LeaderboardQuery) -> Result<Vec<Leader>> {
        // Bans are tested column by column, so that Postgres knows how rare they are and walks
        // the index. Given a sum, it reads every account.
        let sql = format!(
            "SELECT {ACCOUNT}, mean, deviation, games
             FROM ratings AS r JOIN accounts AS a ON a.id = account_id
             WHERE ladder = $1 AND r.kind = $2 AND a.banned = 0 AND NOT EXISTS
                 (SELECT 1 FROM accounts AS o WHERE o.id = a.owner_id AND o.banned = 1)
             ORDER BY mean DESC, account_id LIMIT $3 OFFSET $4"
        );
        let kind = if page.bots { AccountKind::Bot } else { AccountKind::Person };
        let select = query(AssertSqlSafe(sql)).bind(page.ladder.to_string()).bind(kind.to_string());
        let select = select.bind(page_size(page.limit)).bind(i64::from(page.offset));
        let leader = |(row, place)| {
            Ok(Leader::builder()
                .place(place)
                .account(account(row)?)
                .rating(skill(row)?.on(page.ladder))
                .build())
        };
        select.fetch_all(self.pool()).await?.iter().zip(page.offset + 1..).map(leader).collect()
    }

    /// A page of the games of `player`, as `viewer` may see them.
    pub(crate) async fn past_games(
        self,
        player: AccountId,
        viewer: Option<AccountId>,
        page: PastGameQuery,
    ) -> Result<Vec<PastGame>> {
        let before_id = page.before.map(|game| game.to_string()).unwrap_or_default();
        let before_time = if page.before.is_some() {
            let select = query_scalar("SELECT ended_at FROM past_games WHERE id = $1");
            select.bind(&before_id).fetch_optional(self.pool()).await?.unwrap_or(Millis::MIN)
        } else {
            Millis::MAX
        };
        let listed = if viewer == Some(player) { "" } else { "AND listed = 1" };
        let sql = format!(
            "SELECT g.id, table_id, ended_at, ladder, rating_before, rating_after, sheet
             FROM past_games AS g JOIN tables ON tables.id = table_id
             WHERE account_id = $1 {listed} AND (ended_at, g.id) < ($2, $3)
             ORDER BY ended_at DESC, g.id DESC LIMIT $4"
        );
        let select = query(AssertSqlSafe(sql)).bind(player.to_string()).bind(before_time);
        let rows =
            select.bind(before_id).bind(page_size(page.limit)).fetch_all(self.pool()).await?;
        let game = |row: &AnyRow| {
            unless_damaged("tables", row.try_get("table_id").ok()?, past_game(row, player, viewer))?
        };
        Ok(rows.iter().filter_map(game).collect())
    }
}

fn past_game(
    row: &AnyRow,
    player: AccountId,
    viewer: Option<AccountId>,
) -> Result<Option<PastGame>> {
    let sheet: Sheet = decode(&row.try_get::<Vec<u8>, _>("sheet")?)?;
    let played_there = viewer.is_some_and(|viewer| sheet.seat_of(viewer).is_some());
    let table = (sheet.is_public() || played_there).then_some(sheet.id);
    let (Some(seat), Some(result)) = (sheet.seat_of(player), sheet.result) else { return Ok(None) };
    let change = match row.try_get::<Option<String>, _>("ladder")? {
        Some(ladder) => Some(
            RatingChange::builder()
                .ladder(parse(ladder)?)
                .before(row.try_get::<i64, _>("rating_before")? as i32)
                .after(row.try_get::<i64, _>("rating_after")? as i32)
                .build(),
        ),
        None => None,
    };
    Ok(Some(
        PastGame::builder()
            .id(parse(row.try_get("id")?)?)
            .maybe_table(table)
            .ended_at(row.try_get("ended_at")?)
            .scenario(sheet.scenario)
            .players(sheet.players.into_iter().flatten().collect())
            .seat(seat)
            .result(result)
            .maybe_change(change)
            .build(),
    ))
}

fn skill(row: &AnyRow) -> Result<Skill> {
    let games = row.try_get::<i64, _>("games")?.try_into().map_err(StoreError::record)?;
    Ok(Skill { mean: row.try_get("mean")?, deviation: row.try_get("deviation")?, games })
}
