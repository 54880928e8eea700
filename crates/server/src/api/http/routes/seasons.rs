//! Founding, changing and reading seasons.

use twister_protocol::{
    Reason, SeasonId, SeasonInfo, SeasonList, SeasonQuery, SeasonSummary, SeasonTerms, TournamentId,
};

use super::{AppState, Body, Caller, Json, JsonResult, MaybeCaller, Path, Query, Routes};
use crate::season;

type EventPath = Path<(SeasonId, TournamentId)>;

pub(super) fn routes() -> Routes {
    Routes::default()
        .get("/seasons", list, "seasons", "Lists public seasons")
        .get("/me/seasons", list_own, "own_seasons", "Lists those that the caller runs or plays in")
        .post("/seasons", create, "found_season", "Founds a season")
        .under("/seasons/{season}")
        .get("", show, "season", "Gives a season's events and standings")
        .put("", change_terms, "change_season", "For the founder: replaces the terms")
        .delete("", delete, "delete_season", "Deletes a season, and leaves its tournaments")
        .put("/events/{tournament}", add_event, "add_event", "Adds one's own tournament")
        .delete("/events/{tournament}", remove_event, "remove_event", "Takes a tournament out")
}

async fn list(
    app: AppState,
    MaybeCaller(caller): MaybeCaller,
    Query(page): Query<SeasonQuery>,
) -> JsonResult<SeasonList> {
    let seasons = app.store.read().seasons(caller.map(|caller| caller.id), &page).await?;
    Ok(Json(SeasonList::builder().seasons(seasons).build()))
}

async fn list_own(
    app: AppState,
    member: Caller,
    Query(page): Query<SeasonQuery>,
) -> JsonResult<SeasonList> {
    let seasons = app.store.read().seasons_of(member.id, &page).await?;
    Ok(Json(SeasonList::builder().seasons(seasons).build()))
}

async fn create(
    app: AppState,
    founder: Caller,
    Body(terms): Body<SeasonTerms>,
) -> JsonResult<SeasonInfo> {
    let id = season::create(&app, &founder, terms).await?;
    Ok(Json(season::info(&app, id, Some(founder.id)).await?))
}

async fn show(
    app: AppState,
    MaybeCaller(caller): MaybeCaller,
    Path(id): Path<SeasonId>,
) -> JsonResult<SeasonInfo> {
    Ok(Json(season::info(&app, id, caller.map(|caller| caller.id)).await?))
}

async fn change_terms(
    app: AppState,
    caller: Caller,
    Path(id): Path<SeasonId>,
    Body(terms): Body<SeasonTerms>,
) -> JsonResult<SeasonInfo> {
    season::change_terms(&app, id, &caller, terms).await?;
    Ok(Json(season::info(&app, id, Some(caller.id)).await?))
}

async fn delete(
    app: AppState,
    caller: Caller,
    Path(id): Path<SeasonId>,
    Body(Reason { reason, .. }): Body<Reason>,
) -> JsonResult<SeasonSummary> {
    Ok(Json(season::delete(&app, id, &caller, &reason.unwrap_or_default()).await?))
}

async fn add_event(
    app: AppState,
    caller: Caller,
    Path((id, event)): EventPath,
) -> JsonResult<SeasonInfo> {
    season::add_event(&app, id, caller.id, event).await?;
    Ok(Json(season::info(&app, id, Some(caller.id)).await?))
}

async fn remove_event(
    app: AppState,
    caller: Caller,
    Path((id, event)): EventPath,
) -> JsonResult<SeasonInfo> {
    season::remove_event(&app, id, caller.id, event).await?;
    Ok(Json(season::info(&app, id, Some(caller.id)).await?))
}
