//! Blocking accounts, a table's chat, and challenges from guests and bots.

use twister_protocol::{AccountId, Blocks, ChallengerChoice, TableId};

use super::{AppState, Body, Caller, Json, JsonResult, Path, Routes, VisibleTable};
use crate::{accounts::blocks, matchmaking::challenges, store::BlockChange, util::time::wall_time};

pub(super) fn routes() -> Routes {
    Routes::default()
        .under("/me")
        .get("/blocks", list, "blocks", "Tells what the caller has blocked")
        .put("/blocks/{account}", block, "block", "Blocks an account and its bots")
        .delete("/blocks/{account}", unblock, "unblock", "Lifts a block")
        .put("/chat-off/{table}", chat_off, "turn_chat_off", "Turns a table's chat off")
        .delete("/chat-off/{table}", chat_on, "turn_chat_on", "Turns it on again")
        .put("/challengers", challengers, "set_challengers", "Sets who may challenge the caller")
}

async fn list(app: AppState, caller: Caller) -> JsonResult<Blocks> {
    Ok(Json(blocks::list(&app.store, caller.id).await?))
}

async fn block(app: AppState, caller: Caller, Path(id): Path<AccountId>) -> JsonResult<Blocks> {
    blocks::block(&app, caller.id, id).await?;
    challenges::decline_unwanted(&app, &caller).await?;
    list(app, caller).await
}

async fn unblock(app: AppState, caller: Caller, Path(id): Path<AccountId>) -> JsonResult<Blocks> {
    blocks::change(&app, caller.id, BlockChange::Unblock(id)).await?;
    list(app, caller).await
}

async fn chat_off(
    app: AppState,
    caller: Caller,
    VisibleTable(table): VisibleTable,
) -> JsonResult<Blocks> {
    let change = BlockChange::ChatOff { table: table.meta.id, at: wall_time() };
    blocks::change(&app, caller.id, change).await?;
    list(app, caller).await
}

async fn chat_on(app: AppState, caller: Caller, Path(id): Path<TableId>) -> JsonResult<Blocks> {
    blocks::change(&app, caller.id, BlockChange::ChatOn(id)).await?;
    list(app, caller).await
}

async fn challengers(
    app: AppState,
    caller: Caller,
    Body(choice): Body<ChallengerChoice>,
) -> JsonResult<Blocks> {
    let change = BlockChange::RegisteredChallengersOnly(choice.registered_only);
    blocks::change(&app, caller.id, change).await?;
    challenges::decline_unwanted(&app, &caller).await?;
    list(app, caller).await
}
