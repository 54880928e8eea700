//! Turning rooms. The twin of a gear's room may lie on another elevation, so the room to be
//! turned is passed in by the game.

use super::{control, settle::settle, terrain::terrain};
use crate::{
    catalog::{Ability, Terrain},
    event::Event,
    geometry::Rotation,
    id::{RoomId, TokenId},
    refusal::Refusal,
    state::{Elevation, Room},
};

/// The rooms that a character's gear is linked to: its own, and the twin.
pub(crate) fn linked_rooms(here: &Elevation, by: TokenId) -> Result<[Option<RoomId>; 2], Refusal> {
    let (_, spot) = control::actor(here, by)?;
    let gear = spot.room().filter(|_| terrain(here, spot) == Terrain::RotationGear);
    let room = &here.board.rooms[gear.ok_or(Refusal::NotOnGear)?];
    Ok([Some(room.id), room.twin])
}

pub(crate) fn can_rotate(
    here: &Elevation,
    by: TokenId,
    room: &Room,
    direction: Rotation,
) -> Result<(), Refusal> {
    let linked = linked_rooms(here, by)?;
    // Before the next check, or a refusal would tell which face-down room is the twin.
    Refusal::RoomFaceDown.unless(room.face_up)?;
    Refusal::NotTwin.unless(linked.contains(&Some(room.id)))?;
    let arrow = here.board.drawings[usize::from(room.drawing)].turns;
    Refusal::AgainstArrow.unless(direction == arrow || here[by].can(Ability::TurnsEitherWay))?;
    Refusal::NotEnoughAp.when(control::budget(here, by) == 0)
}

pub(crate) fn work_gear(
    here: &mut Elevation,
    by: TokenId,
    room: &Room,
    direction: Rotation,
) -> Result<(), Refusal> {
    can_rotate(here, by, room, direction)?;
    control::pay(here, by, 1)
}

/// Tokens, markers and edges are kept in room coordinates, so they follow by themselves.
pub(crate) fn turn_room(here: &mut Elevation, by: TokenId, room: usize, direction: Rotation) {
    let room = &mut here.board.rooms[room];
    room.orientation = room.orientation.turned(direction);
    let room = room.id;
    here.emit(Event::Rotated { by, room, direction });
    settle(here, here.turn.seat);
}
