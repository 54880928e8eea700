//! Starting a combat, and what the attacker may add to it.

use super::chain::{Fighter, can_attack, chain, touch};
use crate::{
    catalog::{Ability, Class, Mark},
    command::{Command, Side, Use},
    event::Event,
    id::TokenId,
    play::{
        adjacency::adjacent,
        control, load,
        sight::{can_target, sees},
        survey::{Survey, TileTrait},
        terrain::{class, is_sacred},
    },
    refusal::Refusal,
    state::{Combat, Elevation, Pending, Shot, Spot, Token},
};

pub(in crate::play) fn attack(
    here: &mut Elevation,
    by: TokenId,
    target: TokenId,
) -> Result<(), Refusal> {
    let combat = melee(here, by, target)?;
    control::pay(here, by, 1)?;
    begin(here, combat);
    Ok(())
}

pub(in crate::play) fn quick_attack(here: &mut Elevation, order: &Use) -> Result<(), Refusal> {
    let combat = melee(here, order.by, order.target.ok_or(Refusal::BadAim)?)?;
    begin(here, Combat { discounted: true, ..combat });
    Ok(())
}

pub(in crate::play) fn shoot(here: &mut Elevation, order: &Use) -> Result<(), Refusal> {
    let (target, _) = here.combatant(order.target.ok_or(Refusal::BadAim)?)?;
    can_be_attacked(here, &here[order.by], &target)?;
    can_shoot(here, &here[order.by], &target)?;
    begin(here, Combat { shots: vec![shot(order)], ..Combat::new(order.by, target.id) });
    Ok(())
}

pub(in crate::play) fn attack_options(
    here: &Elevation,
    survey: &Survey,
    initiator: Token,
    from: Spot,
    options: &mut Vec<Command>,
) {
    // A quick first test, since most characters have no enemy near.
    let square = here.board.square(from);
    if control::colour(here, initiator.id) == here.turn.seat
        && !survey.has(square, TileTrait::Foreign)
        && !survey.is_beside(square, TileTrait::Foreign)
    {
        return;
    }
    let around = adjacent(here, from).chain([from]);
    let targets =
        around.flat_map(|spot| here.character_at(spot).into_iter().chain(here.plant_at(spot)));
    for target in targets.filter(|target| melee(here, initiator.id, target.id).is_ok()) {
        options.push(Command::Attack { by: initiator.id, target: target.id });
    }
}

/// Adds a shot at any defender.
pub(super) fn support(here: &Elevation, combat: &mut Combat, order: &Use) -> Result<(), Refusal> {
    let (shooter, chain) = (&here[order.by], chain(here, combat));
    Refusal::QuickAttackAlone.when(combat.discounted)?;
    Refusal::NotInThisCombat.when(here[combat.target].is(Ability::Bystander))?;
    let is_busy = combat.is_shooting(shooter.id)
        || chain.iter().any(|fighter| fighter.token.id == shooter.id);
    Refusal::NotInThisCombat.when(is_busy || !shooter.is_friend_of(&here[combat.initiator]))?;
    let defenders = chain.iter().filter(|fighter| fighter.side == Side::Defence);
    let at = |Fighter { token, .. }: &Fighter| {
        can_be_attacked(here, shooter, token).and(can_shoot(here, shooter, token))
    };
    defenders.map(at).reduce(Result::or).unwrap_or(Err(Refusal::NotInSight))?;
    combat.shots.push(shot(order));
    Ok(())
}

/// Pays for a two-handed weapon, out of the AP that pay for the combat.
pub(super) fn wield(here: &mut Elevation, combat: &mut Combat, order: &Use) -> Result<(), Refusal> {
    let weapon = order.object.ok_or(Refusal::BadAim)?;
    let attacks =
        chain(here, combat).iter().any(|f| f.token.id == order.by && f.side == Side::Attack);
    Refusal::NotInThisCombat.unless(attacks && !combat.wielded.contains(&weapon))?;
    control::pay(here, combat.initiator, order.power.cost())?;
    combat.wielded.push(weapon);
    Ok(())
}

fn melee(here: &Elevation, by: TokenId, target: TokenId) -> Result<Combat, Refusal> {
    let (initiator, _) = here.combatant(by)?;
    control::obeys(here, here.turn.seat, &initiator)?;
    Refusal::Wounded.when(initiator.wounded)?;
    let (victim, at) = here.combatant(target)?;
    can_be_attacked(here, &initiator, &victim)?;
    Refusal::NotAdjacent.unless(touch(here, &initiator, &victim))?;
    Refusal::Peace.when(here.turn.peace)?;
    let in_the_dark = class(here, at) == Class::Darkness && !initiator.can(Ability::AtHomeInDark);
    Refusal::Darkness.when(in_the_dark || control::is_stranded(here, &initiator))?;
    Ok(Combat::new(by, target))
}

fn begin(here: &mut Elevation, combat: Combat) {
    here.emit(Event::Attacked { by: combat.initiator, target: combat.target });
    here.pending.push(Pending::Combat(Box::new(combat)));
}

fn shot(order: &Use) -> Shot {
    Shot { by: order.by, source: order.object.unwrap_or(order.by) }
}

fn can_be_attacked(here: &Elevation, initiator: &Token, target: &Token) -> Result<(), Refusal> {
    Refusal::Itself.when(target.id == initiator.id)?;
    Refusal::NotAnEnemy.unless(
        target.is_character() && target.owner != Some(control::colour(here, initiator.id)),
    )?;
    Refusal::Carried.when(load::is_carried(here, target))?;
    Refusal::Charming.when(target.can(Ability::Charming))?;
    Refusal::FreshWound.when(here.has(target.id, Mark::FreshWound))?;
    Refusal::Torchlight
        .when(initiator.can(Ability::ShunsFlame) && load::holds(here, target, Ability::Flame))?;
    Refusal::SacredGround.when(
        initiator.is(Ability::Undead) && target.spot().is_some_and(|at| is_sacred(here, at)),
    )?;
    can_attack(here, initiator)
}

/// Nobody shoots at arm's length, or with a standing enemy beside him. A plant is no hindrance.
fn can_shoot(here: &Elevation, shooter: &Token, target: &Token) -> Result<(), Refusal> {
    let ((_, from), (_, at)) = (here.on_board(shooter.id)?, here.combatant(target.id)?);
    let mut beside = adjacent(here, from).filter_map(|spot| here.standing_at(spot));
    let is_hindered = beside.any(|other| other.is_enemy_of(shooter));
    Refusal::TooCloseToShoot.when(touch(here, shooter, target) || is_hindered)?;
    Refusal::NotInSight.unless(sees(here, shooter, at, false))?;
    Refusal::Hidden.unless(can_target(here, shooter, target, at))
}
