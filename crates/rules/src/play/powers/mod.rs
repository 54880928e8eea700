//! The `use` command: what every power has in common, and which function each one is.

mod aim;
mod fire;
mod healing;
mod portcullis;
mod potions;
mod walls;

use super::{control, load};
use crate::{
    catalog::{Power, Trait},
    command::{Command, Use},
    event::Event,
    refusal::Refusal,
    state::{Elevation, Token},
    view::Fate,
};

pub(super) fn use_power(here: &mut Elevation, order: &Use) -> Result<(), Refusal> {
    let (user, _) = control::commanded(here, order.by)?;
    let source = match order.object {
        Some(id) => {
            *load::objects(here, &user).find(|held| held.id == id).ok_or(Refusal::NotCarried)?
        }
        None => user,
    };
    can_use(&user, &source, order.power)?;
    Refusal::BadAim.unless(aim::fits(order))?;
    control::pay(here, order.by, order.power.cost())?;
    here.emit(Event::Used(*order));
    if let Some(object) = order.object.filter(|_| order.power.is(Trait::OneUse)) {
        here.remove(object, Fate::Used);
    }
    take_effect(here, order)
}

fn take_effect(here: &mut Elevation, order: &Use) -> Result<(), Refusal> {
    match order.power {
        Power::Heal => healing::heal(here, order),
        Power::Regenerate => healing::regenerate(here, order),
        Power::OpenPortcullis => portcullis::open(here, order),
        Power::ClosePortcullis => portcullis::close(here, order),
        Power::BreakPortcullis => portcullis::smash(here, order),
        Power::ThroughTheWall => walls::walk_through(here, order),
        Power::DrinkSpeed => potions::drink_speed(here, order),
        Power::Fireball => fire::burn(here, order),
    }
}

/// Lists a character's uses of its own powers and its objects'. Each likely aim is tried on a
/// copy, so that a power's rule is written once.
pub(super) fn power_options(here: &Elevation, user: &Token, options: &mut Vec<Command>) {
    for source in [user].into_iter().chain(load::objects(here, user)) {
        for &power in source.piece.entry().powers {
            if can_use(user, source, power).is_err()
                || control::budget(here, user.id) < power.cost()
            {
                continue;
            }
            let object = (source.id != user.id).then_some(source.id);
            let aimed = aim::candidates(here, user, Use { object, ..Use::new(user.id, power) });
            let allowed =
                aimed.into_iter().filter(|order| here.allows(|trial| use_power(trial, order)));
            options.extend(allowed.map(Command::Use));
        }
    }
}

fn can_use(user: &Token, source: &Token, power: Power) -> Result<(), Refusal> {
    Refusal::NoSuchPower.unless(source.piece.entry().powers.contains(&power))?;
    if power.is(Trait::WhileWounded) {
        Refusal::NotWounded.unless(user.wounded)?;
    } else {
        Refusal::Wounded.when(user.wounded)?;
    }
    Refusal::CannotUse.unless(power.entry().needs.is_none_or(|ability| user.can(ability)))
}
