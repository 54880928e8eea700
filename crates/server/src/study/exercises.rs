//! The built-in lessons and puzzles, as clients are told of them.

use twister_protocol::{self as wire, Instructions, PuzzleQuery};
use twister_rules::Drawing;
use twister_study::{Collection, Exercise, Puzzle};
use twister_text::{Language, text};

use crate::{
    error::{RequestError, Result, request_error},
    store::page_size,
    util::time::{DAY, wall_time},
};

pub(crate) fn find(id: &str) -> Result<&'static Exercise> {
    Collection::builtin().exercise(id).ok_or_else(unknown)
}

pub(crate) fn lessons(language: &Language) -> Vec<wire::Lesson> {
    let lessons = Collection::builtin().lessons.iter().map(|lesson| {
        wire::Lesson::builder()
            .title(language.message(&lesson.id).unwrap_or_default())
            .basic(lesson.is_basic)
            .steps(lesson.steps.iter().map(|step| step.id.clone()).collect())
            .build()
    });
    lessons.collect()
}

pub(crate) fn puzzles(page: &PuzzleQuery) -> Result<Vec<wire::Puzzle>> {
    let mut puzzles = Collection::builtin().puzzles.iter();
    if page.after.as_ref().is_some_and(|after| !puzzles.any(|it| it.exercise.id == *after)) {
        return Err(request_error!(BadRequest, "puzzle-unknown"));
    }
    Ok(puzzles.take(page_size(page.limit) as usize).map(listing).collect())
}

/// It changes at midnight UTC, on every node alike.
pub(crate) fn daily_puzzle() -> Result<wire::Puzzle> {
    let today = (wall_time() / DAY) as usize;
    Collection::builtin().puzzle_of_day(today).map(listing).ok_or_else(unknown)
}

pub(crate) fn describe(exercise: &Exercise, language: &Language) -> wire::Exercise {
    wire::Exercise::builder()
        .drawings(drawings(exercise, language))
        .destinations(exercise.destinations())
        .maybe_instructions(instructions(&exercise.id, language).filter(|_| exercise.has_goal()))
        .build()
}

fn unknown() -> RequestError {
    request_error!(NotFound, "exercise-unknown")
}

fn listing(puzzle: &Puzzle) -> wire::Puzzle {
    let listing = wire::Puzzle::builder().id(puzzle.exercise.id.clone()).game_box(puzzle.game_box);
    listing.grade(puzzle.grade()).points(puzzle.points).build()
}

fn instructions(key: &str, language: &Language) -> Option<Instructions> {
    let part = |name| language.attribute(key, name);
    let texts = Instructions::builder().idea(language.message(key)?).task(part("task")?);
    Some(texts.retry(part("retry")?).done(part("done")?).build())
}

/// A room that its case draws has no name in any language, so it is given one.
fn drawings(exercise: &Exercise, language: &Language) -> Vec<Drawing> {
    let named = exercise.drawings().into_iter().enumerate().map(|(index, drawing)| {
        let mut drawing = drawing.clone();
        drawing.translate(language);
        if drawing.name == format!("Room {index}") {
            let name = if index == 0 {
                text!("exercise-first-room")
            } else {
                text!("exercise-other-room")
            };
            drawing.name = language.say(&name);
        }
        drawing
    });
    named.collect()
}
