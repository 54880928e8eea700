//! Ratings and leaderboards.

use std::collections::{BTreeMap, BTreeSet};

use sqlx::{AnyConnection, AssertSqlSafe};
use twister_protocol::{
    Account, AccountId, AccountKind, Ladder, Leader, LeaderboardQuery, Rating, RatingChange,
    TableId,
};

use super::{FromRow, Reader, Row, accounts::ACCOUNT, page_size, past_games::enter, query};
use crate::{
    ratings::{self, RepeatedGames, SeatResult, Skill},
    store::{error::Result, records::table::TableMeta},
    util::time::{Millis, wall_time},
};

type Skills = BTreeMap<(AccountId, Ladder), Skill>;

/// Rates all the games that end in one transaction, and enters them in their players' profiles.
/// A conflict if one of them is there already.
pub(crate) async fn conclude(db: &mut AnyConnection, games: &[&TableMeta]) -> Result<()> {
    let mut skills = lock(db, games).await?;
    // Nobody wins or loses a game against themselves.
    for meta in games.iter().filter(|meta| !meta.is_solo()) {
        let changes = rate(db, meta, &mut skills).await?;
        let listed = meta.is_public() || !changes.is_empty();
        for account in accounts(meta).map(|(account, _)| account) {
            enter(db, meta, account, listed, changes.get(&account)).await?;
        }
    }
    for ((account, ladder), skill) in skills {
        let sql = "UPDATE ratings SET mean = $3, deviation = $4, games = $5, opponents = $6,
                       provisional = $7
                   WHERE account_id = $1 AND ladder = $2";
        let update = query(sql, &[&account, &ladder, &skill.mean, &skill.deviation, &skill.games]);
        update.bind(&[&skill.opponents, &skill.is_provisional()]).execute(db).await?;
    }
    Ok(())
}

/// Reads the ratings at stake, and holds them until the commit. Every node takes them in the same
/// order, so two that finish games of the same players take turns and cannot deadlock.
async fn lock(db: &mut AnyConnection, games: &[&TableMeta]) -> Result<Skills> {
    let mut at_stake = BTreeSet::new();
    for meta in games.iter().filter(|meta| meta.is_rated()) {
        let ladder = ratings::ladder(&meta.teams);
        at_stake.extend(accounts(meta).map(|(id, kind)| (id, ladder, kind.to_string())));
    }
    let mut skills = Skills::new();
    for (account, ladder, kind) in at_stake {
        // Unlike FOR UPDATE, this runs on both databases and covers a row that is not there yet.
        let upsert = query(
            "INSERT INTO ratings (account_id, ladder, kind, mean, deviation, games)
             VALUES ($1, $2, $3, $4, $5, 0)
             ON CONFLICT (account_id, ladder) DO UPDATE SET games = ratings.games
             RETURNING mean, deviation, games, opponents",
            &[&account, &ladder, &kind, &Skill::NEW.mean, &Skill::NEW.deviation],
        );
        skills.insert((account, ladder), upsert.one(&mut *db).await?);
    }
    Ok(skills)
}

/// Changes the skills of a game's players, unless it is unrated.
async fn rate(
    db: &mut AnyConnection,
    meta: &TableMeta,
    skills: &mut Skills,
) -> Result<BTreeMap<AccountId, RatingChange>> {
    let Some(result) = meta.result.as_ref().filter(|_| meta.is_rated()) else {
        return Ok(BTreeMap::new());
    };
    let (ladder, teams, now) = (ratings::ladder(&meta.teams), &meta.teams, wall_time());
    let players: Vec<_> = accounts(meta).map(|(account, _)| account).collect();
    let seat_result = |((&account, &team), &rank)| SeatResult {
        skill: skills[&(account, ladder)],
        team,
        rank,
        weight: 0.0,
    };
    let mut seats: Vec<_> = players.iter().zip(teams).zip(&result.ranks).map(seat_result).collect();
    for one in 0..seats.len() {
        for other in (0..one).filter(|&other| teams[other] != teams[one]) {
            let earlier = meet(db, [players[one], players[other]], ladder, now).await?;
            for seat in [one, other] {
                let opponents = teams.iter().filter(|&&team| team != teams[seat]).count();
                seats[seat].weight += earlier.unwrap_or_default().weight(now) / opponents as f64;
                seats[seat].skill.opponents += u32::from(earlier.is_none());
            }
        }
    }
    let changes = players.into_iter().zip(&seats).zip(ratings::after(&seats));
    let changes = changes.map(|((account, seat), skill)| {
        skills.insert((account, ladder), skill);
        let change = RatingChange::builder().ladder(ladder).before(seat.skill.points());
        (account, change.after(skill.points()).build())
    });
    Ok(changes.collect())
}

/// Counts a game between two opponents, and returns their earlier ones. The locks on their ratings
/// cover this row too.
async fn meet(
    db: &mut AnyConnection,
    pair: [AccountId; 2],
    ladder: Ladder,
    now: Millis,
) -> Result<Option<RepeatedGames>> {
    let (low, high) = (pair[0].min(pair[1]), pair[0].max(pair[1]));
    let select = "SELECT recent, last_at FROM meetings
                  WHERE account_id = $1 AND opponent_id = $2 AND ladder = $3";
    let row = query(select, &[&low, &high, &ladder]).optional(&mut *db).await?;
    let earlier = row.map(|(recent, last_at)| RepeatedGames { recent, last_at });
    let RepeatedGames { recent, last_at } = earlier.unwrap_or_default().and_one_at(now);
    let upsert = "INSERT INTO meetings (account_id, opponent_id, ladder, recent, last_at)
        VALUES ($1, $2, $3, $4, $5)
        ON CONFLICT (account_id, opponent_id, ladder) DO UPDATE SET recent = $4, last_at = $5";
    query(upsert, &[&low, &high, &ladder, &recent, &last_at]).execute(db).await?;
    Ok(earlier)
}

/// Gives back the points that a game moved, and no longer counts it. Deviations stay as they are.
pub(crate) async fn annul(db: &mut AnyConnection, table: TableId) -> Result<()> {
    let sql = "SELECT account_id, ladder, rating_after - rating_before AS gain FROM past_games
               WHERE table_id = $1 AND ladder IS NOT NULL ORDER BY account_id";
    for row in query(sql, &[&table]).rows(&mut *db).await? {
        let (account, ladder): (AccountId, Ladder) = (row.get("account_id")?, row.get("ladder")?);
        let sql = "UPDATE ratings SET mean = mean - $3, games = games - 1
                   WHERE account_id = $1 AND ladder = $2
                   RETURNING mean, deviation, games, opponents";
        let take_back = query(sql, &[&account, &ladder, &f64::from(row.get::<i32>("gain")?)]);
        let Some(skill) = take_back.optional::<Skill>(&mut *db).await? else { continue };
        let sql = "UPDATE ratings SET provisional = $3 WHERE account_id = $1 AND ladder = $2";
        query(sql, &[&account, &ladder, &skill.is_provisional()]).execute(db).await?;
        let sql = "DELETE FROM ratings WHERE account_id = $1 AND ladder = $2 AND games = 0";
        query(sql, &[&account, &ladder]).execute(db).await?;
    }
    let sql = "UPDATE past_games SET ladder = NULL, rating_before = NULL, rating_after = NULL
               WHERE table_id = $1";
    query(sql, &[&table]).execute(db).await
}

/// The accounts at a table, in the order of their seats.
fn accounts(meta: &TableMeta) -> impl Iterator<Item = (AccountId, AccountKind)> {
    meta.players.iter().flatten().filter_map(|player| player.account.zip(player.kind))
}

impl Reader<'_> {
    pub async fn ratings(self, account: AccountId) -> Result<Vec<Rating>> {
        let sql = "SELECT ladder, mean, deviation, games, opponents FROM ratings
                   WHERE account_id = $1 ORDER BY ladder";
        let rows = query(sql, &[&account]).rows(self.pool).await?;
        rows.iter().map(|row| Ok(Skill::from_row(row)?.on(row.get("ladder")?))).collect()
    }

    /// The rating of `account`, or the one that everyone starts with.
    pub async fn rating(self, account: AccountId, ladder: Ladder) -> Result<f64> {
        let sql = "SELECT mean FROM ratings WHERE account_id = $1 AND ladder = $2";
        Ok(query(sql, &[&account, &ladder]).optional(self.pool).await?.unwrap_or(Skill::NEW.mean))
    }

    pub async fn leaders(self, page: LeaderboardQuery) -> Result<Vec<Leader>> {
        // Bans are tested column by column, so that Postgres knows how rare they are and walks
        // the index. Given a sum, it reads every account.
        let sql = format!(
            "SELECT {ACCOUNT}, mean, deviation, games, opponents
             FROM ratings AS r JOIN accounts AS a ON a.id = account_id
             WHERE ladder = $1 AND r.kind = $2 AND a.banned = 0 AND a.deleted = 0 AND NOT EXISTS
                 (SELECT 1 FROM accounts AS o WHERE o.id = a.owner_id AND o.banned = 1)
             ORDER BY provisional, mean DESC, account_id LIMIT $3 OFFSET $4"
        );
        let kind = if page.bots { AccountKind::Bot } else { AccountKind::Person };
        let limit = page_size(page.limit);
        let select = query(AssertSqlSafe(sql), &[&page.ladder, &kind, &limit, &page.offset]);
        let leader = |(row, place)| {
            let (account, rating) =
                (Account::from_row(row)?, Skill::from_row(row)?.on(page.ladder));
            Ok(Leader::builder().place(place).account(account).rating(rating).build())
        };
        select.rows(self.pool).await?.iter().zip(page.offset + 1..).map(leader).collect()
    }
}

impl FromRow for Skill {
    fn from_row(row: &Row) -> Result<Self> {
        let (games, opponents) = (row.get("games")?, row.get("opponents")?);
        Ok(Self { mean: row.get("mean")?, deviation: row.get("deviation")?, games, opponents })
    }
}
