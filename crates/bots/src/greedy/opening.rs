//! Setup, for `search` too. Only the order of the values matters.

use twister_rules::{Ability, Command, Piece, ROOM_SIZE, RoomId, Square};

use super::team::is_agile;
use crate::{
    board::{Board, anyone, prize},
    weights::Weights,
};

/// How much the strong want the middle of the line.
const LINE_CENTRE: f32 = 0.1;

/// How much a seat wants to line a piece up, or to hide it, as `command` does.
pub(super) fn worth(board: &Board, weights: &Weights, command: &Command) -> Option<f32> {
    match *command {
        Command::LineUp { piece, at } => line_up(board, weights, piece, at),
        Command::Hide { piece, room } => hide(board, weights, piece, room),
        _ => None,
    }
}

fn line_up(board: &Board, weights: &Weights, piece: Piece, at: Square) -> Option<f32> {
    let line = board.elevation.lines.iter().find(|line| line.seat == board.seat)?;
    let off_centre = line.squares().map(|square| f32::from(square.steps_to(at))).sum::<f32>()
        / f32::from(line.length);
    let character = piece.character()?;
    // One that cannot move would never leave the line.
    let idle = f32::from(character.speed() == 0) * 5.0;
    Some(
        (weights.line_strength - LINE_CENTRE * off_centre) * f32::from(character.strength())
            + weights.line_speed * f32::from(character.speed())
            + weights.line_agility * f32::from(is_agile(piece))
            + weights.line_prize * f32::from(piece.has(Ability::Prized))
            - idle,
    )
}

fn hide(board: &Board, weights: &Weights, piece: Piece, room: RoomId) -> Option<f32> {
    let room = board.elevation.rooms.iter().find(|it| it.id == room)?;
    let centre = room.at.offset(ROOM_SIZE / 2, ROOM_SIZE / 2);
    let distance = |own: bool| {
        let lines = board.elevation.lines.iter().filter(|line| (line.seat == board.seat) == own);
        lines.flat_map(|line| line.squares()).map(|at| at.steps_to(centre)).min().map(f32::from)
    };
    // From -0.5 beside the seat's own line to 0.5 beside an exit. With no exit, the middle is best.
    let depth = distance(true)? / (distance(true)? + distance(false)?) - 0.5;
    let depth = if prize(&board.sandbox, &anyone(board.seat)) > 0.0 { depth } else { -depth.abs() };
    let is_prized = piece.has(Ability::Prized);
    Some(match piece {
        Piece::Character(_) if room.objects_only => -10.0,
        // A dragon guards the way out.
        Piece::Character(character) if character.speed() == 0 => 0.5 - depth,
        Piece::Character(_) => {
            weights.character_haste + (weights.character_depth + 0.3 * f32::from(is_prized)) * depth
        }
        _ if is_prized => weights.prize_depth * depth,
        _ if piece.has(Ability::Cursed) => depth,
        Piece::Object(_) => weights.object_depth * depth,
    })
}
