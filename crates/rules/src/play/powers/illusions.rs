//! The false pit and the rubble.

use super::aim;
use crate::{
    catalog::Marker, command::Use, play::terrain::is_empty_floor, refusal::Refusal,
    state::Elevation,
};

pub(super) fn conjure(here: &mut Elevation, order: &Use, kind: Marker) -> Result<(), Refusal> {
    let spot = aim::square(here, order)?;
    aim::magic_reaches(here, order, spot)?;
    Refusal::NotEmptyFloor.unless(is_empty_floor(here, spot))?;
    here.lay_own(kind, spot, order.by);
    Ok(())
}

pub(super) fn lift(here: &mut Elevation, order: &Use) -> Result<(), Refusal> {
    let spot = aim::square(here, order)?;
    let own = here
        .board
        .markers_on(spot)
        .find(|laid| laid.kind.is_conjured() && laid.maker == Some(order.by));
    here.lift_marker(*own.ok_or(Refusal::NoSuchMarker)?);
    Ok(())
}
