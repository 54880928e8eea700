//! The checks that follow every action, repeated until nothing changes.

use super::{
    footing::{can_keep, can_lie, holds_up},
    grail, harm, load,
    magic::{end_spells, in_aura, is_null},
    terrain::class,
};
use crate::{
    catalog::{Class, Marker},
    event::Cause,
    id::Seat,
    state::{Elevation, Laid, Place, Spot, Token},
    view::Fate,
};

/// Lets the board take its toll. `credit` is the seat whose doing it is.
pub(super) fn settle(here: &mut Elevation, credit: Seat) {
    while end_a_spell(here)
        || dispel_a_marker(here)
        || break_a_bridge(here)
        || claim_a_life(here, credit)
        || claim_an_object(here)
        || grail::bring_back(here)
    {}
}

/// Every object on the spot is lost, whoever holds it.
pub(super) fn lose_objects(here: &mut Elevation, spot: Spot) {
    let objects = here.tokens_at(spot).filter(|token| !token.is_character());
    for object in objects.map(|object| object.id).collect::<Vec<_>>() {
        here.remove(object, Fate::Lost);
    }
}

fn end_a_spell(here: &mut Elevation) -> bool {
    let mut enchanted = here.marks.iter().filter(|(_, mark)| mark.entry().magic).map(|&(id, _)| id);
    let subject = enchanted.find(|&id| here[id].spot().is_some_and(|spot| is_null(here, spot)));
    subject.is_some_and(|id| end_spells(here, id))
}

/// What was conjured goes in an aura, and with its maker, unless the maker escaped.
fn dispel_a_marker(here: &mut Elevation) -> bool {
    let is_orphan = |laid: &Laid| {
        laid.maker.is_some_and(|maker| {
            matches!(here[maker].place, Place::Gone(Fate::Dead | Fate::Removed))
        })
    };
    let mut conjured = here.board.markers.iter().filter(|laid| laid.kind.is_conjured());
    let dispelled = conjured.find(|laid| is_orphan(laid) || in_aura(here, laid.spot)).copied();
    dispelled.map(|laid| here.lift_marker(laid)).is_some()
}

fn break_a_bridge(here: &mut Elevation) -> bool {
    let too_heavy = |&(character, spot): &(&Token, Spot)| {
        class(here, spot) == Class::SmallBridge && !holds_up(here, character, spot)
    };
    let Some((_, spot)) = here.characters().find(too_heavy) else { return false };
    here.lay(Laid::on_square(Marker::BrokenBridge, spot));
    lose_objects(here, spot);
    true
}

fn claim_a_life(here: &mut Elevation, credit: Seat) -> bool {
    let dies = |&(character, spot): &(&Token, Spot)| {
        !(holds_up(here, character, spot)
            || (load::is_carried(here, character) && can_keep(here, character, spot)))
    };
    let victim = here.characters().find(dies).map(|(victim, _)| victim.id);
    victim.map(|victim| harm::kill(here, victim, Cause::Terrain, credit)).is_some()
}

fn claim_an_object(here: &mut Elevation) -> bool {
    let is_lost = |object: &&Token| {
        let is_held = |spot| here.character_at(spot).is_some() && can_keep(here, object, spot);
        !object.is_character()
            && object.spot().is_some_and(|spot| !(can_lie(here, object, spot) || is_held(spot)))
    };
    let lost = here.tokens.iter().find(is_lost).map(|object| object.id);
    lost.map(|object| here.remove(object, Fate::Lost)).is_some()
}
