//! A board in outline, for lists of games.

use bon::Builder;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use twister_rules::{Line, Seat, Square};

/// Enough to draw one board small. It holds only what a spectator sees.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Builder)]
#[non_exhaustive]
pub struct BoardPicture {
    /// The rooms.
    pub rooms: Vec<RoomPicture>,
    /// The starting lines.
    pub lines: Vec<Line>,
    /// The characters that stand on a square.
    pub characters: Vec<CharacterPicture>,
}

/// A room of a picture.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Builder)]
#[non_exhaustive]
pub struct RoomPicture {
    /// Its north-west square.
    pub at: Square,
    /// A hexadecimal digit for each square, row by row: the sum of 1, 2, 4 and 8 for a printed wall
    /// on its north, east, south and west sides. `null` while the room is face down.
    pub walls: Option<String>,
}

/// A character of a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Builder)]
#[non_exhaustive]
pub struct CharacterPicture {
    /// Its square.
    pub at: Square,
    /// Its colour; none for a neutral one.
    pub owner: Option<Seat>,
}
