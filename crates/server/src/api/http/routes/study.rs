//! A finished game's analysis and case files, and hints in a game against the computer.

use axum::{
    Extension,
    http::{StatusCode, header::CONTENT_TYPE},
    response::{IntoResponse, Response},
};
use twister_protocol::{Analysis, CaseQuery, Hint};

use super::{
    AppState, Caller, HttpResult, Json, JsonResult, Query, Routes, VisibleTable, callers_language,
};
use crate::{
    api::{
        http::openapi::{Eventually, PlainText},
        limits::ClientKey,
    },
    study::{
        analysis::{self, Answer},
        case_file,
        finished_game::FinishedGame,
        hints,
    },
};

pub(super) fn routes() -> Routes {
    Routes::default()
        .under("/tables/{table}")
        .get("/case", case, "case", "Gives a step of a finished game as a case file")
        .returns::<PlainText>()
        .get("/hint", hint, "hint", "Tells what the computer would do in the caller's place")
        .get("/analysis", analyse, "analysis", "Analyses a finished game")
        .returns::<Eventually<Analysis>>()
}

async fn case(
    app: AppState,
    Extension(client): Extension<ClientKey>,
    VisibleTable(table): VisibleTable,
    Query(query): Query<CaseQuery>,
) -> HttpResult<Response> {
    let game = FinishedGame::load(&app, table).await?;
    Ok(case_file::write(&app, client, game, query, callers_language()).await?.into_response())
}

async fn hint(
    app: AppState,
    Caller(player): Caller,
    VisibleTable(table): VisibleTable,
) -> JsonResult<Hint> {
    Ok(Json(hints::hint(&app, &table.meta, &player).await?))
}

async fn analyse(
    app: AppState,
    Extension(client): Extension<ClientKey>,
    VisibleTable(table): VisibleTable,
) -> HttpResult<Response> {
    Ok(match analysis::ask(&app, client, table).await? {
        Answer::Stored(json) => ([(CONTENT_TYPE, "application/json")], json).into_response(),
        Answer::Underway { percent } => {
            let analysis = Analysis::builder().percent(percent).turns(Vec::new()).build();
            (StatusCode::ACCEPTED, Json(analysis)).into_response()
        }
    })
}
