//! Opening, finding, joining and leaving tables.

use std::sync::Arc;

use axum::{Json, extract::State};
use twister_protocol::{
    ErrorCode, Join, Joined, NewTable, ServerMessage, TableInfo, TableList, TableQuery,
};
use twister_rules::Setup;

use super::{
    error::Failure,
    extract::{At, Body, Caller, Query},
};
use crate::{
    app::App,
    hub::Topic,
    lobby,
    record::{Deal, Sheet},
    store::{Change, Listing},
    table::{self, unknown_table},
};

type Answer<T> = Result<Json<T>, Failure>;

pub(super) async fn open(
    State(app): State<Arc<App>>,
    Caller(host): Caller,
    Body(terms): Body<NewTable>,
) -> Answer<TableInfo> {
    let (sheet, deal) = table::draw_up(&app.library, &host, terms)?;
    lay(&app, &sheet, &deal).await
}

/// Opens a table that has been drawn up.
pub(super) async fn lay(app: &App, sheet: &Sheet, deal: &Deal) -> Answer<TableInfo> {
    let most = app.limits.tables_per_account.get();
    if app.store.read().hosted(sheet.host).await? >= most.into() {
        let cause = format!("An account may host {most} unfinished tables.");
        return Err(ErrorCode::LimitReached.because(cause).into());
    }
    app.store.commit(vec![Change::open(sheet, deal)?]).await?;
    if let Some(lobby) = sheet.lobby {
        app.hub
            .publish(Topic::Lobby(lobby), ServerMessage::Listed { table: Box::new(sheet.info(0)) });
    }
    // The table exists now, so the answer is no error. If a full one cannot start yet, it is due.
    let started = if sheet.is_full() { app.tables.look(sheet.id).await.ok() } else { None };
    Ok(Json(started.unwrap_or_else(|| sheet.info(0))))
}

pub(super) async fn list(
    State(app): State<Arc<App>>,
    Query(page): Query<TableQuery>,
) -> Answer<TableList> {
    Ok(Json(
        TableList::builder().tables(app.store.read().list(Listing::Public, page).await?).build(),
    ))
}

pub(super) async fn list_own(
    State(app): State<Arc<App>>,
    Caller(member): Caller,
    Query(page): Query<TableQuery>,
) -> Answer<TableList> {
    Ok(Json(
        TableList::builder()
            .tables(app.store.read().list(Listing::Member(member.id), page).await?)
            .build(),
    ))
}

pub(super) async fn show(State(app): State<Arc<App>>, At(id): At) -> Answer<TableInfo> {
    let table = app.store.read().table(id).await?.ok_or_else(unknown_table)?;
    Ok(Json(table.sheet.info(table.seq)))
}

pub(super) async fn setup(State(app): State<Arc<App>>, At(id): At) -> Answer<Setup> {
    Ok(Json(app.store.read().deal(id).await?.ok_or_else(unknown_table)?.setup))
}

pub(super) async fn join(
    State(app): State<Arc<App>>,
    Caller(account): Caller,
    At(id): At,
    Body(join): Body<Join>,
) -> Answer<Joined> {
    let table = app.store.read().table(id).await?.ok_or_else(unknown_table)?;
    lobby::admit_to_table(&app, &table.sheet, account.id).await?;
    Ok(Json(Joined::builder().seat(app.tables.join(id, account, join).await?).build()))
}

pub(super) async fn leave(
    State(app): State<Arc<App>>,
    Caller(account): Caller,
    At(id): At,
) -> Answer<TableInfo> {
    Ok(Json(app.tables.leave(id, account.id).await?))
}

pub(super) async fn close(
    State(app): State<Arc<App>>,
    Caller(account): Caller,
    At(id): At,
) -> Answer<TableInfo> {
    Ok(Json(app.tables.close(id, account.id).await?))
}
