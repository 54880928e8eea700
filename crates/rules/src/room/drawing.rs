use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    catalog::{Edge, GameBox, Terrain},
    geometry::{Direction, ROOM_SIZE, Rotation, Square},
};

const SIZE: usize = ROOM_SIZE as usize;

/// A hash of a drawing's content: an edited room has another id.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub struct DrawingId(pub(super) String);

/// The printed face of a room, unturned.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Drawing {
    /// How views refer to it.
    pub id: DrawingId,
    /// Its title.
    pub name: String,
    /// The box that it comes in.
    #[serde(rename = "box")]
    pub game_box: GameBox,
    /// The number that it shares with its twin.
    pub pair: u8,
    /// The way that its arrow points.
    pub turns: Rotation,
    /// Its squares: five rows from north to south, each from west to east.
    pub cells: [[Cell; SIZE]; SIZE],
}

/// One square of a drawing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Cell {
    /// What it is made of.
    pub terrain: Terrain,
    /// What stands on its north, east, south and west sides. An inner edge shows in both cells.
    pub edges: [Option<Edge>; 4],
}

impl Drawing {
    /// The pair's number with `a` for the clockwise twin or `b` for the other, such as `3b`.
    pub fn label(&self) -> String {
        let twin = if self.turns == Rotation::Clockwise { 'a' } else { 'b' };
        format!("{}{twin}", self.pair)
    }

    /// The cell at `square`, which is in room coordinates.
    pub(crate) fn cell(&self, square: Square) -> &Cell {
        &self.cells[square.y as usize][square.x as usize]
    }
}

impl Cell {
    /// A square of `terrain` with nothing on its edges.
    pub(crate) const fn open(terrain: Terrain) -> Self {
        Self { terrain, edges: [None; 4] }
    }

    /// What stands on one side.
    pub const fn edge(&self, side: Direction) -> Option<Edge> {
        self.edges[side as usize]
    }
}
