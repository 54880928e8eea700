//! Opening, finding, joining and leaving tables.

use twister_protocol::{
    Account, ErrorCode, Join, Joined, Leave, ModerationKind, NewTable, Replay, Status, TableId,
    TableInfo, TableList, TableQuery,
};
use twister_rules::Setup;

use super::{
    AppState, Body, Caller, Json, JsonResult, Path, Query, Routes, VisibleTable, callers_language,
    replay,
};
use crate::{
    accounts::permissions,
    api::limits::RepeatableAction,
    app::App,
    error::request_error,
    language::Translate,
    lobby,
    moderation::RecordEntry,
    pubsub::{Topic, frame::Frame},
    store::{Change, Deal, Listing, Place, TableMeta},
    study::play_from,
    table::{self, TableCall},
};

pub(super) fn routes() -> Routes {
    Routes::default()
        .get("/me/tables", list_own, "own_tables", "Lists the caller's tables")
        .get("/me/games", list_by_urgency, "own_games", "Lists them with the most urgent first")
        .get("/tables", list, "tables", "Lists public tables")
        .post("/tables", open, "open_table", "Opens a table")
        .under("/tables/{table}")
        .get("", show, "table", "Tells how a table stands")
        .delete(
            "",
            close,
            "close_table",
            "Closes an open table, or ends a deserted or bots-only game",
        )
        .post("/join", join, "join", "Takes a seat; a full table starts")
        .post("/leave", leave, "leave", "Frees a seat before the start")
        .get("/setup", setup, "setup", "Gives the scenario and drawings")
        .get("/replay", replay::show, "replay", "Gives a finished game's steps")
        .returns::<Json<Replay>>()
}

async fn open(
    app: AppState,
    Caller(host): Caller,
    Body(terms): Body<NewTable>,
) -> JsonResult<TableInfo> {
    let (meta, deal) = play_from::prepare_table(&app, &host, terms).await?;
    open_prepared(&app, &host, &meta, &deal).await
}

/// Stores a prepared table, and starts it if it is full.
pub(super) async fn open_prepared(
    app: &App,
    host: &Account,
    meta: &TableMeta,
    deal: &Deal,
) -> JsonResult<TableInfo> {
    permissions::may_open(app, host, meta.private).await?;
    if meta.lobby.is_some() {
        app.limiters.lobby_change(meta.host)?;
    }
    let permit = app.openings.acquire(meta.host).await;
    if app.tables_left(meta.host).await? == 0 {
        let most = app.limits.tables_per_account;
        return Err(request_error!(LimitReached, "table-limit", most).into());
    }
    app.store.commit(vec![Change::open(meta, deal)?]).await?;
    drop(permit);
    if let Some(lobby) = meta.lobby {
        app.pubsub.publish(Topic::Lobby(lobby), Frame::listed(&meta.info(0)));
    }
    // The table exists now, so this must not fail. If a full one cannot start yet, a background job
    // starts it.
    if meta.is_full()
        && let Ok(started) = app.tables.ask(meta.id, TableCall::Info).await
    {
        return Ok(shown(started));
    }
    Ok(shown(meta.info(0)))
}

async fn list(app: AppState, Query(page): Query<TableQuery>) -> JsonResult<TableList> {
    Ok(listed(app.store.read().list(Listing::Public, page).await?))
}

async fn list_own(
    app: AppState,
    member: Caller,
    Query(page): Query<TableQuery>,
) -> JsonResult<TableList> {
    let mut tables = app.store.read().list(Listing::Member(member.id), page).await?;
    table::add_turns(app.store.read(), &app.tables, member.id, &mut tables).await?;
    Ok(listed(tables))
}

/// The caller's unfinished tables, and then the latest games that have a result.
async fn list_by_urgency(app: AppState, member: Caller) -> JsonResult<TableList> {
    const MOST_UNFINISHED: u32 = 2_000;
    let (store, page) =
        (app.store.read(), TableQuery::default().with_status(Some(Status::Finished)));
    let mut tables = store.unfinished_tables(member.id, MOST_UNFINISHED).await?;
    let finished = store.list(Listing::Member(member.id), page).await?;
    // A game that has ended between the two reads is in both.
    tables.retain(|table| finished.iter().all(|ended| ended.id != table.id));
    tables.extend(finished.into_iter().filter(|table| table.result.is_some()));
    table::add_turns(store, &app.tables, member.id, &mut tables).await?;
    tables.sort_by_key(table::urgency);
    Ok(listed(tables))
}

pub(super) fn listed(tables: Vec<TableInfo>) -> Json<TableList> {
    Json(TableList::builder().tables(tables.translated(callers_language())).build())
}

fn shown(table: TableInfo) -> Json<TableInfo> {
    Json(table.translated(callers_language()))
}

async fn show(VisibleTable(table): VisibleTable) -> Json<TableInfo> {
    shown(table.meta.info(table.seq))
}

async fn setup(app: AppState, VisibleTable(table): VisibleTable) -> JsonResult<Setup> {
    let deal = table::stored_deal(app.store.read(), table.meta.id).await?;
    Ok(Json(deal.setup.translated(callers_language())))
}

async fn join(
    app: AppState,
    Caller(account): Caller,
    Path(id): Path<TableId>,
    Body(join): Body<Join>,
) -> JsonResult<Joined> {
    let table = table::stored(app.store.read(), id).await?;
    lobby::admit_to_table(&app, &table.meta, account.id).await?;
    permissions::may_join(&app, &account, &table.meta).await?;
    let held = table.meta.seat_of(account.id);
    if held.is_none() || join.seat.is_some_and(|wanted| Some(wanted) != held) {
        app.limiters.repeat(account.id, RepeatableAction::JoinTable(id))?;
    }
    Ok(Json(Joined::builder().seat(app.tables.join(id, account, join).await?).build()))
}

async fn leave(
    app: AppState,
    account: Caller,
    VisibleTable(table): VisibleTable,
    Body(leave): Body<Leave>,
) -> JsonResult<TableInfo> {
    let call = match leave.seat {
        Some(seat) => TableCall::Free(account.id, seat),
        None => TableCall::Leave(account.id),
    };
    Ok(shown(app.tables.ask(table.meta.id, call).await?))
}

async fn close(app: AppState, account: Caller, Path(id): Path<TableId>) -> JsonResult<TableInfo> {
    match app.tables.ask(id, TableCall::Close(account.id)).await {
        Err(refusal) if refusal.is(ErrorCode::NotHost) && account.administrator => {
            let host = table::stored(app.store.read(), id).await?.meta.host;
            let closed = app.tables.ask(id, TableCall::Close(host)).await?;
            let entry = RecordEntry::new(ModerationKind::Close, &account, None);
            entry.at(Some(Place::Table(id))).commit(&app).await?;
            Ok(shown(closed))
        }
        closed => Ok(shown(closed?)),
    }
}
