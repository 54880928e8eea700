use serde::{Deserialize, Serialize};

use crate::geometry::Square;

/// A square named by its place in a room's drawing, so that it follows the room wherever that
/// turns or moves. Lines and loose squares never move, and keep their board coordinates.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(from = "u32", into = "u32")]
pub struct Spot {
    room: u8,
    pub(super) square: Square,
}

impl Spot {
    const OUTSIDE: u8 = u8::MAX;

    pub(crate) const fn in_room(room: usize, drawn: Square) -> Self {
        Self { room: room as u8, square: drawn }
    }

    pub(crate) const fn outside(square: Square) -> Self {
        Self { room: Self::OUTSIDE, square }
    }

    /// Another square of the same room.
    pub(super) const fn with(self, drawn: Square) -> Self {
        Self { square: drawn, ..self }
    }

    /// Every spot of a room.
    pub(crate) fn all_in(room: usize) -> impl Iterator<Item = Self> {
        Square::of_room().map(move |drawn| Self::in_room(room, drawn))
    }

    /// The index of its room on the board.
    pub(crate) fn room(self) -> Option<usize> {
        (self.room != Self::OUTSIDE).then_some(self.room.into())
    }

    /// A number that differs for any two spots of one room or line.
    #[inline]
    pub(super) fn hashed(self) -> usize {
        let Self { room, square: Square { x, y } } = self;
        usize::from(room) * 9 + usize::from(y.cast_unsigned()) * 5 + usize::from(x.cast_unsigned())
    }

    /// Lines are not rooms, so two spots on one are not in the same room.
    pub(crate) fn shares_room_with(self, other: Self) -> bool {
        self.room == other.room && self.room != Self::OUTSIDE
    }
}

/// A snapshot is mostly spots, and one number is far quicker to write than three.
impl From<Spot> for u32 {
    fn from(Spot { room, square }: Spot) -> Self {
        Self::from_be_bytes([0, room, square.x.cast_unsigned(), square.y.cast_unsigned()])
    }
}

impl From<u32> for Spot {
    fn from(number: u32) -> Self {
        let [_, room, x, y] = number.to_be_bytes();
        Self { room, square: Square::new(x.cast_signed(), y.cast_signed()) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_spot_is_stored_as_a_byte_each_for_its_room_column_and_row() {
        let in_room = (Spot::in_room(7, Square::new(1, 4)), 0x07_01_04);
        let on_a_line = (Spot::outside(Square::new(12, -1)), 0xff_0c_ff);
        for (spot, number) in [in_room, on_a_line] {
            assert_eq!((u32::from(spot), Spot::from(number)), (number, spot));
        }
    }
}
