//! Taking over an enemy until the turn ends, by the Charm Scroll or by taming.

use super::aim;
use crate::{
    catalog::Mark,
    command::Use,
    play::{control, form},
    refusal::Refusal,
    state::{Elevation, Token},
};

const PUPPET_AP: u8 = 3;

/// It needs no line of sight.
pub(super) fn charm(here: &mut Elevation, order: &Use) -> Result<(), Refusal> {
    let ((_, from), (target, spot)) = (aim::user(here, order)?, aim::character(here, order)?);
    can_be_taken_over(here, order, &target)?;
    Refusal::NotInRoom.unless(spot.shares_room_with(from))?;
    aim::can_enchant(here, order, &target, spot)?;
    take_over(here, &target, Mark::Charmed, Mark::CharmAp);
    Ok(())
}

pub(super) fn tame(here: &mut Elevation, order: &Use) -> Result<(), Refusal> {
    let (target, _) = aim::character_in_sight(here, order)?;
    can_be_taken_over(here, order, &target)?;
    Refusal::NotABeast.unless(form::is_beast(here, &target))?;
    take_over(here, &target, Mark::Tamed, Mark::TameAp);
    Ok(())
}

fn can_be_taken_over(here: &Elevation, order: &Use, target: &Token) -> Result<(), Refusal> {
    Refusal::NotAnEnemy.unless(
        target.is_enemy_of(&here[order.by]) && control::controller(here, target) != here.turn.seat,
    )
}

fn take_over(here: &mut Elevation, target: &Token, state: Mark, ap: Mark) {
    here.mark_openly(target.id, state);
    (0..PUPPET_AP).for_each(|_| here.mark(target.id, ap));
    here.turn.extra_minutes += 1;
}
