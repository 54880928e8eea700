//! Trees coming down.

use super::harm;
use crate::{
    catalog::Marker,
    event::Cause,
    id::Seat,
    state::{Elevation, Laid, Spot},
};

/// Leaves a stump. Whoever is in the tree is hit, which is no attack.
pub(super) fn bring_down(here: &mut Elevation, spot: Spot, credit: Seat) {
    here.uproot_plant(spot);
    here.lay(Laid::on_square(Marker::Stump, spot));
    if let Some(climber) = here.character_at(spot).map(|climber| climber.id) {
        harm::hit(here, climber, Cause::Terrain, credit);
    }
}
