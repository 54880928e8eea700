//! The fireball.

use super::aim;
use crate::{command::Use, event::Cause, play::harm, refusal::Refusal, state::Elevation};

pub(super) fn burn(here: &mut Elevation, order: &Use) -> Result<(), Refusal> {
    let (victim, _) = aim::character_in_sight(here, order)?;
    let credit = here[order.by].owner.unwrap_or(here.turn.seat);
    harm::kill(here, victim.id, Cause::Fire, credit);
    Ok(())
}
