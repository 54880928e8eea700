//! Reading the aim of a `use` command.

use smallvec::SmallVec;

use crate::{
    catalog::{Ability, Aim, Class, Edge},
    command::Use,
    geometry::Direction,
    play::{
        adjacency::are_adjacent,
        load,
        magic::is_null,
        sight::{can_target, sees},
        terrain::{class, terrain},
    },
    refusal::Refusal,
    state::{Elevation, Spot, Token},
};

pub(super) fn user(here: &Elevation, order: &Use) -> Result<(Token, Spot), Refusal> {
    here.on_board(order.by)
}

/// The token aimed at.
pub(super) fn token(here: &Elevation, order: &Use) -> Result<(Token, Spot), Refusal> {
    here.on_board(order.target.ok_or(Refusal::BadAim)?)
}

pub(super) fn character(here: &Elevation, order: &Use) -> Result<(Token, Spot), Refusal> {
    let (target, spot) = here.combatant(order.target.ok_or(Refusal::BadAim)?)?;
    Refusal::BadAim.unless(target.is_character() && !target.is(Ability::Plant))?;
    Refusal::Carried.when(load::is_carried(here, &target))?;
    Ok((target, spot))
}

pub(super) fn adjacent_character(here: &Elevation, order: &Use) -> Result<(Token, Spot), Refusal> {
    let (target, spot) = character(here, order)?;
    can_touch(here, order, spot)?;
    Ok((target, spot))
}

/// Whether the user can lay a hand on what is on a spot. Mist is no bar to that, but darkness is.
pub(super) fn can_touch(here: &Elevation, order: &Use, spot: Spot) -> Result<(), Refusal> {
    Refusal::NotAdjacent.unless(are_adjacent(here, user(here, order)?.1, spot))?;
    Refusal::Hidden.when(class(here, spot) == Class::Darkness)
}

pub(super) fn character_in_sight(here: &Elevation, order: &Use) -> Result<(Token, Spot), Refusal> {
    let (target, spot) = character(here, order)?;
    Refusal::NotInSight.unless(sees(here, &here[order.by], spot, false))?;
    Refusal::Hidden.unless(can_target(here, &here[order.by], &target, spot))?;
    Ok((target, spot))
}

/// Whether a spell can act on what is on a spot, where it needs no line of sight.
pub(super) fn can_enchant(
    here: &Elevation,
    order: &Use,
    target: &Token,
    spot: Spot,
) -> Result<(), Refusal> {
    Refusal::Hidden.unless(can_target(here, &here[order.by], target, spot))?;
    Refusal::NoMagic.when(is_null(here, spot))
}

/// Whether the user's magic reaches a spot along a line of sight.
pub(super) fn magic_reaches(here: &Elevation, order: &Use, spot: Spot) -> Result<(), Refusal> {
    if sees(here, &here[order.by], spot, true) {
        return Ok(());
    }
    Refusal::NotInSight.unless(sees(here, &here[order.by], spot, false))?;
    Err(Refusal::NoMagic)
}

/// The face-up square aimed at.
pub(in crate::play) fn square(here: &Elevation, order: &Use) -> Result<Spot, Refusal> {
    here.board.spot(order.at.ok_or(Refusal::BadAim)?)
}

/// The adjacent square aimed at, which must be of a kind that the power works on.
pub(super) fn beside(here: &Elevation, order: &Use) -> Result<Spot, Refusal> {
    let ((_, from), spot) = (user(here, order)?, square(here, order)?);
    Refusal::NotAdjacent.unless(are_adjacent(here, from, spot))?;
    if let Aim::Beside(kinds) = order.power.entry().aim {
        Refusal::WrongTerrain.unless(kinds.contains(&terrain(here, spot)))?;
    }
    Ok(spot)
}

/// The index of the room aimed at.
pub(in crate::play) fn room(here: &Elevation, order: &Use) -> Result<usize, Refusal> {
    here.board.room_index(order.room.ok_or(Refusal::BadAim)?)
}

/// The edge aimed at: one of the user's square, or the far half of a border with no wall before it.
pub(super) fn edge(here: &Elevation, order: &Use) -> Result<(Spot, Direction), Refusal> {
    let (_, from) = user(here, order)?;
    let (spot, side) = (square(here, order)?, order.side.ok_or(Refusal::BadAim)?);
    let faces_user = here.board.square(spot).step(side) == here.board.square(from);
    Refusal::NotAdjacent.unless(spot == from || faces_user)?;
    let before = here
        .board
        .edge(from, side.opposite())
        .filter(|_| spot != from && !spot.shares_room_with(from));
    Refusal::Wall.when(before.is_some_and(|edge| Edge::WALLS.contains(&edge)))?;
    Ok((spot, side))
}

/// A square's own edges, and the other room's half of each border that it lies on.
pub(super) fn edges_around(
    here: &Elevation,
    from: Spot,
) -> impl Iterator<Item = (Spot, Direction)> {
    let mut edges = SmallVec::<[_; 8]>::new();
    for side in Direction::ALL {
        edges.push((from, side));
        if let Some(to) = here.board.beyond_room(from, side) {
            edges.push((to, side.opposite()));
        }
    }
    edges.into_iter()
}
