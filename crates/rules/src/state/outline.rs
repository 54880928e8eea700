//! The four sides of a square in one byte, for a search that meets many squares.

use crate::{
    catalog::Edge,
    geometry::{Direction, Orientation},
};

/// Two bits a side, north in the lowest.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Outline(u8);

/// What a side is to someone on foot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Passage {
    Open = 0,
    /// Only the incorporeal pass.
    Shut = 1,
    /// The rules must be asked.
    Unsure = 2,
}

impl Outline {
    pub(super) fn of(edges: [Option<Edge>; 4]) -> Self {
        let mut outline = Self::default();
        for (side, edge) in Direction::ALL.into_iter().zip(edges) {
            let passage = match edge {
                None => Passage::Open,
                Some(Edge::Wall | Edge::WallSconce | Edge::ArrowSlit | Edge::Portcullis) => {
                    Passage::Shut
                }
                Some(Edge::SecretPassage | Edge::IceSlope) => Passage::Unsure,
            };
            outline.set(side, passage);
        }
        outline
    }

    pub(crate) const fn is(self, side: Direction, passage: Passage) -> bool {
        (self.0 >> (2 * side as u8)) & 0b11 == passage as u8
    }

    pub(crate) const fn set(&mut self, side: Direction, passage: Passage) {
        let shift = 2 * side as u8;
        self.0 = self.0 & !(0b11 << shift) | (passage as u8) << shift;
    }

    /// As it lies in a turned room.
    pub(crate) fn turned(self, orientation: Orientation) -> Self {
        Self(self.0.rotate_left(2 * u32::from(u8::from(orientation))))
    }
}
