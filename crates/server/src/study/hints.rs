//! What the computer would do in a player's place.

use std::time::Duration;

use twister_protocol::{Account, AccountKind, Hint, Status, TableInfo, TableQuery};
use twister_rules::{Game, Viewer};

use crate::{
    app::App,
    error::{Result, request_error},
    store::{Listing, StoreError, StoredStep, TableMeta},
    table::{self, Priority},
};

const LONGEST_WAIT: Duration = Duration::from_secs(20);

/// The game is read from the store, where every acknowledged action is, so any node can answer.
pub(crate) async fn hint(app: &App, meta: &TableMeta, player: &Account) -> Result<Hint> {
    let unseated = || request_error!(NotSeated, "game-not-seated");
    let seat = meta.seat_of(player.id).ok_or_else(unseated)?;
    if !meta.allows_hints(seat) {
        return Err(request_error!(NoHint, "hint-not-here"));
    }
    app.limiters.hint(player.id)?;
    if may_copy_a_game(app, meta, player).await? {
        return Err(request_error!(NoHint, "hint-other-game"));
    }
    let over = || request_error!(NotPlaying, "game-over");
    let game = running_game(app, meta).await?.ok_or_else(over)?;
    let unasked = || request_error!(NoHint, "hint-not-asked");
    let prompt = game.prompt(seat).ok_or_else(unasked)?.id;

    // The bot is given nothing that the player has not been sent, not even by way of its seed.
    let (setup, view, options) =
        (game.setup().clone(), game.view(Viewer::Seat(seat)), game.options(seat));
    let think = move |nodes| {
        let strongest = twister_bots::NAMES.last()?;
        let mut bot = twister_bots::with_budget(strongest, prompt.0.into(), nodes)?;
        Some(bot.choose(&setup, seat, &view, &options))
    };
    let priority = match player.kind {
        AccountKind::Bot => Priority::Background(player.id),
        _ => Priority::Person(player.id),
    };
    let command = app.tables.bot_pool().run(priority, LONGEST_WAIT, think).await.flatten();
    let busy = || request_error!(Unavailable, "hint-busy");
    Ok(Hint::builder().prompt(prompt).command(command.ok_or_else(busy)?).build())
}

async fn running_game(app: &App, meta: &TableMeta) -> Result<Option<Game>> {
    let store = app.store.read();
    let setup = table::stored_deal(store, meta.id).await?.setup;
    let read = store.steps(meta.id, |steps| {
        let mut last = StoredStep::default();
        steps.each(|step| {
            last = step.clone();
            Ok(())
        })?;
        // A game that has been packed keeps no snapshot.
        let snapshot = Some(last.game()).filter(|bytes| !bytes.is_empty());
        snapshot.map(|bytes| Game::load(setup, bytes).map_err(StoreError::record)).transpose()
    });
    Ok(read.await?.filter(|game| game.outcome().is_none()))
}

/// Whether this table could hold the position of a game that the player has on against someone. A
/// case file could hold any, and a step of a finished game only one that started from such a step.
async fn may_copy_a_game(app: &App, meta: &TableMeta, player: &Account) -> Result<bool> {
    let Some(origin) = meta.from else { return Ok(false) };
    let page = TableQuery::default().with_status(Some(Status::Playing)).with_limit(Some(200));
    let tables = app.store.read().list(Listing::Member(player.id), page).await?;
    let is_against_someone = |table: &TableInfo| {
        let mut accounts = table.players.iter().flatten().filter_map(|it| it.account);
        accounts.clone().any(|it| it == player.id)
            && (table.fixture.is_some() || accounts.any(|it| it != player.id))
    };
    let mut games = tables.iter().filter(|table| is_against_someone(table));
    Ok(games.any(|table| origin.seq.is_none() || table.from.is_some()))
}
