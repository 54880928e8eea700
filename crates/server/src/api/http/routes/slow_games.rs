//! Standing answers and vacation.

use twister_protocol::{AccountId, NewVacation, StandingAnswers, TableId, Vacation};

use super::{AppState, Body, Caller, Json, JsonResult, Path, Routes};
use crate::{accounts::vacation, app::App, table::TableCall};

pub(super) fn routes() -> Routes {
    Routes::default()
        .get("/me/vacation", show_vacation, "vacation", "Gives the caller's vacation days")
        .post("/me/vacation", begin_vacation, "begin_vacation", "Stops the caller's slow clocks")
        .delete("/me/vacation", end_vacation, "end_vacation", "Starts them again")
        .under("/tables/{table}/standing-answers")
        .get("", show_answers, "standing_answers", "Gives the caller's standing answers")
        .put("", set_answers, "set_standing_answers", "Replaces them")
}

async fn show_vacation(app: AppState, account: Caller) -> JsonResult<Vacation> {
    Ok(Json(vacation::show(&app, account.id).await?))
}

async fn begin_vacation(
    app: AppState,
    account: Caller,
    Body(new): Body<NewVacation>,
) -> JsonResult<Vacation> {
    Ok(Json(vacation::begin(&app, account.id, new.days).await?))
}

async fn end_vacation(app: AppState, account: Caller) -> JsonResult<Vacation> {
    Ok(Json(vacation::end(&app, account.id).await?))
}

async fn show_answers(
    app: AppState,
    account: Caller,
    Path(table): Path<TableId>,
) -> JsonResult<StandingAnswers> {
    ask(&app, table, account.id, None).await
}

async fn set_answers(
    app: AppState,
    account: Caller,
    Path(table): Path<TableId>,
    Body(new): Body<StandingAnswers>,
) -> JsonResult<StandingAnswers> {
    ask(&app, table, account.id, Some(new)).await
}

async fn ask(
    app: &App,
    table: TableId,
    account: AccountId,
    new: Option<StandingAnswers>,
) -> JsonResult<StandingAnswers> {
    let reply = app.tables.find(table).await?.ask(TableCall::StandingAnswers(account, new)).await?;
    Ok(Json(reply.standing_answers.unwrap_or_default()))
}
