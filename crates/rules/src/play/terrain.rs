//! What a square counts as now.

use crate::{
    catalog::Terrain,
    state::{Elevation, Spot},
};

/// The terrain in effect on a spot. Rules ask here, never the drawing.
pub(crate) fn terrain(here: &Elevation, spot: Spot) -> Terrain {
    here.board.cell(spot).terrain
}

/// No token and no marker is on the square; markers on its edges do not count.
pub(super) fn is_empty(here: &Elevation, spot: Spot) -> bool {
    here.tokens_at(spot).next().is_none()
}
