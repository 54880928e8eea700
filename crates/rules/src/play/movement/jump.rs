//! Jumps, and the step through a wall, which lands by the same rule.

use super::{
    mover::Mover,
    step::{can_enter, can_stop, cross},
};
use crate::{
    command::Command,
    event::{Event, Mode},
    geometry::Square,
    id::TokenId,
    play::{adjacency::adjacent, control, terrain::terrain},
    refusal::Refusal,
    state::{Elevation, Place, Spot, Token},
};

pub(in crate::play) fn jump(
    here: &mut Elevation,
    by: TokenId,
    path: &[Square],
) -> Result<(), Refusal> {
    let (token, start) = control::actor(here, by)?;
    let &[obstacle, landing] = path else { return Err(Refusal::NotAJump) };
    let seat = here.turn.seat;
    here[seat].jumps = here[seat].jumps.checked_sub(1).ok_or(Refusal::NoJumpCard)?;
    control::pay(here, by, 1)?;

    let mut mover = Mover::lift(here, token, start);
    if let Some(rope) = mover.rope(here).filter(|_| terrain(here, start).is_obstacle()) {
        mover.loads.retain(|load| *load != rope);
        here[rope].place = Place::At(start);
        here.emit(Event::Dropped { by, token: rope });
    }
    let over = next_to(here, start, obstacle)?;
    Refusal::NotAJump.unless(terrain(here, over).is_obstacle())?;
    Refusal::CharacterInTheWay.when(here.character_at(over).is_some())?;
    let to = next_to(here, over, landing)?;
    Refusal::NotAJump.when(to == start)?;
    can_land(here, &mover, to)?;
    mover.advance(here, over, Mode::Jump);
    land(here, mover, to, Mode::Jump)
}

/// Takes a character, with its loads, straight to a square beyond a wall.
pub(in crate::play) fn step_through(
    here: &mut Elevation,
    by: TokenId,
    to: Spot,
) -> Result<(), Refusal> {
    let (token, start) = here.on_board(by)?;
    let mover = Mover::lift(here, token, start);
    can_land(here, &mover, to)?;
    land(here, mover, to, Mode::Incorporeal)
}

pub(in crate::play) fn jump_options(
    here: &Elevation,
    token: Token,
    start: Spot,
    options: &mut Vec<Command>,
) {
    if here[here.turn.seat].jumps == 0 {
        return;
    }
    for over in adjacent(here, start).filter(|&over| terrain(here, over).is_obstacle()) {
        for to in adjacent(here, over).filter(|&to| to != start) {
            let path = vec![here.board.square(over), here.board.square(to)];
            if here.allows(|trial| jump(trial, token.id, &path)) {
                options.push(Command::Jump { by: token.id, path });
            }
        }
    }
}

fn next_to(here: &Elevation, from: Spot, square: Square) -> Result<Spot, Refusal> {
    let side = here.board.square(from).side_facing(square).ok_or(Refusal::NotNextSquare)?;
    cross(here.board.border(from, side)?)
}

/// Unlike a move, a landing is barred by a wounded enemy even on the enemy line.
fn can_land(here: &Elevation, mover: &Mover, to: Spot) -> Result<(), Refusal> {
    can_enter(here, mover, to)?;
    Refusal::CharacterInTheWay.when(here.tokens_at(to).any(|other| other.is_enemy_of(&mover.token)))
}

fn land(here: &mut Elevation, mut mover: Mover, to: Spot, mode: Mode) -> Result<(), Refusal> {
    mover.advance(here, to, mode);
    can_stop(here, &mover)?;
    mover.set_down(here);
    Ok(())
}
