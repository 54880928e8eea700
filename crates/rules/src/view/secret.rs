use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    catalog::Piece,
    geometry::{Orientation, Square},
    id::{RoomId, Seat, TokenId},
    room::DrawingId,
};

/// A fact that not everyone may see.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Secret {
    /// What a face-down token is.
    Token { token: TokenId, piece: Piece },
    /// What a face-down room shows, and how it lies.
    Room { room: RoomId, drawing: DrawingId, orientation: Orientation },
    /// The pieces that a seat has yet to place.
    Unplaced { seat: Seat, pieces: Vec<Piece> },
    /// The pairs of rooms that a seat brought in secret.
    Pairs { seat: Seat, pairs: Vec<u8> },
    /// The characters that a seat removed in secret.
    Removed { seat: Seat, pieces: Vec<Piece> },
    /// The squares that a mover has yet to enter, while others decide whether to stop it.
    Path { token: TokenId, path: Vec<Square> },
    /// The Combat cards that a seat has committed.
    Cards { seat: Seat, cards: Vec<u8> },
}
