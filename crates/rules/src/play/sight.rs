//! Lines of sight.

use super::terrain::terrain;
use crate::{
    catalog::{Edge, Terrain},
    geometry::Direction,
    state::{Elevation, Spot},
};

/// Every square that can be seen from `eye`, along rows and columns.
pub(super) fn in_sight(here: &Elevation, eye: Spot) -> Vec<Spot> {
    let mut seen = Vec::new();
    for direction in Direction::ALL {
        let mut at = eye;
        while let Ok(border) = here.board.border(at, direction)
            && border.edges().all(is_see_through)
        {
            at = border.to;
            seen.push(at);
            if blocks_sight(here, at) {
                break;
            }
        }
    }
    seen
}

fn is_see_through(edge: Edge) -> bool {
    match edge {
        Edge::Wall | Edge::Portcullis => false,
    }
}

/// Whether a line of sight that reaches the spot goes no further.
fn blocks_sight(here: &Elevation, spot: Spot) -> bool {
    match terrain(here, spot) {
        Terrain::Floor | Terrain::RotationGear | Terrain::StartingLine | Terrain::PitTrap => {
            here.character_at(spot).is_some()
        }
    }
}
