use serde::{Deserialize, Serialize};

use crate::geometry::Square;

/// A square named by its place in a room's drawing, so that it follows the room wherever that
/// turns or moves. Lines and loose squares never move, and keep their board coordinates.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Spot {
    room: u8,
    pub(super) square: Square,
}

impl Spot {
    const OUTSIDE: u8 = u8::MAX;

    pub(crate) const fn in_room(room: usize, drawn: Square) -> Self {
        Self { room: room as u8, square: drawn }
    }

    pub(super) const fn outside(square: Square) -> Self {
        Self { room: Self::OUTSIDE, square }
    }

    /// Every spot of a room.
    pub(crate) fn all_in(room: usize) -> impl Iterator<Item = Self> {
        Square::of_room().map(move |drawn| Self::in_room(room, drawn))
    }

    /// The index of its room on the board.
    pub(crate) fn room(self) -> Option<usize> {
        (self.room != Self::OUTSIDE).then_some(self.room.into())
    }

    /// Lines are not rooms, so two spots on one are not in the same room.
    pub(crate) fn shares_room_with(self, other: Self) -> bool {
        self.room == other.room && self.room != Self::OUTSIDE
    }
}
