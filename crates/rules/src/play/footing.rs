//! Who and what can stay on a square.

use super::{
    form::is_heavy,
    rope::is_roped,
    terrain::{class, is_sacred},
};
use crate::{
    catalog::{Ability, Class, Mark},
    state::{Elevation, Spot, Token},
};

/// Whether a character can stay on a spot, with what lies there now.
pub(super) fn holds_up(here: &Elevation, character: &Token, spot: Spot) -> bool {
    let class = class(here, spot);
    let unaided = match class {
        Class::Floor | Class::Ground | Class::Darkness => true,
        Class::Pit => {
            character.can(Ability::PitStander) && !here.has(character.id, Mark::Paralysed)
        }
        Class::Water => !character.is(Ability::DiesInWater),
        Class::Waterfall => character.is(Ability::AtHomeInWater),
        Class::Lava => character.is(Ability::AtHomeInLava),
        Class::SmallBridge | Class::Tree => !is_heavy(here, character),
        Class::FallingRocks => character.can(Ability::ClearsRocks),
        Class::Hole | Class::Rift | Class::Solid | Class::Block => false,
    };
    unaided || (class.takes_rope() && is_roped(here, spot) && !character.can(Ability::Incorporeal))
}

/// Whether a character would outlive an action that ended with it on a spot.
pub(super) fn survives_on(here: &Elevation, character: &Token, spot: Spot) -> bool {
    holds_up(here, character, spot) && !is_smitten(here, character, spot)
}

/// Whether a character is undead, and the spot holy.
pub(super) fn is_smitten(here: &Elevation, character: &Token, spot: Spot) -> bool {
    character.is(Ability::Undead)
        && (is_sacred(here, spot) || here.tokens_at(spot).any(|token| token.is(Ability::Holy)))
}

/// Whether an object can lie on a spot with nobody holding it.
pub(super) fn can_lie(here: &Elevation, object: &Token, spot: Spot) -> bool {
    match class(here, spot) {
        Class::Floor
        | Class::Ground
        | Class::SmallBridge
        | Class::FallingRocks
        | Class::Darkness
        | Class::Tree => true,
        Class::Pit | Class::Rift | Class::Water | Class::Waterfall | Class::Lava => {
            object.is(Ability::Rope)
        }
        Class::Hole => object.is(Ability::Returns),
        Class::Solid | Class::Block => false,
    }
}

/// Whether a character on the spot is in this liquid, rather than above it.
pub(super) fn is_in(here: &Elevation, liquid: Class, spot: Spot) -> bool {
    let class = class(here, spot);
    (class == liquid || (class, liquid) == (Class::Waterfall, Class::Water))
        && !is_roped(here, spot)
}

/// Whether a character on the spot can hold an object there.
pub(super) fn keeps_objects(here: &Elevation, spot: Spot) -> bool {
    !(is_in(here, Class::Lava, spot) || is_in(here, Class::Water, spot))
}

/// Whether a character on the spot can keep a load there. Nothing is taken into lava, and only
/// the wounded into water.
pub(super) fn can_keep(here: &Elevation, load: &Token, spot: Spot) -> bool {
    let swims = load.is_character() && !load.is(Ability::DiesInWater);
    keeps_objects(here, spot) || (swims && is_in(here, Class::Water, spot))
}
