//! What follows from a command: the answers that it asks of every seat, up to the next action.

use twister_rules::{Command, Game, Power, Prompt, PromptKind, Seat, Square, View};

use super::{combat, judge::Judge, race, stage::restlessness};
use crate::{board::figure::Figure, choice::square_for};

/// How many ways a room is imagined before it is revealed.
const GLIMPSES: u8 = 3;
/// The share that counts of what a reveal brings out. Most of it would come out sooner or later.
const DISCLOSURE: f32 = 0.35;
/// What a reveal is worth besides, and for each token that the revealer gets to place.
const DISCOVERY: f32 = 0.12;
const PLACEMENT: f32 = 0.04;
/// A reveal is progress, which a game that is stuck needs.
const CURIOSITY: f32 = 0.5;
/// A command must gain this much to be better than a pass.
pub(super) const WORTHWHILE: f32 = 0.004;

pub(super) struct Sequel {
    pub(super) game: Game,
    /// How much better the command is on average than in this game.
    pub(super) luck: f32,
}

/// The game after the judging seat's `command`; none if it is refused.
pub(super) fn of(judge: &mut Judge, game: &Game, command: &Command) -> Option<Sequel> {
    let mut sequel = Sequel { game: game.clone(), luck: 0.0 };
    sequel.game.apply(judge.seat, command).ok()?;
    while let Some(Prompt { seat, kind, .. }) = question(judge, &sequel.game) {
        let game = &mut sequel.game;
        if kind == PromptKind::CombatCard {
            let (fought, luck) = combat::expect(judge, game)?;
            sequel = Sequel { game: fought, luck: sequel.luck + luck };
        } else {
            let answer = answer(judge, game, seat, kind).or_else(|| game.default_command(seat))?;
            game.apply(seat, &answer).ok()?;
        }
    }
    Some(sequel)
}

/// What an answer to some other prompt than the choice of an action is worth.
pub(super) fn worth(judge: &mut Judge, game: &Game, command: &Command) -> Option<f32> {
    let Sequel { game, luck } = of(judge, game, command)?;
    let effort = if *command == (Command::Pass {}) { 0.0 } else { WORTHWHILE };
    Some(judge.verdict(&judge.view(&game)).go_on + luck - effort)
}

/// What a reveal adds, on average, to the position in `view`.
pub(super) fn reveal_worth(judge: &mut Judge, view: &View, reveal: &Command) -> Option<f32> {
    let (&Command::Reveal { room, .. }, board) = (reveal, judge.board(view)?) else { return None };
    let mut sum = 0.0;
    for _ in 0..GLIMPSES {
        let game = judge.sample(view)?;
        let revealed = of(judge, &game, reveal)?.game;
        sum += judge.verdict(&judge.view(&revealed)).stop;
    }
    let tokens = board.face_down.iter().filter(|token| token.room == Some(room)).count();
    Some(
        DISCLOSURE * (sum / f32::from(GLIMPSES) - judge.verdict(view).stop)
            + DISCOVERY
            + PLACEMENT * tokens as f32
            + CURIOSITY * restlessness(board),
    )
}

/// The prompt that keeps the judging seat's board from its next action, if there is one.
fn question(judge: &Judge, game: &Game) -> Option<Prompt> {
    game.prompts().find(|prompt| {
        !matches!(prompt.kind, PromptKind::Action | PromptKind::ActionCard)
            && judge.setup.elevation(prompt.seat) == judge.setup.elevation(judge.seat)
    })
}

/// The answer that a seat is expected to give, where that is not the default.
fn answer(judge: &mut Judge, game: &Game, seat: Seat, kind: PromptKind) -> Option<Command> {
    let options = game.options(seat);
    if kind == PromptKind::Put {
        return place(judge, game, seat, options);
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
fn place(judge: &mut Judge, game: &Game, seat: Seat, options: Vec<Command>) -> Option<Command> {
    let view = judge.view(game);
    let board = judge.board(&view)?;
    let squares = |id| options.iter().filter_map(move |option| square_for(id, option));
    let figure = board.reveal.as_ref()?.tokens.iter().find_map(|token| {
        Some(Figure::new(
            token.id,
            token.piece.character()?,
            token.owner,
            squares(token.id).next()?,
        ))
    })?;
    let stage = judge.stage(&view, board);
    let course = race::course(&stage, &figure)?;
    let sign = if figure.owner == Some(seat) { 1.0 } else { -1.0 };
    let badness = |&at: &Square| sign * stage.chart.routes.distance(&course.distances, at);
    let at = squares(figure.id).min_by(|one, other| badness(one).total_cmp(&badness(other)))?;
    Some(Command::Put { token: figure.id, at })
}
