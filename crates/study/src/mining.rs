//! Finding puzzles in games between bots.
//!
//! `greedy` plays both sides. In each of blue's turns, `search` proposes a plan. The solver finds
//! how much of it is sure to score, and any action or load that is not needed is dropped.

use std::collections::BTreeMap;

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};
use twister_rules::{
    Command, Drawing, Event, Game, GameBox, Library, PromptKind, Seat, Settings, SetupError,
    TeamMode, Walkthrough,
};

use crate::{
    attempt::{Attempt, Verdict},
    defence,
    exercise::{LEARNER, drawings, next_seat, score, turn_number},
    puzzle::{PROOF_BUDGET, Puzzle, actor, ask},
    solver::{Solver, is_luck},
};

/// Before these turns nobody is near a point, and after them the game is stuck.
const TURNS: std::ops::Range<u32> = 7..60;
const FEWEST_ACTIONS: usize = 2;
/// How many puzzles of one run may take the same ideas to the same points.
const MOST_ALIKE: u8 = 2;
/// The rows of a room's drawing.
const DRAWING_ROWS: usize = 11;

/// Plays up to `games` duels with the pieces and rooms of `game_box`, and gives at most one puzzle
/// from each, as the text of a case. The same seed gives the same puzzles.
///
/// # Errors
/// No duel can be dealt from that box.
pub fn mine(
    game_box: GameBox,
    seed: u64,
    games: u32,
) -> Result<impl Iterator<Item = String>, SetupError> {
    let mut settings = Settings::default();
    settings.teams = Some(TeamMode::Random);
    settings.boxes = vec![game_box];
    if game_box == GameBox::FireAndBlood {
        // It has rooms, but no team.
        settings.boxes.push(GameBox::Base);
    }
    let setup = Library::builtin().setup("duel", settings)?;
    let (mut seeds, mut found) = (ChaCha8Rng::seed_from_u64(seed), BTreeMap::new());
    Ok((0..games).filter_map(move |_| {
        let mut game = Game::new(setup.clone(), seeds.random());
        drawings(&game).iter().find(|room| room.game_box == game_box)?;
        while let Some(seat) = next_seat(&game).filter(|_| turn_number(&game) < TURNS.end) {
            if let Some((text, puzzle)) = puzzle_in(&game, game_box, seeds.random()) {
                let alike: &mut u8 = found.entry((puzzle.ideas(), puzzle.points)).or_default();
                if *alike < MOST_ALIKE {
                    *alike += 1;
                    return Some(text);
                }
            }
            game.apply(seat, &ask("greedy", &game, seat, seeds.random())?).ok()?;
        }
        None
    }))
}

/// The puzzle of the turn that blue is about to begin, with its highest Action card.
fn puzzle_in(game: &Game, game_box: GameBox, seed: u64) -> Option<(String, Puzzle)> {
    let is_due = game.prompt(LEARNER)?.kind == PromptKind::ActionCard;
    let card = (is_due && TURNS.contains(&turn_number(game))).then(|| game.options(LEARNER))?;
    let mut start = game.clone();
    start.apply(LEARNER, card.last()?).ok()?;

    let (mut plan, hoped) = propose("search", &start, seed)?;
    let easy = (hoped > score(&start)).then(|| propose("greedy", &start, seed))??.1;
    let wins = |goal, plan: &[Command]| Solver::new(&start, goal, PROOF_BUDGET).wins(&start, plan);
    let goal = (easy.max(score(&start)) + 1..=hoped).rev().find(|&goal| wins(goal, &plan))?;
    for index in (0..plan.len()).rev() {
        let mut simpler = plan.clone();
        let action = simpler.remove(index);
        if wins(goal, &simpler) {
            plan = simpler;
        } else if let Command::Move(mut order) = action {
            order.exchanges.clear();
            simpler.insert(index, Command::Move(order));
            plan = if wins(goal, &simpler) { simpler } else { plan };
        }
    }

    let text = write(&start, &play_out(&start, goal, &plan)?)?;
    let puzzle = Puzzle::new(Walkthrough::read_all(&text).ok()?.pop()?, game_box);
    let mut attempt = Attempt::new(&puzzle.exercise);
    puzzle.exercise.solution().try_for_each(|command| attempt.play(command)).ok()?;
    let is_good = attempt.verdict() == Verdict::Solved
        && puzzle.exercise.solution().filter_map(actor).count() >= FEWEST_ACTIONS
        && !attempt.events().iter().any(|it| matches!(it, Event::Fought { winner: None, .. }))
        && opponents_score(attempt.game()) == opponents_score(&start)
        && puzzle.is_sure()
        && puzzle.is_missed_by_greedy();
    is_good.then_some((text, puzzle))
}

/// A bot's actions in this turn, up to any luck, and its score, against an opponent who does nothing.
fn propose(bot: &str, start: &Game, seed: u64) -> Option<(Vec<Command>, u8)> {
    let (mut game, mut plan, mut best) = (start.clone(), Vec::new(), score(start));
    while let Some(seat) = next_seat(&game).filter(|_| turn_number(&game) == turn_number(start)) {
        let command = if seat == LEARNER {
            ask(bot, &game, seat, seed)?
        } else {
            game.default_command(seat)?
        };
        if game.apply(seat, &command).ok()?.iter().any(is_luck) {
            break;
        }
        best = best.max(score(&game));
        plan.extend(actor(&command).map(|_| command));
    }
    Some((plan, best))
}

/// The commands of both sides, when `plan` meets the best defence.
fn play_out(start: &Game, goal: u8, mut plan: &[Command]) -> Option<Vec<(Seat, Command)>> {
    let (mut game, mut commands) = (start.clone(), Vec::new());
    while score(&game) < goal {
        let (seat, command);
        seat = next_seat(&game)?;
        if seat == LEARNER {
            (command, plan) =
                Solver::new(start, goal, PROOF_BUDGET).winning_command(&game, plan)?;
        } else {
            command = defence::by_cost(&game, seat).into_iter().next()?.0;
        }
        game.apply(seat, &command).ok()?;
        commands.push((seat, command));
    }
    Some(commands)
}

fn opponents_score(game: &Game) -> u8 {
    game.position().elevations[0].players[1].score
}

/// A case named by its checksum, so that a player's progress outlasts any change to other puzzles.
fn write(start: &Game, commands: &[(Seat, Command)]) -> Option<String> {
    let position = start.position().to_case(start.setup()).ok()?;
    let (mut lines, mut labels) =
        (position.lines().skip(1), drawings(start).into_iter().map(Drawing::label));
    let mut text = String::new();
    while let Some(line) = lines.next() {
        if line.starts_with("  room ") {
            text += &format!("{line} like {}\n", labels.next()?);
            lines.nth(DRAWING_ROWS - 1);
        } else if !line.starts_with("  expect ") {
            text += &format!("{line}\n");
        }
    }
    text += &Walkthrough::write_steps(start, commands)?;
    Some(format!("case: {:08x}\n{text}", crc32fast::hash(text.as_bytes())))
}
