//! The checks that follow every action, repeated until nothing changes.

use super::{harm, load, rope::is_roped, terrain::terrain};
use crate::{
    catalog::{Ability, Terrain},
    event::Cause,
    id::Seat,
    state::{Elevation, Spot, Token},
    view::Fate,
};

/// Lets the board take its toll. `credit` is the seat whose doing it is.
pub(super) fn settle(here: &mut Elevation, credit: Seat) {
    while claim_a_life(here, credit) || claim_an_object(here) {}
}

/// Whether a character can stay on a spot, with what lies there now.
pub(super) fn holds_up(here: &Elevation, character: &Token, spot: Spot) -> bool {
    match terrain(here, spot) {
        Terrain::Floor | Terrain::RotationGear | Terrain::StartingLine => true,
        Terrain::PitTrap => character.can(Ability::PitStander) || is_roped(here, spot),
    }
}

/// Whether an object can lie on a spot with nobody holding it.
pub(super) fn can_lie(here: &Elevation, object: &Token, spot: Spot) -> bool {
    match terrain(here, spot) {
        Terrain::Floor | Terrain::RotationGear | Terrain::StartingLine => true,
        Terrain::PitTrap => object.is(Ability::Rope),
    }
}

fn claim_a_life(here: &mut Elevation, credit: Seat) -> bool {
    let falls = |&(character, spot): &(&Token, Spot)| {
        !holds_up(here, character, spot) && !load::is_carried(here, character)
    };
    let victim = here.characters().find(falls).map(|(victim, _)| victim.id);
    victim.map(|victim| harm::kill(here, victim, Cause::Terrain, credit)).is_some()
}

fn claim_an_object(here: &mut Elevation) -> bool {
    let is_lost = |object: &&Token| {
        let loose = |spot| !can_lie(here, object, spot) && here.character_at(spot).is_none();
        !object.is_character() && object.spot().is_some_and(loose)
    };
    let lost = here.tokens.iter().find(is_lost).map(|object| object.id);
    lost.map(|object| here.remove(object, Fate::Lost)).is_some()
}
