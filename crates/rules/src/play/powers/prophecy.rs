//! Looking at a face-down room, and laying it back.

use super::aim;
use crate::{
    catalog::Power,
    command::{Command, Use},
    event::Event,
    geometry::Orientation,
    refusal::Refusal,
    state::{Elevation, Look, Pending, Prophecy},
};

pub(super) fn look(here: &mut Elevation, order: &Use) -> Result<(), Refusal> {
    let (room, seat) = (aim::room(here, order)?, here.turn.seat);
    Refusal::RoomFaceUp.when(here.board.rooms[room].face_up)?;
    remember(here, room);
    here.emit(Event::Looked { seat, room: here.board.rooms[room].id });
    here.pending.push(Pending::Prophecy(Prophecy { by: order.by, room, laid: false }));
    Ok(())
}

/// The first is the default, and leaves the room as it lies.
pub(in crate::play) fn options(here: &Elevation, prophecy: Prophecy) -> Vec<Command> {
    let mut orientations = Orientation::ALL;
    orientations.rotate_left(u8::from(here.board.rooms[prophecy.room].orientation).into());
    orientations.map(|orientation| lay(here, prophecy, orientation)).into()
}

/// No event tells of it: the others must not learn whether the room was turned.
pub(in crate::play) fn answer(
    here: &mut Elevation,
    prophecy: &mut Prophecy,
    command: &Command,
) -> Result<(), Refusal> {
    let chosen = Orientation::ALL
        .into_iter()
        .find(|&orientation| lay(here, *prophecy, orientation) == *command);
    here.board.rooms[prophecy.room].orientation = chosen.ok_or(Refusal::WrongCommand)?;
    remember(here, prophecy.room);
    prophecy.laid = true;
    Ok(())
}

fn lay(here: &Elevation, prophecy: Prophecy, orientation: Orientation) -> Command {
    let (room, number) = (here.board.rooms[prophecy.room].id, u8::from(orientation) as i8);
    Command::Use(Use {
        room: Some(room),
        number: Some(number),
        ..Use::new(prophecy.by, Power::Orient)
    })
}

fn remember(here: &mut Elevation, room: usize) {
    let seat = here.turn.seat;
    here.looks.retain(|look| (look.seat, look.room) != (seat, room));
    here.looks.push(Look { seat, room, orientation: here.board.rooms[room].orientation });
}
