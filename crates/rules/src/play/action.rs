//! The active seat's choice of what to do next. Rotations, which may reach another elevation,
//! are listed and applied by `Game`.

use std::cell::LazyCell;

use super::{combat, control, movement, powers, reveal, survey::Survey, turn, usage};
use crate::{
    catalog::Ability,
    command::Command,
    id::TokenId,
    refusal::Refusal,
    state::{Elevation, Scratch},
};

/// Free actions could otherwise keep a turn going for ever.
const MOST_ACTIONS: u8 = 100;

pub(super) fn options(here: &Elevation) -> Vec<Command> {
    let mut options = Vec::with_capacity(if here.turn.ap > 0 { 128 } else { 1 });
    let scratch = &mut Scratch::of(here);
    let survey = LazyCell::new(|| Survey::of(here));
    for (&token, spot) in here.characters() {
        if control::obeys(here, here.turn.seat, &token).is_err()
            || control::budget(here, token.id) == 0
        {
            continue;
        }
        if control::actor(here, token.id).is_ok() {
            reveal::reveal_options(here, token, spot, &mut options);
            movement::move_options(scratch, &survey, token, spot, &mut options);
            movement::jump_options(scratch, &survey, token, spot, &mut options);
        }
        combat::attack_options(here, &survey, token, spot, &mut options);
    }
    for tree in here.tokens_with(Ability::Plant).filter(|_| here.turn.ap > 0) {
        if let Some(spot) = tree.station() {
            combat::attack_options(here, &survey, *tree, spot, &mut options);
        }
    }
    powers::power_options(scratch, &mut options);
    options.push(Command::EndTurn {});
    options
}

/// Begins an action, and says which character takes it.
pub(super) fn begin(here: &mut Elevation, command: &Command) -> Result<TokenId, Refusal> {
    let (by, begun) = match *command {
        Command::Reveal { by, room } => (by, reveal::reveal(here, by, room)),
        Command::Move(ref order) => (order.by, movement::interruption::begin_move(here, order)),
        Command::Jump { by, ref path } => (by, movement::jump(here, by, path)),
        Command::Attack { by, target } => (by, combat::attack(here, by, target)),
        Command::Use(ref order) => (order.by, powers::use_power(here, order)),
        _ => return Err(Refusal::WrongCommand),
    };
    begun.map(|()| by)
}

/// Counts an action, once nothing about it is left to decide.
pub(super) fn count(here: &mut Elevation) {
    here.turn.actions += 1;
    if here.turn.actions >= MOST_ACTIONS {
        turn::end(here);
    }
}

/// The AP that a command takes.
pub(crate) fn cost(here: &Elevation, command: &Command) -> u8 {
    match command {
        Command::Use(order) => usage::cost(here, order),
        Command::Reveal { .. }
        | Command::Rotate { .. }
        | Command::Move(_)
        | Command::Jump { .. }
        | Command::Attack { .. } => 1,
        _ => 0,
    }
}
