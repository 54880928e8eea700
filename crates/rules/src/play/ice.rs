//! Ice coming and going, and thawing.

use super::{
    credit::Credit,
    footing::is_in,
    harm, load,
    rope::has_anchors,
    terrain::{ground, is_flooded, terrain, under_ice},
};
use crate::{
    catalog::{Ability, Class, Mark, Marker, Terrain},
    event::Cause,
    state::{Elevation, Laid, Spot, Token},
};

/// Mist that ice has covered does not return.
pub(super) fn lay_ice(here: &mut Elevation, spot: Spot) {
    if ground(here, spot).mist {
        here.lay(Laid::on_square(Marker::ClearedMist, spot));
    }
    here.lay(Laid::on_square(Marker::Ice, spot));
}

/// Whether a character turns the square to ice by being there.
pub(super) fn freezes_water(here: &Elevation, character: &Token, spot: Spot) -> bool {
    character.can(Ability::MakesIce)
        && terrain(here, spot) == Terrain::Water
        && is_in(here, Class::Water, spot)
        && !here.board.has_marker(Marker::Ice, spot)
        && !is_flooded(here, spot)
}

/// Melts the ice or the ice bridge on a spot. Only a Rope in someone's hands, with two anchors, is
/// saved from a rift, and nothing from water.
pub(super) fn melt(here: &mut Elevation, spot: Spot) {
    if terrain(here, spot) == Terrain::IceBridge {
        here.lay(Laid::on_square(Marker::MeltedBridge, spot));
    } else {
        here.lift_markers(|laid| laid.kind == Marker::Ice && laid.spot == spot);
    }
    let is_held = here.character_at(spot).is_some_and(|on| {
        load::holds(here, on, Ability::Rope) && has_anchors(here, on, spot, None)
    });
    match ground(here, spot).class {
        Class::Water => here.lose_objects(spot),
        Class::Rift if !is_held => here.lose_objects(spot),
        _ => {}
    }
}

/// Makes one change that heat or cold calls for, and says whether there was one.
pub(super) fn follow_temperature(here: &mut Elevation, credit: Credit) -> bool {
    let characters: Vec<(Token, Spot)> = here
        .characters()
        .filter(|(token, _)| is_sensitive(here, token))
        .map(|(&token, at)| (token, at))
        .collect();
    for (token, spot) in characters {
        let is_hot = token.is(Ability::AtHomeInLava);
        if here.has(token.id, Mark::Frozen) && load::holds(here, &token, Ability::Flame) {
            here.unmark(token.id, Mark::Frozen);
        } else if freezes_water(here, &token, spot) && !is_heated(here, spot) {
            lay_ice(here, spot);
        } else if is_hot && terrain(here, spot) == Terrain::IceBridge {
            melt(here, spot);
            harm::kill(here, token.id, Cause::Terrain, credit);
        } else if is_hot && under_ice(here, spot).is_some_and(|class| class.is_obstacle()) {
            melt(here, spot);
        } else {
            continue;
        }
        return true;
    }
    false
}

/// Ice laid under a Fire Elemental would melt again, so the water must put it out first.
fn is_heated(here: &Elevation, spot: Spot) -> bool {
    here.tokens_at(spot).any(|token| token.is(Ability::AtHomeInLava))
}

fn is_sensitive(here: &Elevation, token: &Token) -> bool {
    token.is(Ability::AtHomeInLava)
        || token.is(Ability::MakesIce)
        || here.has(token.id, Mark::Frozen)
}
