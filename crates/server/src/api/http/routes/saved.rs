//! The teams and terms that an account has saved.

use twister_protocol::{
    CheckedTeamList, SavedQuery, SavedTeam, SavedTeamList, SavedTerms, SavedTermsList,
};

use super::{AppState, Body, Caller, Json, JsonResult, Query, Routes, VisibleTable};
use crate::{
    api::limits::ClientKey,
    saved,
    store::{Change, SavedChange},
    table,
};

pub(super) fn routes() -> Routes {
    Routes::default()
        .get("/tables/{table}/saved-teams", check, "check_teams", "Tells which saved teams fit")
        .under("/me")
        .get("/teams", teams, "saved_teams", "Lists the caller's saved teams")
        .post("/teams", save_team, "save_team", "Saves a team under a name")
        .delete("/teams", delete_team, "delete_team", "Deletes a saved team")
        .get("/terms", terms, "saved_terms", "Lists the caller's favourite terms")
        .post("/terms", save_terms, "save_terms", "Saves terms under a name")
        .delete("/terms", delete_terms, "delete_terms", "Deletes favourite terms")
}

async fn check(
    app: AppState,
    caller: Caller,
    VisibleTable(table): VisibleTable,
) -> JsonResult<CheckedTeamList> {
    let teams = app.store.read().saved_teams(caller.id).await?;
    let deal = table::stored_deal(app.store.read(), table.meta.id).await?;
    let check = move || saved::check_teams(deal.setup, teams);
    let teams = app.run_attempt(ClientKey::Account(caller.id), check).await?;
    Ok(Json(CheckedTeamList::builder().teams(teams).build()))
}

async fn teams(app: AppState, caller: Caller) -> JsonResult<SavedTeamList> {
    Ok(Json(SavedTeamList::builder().teams(app.store.read().saved_teams(caller.id).await?).build()))
}

async fn save_team(
    app: AppState,
    caller: Caller,
    Body(team): Body<SavedTeam>,
) -> JsonResult<SavedTeamList> {
    saved::save_team(&app, caller.id, team).await?;
    teams(app, caller).await
}

async fn delete_team(
    app: AppState,
    caller: Caller,
    Query(query): Query<SavedQuery>,
) -> JsonResult<SavedTeamList> {
    let delete = SavedChange::DeleteTeam(saved::name(&query.name)?);
    app.store.commit(vec![Change::Saved(caller.id, delete)]).await?;
    teams(app, caller).await
}

async fn terms(app: AppState, caller: Caller) -> JsonResult<SavedTermsList> {
    let terms = app.store.read().saved_terms(caller.id).await?;
    Ok(Json(SavedTermsList::builder().terms(terms).build()))
}

async fn save_terms(
    app: AppState,
    caller: Caller,
    Body(new): Body<SavedTerms>,
) -> JsonResult<SavedTermsList> {
    saved::save_terms(&app, caller.id, new).await?;
    terms(app, caller).await
}

async fn delete_terms(
    app: AppState,
    caller: Caller,
    Query(query): Query<SavedQuery>,
) -> JsonResult<SavedTermsList> {
    let delete = SavedChange::DeleteTerms(saved::name(&query.name)?);
    app.store.commit(vec![Change::Saved(caller.id, delete)]).await?;
    terms(app, caller).await
}
