//! Entering the people of a spreadsheet, and seeing first who they would be.

use std::sync::Arc;

use axum::extract::Request;
use twister_protocol::{Account, ImportPreview, ImportQuery, Imported, TournamentId};

use crate::{
    api::http::{
        extract::bytes,
        openapi::Spreadsheet,
        routes::{
            Address, AppState, Caller, Json, JsonResult, Path, Query, Routes, callers_language,
        },
    },
    app::App,
    error::{Result, request_error},
    tournament::{self, EntrantList, LARGEST_FILE, TournamentEditor},
    util::workers,
};

pub(super) fn routes() -> Routes {
    Routes::default()
        .under("/tournaments/{tournament}")
        .post("/import", import, "import", "Enters the people of a spreadsheet")
        .takes::<Spreadsheet>()
        .post("/import/preview", preview, "preview_import", "Shows whom it would enter")
        .takes::<Spreadsheet>()
        .tagged("organisers")
}

async fn import(
    app: AppState,
    Caller(caller): Caller,
    Address(address): Address,
    Path(id): Path<TournamentId>,
    Query(query): Query<ImportQuery>,
    request: Request,
) -> JsonResult<Imported> {
    let list = read(&app, id, &caller, query, request).await?;
    let limits = Arc::clone(&app);
    let import = move |editor: &mut TournamentEditor| {
        let imported = editor.import(&editor.organiser(&caller)?, &list)?;
        imported.links.iter().try_for_each(|_| limits.limiters.guest(address))?;
        Ok(imported)
    };
    Ok(Json(tournament::change(&app, id, import).await?))
}

async fn preview(
    app: AppState,
    Caller(caller): Caller,
    Path(id): Path<TournamentId>,
    Query(query): Query<ImportQuery>,
    request: Request,
) -> JsonResult<ImportPreview> {
    let list = read(&app, id, &caller, query, request).await?;
    let preview = move |editor: &mut TournamentEditor| {
        Ok(editor.preview_import(&editor.organiser(&caller)?, &list))
    };
    Ok(Json(tournament::dry_run(&app, id, preview).await?))
}

async fn read(
    app: &App,
    id: TournamentId,
    caller: &Account,
    query: ImportQuery,
    request: Request,
) -> Result<EntrantList> {
    let file = bytes(LARGEST_FILE, request, app).await?;
    let info = tournament::info(app, id).await?;
    info.check_organiser(caller.id)?;
    let permit = app.imports.acquire(caller.id).await;
    let language = callers_language();
    let read = workers::FILES.run(move || {
        let _permit = permit;
        EntrantList::read(&file, &query, info.teams, language)
    });
    read.await.map_err(|_| request_error!(BadRequest, "import-damaged"))
}
