//! The Teleportation Ring and the Ring of Repulsion.

use super::aim;
use crate::{
    command::Use,
    event::{Event, Mode},
    play::{
        control,
        magic::{in_anti_magic_room, is_null},
        movement,
        terrain::is_empty_floor,
    },
    refusal::Refusal,
    state::Elevation,
};

pub(super) fn teleport(here: &mut Elevation, order: &Use) -> Result<(), Refusal> {
    let ((_, from), to) = (aim::user(here, order)?, aim::square(here, order)?);
    let rooms = from.room().zip(to.room());
    Refusal::NotNextDoor.unless(
        rooms.is_some_and(|(from, to)| here.board.rooms_beside(from).any(|room| room == to)),
    )?;
    Refusal::NotEmptyFloor.unless(is_empty_floor(here, to))?;
    if is_null(here, from) || is_null(here, to) {
        here.emit(Event::Fizzled { by: order.by });
        return Ok(());
    }
    movement::transport(here, order.by, to, Mode::Teleport)
}

/// A push may go into an aura, but not into the Anti-magic Room.
pub(super) fn repel(here: &mut Elevation, order: &Use) -> Result<(), Refusal> {
    let ((_, from), (victim, spot)) =
        (aim::user(here, order)?, aim::adjacent_character(here, order)?);
    aim::can_enchant(here, spot)?;
    Refusal::OnStartingLine.when(here.board.line_at(spot).is_some())?;
    let side =
        here.board.square(from).side_facing(here.board.square(spot)).ok_or(Refusal::NotAdjacent)?;
    Refusal::NoMagic.when(in_anti_magic_room(here, here.board.border(spot, side)?.to))?;
    movement::push(here, victim.id, side, control::credit(here, order.by))
}
