//! Finding, following and exporting tournaments.

use std::sync::Arc;

use axum::{
    Json,
    extract::State,
    http::header::{CONTENT_DISPOSITION, CONTENT_TYPE},
    response::{IntoResponse, Response},
};
use twister_protocol::{
    ActList, ActQuery, RoundsQuery, TableList, TournamentExport, TournamentId, TournamentInfo,
    TournamentList, TournamentQuery,
};

use super::Answer;
use crate::{
    app::App,
    http::{
        error::Failure,
        extract::{Caller, MaybeCaller, Path, Query},
    },
    tournament,
};

pub(super) async fn list(
    State(app): State<Arc<App>>,
    MaybeCaller(caller): MaybeCaller,
    Query(page): Query<TournamentQuery>,
) -> Answer<TournamentList> {
    tournament::admit(&app, page.lobby, caller.map(|caller| caller.id)).await?;
    Ok(Json(
        TournamentList::builder()
            .tournaments(app.store.read().tournaments(None, page).await?)
            .build(),
    ))
}

pub(super) async fn list_own(
    State(app): State<Arc<App>>,
    Caller(member): Caller,
    Query(page): Query<TournamentQuery>,
) -> Answer<TournamentList> {
    let tournaments = app.store.read().tournaments(Some(member.id), page).await?;
    Ok(Json(TournamentList::builder().tournaments(tournaments).build()))
}

pub(super) async fn show(
    State(app): State<Arc<App>>,
    Path(id): Path<TournamentId>,
    Query(RoundsQuery { from_round, .. }): Query<RoundsQuery>,
) -> Answer<TournamentInfo> {
    let mut info = Arc::unwrap_or_clone(tournament::info(&app, id).await?);
    info.rounds.retain(|round| Some(round.number) >= from_round);
    Ok(Json(info))
}

pub(super) async fn tables(
    State(app): State<Arc<App>>,
    Path((id, round)): Path<(TournamentId, u32)>,
) -> Answer<TableList> {
    Ok(Json(TableList::builder().tables(tournament::round_tables(&app, id, round).await?).build()))
}

pub(super) async fn acts(
    State(app): State<Arc<App>>,
    Path(id): Path<TournamentId>,
    Query(page): Query<ActQuery>,
) -> Answer<ActList> {
    tournament::info(&app, id).await?;
    Ok(Json(ActList::builder().acts(app.store.read().acts(id, page).await?).build()))
}

pub(super) async fn export(
    State(app): State<Arc<App>>,
    Path(id): Path<TournamentId>,
) -> Answer<TournamentExport> {
    let tournament = Arc::unwrap_or_clone(tournament::info(&app, id).await?);
    Ok(Json(
        TournamentExport::builder()
            .tournament(tournament)
            .acts(app.store.read().all_acts(id).await?)
            .build(),
    ))
}

pub(super) async fn standings(
    State(app): State<Arc<App>>,
    Path(id): Path<TournamentId>,
) -> Result<Response, Failure> {
    let info = tournament::info(&app, id).await?;
    Ok(download("standings", tournament::standings_csv(&info)?))
}

pub(super) async fn games(
    State(app): State<Arc<App>>,
    Path(id): Path<TournamentId>,
) -> Result<Response, Failure> {
    let info = tournament::info(&app, id).await?;
    Ok(download("games", tournament::games_csv(&info)?))
}

fn download(name: &str, csv: Vec<u8>) -> Response {
    let attachment = [(CONTENT_DISPOSITION, format!("attachment; filename=\"{name}.csv\""))];
    ([(CONTENT_TYPE, "text/csv; charset=utf-8")], attachment, csv).into_response()
}
