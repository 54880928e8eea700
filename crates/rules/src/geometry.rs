//! Squares, directions and quarter turns.

use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantNames};
use twister_text::{Text, ToText};

/// Squares along one side of a room.
pub const ROOM_SIZE: i8 = 5;

/// A square, written `[x, y]`: x runs east and y south.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(from = "[i8; 2]", into = "[i8; 2]")]
pub struct Square {
    /// The column.
    pub x: i8,
    /// The row.
    pub y: i8,
}

impl Square {
    /// The square in column `x` and row `y`.
    pub const fn new(x: i8, y: i8) -> Self {
        Self { x, y }
    }

    /// The next square in `direction`. Wraps far outside any board.
    #[must_use]
    pub const fn step(self, direction: Direction) -> Self {
        const STEPS: [(i8, i8); 4] = [(0, -1), (1, 0), (0, 1), (-1, 0)];
        let (east, south) = STEPS[direction as usize];
        Self::new(east, south).plus(self)
    }

    /// The square `east` columns and `south` rows away. Saturates far outside any board.
    #[must_use]
    pub const fn offset(self, east: i8, south: i8) -> Self {
        Self::new(self.x.saturating_add(east), self.y.saturating_add(south))
    }

    /// The square that lies this far from `origin`.
    pub(crate) const fn plus(self, origin: Self) -> Self {
        Self::new(self.x.wrapping_add(origin.x), self.y.wrapping_add(origin.y))
    }

    /// How far it lies from `origin`.
    pub(crate) const fn minus(self, origin: Self) -> Self {
        Self::new(self.x.wrapping_sub(origin.x), self.y.wrapping_sub(origin.y))
    }

    /// The side that this square shares with `neighbour`, if any.
    pub fn side_facing(self, neighbour: Self) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&side| self.step(side) == neighbour)
    }

    /// How far away `other` is along rows and columns.
    pub fn steps_to(self, other: Self) -> u16 {
        u16::from(self.x.abs_diff(other.x)) + u16::from(self.y.abs_diff(other.y))
    }

    /// Whether these are the coordinates of a square within a room.
    pub(crate) fn is_in_room(self) -> bool {
        (0..ROOM_SIZE).contains(&self.x) && (0..ROOM_SIZE).contains(&self.y)
    }

    /// Whether a board may have this square. No step from it may pass the ends of the coordinates.
    pub(crate) fn is_in_bounds(self) -> bool {
        [self.x, self.y].iter().all(|n| (i8::MIN + 1..i8::MAX).contains(n))
    }

    /// The 25 squares of a room, in board order.
    pub(crate) fn of_room() -> impl Iterator<Item = Self> {
        (0..ROOM_SIZE * ROOM_SIZE).map(|index| Self::new(index % ROOM_SIZE, index / ROOM_SIZE))
    }
}

/// Board order: lowest y first, then lowest x.
impl Ord for Square {
    fn cmp(&self, other: &Self) -> std::cmp::Ordering {
        (self.y, self.x).cmp(&(other.y, other.x))
    }
}

impl PartialOrd for Square {
    fn partial_cmp(&self, other: &Self) -> Option<std::cmp::Ordering> {
        Some(self.cmp(other))
    }
}

impl From<[i8; 2]> for Square {
    fn from([x, y]: [i8; 2]) -> Self {
        Self { x, y }
    }
}

impl From<Square> for [i8; 2] {
    fn from(square: Square) -> Self {
        [square.x, square.y]
    }
}

impl ToText for Square {
    fn to_text(&self) -> Text {
        Text::Verbatim(self.to_string())
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.x, self.y)
    }
}

/// A side of a square, or the way out through it.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    JsonSchema,
    Display,
    EnumString,
    VariantNames,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
#[allow(missing_docs)]
pub enum Direction {
    North,
    East,
    South,
    West,
}

impl Direction {
    /// All four, clockwise from north.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// The way back.
    #[must_use]
    pub const fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }
}

/// The way a room turns.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    JsonSchema,
    Display,
    EnumString,
    VariantNames,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
#[allow(missing_docs)]
pub enum Rotation {
    Clockwise,
    Anticlockwise,
}

impl Rotation {
    /// Both ways.
    pub const ALL: [Self; 2] = [Self::Clockwise, Self::Anticlockwise];
}

/// How many quarter turns clockwise, 0 to 3, a room lies from its drawing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(from = "u8", into = "u8")]
pub struct Orientation(u8);

impl Orientation {
    /// All four, starting as drawn.
    pub const ALL: [Self; 4] = [Self(0), Self(1), Self(2), Self(3)];

    /// The orientation after one more quarter turn.
    #[must_use]
    pub const fn turned(self, rotation: Rotation) -> Self {
        match rotation {
            Rotation::Clockwise => Self((self.0 + 1) % 4),
            Rotation::Anticlockwise => Self((self.0 + 3) % 4),
        }
    }

    /// The orientation that undoes this one.
    #[must_use]
    pub const fn inverse(self) -> Self {
        Self((4 - self.0) % 4)
    }

    /// Where a square of the drawing lies, counted from the turned room's north-west corner.
    pub const fn square(self, drawn: Square) -> Square {
        let last = ROOM_SIZE - 1;
        match self.0 {
            0 => drawn,
            1 => Square::new(last - drawn.y, drawn.x),
            2 => Square::new(last - drawn.x, last - drawn.y),
            _ => Square::new(drawn.y, last - drawn.x),
        }
    }

    /// The way that a side of the drawing faces in the turned room.
    pub const fn side(self, drawn: Direction) -> Direction {
        Direction::ALL[(drawn as usize + self.0 as usize) % 4]
    }
}

impl From<u8> for Orientation {
    fn from(quarters: u8) -> Self {
        Self(quarters % 4)
    }
}

impl From<Orientation> for u8 {
    fn from(orientation: Orientation) -> Self {
        orientation.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clockwise_quarter_takes_the_north_west_corner_to_the_north_east() {
        let quarter = Orientation::default().turned(Rotation::Clockwise);
        assert_eq!(quarter.square(Square::new(0, 0)), Square::new(4, 0));
        assert_eq!(quarter.side(Direction::North), Direction::East);
    }

    #[test]
    fn neighbours_stay_neighbours_in_every_orientation() {
        for turn in Orientation::ALL {
            for square in Square::of_room() {
                assert_eq!(turn.inverse().square(turn.square(square)), square);
                for side in Direction::ALL {
                    let neighbour = turn.square(square).step(turn.side(side));
                    assert_eq!(turn.square(square.step(side)), neighbour);
                }
            }
        }
    }
}
