//! A random player that seeks out rare commands, and one that lets its clock run out.

use std::mem::{Discriminant, discriminant};

use rand::{
    RngExt,
    rngs::ChaCha8Rng,
    seq::{IndexedRandom, IteratorRandom},
};
use twister_rules::{Command, Event, Game, Move, Power, PromptKind, Seat, Setup};

/// What sets options apart for the player.
#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Use(Power),
    Move { exchanges: usize, is_aided: bool },
    Other(Discriminant<Command>),
}

/// A legal command. A power that is `wanted` comes first; otherwise each kind is as likely as any
/// other, however many options it has.
pub(crate) fn choose(
    game: &Game,
    seat: Seat,
    wanted: impl Fn(Power) -> bool,
    rng: &mut ChaCha8Rng,
) -> Command {
    let options = game.options(seat);
    let mut kinds = Vec::new();
    for kind in options.iter().map(kind) {
        if !kinds.contains(&kind) {
            kinds.push(kind);
        }
    }
    if kinds.len() > 1 {
        kinds.retain(|&other| other != kind(&Command::EndTurn {}));
    }
    let new = kinds.iter().find(|kind| matches!(**kind, Kind::Use(power) if wanted(power)));
    let chosen = *new.or(kinds.choose(rng)).expect("every prompt has an option");
    match options.iter().filter(|option| kind(option) == chosen).choose(rng).expect("an option") {
        Command::Move(listed) if rng.random_ratio(1, 3) => wander(game, seat, listed, rng),
        // The longer of two moves, since short ones lead nowhere.
        Command::Move(one) => {
            let moves = options.iter().filter_map(|option| match option {
                Command::Move(other) if other.by == one.by => Some(other),
                _ => None,
            });
            let other = moves.choose(rng).unwrap_or(one);
            Command::Move(if other.path.len() > one.path.len() { other } else { one }.clone())
        }
        other => other.clone(),
    }
}

fn kind(command: &Command) -> Kind {
    match command {
        Command::Use(order) => Kind::Use(order.power),
        Command::Move(order) => {
            Kind::Move { exchanges: order.exchanges.len(), is_aided: order.with.is_some() }
        }
        other => Kind::Other(discriminant(other)),
    }
}

/// Builds a move as a person does, one previewed step or exchange at a time.
fn wander(game: &Game, seat: Seat, listed: &Move, rng: &mut ChaCha8Rng) -> Command {
    let mut complete = Command::Move(listed.clone());
    let mut bare = Move::new(listed.by);
    (bare.card, bare.with) = (listed.card, listed.with);
    let mut partial = Command::Move(bare);
    for _ in 0..rng.random_range(2..12) {
        let preview = game.preview(seat, &partial);
        let preview = preview.unwrap_or_else(|refusal| panic!("{partial:?}: {refusal}"));
        let Some(next) = preview.next.choose(rng) else { break };
        partial = next.command.clone();
        if next.complete {
            complete = partial.clone();
        }
    }
    complete
}

/// Plays the default answer to a seat's prompt.
pub(crate) fn time_out(game: &mut Game, seat: Seat) -> Vec<Event> {
    let command = game.default_command(seat).expect("every prompt has a default");
    game.apply(seat, &command).expect("a default is accepted")
}

/// A game whose every prompt is of this kind, with each choice before it left to the clock.
pub(crate) fn game_at(kind: PromptKind, setup: Setup, seed: u8) -> Game {
    let mut game = Game::new(setup, [seed; 32]);
    while let Some(prompt) = game.prompts().find(|prompt| prompt.kind != kind) {
        time_out(&mut game, prompt.seat);
    }
    assert_eq!(game.outcome(), None, "the game never came to {kind}");
    game
}
