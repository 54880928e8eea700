//! What powers are pointed at.

use crate::{
    catalog::Aim,
    command::Use,
    geometry::Direction,
    play::{
        adjacency::{adjacent, are_adjacent},
        sight::in_sight,
    },
    refusal::Refusal,
    state::{Elevation, Spot, Token},
};

/// Whether the command fills in exactly the fields that its power reads.
pub(super) fn fits(order: &Use) -> bool {
    let (target, at, side) = match order.power.entry().aim {
        Aim::Nothing => (false, false, false),
        Aim::AdjacentCharacter | Aim::CharacterInSight => (true, false, false),
        Aim::BeyondEdge => (false, true, false),
        Aim::Edge => (false, true, true),
    };
    let filled = (order.target.is_some(), order.at.is_some(), order.side.is_some());
    filled == (target, at, side) && order.room.is_none() && order.number.is_none()
}

/// Every aim that might be allowed.
pub(super) fn candidates(here: &Elevation, user: &Token, order: Use) -> Vec<Use> {
    let Some(from) = user.spot() else { return Vec::new() };
    let at_character = |spot| Some(Use { target: Some(here.character_at(spot)?.id), ..order });
    match order.power.entry().aim {
        Aim::Nothing => vec![order],
        Aim::AdjacentCharacter => adjacent(here, from).filter_map(at_character).collect(),
        Aim::CharacterInSight => {
            in_sight(here, from).into_iter().filter_map(at_character).collect()
        }
        Aim::BeyondEdge => Direction::ALL
            .into_iter()
            .filter_map(|side| here.board.border(from, side).ok())
            .filter(|border| border.edges().next().is_some())
            .map(|border| Use { at: Some(here.board.square(border.to)), ..order })
            .collect(),
        Aim::Edge => edges_around(here, from)
            .filter(|&(spot, side)| {
                order
                    .power
                    .entry()
                    .edges
                    .iter()
                    .any(|&edge| here.board.printed_edge(spot, side) == Some(edge))
            })
            .map(|(spot, side)| Use {
                at: Some(here.board.square(spot)),
                side: Some(side),
                ..order
            })
            .collect(),
    }
}

/// The character aimed at.
pub(super) fn character(here: &Elevation, order: &Use) -> Result<(Token, Spot), Refusal> {
    let (target, spot) = here.on_board(order.target.ok_or(Refusal::BadAim)?)?;
    Refusal::BadAim.unless(target.is_character())?;
    Refusal::Carried
        .unless(here.character_at(spot).is_some_and(|on_top| on_top.id == target.id))?;
    Ok((target, spot))
}

pub(super) fn adjacent_character(here: &Elevation, order: &Use) -> Result<(Token, Spot), Refusal> {
    let ((_, from), (target, spot)) = (here.on_board(order.by)?, character(here, order)?);
    Refusal::NotAdjacent.unless(are_adjacent(here, from, spot))?;
    Ok((target, spot))
}

pub(super) fn character_in_sight(here: &Elevation, order: &Use) -> Result<(Token, Spot), Refusal> {
    let ((_, from), (target, spot)) = (here.on_board(order.by)?, character(here, order)?);
    Refusal::NotInSight.unless(in_sight(here, from).contains(&spot))?;
    Ok((target, spot))
}

/// The face-up square aimed at.
pub(super) fn square(here: &Elevation, order: &Use) -> Result<Spot, Refusal> {
    here.board.spot(order.at.ok_or(Refusal::BadAim)?)
}

/// The edge aimed at, which must be one of the user's square.
pub(super) fn edge(here: &Elevation, order: &Use) -> Result<(Spot, Direction), Refusal> {
    let (_, from) = here.on_board(order.by)?;
    let (spot, side) = (square(here, order)?, order.side.ok_or(Refusal::BadAim)?);
    let faces_user = here.board.square(spot).step(side) == here.board.square(from);
    Refusal::NotAdjacent.unless(spot == from || faces_user)?;
    Ok((spot, side))
}

/// A square's own edges, and the other room's half of each border that it lies on.
fn edges_around(here: &Elevation, from: Spot) -> impl Iterator<Item = (Spot, Direction)> {
    Direction::ALL.into_iter().flat_map(move |side| {
        let beyond = here.board.border(from, side).ok().map(|border| border.to);
        let far = beyond.filter(|&to| !to.shares_room_with(from)).map(|to| (to, side.opposite()));
        [(from, side)].into_iter().chain(far)
    })
}
