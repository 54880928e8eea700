//! The finished games in each account's profile.

use sqlx::{AnyConnection, AssertSqlSafe};
use twister_protocol::{AccountId, PastGame, PastGameQuery, RatingChange};
use uuid::Uuid;

use super::{FromRow, Reader, Row, or_empty, page_size, query, undamaged};
use crate::{
    store::{error::Result, records::table::TableMeta},
    util::time::{Millis, wall_time},
};

pub(super) async fn enter(
    db: &mut AnyConnection,
    meta: &TableMeta,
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
        &[&Uuid::new_v4(), &meta.id, &account, &wall_time(), &listed],
    )
    .bind(&[&change.map(|it| it.ladder), &change.map(|it| it.before), &change.map(|it| it.after)])
    .execute(db)
    .await
}

impl Reader<'_> {
    /// A page of the games of `player`, as `viewer` may see them.
    pub async fn past_games(
        self,
        player: AccountId,
        viewer: Option<AccountId>,
        page: PastGameQuery,
    ) -> Result<Vec<PastGame>> {
        let before_id = or_empty(page.before);
        let before_time = if page.before.is_some() {
            let select = query("SELECT ended_at FROM past_games WHERE id = $1", &[&before_id]);
            select.optional(self.pool).await?.unwrap_or(Millis::MIN)
        } else {
            Millis::MAX
        };
        let listed = if viewer == Some(player) { "" } else { "AND listed = 1" };
        let sql = format!(
            "SELECT table_id, g.id, ended_at, ladder, rating_before, rating_after, sheet
             FROM past_games AS g JOIN tables ON tables.id = table_id
             WHERE account_id = $1 {listed} AND (ended_at, g.id) < ($2, $3)
             ORDER BY ended_at DESC, g.id DESC LIMIT $4"
        );
        let limit = page_size(page.limit);
        let select = query(AssertSqlSafe(sql), &[&player, &before_time, &before_id, &limit]);
        let rows = select.rows(self.pool).await?;
        let games = undamaged("tables", &rows, |row| past_game(row, player, viewer));
        Ok(games.into_iter().flatten().collect())
    }
}

fn past_game(row: &Row, player: AccountId, viewer: Option<AccountId>) -> Result<Option<PastGame>> {
    let meta = TableMeta::from_row(row)?;
    let played_there = viewer.is_some_and(|viewer| meta.seat_of(viewer).is_some());
    let table = (meta.is_public() || played_there).then_some(meta.id);
    let (Some(seat), Some(result)) = (meta.seat_of(player), meta.result) else { return Ok(None) };
    let change = match row.get("ladder")? {
        Some(ladder) => {
            let change = RatingChange::builder().ladder(ladder).before(row.get("rating_before")?);
            Some(change.after(row.get("rating_after")?).build())
        }
        None => None,
    };
    Ok(Some(
        PastGame::builder()
            .id(row.get("id")?)
            .maybe_table(table)
            .ended_at(row.get("ended_at")?)
            .scenario(meta.scenario)
            .maybe_scenario_name(meta.scenario_name)
            .scenario_names(meta.scenario_names)
            .players(meta.players.into_iter().flatten().collect())
            .seat(seat)
            .result(result)
            .maybe_change(change)
            .build(),
    ))
}
