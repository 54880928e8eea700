//! What may cross an edge.

use crate::{
    catalog::Ability,
    refusal::Refusal,
    state::{Barrier, Border, Elevation, Mover, Spot},
};

/// The far side of a border, for someone who jumps or is pushed.
pub(super) fn cross(border: Border) -> Result<Spot, Refusal> {
    border.barriers().try_for_each(passes)?;
    Ok(border.to)
}

/// Whether a mover may cross a border, and if so whether it must fly to do it.
pub(super) fn needs_flight(
    here: &Elevation,
    mover: &Mover,
    barriers: impl IntoIterator<Item = Barrier>,
) -> Result<bool, Refusal> {
    let mut must_fly = false;
    for barrier in barriers {
        match barrier {
            Barrier::SecretPassage
                if mover.token.can(Ability::Elf) || mover.holds(here, Ability::ElfSight) => {}
            Barrier::Uphill => must_fly |= !mover.token.can(Ability::ClimbsSlopes),
            other => passes(other)?,
        }
    }
    Ok(must_fly)
}

pub(super) fn passes(barrier: Barrier) -> Result<(), Refusal> {
    match barrier {
        Barrier::Wall | Barrier::ArrowSlit | Barrier::SecretPassage => Err(Refusal::Wall),
        Barrier::Portcullis => Err(Refusal::Portcullis),
        Barrier::Web => Err(Refusal::Web),
        Barrier::Uphill => Err(Refusal::Uphill),
        Barrier::Downhill => Ok(()),
    }
}
