//! Potions, on whatever occasion they are drunk.

use super::harm;
use crate::{catalog::Mark, command::Use, refusal::Refusal, state::Elevation};

const SPEED_POTION_AP: u8 = 4;

pub(super) fn drink_speed(here: &mut Elevation, order: &Use) -> Result<(), Refusal> {
    for _ in 0..SPEED_POTION_AP {
        here.mark(order.by, Mark::Haste);
    }
    here.turn.extra_minutes += 1;
    Ok(())
}

pub(super) fn drink_strength(here: &mut Elevation, order: &Use) -> Result<(), Refusal> {
    here.mark(order.by, Mark::Strength);
    Ok(())
}

pub(super) fn drink_life(here: &mut Elevation, order: &Use) -> Result<(), Refusal> {
    harm::stand_up(here, order.by);
    Ok(())
}
