//! Who starts on the line, and where the rest is hidden.

use rand::{Rng, RngExt};
use twister_rules::{
    Ability, Command, ElevationView, Piece, Power, ROOM_SIZE, Seat, Setup, Square, View,
};

use crate::{
    board::{aims::Aims, board_of},
    choice::best,
};

/// How far a choice may stray from the best, so that nobody can count on it.
const WHIM: f32 = 0.3;
/// What strength, a way past obstacles and a prize count for on the line.
const LINE_STRENGTH: f32 = 0.3;
const LINE_AGILITY: f32 = 0.3;
const LINE_PRIZE: f32 = -0.5;
const LINE_CENTRE: f32 = 0.1;
/// How much characters, prizes and other objects want to be near an exit, and to be placed early.
const CHARACTER_DEPTH: f32 = 1.5;
const CHARACTER_HASTE: f32 = 1.0;
const PRIZE_DEPTH: f32 = 1.0;
const OBJECT_DEPTH: f32 = -1.0;

pub(super) fn choose(
    setup: &Setup,
    seat: Seat,
    view: &View,
    options: &[Command],
    rng: &mut impl Rng,
) -> Option<Command> {
    let board = board_of(view, seat)?;
    let runs = Aims::of(setup, seat).runs;
    best(options, |option| {
        let worth = match *option {
            Command::LineUp { piece, at } => line_up(board, seat, piece, at)?,
            Command::Hide { piece, room } => {
                let room = board.rooms.iter().find(|it| it.id == room)?;
                let depth = depth(board, seat, room.at.offset(ROOM_SIZE / 2, ROOM_SIZE / 2))?;
                hide(piece, if runs { depth } else { 0.5 - (depth - 0.5).abs() }, room.objects_only)
            }
            _ => return None,
        };
        Some(worth + WHIM * rng.random::<f32>())
    })
}

fn line_up(board: &ElevationView, seat: Seat, piece: Piece, at: Square) -> Option<f32> {
    let character = piece.character()?;
    let line = board.lines.iter().find(|line| line.seat == seat)?;
    let off_centre =
        line.squares().map(|square| steps(square, at)).sum::<f32>() / f32::from(line.length);
    let is_agile =
        [Ability::Flight, Ability::MagicFlight, Ability::Incorporeal, Ability::PitStander]
            .into_iter()
            .any(|way| piece.has(way))
            || piece.powers().contains(&Power::ThroughTheWall);
    // One that cannot move would never leave the line.
    let idle = f32::from(character.speed() == 0) * 5.0;
    Some(
        LINE_STRENGTH * f32::from(character.strength())
            + LINE_AGILITY * f32::from(is_agile)
            + LINE_PRIZE * f32::from(piece.has(Ability::Prized))
            - LINE_CENTRE * off_centre * f32::from(character.strength())
            - idle,
    )
}

fn hide(piece: Piece, depth: f32, objects_only: bool) -> f32 {
    let prize = f32::from(piece.has(Ability::Prized));
    match piece {
        Piece::Character(_) if objects_only => -10.0,
        // A dragon guards the way out.
        Piece::Character(character) if character.speed() == 0 => 1.0 - depth,
        Piece::Character(_) => CHARACTER_HASTE + (CHARACTER_DEPTH + 0.3 * prize) * (depth - 0.5),
        _ if piece.has(Ability::Cursed) => depth - 0.5,
        _ if piece.has(Ability::Prized) => PRIZE_DEPTH * (depth - 0.5),
        Piece::Object(_) => OBJECT_DEPTH * (depth - 0.5),
    }
}

/// How far a square lies from the seat's own line, from 0 beside it to 1 beside an exit.
fn depth(board: &ElevationView, seat: Seat, at: Square) -> Option<f32> {
    let distance = |own: bool| {
        let lines = board.lines.iter().filter(|line| (line.seat == seat) == own);
        lines.flat_map(|line| line.squares()).map(|square| steps(square, at)).reduce(f32::min)
    };
    let (home, exit) = (distance(true)?, distance(false)?);
    Some(home / (home + exit))
}

fn steps(one: Square, other: Square) -> f32 {
    f32::from(one.x.abs_diff(other.x)) + f32::from(one.y.abs_diff(other.y))
}
