//! The small picture of a game that lists show.

use twister_protocol::{BoardPicture, CharacterPicture, RoomPicture};
use twister_rules::{
    Cell, Direction, Drawing, Edge, ElevationView, Game, Orientation, Piece, ROOM_SIZE, RoomView,
    Setup, Square, Viewer,
};

/// It is drawn from a spectator's view, and so holds no secret.
pub(crate) fn picture(game: &Game) -> Vec<BoardPicture> {
    let view = game.view(Viewer::Spectator);
    view.elevations.into_iter().map(|elevation| board(elevation, game.setup())).collect()
}

fn board(view: ElevationView, setup: &Setup) -> BoardPicture {
    let room = |room: &RoomView| {
        let face = room.face.as_ref();
        let walls = face.and_then(|it| Some(walls(setup.drawing(&it.drawing)?, it.orientation)));
        RoomPicture::builder().at(room.at).maybe_walls(walls).build()
    };
    let face_up = view.tokens.iter().filter(|token| matches!(token.piece, Piece::Character(_)));
    let lined_up = view.face_down.iter().filter_map(|token| Some((token.at?, token.owner)));
    let characters = face_up.map(|token| (token.at, token.owner)).chain(lined_up);
    let character = |(at, owner)| CharacterPicture::builder().at(at).maybe_owner(owner).build();
    BoardPicture::builder()
        .rooms(view.rooms.iter().map(room).collect())
        .characters(characters.map(character).collect())
        .lines(view.lines)
        .build()
}

fn walls(drawing: &Drawing, orientation: Orientation) -> String {
    let digit = |square| {
        let drawn = orientation.inverse().square(square);
        let cell = &drawing.cells[drawn.y as usize][drawn.x as usize];
        let walled = Direction::ALL.into_iter().filter(|&side| has_wall(cell, side));
        char::from_digit(walled.map(|side| 1 << orientation.side(side) as u32).sum(), 16)
    };
    let squares = (0..ROOM_SIZE).flat_map(|y| (0..ROOM_SIZE).map(move |x| Square::new(x, y)));
    squares.filter_map(digit).collect()
}

fn has_wall(cell: &Cell, side: Direction) -> bool {
    cell.edge(side).is_some_and(|edge| !matches!(edge, Edge::Portcullis | Edge::IceSlope))
}
