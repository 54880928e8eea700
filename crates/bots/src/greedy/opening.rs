//! Team building and setup.

use twister_rules::{Ability, Command, Piece, Power, RoomId};

use super::position::Position;

/// What a choice before the first turn is worth. Only the order of the values matters.
pub(super) fn worth(position: &Position, command: &Command) -> Option<f32> {
    match *command {
        Command::Pick { piece } => Some(merit(piece)),
        Command::PickRooms { .. } => Some(0.0),
        Command::LineUp { piece, .. } => Some(pace(piece)),
        Command::Hide { piece, room } => {
            // Objects lie where the runners pass first, and the slow start nearest to the exit.
            let depth = depth(position, room)?;
            let is_for_objects =
                position.board.rooms.iter().any(|view| view.id == room && view.objects_only);
            Some(match piece {
                Piece::Object(_) if piece.has(Ability::Prized) => 2.0 - depth,
                Piece::Object(_) => 1.6 - depth,
                Piece::Character(_) if is_for_objects => -10.0,
                Piece::Character(_) => 0.5 + depth,
            })
        }
        _ => None,
    }
}

/// How much a team wants `piece`.
fn merit(piece: Piece) -> f32 {
    match piece {
        Piece::Character(character) => pace(piece) + f32::from(character.strength()) / 3.0,
        Piece::Object(_) => {
            if piece.has(Ability::Cursed) {
                return -1.0;
            }
            let for_anyone = piece.has(Ability::Prized)
                || piece.has(Ability::Rope)
                || piece.powers().contains(&Power::DrinkSpeed);
            f32::from(for_anyone) + f32::from(piece.attack_bonus() + piece.defence_bonus()) / 2.0
        }
    }
}

/// How well `piece` crosses the whole board.
fn pace(piece: Piece) -> f32 {
    let speed = piece.character().map_or(0, |character| character.speed());
    let gets_past = [Ability::Flight, Ability::MagicFlight, Ability::Incorporeal]
        .into_iter()
        .any(|way| piece.has(way))
        || !piece.powers().is_empty();
    f32::from(speed + u8::from(gets_past)) / 3.0
}

/// How far a room lies from the seat's own line, from 0 beside it to 1 beside an exit.
fn depth(position: &Position, id: RoomId) -> Option<f32> {
    let room = position.map.room(id)?;
    let distance = |own: bool| {
        let lines = position.board.lines.iter().filter(|line| (line.seat == position.seat) == own);
        let pairs = lines.flat_map(|line| line.squares()).flat_map(|start| {
            room.squares().map(move |at| {
                u16::from(at.x.abs_diff(start.x)) + u16::from(at.y.abs_diff(start.y))
            })
        });
        pairs.min().map(f32::from)
    };
    let (home, exit) = (distance(true)?, distance(false)?);
    Some(home / (home + exit))
}
