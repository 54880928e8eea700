//! Lessons and puzzles. Only a player's progress needs an account.

use std::collections::BTreeSet;

use axum::Extension;
use twister_protocol::{
    Attempt, AttemptPreview, AttemptState, Exercise, LessonList, Puzzle, PuzzleList, PuzzleQuery,
    SolvedExercises,
};
use twister_rules::Preview;

use super::{AppState, Body, Caller, Json, JsonResult, Path, Query, Routes, callers_language};
use crate::{
    api::limits::ClientKey,
    store::Change,
    study::{attempts, exercises},
};

pub(super) fn routes() -> Routes {
    Routes::default()
        .get("/lessons", lessons, "lessons", "Lists the lessons")
        .get("/puzzles", puzzles, "puzzles", "Lists the puzzles")
        .get("/puzzles/daily", daily_puzzle, "daily_puzzle", "Gives the puzzle of the day")
        .get("/me/progress", progress, "progress", "Lists the exercises that the caller has solved")
        .post("/me/progress", add_progress, "add_progress", "Adds to the caller's solved exercises")
        .under("/exercises/{exercise}")
        .get("", describe, "exercise", "Describes a lesson's step, a puzzle or a piece's position")
        .get("/solution", solution, "solution", "Gives an attempt that reaches the goal")
        .post("/attempt", attempt, "attempt", "Plays and judges an attempt")
        .post("/preview", preview, "preview_attempt", "Previews an attempt's next command")
}

async fn lessons() -> Json<LessonList> {
    Json(LessonList::builder().lessons(exercises::lessons(callers_language())).build())
}

async fn puzzles(Query(page): Query<PuzzleQuery>) -> JsonResult<PuzzleList> {
    Ok(Json(PuzzleList::builder().puzzles(exercises::puzzles(&page)?).build()))
}

async fn daily_puzzle() -> JsonResult<Puzzle> {
    Ok(Json(exercises::daily_puzzle()?))
}

async fn describe(Path(id): Path<String>) -> JsonResult<Exercise> {
    Ok(Json(exercises::describe(exercises::find(&id)?, callers_language())))
}

async fn solution(Path(id): Path<String>) -> JsonResult<Attempt> {
    let commands = exercises::find(&id)?.solution().cloned().collect();
    Ok(Json(Attempt::default().with_commands(commands)))
}

async fn attempt(
    app: AppState,
    Extension(client): Extension<ClientKey>,
    Path(id): Path<String>,
    Body(attempt): Body<Attempt>,
) -> JsonResult<AttemptState> {
    let (exercise, language) = (exercises::find(&id)?, callers_language());
    let play = move || attempts::state(exercise, &attempt.commands, language);
    Ok(Json(app.run_attempt(client, play).await??))
}

async fn preview(
    app: AppState,
    Extension(client): Extension<ClientKey>,
    Path(id): Path<String>,
    Body(asked): Body<AttemptPreview>,
) -> JsonResult<Preview> {
    let exercise = exercises::find(&id)?;
    let play = move || attempts::preview(exercise, &asked.commands, &asked.command);
    Ok(Json(app.run_attempt(client, play).await??))
}

async fn progress(app: AppState, Caller(account): Caller) -> JsonResult<SolvedExercises> {
    let solved = app.store.read().solved_exercises(account.id).await?;
    Ok(Json(SolvedExercises::default().with_solved(solved)))
}

async fn add_progress(
    app: AppState,
    Caller(account): Caller,
    Body(added): Body<SolvedExercises>,
) -> JsonResult<SolvedExercises> {
    let known = added.solved.iter().filter_map(|id| exercises::find(id).ok());
    let exercises: BTreeSet<_> =
        known.filter(|it| it.has_goal()).map(|it| it.id.as_str()).collect();
    app.store.commit(vec![Change::Solve { account: account.id, exercises }]).await?;
    progress(app, Caller(account)).await
}
