use std::{ops::BitOr, sync::Arc};

use enumset::EnumSet;

use super::outline::Outline;
use crate::{
    catalog::{Edge, Terrain},
    geometry::ROOM_SIZE,
    room::{Cell, Drawing},
};

/// One for each square of a drawing.
pub(crate) type Outlines = [[Outline; ROOM_SIZE as usize]; ROOM_SIZE as usize];

/// A drawing, with a summary that spares most rules a look at its squares.
#[derive(Debug)]
pub(crate) struct Face {
    pub(super) drawing: Arc<Drawing>,
    pub(super) features: Features,
    pub(super) outlines: Outlines,
}

/// The kinds of terrain and edge that are printed on some squares.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Features {
    pub(crate) terrains: EnumSet<Terrain>,
    pub(crate) edges: EnumSet<Edge>,
}

impl Face {
    pub(crate) fn of_each(drawings: &[Arc<Drawing>]) -> Arc<[Self]> {
        let face = |drawing: &Arc<Drawing>| Self {
            features: Features::of(drawing.cells.as_flattened().iter().copied()),
            outlines: drawing.cells.map(|row| row.map(|cell| Outline::of(cell.edges))),
            drawing: drawing.clone(),
        };
        drawings.iter().map(face).collect()
    }

    /// Whether `faces` were made from these very drawings.
    pub(crate) fn are_of(faces: &[Self], drawings: &[Arc<Drawing>]) -> bool {
        faces.iter().map(|face| Arc::as_ptr(&face.drawing)).eq(drawings.iter().map(Arc::as_ptr))
    }
}

impl Features {
    pub(crate) fn of(cells: impl Iterator<Item = Cell>) -> Self {
        let mut all = Self::default();
        for cell in cells {
            all.terrains.insert(cell.terrain);
            all.edges.extend(cell.edges.iter().filter_map(|&edge| edge));
        }
        all
    }
}

impl BitOr for Features {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self { terrains: self.terrains | other.terrains, edges: self.edges | other.edges }
    }
}
