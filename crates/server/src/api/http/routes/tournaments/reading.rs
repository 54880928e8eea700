//! Finding, following and exporting tournaments.

use std::sync::Arc;

use axum::{
    Extension,
    http::header::CONTENT_DISPOSITION,
    response::{IntoResponse, Response},
};
use futures_util::future::ok;
use twister_protocol::{
    ActList, ActQuery, ChangesQuery, ExportQuery, RoundTablesQuery, RoundsQuery, TableList,
    TournamentChanges, TournamentExport, TournamentId, TournamentInfo, TournamentList,
    TournamentQuery,
};
use twister_text::Language;

use super::cache::{CachedResponses, ResponseKind};
use crate::{
    api::http::error::HttpResult,
    api::http::{
        extract::Authentication,
        openapi::Csv,
        routes::{
            AppState, Caller, Json, JsonResult, MaybeCaller, Path, Query, Routes, callers_language,
        },
    },
    app::App,
    error::Result,
    language::Translate,
    tournament::{self, ShownTournament, games_csv, standings_csv},
    util::{json, time::wall_time},
};

/// A round of no more tables than this is read afresh for everyone who asks.
const TABLES_PER_PAGE: u32 = 32;

#[derive(Clone, Copy)]
struct CsvFile {
    name: &'static str,
    kind: ResponseKind,
    write: fn(&TournamentInfo, &Language) -> Result<Vec<u8>>,
}

pub(super) fn routes() -> Routes {
    let csv = |file| move |app, id, query, cached| download(app, id, query, cached, file);
    let standings =
        csv(CsvFile { name: "standings", kind: ResponseKind::StandingsCsv, write: standings_csv });
    let games = csv(CsvFile { name: "games", kind: ResponseKind::GamesCsv, write: games_csv });
    Routes::default()
        .get("/tournaments", list, "tournaments", "Lists public tournaments")
        .get("/me/tournaments", list_own, "own_tournaments", "Lists the caller's")
        .under("/tournaments/{tournament}")
        .get("", show, "tournament", "Tells how a tournament stands")
        .returns::<Json<TournamentInfo>>()
        .get("/changes", changes, "tournament_changes", "Tells what has changed since a version")
        .returns::<Json<TournamentChanges>>()
        .get("/rounds/{round}/tables", tables, "round_tables", "Lists a round's tables in order")
        .returns::<Json<TableList>>()
        .get("/acts", acts, "acts", "Lists what the organisers did")
        .get("/export.json", export, "export", "Gives the whole tournament")
        .returns::<Json<TournamentExport>>()
        .get("/standings.csv", standings, "export_standings", "Gives the standings")
        .returns::<Csv>()
        .get("/games.csv", games, "export_games", "Gives every game and bye")
        .returns::<Csv>()
}

async fn list(
    app: AppState,
    MaybeCaller(caller): MaybeCaller,
    Query(page): Query<TournamentQuery>,
) -> JsonResult<TournamentList> {
    tournament::admit(&app, page.lobby, caller.map(|caller| caller.id)).await?;
    let tournaments = app.store.read().tournaments(None, page).await?;
    Ok(Json(TournamentList::builder().tournaments(tournaments).build()))
}

async fn list_own(
    app: AppState,
    member: Caller,
    Query(page): Query<TournamentQuery>,
) -> JsonResult<TournamentList> {
    let tournaments = app.store.read().tournaments(Some(member.id), page).await?;
    Ok(Json(TournamentList::builder().tournaments(tournaments).build()))
}

async fn show(
    app: AppState,
    Path(id): Path<TournamentId>,
    Query(RoundsQuery { from_round, .. }): Query<RoundsQuery>,
    Extension(caller): Extension<Authentication>,
    cached: CachedResponses,
) -> HttpResult<Response> {
    let info = read(&app, id, caller).await?;
    let first = from_round.unwrap_or(1).clamp(1, info.rounds.len() as u32 + 1);
    let answer = cached.answer(info, ResponseKind::FromRound(first), ok(()), move |info, (), _| {
        let mut info = info.clone();
        info.rounds.retain(|round| round.number >= first);
        Ok(json::bytes(&info))
    });
    answer.await
}

async fn changes(
    app: AppState,
    Path(id): Path<TournamentId>,
    Query(ChangesQuery { since, .. }): Query<ChangesQuery>,
    Extension(caller): Extension<Authentication>,
    cached: CachedResponses,
) -> HttpResult<Response> {
    let info = read(&app, id, caller).await?;
    let older = since.and_then(|since| app.tournament_cache.at(id, since));
    let part = ResponseKind::ChangesSince(older.as_ref().map(|older| older.version));
    let answer = cached.answer(info, part, ok(older), |info, older, language| {
        let older = older.as_ref().map(|older| older.in_language(language));
        let whole =
            || TournamentChanges::builder().version(info.version).whole(info.clone()).build();
        Ok(json::bytes(&older.and_then(|older| info.changes_since(&older)).unwrap_or_else(whole)))
    });
    answer.await
}

async fn tables(
    app: AppState,
    Path((id, round)): Path<(TournamentId, u32)>,
    Query(RoundTablesQuery { page, .. }): Query<RoundTablesQuery>,
    cached: CachedResponses,
) -> HttpResult<Response> {
    let info = tournament::info(&app, id).await?;
    let pairings = &tournament::round(&info, round)?.tables;
    let is_wanted = |number: u32| page.is_none_or(|page| page == number.div_ceil(TABLES_PER_PAGE));
    let wanted = pairings.iter().filter(|pairing| is_wanted(pairing.number));
    let read = tournament::tables(&app, wanted.filter_map(|pairing| pairing.id).collect());
    let list = |tables: Vec<_>, language: &Language| {
        TableList::builder().tables(tables.translated(language)).build()
    };
    if pairings.len() <= TABLES_PER_PAGE as usize {
        return Ok(Json(list(read.await?, callers_language())).into_response());
    }
    let part = ResponseKind::Tables { round, page, second: wall_time() / 1000 };
    cached
        .answer(info, part, read, move |_, tables, language| {
            Ok(json::bytes(&list(tables, language)))
        })
        .await
}

async fn acts(
    app: AppState,
    Path(id): Path<TournamentId>,
    Query(page): Query<ActQuery>,
) -> JsonResult<ActList> {
    tournament::info(&app, id).await?;
    let acts = tournament::acts_in(callers_language(), app.store.read().acts(id, page).await?);
    Ok(Json(ActList::builder().acts(acts).build()))
}

async fn export(
    app: AppState,
    Path(id): Path<TournamentId>,
    Query(query): Query<ExportQuery>,
    Extension(caller): Extension<Authentication>,
    cached: CachedResponses,
) -> HttpResult<Response> {
    let info = read(&app, id, caller).await?;
    let (cached, acts) = (cached.for_export(&query), app.store.read().all_acts(id));
    let answer = cached.answer(info, ResponseKind::Export, acts, |info, acts, language| {
        let acts = tournament::acts_in(language, acts);
        Ok(json::bytes(&TournamentExport::builder().tournament(info.clone()).acts(acts).build()))
    });
    answer.await
}

async fn download(
    app: AppState,
    Path(id): Path<TournamentId>,
    Query(query): Query<ExportQuery>,
    cached: CachedResponses,
    file: CsvFile,
) -> HttpResult<Response> {
    let info = tournament::info(&app, id).await?;
    let write = move |info: &TournamentInfo, (), language: &Language| (file.write)(info, language);
    let csv = cached.for_export(&query).answer(info, file.kind, ok(()), write).await?;
    let attachment = format!("attachment; filename=\"{}.csv\"", file.name);
    Ok(([(CONTENT_DISPOSITION, attachment)], csv).into_response())
}

/// The tournament, noting that its reader has seen this version.
async fn read(
    app: &App,
    id: TournamentId,
    Authentication(reader): Authentication,
) -> Result<Arc<ShownTournament>> {
    let info = tournament::info(app, id).await?;
    if let Ok(reader) = reader {
        app.tournament_cache.note_read(&info, reader.account.id);
    }
    Ok(info)
}
