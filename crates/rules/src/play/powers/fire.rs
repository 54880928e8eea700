//! The fireball and the dragon's breath.

use super::{aim, webs::web_beyond};
use crate::{
    catalog::{Ability, Class, Marker, Trait},
    command::Use,
    event::{Cause, Event},
    play::{
        credit::Credit,
        footing::is_in,
        harm, load,
        sight::{look, sees},
    },
    refusal::Refusal,
    state::{Elevation, Spot},
};

/// A fireball that meets a null square, and any fire that meets the fireproof, is spent for nothing.
pub(super) fn burn(here: &mut Elevation, order: &Use) -> Result<(), Refusal> {
    let had_effect = match order.target {
        Some(_) => burn_square(here, order)?,
        None => burn_web(here, order)?,
    };
    if !had_effect {
        here.emit(Event::Fizzled { by: order.by });
    }
    Ok(())
}

/// Aimed at a living tree, fire reaches even those in it who could not be aimed at themselves.
fn burn_square(here: &mut Elevation, order: &Use) -> Result<bool, Refusal> {
    let (target, spot) = here.combatant(order.target.ok_or(Refusal::BadAim)?)?;
    if target.is(Ability::Plant) {
        Refusal::NotInSight.unless(sees(here, &here[order.by], spot, false))?;
    } else {
        aim::character_in_sight(here, order)?;
        Refusal::Charming.when(target.can(Ability::Charming))?;
    }
    if order.power.is(Trait::Magic) && aim::magic_reaches(here, order, spot).is_err() {
        return Ok(false);
    }
    let has_plant = here.plant_at(spot).is_some();
    here.uproot_plant(spot);
    let victim =
        here.character_at(spot).map(|victim| victim.id).filter(|_| !is_sheltered(here, spot));
    if let Some(victim) = victim {
        harm::kill(here, victim, Cause::Fire, Credit::of(here, order.by));
    }
    Ok(has_plant || victim.is_some())
}

fn is_sheltered(here: &Elevation, spot: Spot) -> bool {
    let is_fireproof = |on| load::holds(here, on, Ability::Fireproof) || on.is(Ability::Fireproof);
    is_in(here, Class::Water, spot) || here.character_at(spot).is_some_and(is_fireproof)
}

fn burn_web(here: &mut Elevation, order: &Use) -> Result<bool, Refusal> {
    let (spot, side) = (aim::square(here, order)?, order.side.ok_or(Refusal::BadAim)?);
    let web = here.board.edge_marker(Marker::Web, spot, side).ok_or(Refusal::NoSuchMarker)?;
    let sees_web = |by_magic| {
        look(here, &here[order.by], by_magic)
            .webs
            .into_iter()
            .any(|(spot, side)| web_beyond(here, spot, side) == Some(web))
    };
    Refusal::NotInSight.unless(sees_web(false))?;
    let reaches = sees_web(order.power.is(Trait::Magic));
    if reaches {
        here.lift_marker(web);
    }
    Ok(reaches)
}
