//! The checks that follow every action, repeated until nothing changes.

use super::{
    credit::Credit,
    footing::{can_keep, can_lie, holds_up, is_smitten},
    form::is_heavy,
    harm, ice, load,
    magic::{end_spells, in_aura, is_null},
    scoring, special,
    terrain::class,
    trees,
};
use crate::{
    catalog::{Ability, Class, Marker},
    event::Cause,
    state::{Elevation, Laid, Place, Spot, Token},
    view::Fate,
};

/// Far more than there are tokens, marks and markers to change.
const MOST_CHANGES: usize = 10_000;

/// Lets the board take its toll. Two rules that undo each other fail a test, and cannot hang a server.
pub(super) fn settle(here: &mut Elevation, credit: Credit) {
    let is_settled = (0..MOST_CHANGES).any(|_| !make_a_change(here, credit));
    debug_assert!(is_settled, "the board never settles");
}

fn make_a_change(here: &mut Elevation, credit: Credit) -> bool {
    end_a_spell(here)
        || dispel_a_marker(here)
        || ice::follow_temperature(here, credit)
        || break_something(here, credit)
        || claim_a_life(here, credit)
        || claim_an_object(here)
        || let_one_out(here)
        || special::settle(here)
}

fn end_a_spell(here: &mut Elevation) -> bool {
    let mut enchanted = here.marks.iter().filter(|(_, mark)| mark.entry().magic).map(|&(id, _)| id);
    let subject = enchanted.find(|&id| here[id].spot().is_some_and(|spot| is_null(here, spot)));
    subject.is_some_and(|id| end_spells(here, id))
}

/// What was conjured goes in an aura, and with its maker, unless the maker escaped. A false pit
/// also goes from under its maker.
fn dispel_a_marker(here: &mut Elevation) -> bool {
    let is_orphan = |laid: &Laid| {
        laid.maker.is_some_and(|maker| {
            matches!(here[maker].place, Place::Gone(Fate::Dead | Fate::Removed))
        })
    };
    let is_under_maker =
        |laid: &Laid| laid.maker.is_some_and(|it| here[it].spot() == Some(laid.spot));
    let goes = |laid: &&Laid| match laid.kind {
        Marker::FalsePit if is_under_maker(laid) => true,
        Marker::TrapForm => is_orphan(laid),
        kind => kind.is_conjured() && (is_orphan(laid) || in_aura(here, laid.spot)),
    };
    let dispelled = here.board.markers.iter().find(goes).copied();
    dispelled.map(|laid| here.lift_marker(laid)).is_some()
}

/// Bridges and trees give way under the heavy, and falling rocks over those who clear them.
fn break_something(here: &mut Elevation, credit: Credit) -> bool {
    let breaks = |&(character, spot): &(&Token, Spot)| match is_heavy(here, character)
        .then(|| class(here, spot))
    {
        Some(Class::SmallBridge | Class::Tree) => !holds_up(here, character, spot),
        Some(Class::FallingRocks) => character.can(Ability::ClearsRocks),
        _ => false,
    };
    let Some((_, spot)) = here.characters().find(breaks) else { return false };
    match class(here, spot) {
        Class::Tree => trees::bring_down(here, spot, credit),
        Class::FallingRocks => here.lay(Laid::on_square(Marker::ClearedRocks, spot)),
        _ => {
            here.lay(Laid::on_square(Marker::BrokenBridge, spot));
            here.lose_objects(spot);
        }
    }
    true
}

/// A character that cannot live where it is. A carrier dies before its passenger.
pub(crate) fn doomed(here: &Elevation) -> Option<(&Token, Spot)> {
    let dies = |&(character, spot): &(&Token, Spot)| {
        let is_borne = || load::is_carried(here, character) && can_keep(here, character, spot);
        is_smitten(here, character, spot) || !(holds_up(here, character, spot) || is_borne())
    };
    here.characters().filter(dies).min_by_key(|(it, _)| it.wounded)
}

/// A Living Trap's owner scores for the enemies that it swallows.
fn claim_a_life(here: &mut Elevation, credit: Credit) -> bool {
    let Some((&victim, spot)) = doomed(here) else { return false };
    let swallows = |trap: &&Token| trap.is_enemy_of(&victim) && class(here, spot) == Class::Pit;
    let trap = here.tokens_in(Place::Lurking(spot)).find(swallows);
    let credit = trap.and_then(|trap| trap.owner).map_or(credit, Credit::from);
    harm::kill(here, victim.id, Cause::Terrain, credit);
    true
}

fn claim_an_object(here: &mut Elevation) -> bool {
    let is_lost = |object: &&Token| {
        let lies = |spot| can_lie(here, object, spot);
        let is_held = |spot| here.character_at(spot).is_some() && can_keep(here, object, spot);
        !object.is_character() && object.spot().is_some_and(|spot| !(lies(spot) || is_held(spot)))
    };
    let lost = here.tokens.iter().find(is_lost).map(|object| object.id);
    lost.map(|object| here.remove(object, Fate::Lost)).is_some()
}

/// One who comes to stand on an enemy line, by healing or by being raised there, escapes.
fn let_one_out(here: &mut Elevation) -> bool {
    let is_out =
        |&(it, spot): &(&Token, Spot)| it.is_standing() && scoring::is_exit(here, it, spot);
    let Some((&character, _)) = here.characters().find(is_out) else { return false };
    let loads = load::loads(here, &character).take(load::hands(&character));
    let loads: load::Loads = loads.map(|load| load.id).collect();
    scoring::escape(here, character.id, &loads);
    true
}
