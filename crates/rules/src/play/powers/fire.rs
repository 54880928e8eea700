//! The fireball and the dragon's breath.

use super::aim;
use crate::{
    catalog::{Ability, Class, Trait},
    command::Use,
    event::{Cause, Event},
    play::{control, footing::is_in, harm, load},
    refusal::Refusal,
    state::Elevation,
};

/// A fireball that meets a null square, and any fire that meets the fireproof, is spent for nothing.
pub(super) fn burn(here: &mut Elevation, order: &Use) -> Result<(), Refusal> {
    let (victim, spot) = aim::character_in_sight(here, order)?;
    Refusal::Charming.when(victim.can(Ability::Charming))?;
    let dispelled = order.power.is(Trait::Magic) && aim::magic_reaches(here, order, spot).is_err();
    let fireproof =
        load::objects(here, &victim).chain([&victim]).any(|token| token.is(Ability::Fireproof));
    if dispelled || fireproof || is_in(here, Class::Water, spot) {
        here.emit(Event::Fizzled { by: order.by });
    } else {
        harm::kill(here, victim.id, Cause::Fire, control::credit(here, order.by));
    }
    Ok(())
}
