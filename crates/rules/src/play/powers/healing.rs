//! The ways a wounded character stands up again.

use super::aim;
use crate::{
    catalog::Mark,
    command::Use,
    play::{harm, load},
    refusal::Refusal,
    state::Elevation,
};

pub(super) fn heal(here: &mut Elevation, order: &Use) -> Result<(), Refusal> {
    let (patient, _) = aim::adjacent_character(here, order)?;
    Refusal::NotWounded.unless(patient.wounded)?;
    harm::stand_up(here, patient.id);
    here.mark(patient.id, Mark::Resting);
    Ok(())
}

pub(super) fn regenerate(here: &mut Elevation, order: &Use) -> Result<(), Refusal> {
    Refusal::WoundTooFresh.when(here.has(order.by, Mark::FreshWound))?;
    Refusal::Carried.when(load::is_carried(here, &here[order.by]))?;
    harm::stand_up(here, order.by);
    here.mark(order.by, Mark::Resting);
    Ok(())
}
