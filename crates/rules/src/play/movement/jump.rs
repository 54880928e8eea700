//! Jumps, and the other ways to get somewhere without a move.

use smallvec::SmallVec;

use super::{
    crossing::{cross, passes},
    curse::suffer_curse,
    step::{can_enter, can_stop, is_not_repelled, last_step},
};
use crate::{
    catalog::{Ability, Class, Terrain},
    command::{Command, Path},
    event::Mode,
    geometry::{Direction, Square},
    id::{Seat, TokenId},
    play::{
        control,
        footing::survives_on,
        load,
        rope::is_planted,
        survey::{Survey, TileTrait},
        terrain::{class, is_obstacle_for, terrain},
    },
    refusal::Refusal,
    state::{Elevation, Mover, Scratch, Spot, Token},
};

pub(in crate::play) fn jump(
    here: &mut Elevation,
    by: TokenId,
    path: &[Square],
) -> Result<(), Refusal> {
    let (token, start) = control::actor(here, by)?;
    Refusal::TooFar.when(token.piece.entry().speed == 0)?;
    Refusal::Darkness.when(control::is_stranded(here, &token))?;
    let (&landing, obstacles) = path.split_last().ok_or(Refusal::NotAJump)?;
    Refusal::NotAJump.unless((1..=reach(&token)).contains(&obstacles.len()))?;
    if needs_card(&token) {
        let seat = here.turn.seat;
        here[seat].jumps = here[seat].jumps.checked_sub(1).ok_or(Refusal::NoJumpCard)?;
    }
    control::pay(here, by, 1)?;

    let mut mover = Mover::lift(here, token, start);
    if let Some(rope) = mover
        .rope(here)
        .filter(|_| is_obstacle_for(here, &token, start) && !is_planted(here, start))
    {
        mover.abandon(here, rope, start);
    }
    let (at_rest, mut trail) = (mover.clone(), SmallVec::<[Spot; 4]>::from_slice(&[start]));
    for &square in obstacles {
        let over = next_to(here, mover.at, square)?;
        Refusal::NotAJump.unless(can_be_jumped(here, &token, over) && !trail.contains(&over))?;
        Refusal::CharacterInTheWay.when(here.character_at(over).is_some())?;
        mover.advance(here, over, Mode::Jump);
        trail.push(over);
    }
    let to = next_to(here, mover.at, landing)?;
    Refusal::NotAJump.when(trail.contains(&to))?;
    can_land(here, &at_rest, to, Mode::Jump)?;
    mover.advance(here, to, Mode::Jump);
    // Nothing is put down in mid-air.
    mover.trail.truncate(1);
    touch_down(here, mover)
}

/// Takes a character, with its loads, straight to another square.
pub(in crate::play) fn transport(
    here: &mut Elevation,
    by: TokenId,
    to: Spot,
    mode: Mode,
) -> Result<(), Refusal> {
    let (token, start) = here.on_board(by)?;
    let mover = Mover::lift(here, token, start);
    hop(here, mover, to, mode)
}

/// Steps aside from lava. What follows is the doing of the seat that let it flow.
pub(in crate::play) fn flee(
    here: &mut Elevation,
    id: TokenId,
    to: Spot,
    credit: Seat,
) -> Result<(), Refusal> {
    let (token, start) = here.on_board(id)?;
    let mover = Mover { credit, ..Mover::lift(here, token, start) };
    hop(here, mover, to, Mode::Walk)
}

fn hop(here: &mut Elevation, mut mover: Mover, to: Spot, mode: Mode) -> Result<(), Refusal> {
    can_land(here, &mover, to, mode)?;
    mover.advance(here, to, mode);
    touch_down(here, mover)
}

pub(in crate::play) fn jump_options(
    scratch: &mut Scratch<'_>,
    survey: &Survey,
    token: Token,
    start: Spot,
    options: &mut Vec<Command>,
) {
    let here = scratch.original;
    if (here[here.turn.seat].jumps == 0 && needs_card(&token))
        || !survey.is_beside(here.board.square(start), TileTrait::Unusual)
    {
        return;
    }
    let is_listed = |trial: &mut Elevation, path: &[Square]| {
        jump(trial, token.id, path).is_ok()
            && (control::is_puppet(here, token.id)
                || trial[token.id].spot().is_none_or(|to| survives_on(trial, &token, to)))
    };
    // The obstacles that a jump could be over, each with the path to it.
    let mut leaps = SmallVec::<[(Spot, Path); 4]>::new();
    let mut next = Some((start, Path::new()));
    while let Some((from, cleared)) = next {
        let sides = here.board.sides(from);
        for side in Direction::ALL {
            let near = sides.barrier(side).map_or(Ok(()), passes);
            let beyond = near.and_then(|()| cross(sides.border(side)?));
            let Some(to) = beyond.ok().filter(|&to| to != start) else { continue };
            let path = || Path::from_iter(cleared.iter().copied().chain([here.board.square(to)]));
            if !cleared.is_empty() && is_listed(scratch.fresh(), &path()) {
                options.push(Command::Jump { by: token.id, path: path().to_vec() });
            }
            if cleared.len() < reach(&token) && can_be_jumped(here, &token, to) {
                leaps.push((to, path()));
            }
        }
        next = leaps.pop();
    }
}

/// How many obstacles one jump may clear.
fn reach(jumper: &Token) -> usize {
    if jumper.can(Ability::Acrobatic) { 2 } else { 1 }
}

pub(super) fn needs_card(jumper: &Token) -> bool {
    !jumper.can(Ability::Acrobatic)
}

pub(super) fn can_be_jumped(here: &Elevation, jumper: &Token, spot: Spot) -> bool {
    is_obstacle_for(here, jumper, spot) || terrain(here, spot) == Terrain::TrapRelease
}

fn next_to(here: &Elevation, from: Spot, square: Square) -> Result<Spot, Refusal> {
    let side = here.board.square(from).side_facing(square).ok_or(Refusal::NotNextSquare)?;
    cross(here.board.border(from, side)?)
}

/// Unlike a move, a landing is barred by a wounded enemy even on the enemy line.
fn can_land(here: &Elevation, mover: &Mover, to: Spot, mode: Mode) -> Result<(), Refusal> {
    Refusal::Tree.when(mode != Mode::Walk && class(here, to) == Class::Tree)?;
    Refusal::Darkness.when(mode == Mode::Jump && class(here, to) == Class::Darkness)?;
    is_not_repelled(here, mover, to)?;
    match can_enter(here, mover, to) {
        Err(Refusal::Obstacle) if last_step(here, mover, to).is_some() => {}
        entered => entered.map(drop)?,
    }
    Refusal::CharacterInTheWay
        .when(here.tokens_at(to).any(|other| load::is_in_the_way(&mover.token, other)))
}

fn touch_down(here: &mut Elevation, mut mover: Mover) -> Result<(), Refusal> {
    suffer_curse(here, &mut mover)?;
    can_stop(here, &mover)?;
    mover.set_down(here);
    Ok(())
}
