//! Challenges and the quick-match queue.

use twister_protocol::{
    Activity, Challenge, ChallengeId, ChallengeList, ChallengeQuery, ChallengeStatus, NewChallenge,
    Queued, SearchId, Seek, TableInfo,
};

use super::{
    AppState, Body, Caller, Json, JsonResult, Path, Query, Routes, Viewer, callers_language,
};
use crate::{
    language::Translate,
    matchmaking::{challenges, queue, searches},
    util::time::wall_time,
};

pub(super) fn routes() -> Routes {
    let answer = |status| {
        move |app: AppState, Caller(party), Path(id)| async move {
            JsonResult::Ok(Json(challenges::answer(&app, id, &party, status).await?))
        }
    };
    Routes::default()
        .get("/queue", show_ticket, "queue", "Gives the caller's place")
        .post("/queue", enter, "enter_queue", "Seeks a game")
        .delete("/queue", leave, "leave_queue", "Stops seeking")
        .post(
            "/queue/{search}/accept",
            accept,
            "accept_search",
            "Starts the game that someone seeks",
        )
        .get("/activity", activity, "activity", "Tells who is online, seeks a game or has played")
        .get("/challenges", list, "challenges", "Lists the caller's pending ones")
        .post("/challenges", issue, "issue_challenge", "Challenges an account")
        .under("/challenges/{challenge}")
        .get("", show, "challenge", "Tells what became of it")
        .delete("", answer(ChallengeStatus::Withdrawn), "withdraw_challenge", "Withdraws it")
        .post("/accept", answer(ChallengeStatus::Accepted), "accept_challenge", "Opens its table")
        .post("/decline", answer(ChallengeStatus::Declined), "decline_challenge", "Declines it")
}

async fn issue(
    app: AppState,
    Caller(from): Caller,
    Body(new): Body<NewChallenge>,
) -> JsonResult<Challenge> {
    Ok(Json(challenges::issue(&app, from, new).await?))
}

async fn list(
    app: AppState,
    party: Caller,
    Query(page): Query<ChallengeQuery>,
) -> JsonResult<ChallengeList> {
    let challenges = app.store.read().challenges(party.id, page, wall_time()).await?;
    Ok(Json(ChallengeList::builder().challenges(challenges).build()))
}

async fn show(app: AppState, party: Caller, Path(id): Path<ChallengeId>) -> JsonResult<Challenge> {
    Ok(Json(challenges::find(&app, id, party.id).await?))
}

async fn enter(
    app: AppState,
    Caller(account): Caller,
    Body(seek): Body<Seek>,
) -> JsonResult<Queued> {
    Ok(Json(Queued::builder().entry(queue::enter(&app, account, seek).await?).build()))
}

async fn show_ticket(app: AppState, account: Caller) -> JsonResult<Queued> {
    let ticket = app.store.read().ticket(account.id).await?;
    Ok(Json(Queued::builder().maybe_entry(ticket.as_ref().map(queue::entry)).build()))
}

async fn leave(app: AppState, account: Caller) -> JsonResult<Queued> {
    queue::leave(&app, account.id).await?;
    Ok(Json(Queued::builder().build()))
}

async fn accept(
    app: AppState,
    Caller(account): Caller,
    Path(id): Path<SearchId>,
) -> JsonResult<TableInfo> {
    Ok(Json(searches::accept(&app, id, &account).await?.translated(callers_language())))
}

async fn activity(app: AppState, Viewer(viewer): Viewer) -> JsonResult<Activity> {
    const LATEST_GAMES: usize = 10;
    let store = app.store.read();
    let activity = Activity::builder()
        .online(store.online_count().await?)
        .searches(searches::list(&app, viewer).await?)
        .finished(store.latest_games(LATEST_GAMES).await?.translated(callers_language()));
    Ok(Json(activity.build()))
}
