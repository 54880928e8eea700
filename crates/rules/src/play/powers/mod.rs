//! Powers used as actions: the function behind each one, and how they are listed.

pub(super) mod aim;
mod candidates;
mod fire;
pub(super) mod forest;
mod frost;
mod furniture;
mod healing;
mod illusions;
mod necromancy;
mod portcullis;
pub(super) mod prophecy;
mod puppets;
mod rings;
mod scrolls;
mod shapes;
pub(super) mod spread;
mod telekinesis;
pub(super) mod theft;
pub(super) mod walls;
mod webs;

use super::{
    combat, potions,
    special::{taps, water_levels},
    usage,
};
use crate::{
    catalog::{Marker, Occasion, Power},
    command::{Command, Use},
    refusal::Refusal,
    state::{Elevation, Scratch},
};

pub(super) fn use_power(here: &mut Elevation, order: &Use) -> Result<(), Refusal> {
    usage::spend(here, here.turn.seat, Occasion::Action, order)?;
    match order.power {
        Power::Heal => healing::heal(here, order),
        Power::Regenerate => healing::regenerate(here, order),
        Power::DrinkFromFountain => healing::drink_from_fountain(here, order),
        Power::OpenPortcullis => portcullis::clear(here, order, Marker::OpenPortcullis),
        Power::ClosePortcullis => portcullis::close(here, order),
        Power::BreakPortcullis => portcullis::clear(here, order, Marker::BrokenPortcullis),
        Power::ThroughTheWall => walls::walk_through(here, order),
        Power::BreakWall => walls::smash(here, order),
        Power::DrinkSpeed => potions::drink_speed(here, order),
        Power::DrinkStrength => potions::drink_strength(here, order),
        Power::Fireball | Power::Breathe => fire::burn(here, order),
        Power::FalsePit => illusions::conjure(here, order, Marker::FalsePit),
        Power::Rubble => illusions::conjure(here, order, Marker::Rubble),
        Power::LiftIllusion | Power::ClearUndergrowth => illusions::lift(here, order),
        Power::Steal => theft::steal(here, order),
        Power::Teleport => rings::teleport(here, order),
        Power::Repel => rings::repel(here, order),
        Power::Charm => puppets::charm(here, order),
        Power::Tame => puppets::tame(here, order),
        Power::Levitate => scrolls::levitate(here, order),
        Power::LinkGears => rings::link_gears(here, order),
        Power::DrinkLife => potions::drink_life(here, order),
        Power::GrowPlants | Power::LayIce | Power::Light | Power::Illuminate => {
            spread::begin(here, order)
        }
        Power::GrowUndergrowth => forest::grow_undergrowth(here, order),
        Power::Breed => forest::breed(here, order),
        Power::Enchant => forest::enchant(here, order),
        Power::Fell => forest::fell(here, order),
        Power::CutVine => forest::cut_vine(here, order),
        Power::SpinWeb => webs::spin(here, order),
        Power::BurnWeb => webs::burn(here, order),
        Power::BecomeTrap => shapes::become_trap(here, order),
        Power::RiseFromTrap => shapes::rise_from_trap(here, order),
        Power::ChangeForm => shapes::change_form(here, order),
        Power::Freeze | Power::FreezeByScroll => frost::freeze(here, order),
        Power::Melt | Power::MeltBridge => frost::melt(here, order),
        Power::Raise => necromancy::raise(here, order),
        Power::RaiseFromTomb => necromancy::raise_from_tomb(here, order),
        Power::TakeTorch => furniture::take_torch(here, order),
        Power::Reconstruct => scrolls::reconstruct(here, order),
        Power::Invert => scrolls::invert(here, order),
        Power::Prophesy => prophecy::look(here, order),
        Power::Telekinesis => telekinesis::send(here, order),
        Power::Search => furniture::search(here, order),
        Power::Reforge => furniture::reforge(here, order),
        Power::Summon => scrolls::summon(here, order),
        Power::OpenTap => taps::open_tap(here, order),
        Power::SetLevel => water_levels::set_level(here, order),
        Power::Shoot => combat::shoot(here, order),
        Power::QuickAttack => combat::quick_attack(here, order),
        // These answer other prompts, so `spend` has refused them.
        Power::Orient
        | Power::Confuse
        | Power::Volunteer
        | Power::Support
        | Power::Wield
        | Power::Frenzy
        | Power::Inherit
        | Power::Flee
        | Power::Stay
        | Power::Leave
        | Power::Paralyse
        | Power::ImposePeace
        | Power::Uproot => Err(Refusal::WrongCommand),
    }
}

/// Each likely aim is tried on a copy, so that a power's rule is written once.
pub(super) fn power_options(scratch: &mut Scratch<'_>, options: &mut Vec<Command>) {
    let here = scratch.original;
    for offer in usage::offers(here, here.turn.seat, Occasion::Action) {
        let certain = candidates::are_exact(offer.power);
        for order in candidates::candidates(here, offer) {
            if certain || use_power(scratch.fresh(), &order).is_ok() {
                options.push(Command::Use(order));
            }
        }
    }
}
