//! What follows from a command: the answers that it asks of every seat, up to the next action.

use twister_rules::{Command, Figure, Game, Power, Prompt, PromptKind, Seat};

use super::{
    combat,
    course::Course,
    judge::{Judge, Verdict},
};
use crate::{
    board::{elevation_of, restlessness},
    choice::{best_square, next_to_put},
};

/// How many ways a room is imagined before it is revealed.
const GLIMPSES: u8 = 3;
/// A reveal is progress, which a game that is stuck needs.
const CURIOSITY: f32 = 0.5;
/// A command must gain this much to be better than a pass.
pub(super) const WORTHWHILE: f32 = 0.004;

/// The game after the judging seat's `command`, and how much better the command is on average than
/// in this game. None if it is refused.
pub(super) fn of(judge: &mut Judge, game: &Game, command: &Command) -> Option<(Game, f32)> {
    let (mut game, mut luck) = (game.clone(), 0.0);
    game.apply(judge.seat, command).ok()?;
    while let Some(Prompt { seat, kind, .. }) = question(judge, &game) {
        if kind == PromptKind::CombatCard {
            let (fought, better) = combat::expect(judge, &game)?;
            (game, luck) = (fought, luck + better);
        } else {
            let answer = answer(judge, &game, seat, kind).or_else(|| game.default_command(seat))?;
            game.apply(seat, &answer).ok()?;
        }
    }
    Some((game, luck))
}

/// The same for an action. Of what a reveal brings out, only a share counts as its doing.
pub(super) fn of_action(judge: &mut Judge, game: &Game, action: &Command) -> Option<(Game, f32)> {
    let (next, luck) = of(judge, game, action)?;
    let Command::Reveal { .. } = action else { return Some((next, luck)) };
    let brought_out = judge.verdict(next.clone()).stop - judge.verdict(game.clone()).stop;
    Some((next, luck - (1.0 - judge.aims.weights.disclosure) * brought_out))
}

/// What an answer to some other prompt than the choice of an action is worth.
pub(super) fn worth(judge: &mut Judge, game: &Game, command: &Command) -> Option<f32> {
    let (game, luck) = of(judge, game, command)?;
    let effort = if *command == (Command::Pass {}) { 0.0 } else { WORTHWHILE };
    Some(judge.verdict(game).go_on + luck - effort)
}

/// What a reveal adds to a position, on average.
pub(super) fn reveal_worth(judge: &mut Judge, before: &Verdict, reveal: &Command) -> Option<f32> {
    let &Command::Reveal { room, .. } = reveal else { return None };
    let (elevation, mut sum) = (elevation_of(&before.view, judge.seat)?, 0.0);
    for _ in 0..GLIMPSES {
        let guess = judge.sample(&before.view)?;
        let (revealed, _) = of(judge, &guess, reveal)?;
        sum += judge.verdict(revealed).stop;
    }
    let tokens = elevation.face_down.iter().filter(|token| token.room == Some(room)).count();
    let weights = &judge.aims.weights;
    Some(
        weights.disclosure * (sum / f32::from(GLIMPSES) - before.stop)
            + weights.discovery
            + weights.placement * tokens as f32
            + CURIOSITY * restlessness(elevation),
    )
}

/// The Action card that `command` plays.
pub(super) fn action_card(command: &Command) -> Option<u8> {
    match *command {
        Command::ActionCard { card } => Some(card),
        _ => None,
    }
}

/// The prompt that keeps the judging seat's board from its next action, if there is one.
fn question(judge: &Judge, game: &Game) -> Option<Prompt> {
    game.prompts().find(|prompt| {
        !matches!(prompt.kind, PromptKind::Action | PromptKind::ActionCard)
            && judge.setup.elevation(prompt.seat) == judge.setup.elevation(judge.seat)
    })
}

/// The answer that a seat is expected to give, where that is not the default.
fn answer(judge: &Judge, game: &Game, seat: Seat, kind: PromptKind) -> Option<Command> {
    let options = game.options(seat);
    if kind == PromptKind::Put {
        return place(judge, game, seat, &options);
    }
    let helps = |power| match power {
        Power::Support | Power::Wield | Power::Confuse | Power::Leave => true,
        Power::DrinkStrength => seat == judge.seat,
        // Ice and light are laid as far as they go.
        _ => kind == PromptKind::Spread,
    };
    options.into_iter().find(|option| matches!(option, Command::Use(order) if helps(order.power)))
}

/// A quick placement: the seat's own characters as near to their goals as can be, others as far.
fn place(judge: &Judge, game: &Game, seat: Seat, options: &[Command]) -> Option<Command> {
    let view = judge.view(game);
    let token = next_to_put(elevation_of(&view, seat)?, seat, options)?;
    let (character, board) = (token.piece.character()?, judge.board(game, &view)?);
    let sign = if token.owner == Some(seat) { -1.0 } else { 1.0 };
    let mut course = None;
    best_square(token.id, options, |at| {
        let figure = Figure::new(token.id, character, token.owner, at);
        let course = course.get_or_insert_with(|| Course::of(&board, &figure)).as_ref()?;
        Some(sign * board.layout.maze.distance(&course.distances, at))
    })
}
