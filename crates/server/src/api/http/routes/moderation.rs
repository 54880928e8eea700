//! Reports, moderators' acts, an account's own sanctions, and the administrators' overview.

use twister_protocol::{
    Account, ModerationAct, ModerationActId, ModerationActList, ModerationQuery, NewModerationAct,
    NewReport, Overview, Report, ReportId, ReportList, ReportQuery, Sanctions,
};

use super::{AppState, Body, Caller, Json, JsonResult, Path, Query, Routes, callers_language};
use crate::{
    accounts::{check_administrator, sanctions},
    api::http::extract::CallerEvenIfBanned,
    language::Translate,
    moderation::{self, reports},
};

pub(super) fn routes() -> Routes {
    Routes::default()
        .post("/reports", report, "report", "Reports an account to the administrators")
        .get("/reports", list_reports, "reports", "Lists reports, for an administrator")
        .get("/reports/{report}", show_report, "show_report", "Gives a report with its chat")
        .delete("/reports/{report}", close_report, "close_report", "Closes a report")
        .post("/moderation", perform, "moderate", "Warns, mutes, bans, deletes a line and so on")
        .get("/moderation", list_acts, "moderation_acts", "Lists what moderators have done")
        .get("/me/sanctions", own_sanctions, "sanctions", "Gives the caller's ban, mute or warning")
        .delete("/me/sanctions/{act}", mark_read, "read_sanction", "Marks a warning as read")
        .get("/administration", overview, "overview", "Tells who is online and what is played")
}

async fn report(
    app: AppState,
    Caller(reporter): Caller,
    Body(new): Body<NewReport>,
) -> JsonResult<Report> {
    Ok(Json(reports::add(&app, reporter, new).await?))
}

async fn list_reports(
    app: AppState,
    caller: Caller,
    Query(page): Query<ReportQuery>,
) -> JsonResult<ReportList> {
    check_administrator(&caller)?;
    Ok(Json(ReportList::builder().reports(app.store.read().reports(&page).await?).build()))
}

async fn show_report(
    app: AppState,
    caller: Caller,
    Path(id): Path<ReportId>,
) -> JsonResult<Report> {
    check_administrator(&caller)?;
    Ok(Json(reports::find(&app, id).await?))
}

async fn close_report(
    app: AppState,
    caller: Caller,
    Path(id): Path<ReportId>,
) -> JsonResult<Report> {
    check_administrator(&caller)?;
    Ok(Json(reports::close(&app, &caller, id).await?))
}

async fn perform(
    app: AppState,
    moderator: Caller,
    Body(new): Body<NewModerationAct>,
) -> JsonResult<ModerationAct> {
    Ok(Json(moderation::perform(&app, &moderator, new).await?))
}

async fn list_acts(
    app: AppState,
    moderator: Caller,
    Query(page): Query<ModerationQuery>,
) -> JsonResult<ModerationActList> {
    let acts = moderation::list(&app, &moderator, &page).await?;
    Ok(Json(ModerationActList::builder().acts(acts).build()))
}

async fn own_sanctions(
    app: AppState,
    CallerEvenIfBanned(account): CallerEvenIfBanned,
) -> JsonResult<Sanctions> {
    Ok(Json(sanctions::of(&app.store, account.id).await?))
}

async fn mark_read(
    app: AppState,
    Caller(account): Caller,
    Path(act): Path<ModerationActId>,
) -> JsonResult<Account> {
    sanctions::mark_read(&app, account.id, act).await?;
    Ok(Json(account))
}

async fn overview(app: AppState, caller: Caller) -> JsonResult<Overview> {
    check_administrator(&caller)?;
    let read = app.store.read();
    let (running, games) = read.running_games().await?;
    Ok(Json(
        Overview::builder()
            .online(read.online_count().await?)
            .people(read.online_accounts().await?)
            .running(running)
            .games(games.translated(callers_language()))
            .open_reports(read.open_report_count().await?)
            .build(),
    ))
}
