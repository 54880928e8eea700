//! What organisers do to a round and its tables.

use twister_protocol::{AddTime, Ruling, Swap, TableChoice, TournamentId};

use super::editing::{Edit, InfoResult};
use crate::{
    api::{
        http::routes::{Body, Json, Path, Routes},
        limits::RepeatableAction,
    },
    error::request_error,
    tournament,
};

type RoundPath = Path<(TournamentId, u32)>;

pub(super) fn routes() -> Routes {
    Routes::default()
        .under("/tournaments/{tournament}/rounds/{round}")
        .post("/start", start_round, "start_round", "Opens a paired round's tables")
        .post("/swap", swap, "swap", "Changes a pairing before play")
        .post("/pause", pause::<true>, "pause", "Pauses a table or the round")
        .post("/resume", pause::<false>, "resume", "Resumes a table or the round")
        .post("/time", add_time, "add_time", "Adds to a clock or the time limit")
        .post("/result", rule, "rule", "Adjudicates a game or amends a result")
        .tagged("organisers")
}

async fn start_round(edit: Edit, Path((_, round)): RoundPath) -> InfoResult {
    edit.by_organiser(move |editor, by| editor.start_round(by, round)).await
}

async fn swap(edit: Edit, Path((_, round)): RoundPath, Body(swap): Body<Swap>) -> InfoResult {
    let waiting = tournament::waiting_tables(&edit.app, edit.id).await?;
    edit.by_organiser(move |editor, by| editor.swap(by, round, &swap, &waiting)).await
}

async fn pause<const PAUSED: bool>(
    edit: Edit,
    Path((_, round)): RoundPath,
    Body(at): Body<TableChoice>,
) -> InfoResult {
    edit.limit(RepeatableAction::Clock(edit.id, at.table))?;
    edit.by_organiser(move |editor, by| editor.pause(by, round, &at, PAUSED)).await
}

async fn add_time(
    edit: Edit,
    Path((_, round)): RoundPath,
    Body(time): Body<AddTime>,
) -> InfoResult {
    edit.limit(RepeatableAction::Clock(edit.id, time.table))?;
    let waiting = tournament::waiting_tables(&edit.app, edit.id).await?;
    edit.by_organiser(move |editor, by| editor.add_time(by, round, &time, &waiting)).await
}

async fn rule(edit: Edit, Path((_, round)): RoundPath, Body(ruling): Body<Ruling>) -> InfoResult {
    let last_read = edit.app.tournament_cache.last_read(edit.id, edit.requester.account.id);
    let table = ruling.table;
    let Json(info) =
        edit.by_organiser(move |editor, by| editor.rule(by, round, &ruling, last_read)).await?;
    let pairings = info.rounds.iter().filter(|it| it.number == round).flat_map(|it| &it.tables);
    let mut results = pairings.filter(|it| it.number == table).filter_map(|it| it.result.as_ref());
    if results.any(|result| !result.ruled) {
        return Err(request_error!(Outdated, "ruling-late", table).into());
    }
    Ok(Json(info))
}
