//! Rooms and face-down tokens, as the referee sees them.

use twister_rules::{Drawing, Game, Orientation, Piece, RoomId, Secret, TokenId, View, Viewer};

/// The face-down rooms, in the order of their ids.
pub(crate) fn hidden_rooms(game: &Game) -> impl Iterator<Item = (RoomId, &Drawing, Orientation)> {
    game.view(Viewer::Referee).secrets.into_iter().filter_map(|secret| {
        let Secret::Room { room, drawing, orientation } = secret else { return None };
        Some((room, game.setup().drawing(&drawing).expect("a room of the setup"), orientation))
    })
}

/// What a face-down token is.
pub(crate) fn hidden_piece(view: &View, id: TokenId) -> Piece {
    let piece = view.secrets.iter().find_map(|secret| match *secret {
        Secret::Token { token, piece } if token == id => Some(piece),
        _ => None,
    });
    piece.expect("the referee sees every face-down token")
}

/// The elevation that a room lies on.
pub(crate) fn elevation_of(game: &Game, room: RoomId) -> usize {
    let boards = game.view(Viewer::Spectator).elevations;
    let found = boards.iter().position(|board| board.rooms.iter().any(|here| here.id == room));
    found.expect("a room of the game")
}
