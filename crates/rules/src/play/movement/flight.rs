//! Where a mover can fly.

use crate::{
    catalog::{Ability, Class, Mark},
    play::{
        magic::{has_gravity, in_anti_magic_room, in_aura},
        terrain::class,
    },
    refusal::Refusal,
    state::{Elevation, Mover, Spot},
};

/// What becomes of an attempt to fly onto a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Flight {
    /// The mover has no way to fly.
    None,
    Holds,
    /// It gets there, and its flight gives out.
    Fails,
    Barred(Refusal),
}

pub(super) fn flight(here: &Elevation, mover: &Mover, to: Spot) -> Flight {
    let winged = mover.token.can(Ability::Flight) && !mover.striding;
    let enchanted = mover.token.can(Ability::MagicFlight)
        || here.has(mover.token.id, Mark::Levitating)
        || mover.carpet.is_some_and(|carpet| mover.loads.contains(&carpet));
    if !(winged || enchanted || mover.striding) {
        return Flight::None;
    }
    match class(here, to) {
        Class::Block => return Flight::Barred(Refusal::Blocked),
        Class::Darkness => return Flight::Barred(Refusal::Darkness),
        _ => {}
    }
    // An aura cancels ultra-gravity too, so wings work there.
    match (in_aura(here, to) || mover.token.can(Ability::AbsorbsMagic), has_gravity(here, to)) {
        (true, _) | (_, false) if winged => Flight::Holds,
        _ if !winged && in_anti_magic_room(here, to) => Flight::Barred(Refusal::NoMagic),
        (true, _) => Flight::Fails,
        (_, true) if mover.striding => Flight::Fails,
        (_, true) => Flight::Barred(Refusal::Gravity),
        (false, false) => Flight::Holds,
    }
}
