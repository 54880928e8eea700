//! What every `use` command has in common, on whatever occasion: who may, and what it takes.

use super::{control, load, magic::is_null};
use crate::{
    catalog::{Ability, Aim, Mark, Occasion, Power, Trait},
    command::Use,
    event::Event,
    id::Seat,
    refusal::Refusal,
    state::{Elevation, Token},
    view::Fate,
};

/// Checks a use, pays for it and announces it. Its effect is the caller's.
pub(super) fn spend(
    here: &mut Elevation,
    seat: Seat,
    occasion: Occasion,
    order: &Use,
) -> Result<(), Refusal> {
    let source = can_use(here, seat, occasion, order)?;
    Refusal::BadAim.unless(fits(order))?;
    if !order.power.is(Trait::PaidOnSuccess) {
        control::pay(here, order.by, cost(here, order))?;
    }
    here.emit(Event::Used(*order));
    if order.power.is(Trait::OnceATurn) {
        here.mark(source.id, Mark::Spent);
    }
    if let Some(object) = order.object.filter(|_| order.power.is(Trait::OneUse)) {
        here.remove(object, Fate::Used);
    }
    Ok(())
}

pub(super) fn cost(_here: &Elevation, order: &Use) -> u8 {
    order.power.cost()
}

/// The powers that a seat could use on an occasion, each still without its aim.
pub(super) fn offers(here: &Elevation, seat: Seat, occasion: Occasion) -> Vec<Use> {
    let shared =
        Power::ALL.iter().filter(|power| power.is(Trait::Anyone) && power.is_for(occasion));
    let shared: Vec<Power> = shared.copied().collect();
    let mut offers = Vec::new();
    for (user, _) in here.characters().filter(|(user, _)| control::controller(here, user) == seat) {
        offers.extend(shared.iter().map(|&power| Use::new(user.id, power)));
        for source in [user].into_iter().chain(load::objects(here, user)) {
            let object = (source.id != user.id).then_some(source.id);
            let powers = source.piece.entry().powers.iter().filter(|power| power.is_for(occasion));
            offers.extend(powers.map(|&power| Use { object, ..Use::new(user.id, power) }));
        }
    }
    offers.retain(|order| can_use(here, seat, occasion, order).is_ok());
    offers
}

/// Everything but the aim. Gives the character or object that the power comes from.
pub(super) fn can_use(
    here: &Elevation,
    seat: Seat,
    occasion: Occasion,
    order: &Use,
) -> Result<Token, Refusal> {
    let (power, (user, spot)) = (order.power, control::commanded(here, seat, order.by)?);
    let source = match order.object {
        Some(id) => {
            *load::objects(here, &user).find(|held| held.id == id).ok_or(Refusal::NotCarried)?
        }
        None => user,
    };
    let is_shared = power.is(Trait::Anyone) && order.object.is_none();
    Refusal::NoSuchPower.unless(is_shared || source.piece.entry().powers.contains(&power))?;
    Refusal::NoSuchPower.unless(here.rules.allow(power))?;
    Refusal::Neutral.when(user.owner.is_none() && (is_shared || order.object.is_some()))?;
    Refusal::WrongCommand.unless(power.is_for(occasion))?;
    if power.is(Trait::WhileWounded) {
        Refusal::NotWounded.unless(user.wounded)?;
    } else {
        Refusal::Wounded.when(user.wounded)?;
    }
    Refusal::CannotUse.unless(power.entry().needs.is_none_or(|ability| user.can(ability)))?;
    Refusal::CannotUse.when(source.is(Ability::Magic) && user.can(Ability::HatesMagic))?;
    Refusal::NoMagic
        .when(power.is(Trait::Magic) && !power.is(Trait::WastedOnNull) && is_null(here, spot))?;
    Refusal::OnceATurn.when(power.is(Trait::OnceATurn) && here.has(source.id, Mark::Spent))?;
    let pays = occasion == Occasion::Action;
    Refusal::NotEnoughAp.when(pays && control::budget(here, user.id) < cost(here, order))?;
    Ok(source)
}

/// Whether the command fills in exactly the fields that its power reads.
fn fits(order: &Use) -> bool {
    let reads: &[&str] = match order.power.entry().aim {
        Aim::Nothing => &[],
        Aim::AdjacentCharacter
        | Aim::CharacterInSight
        | Aim::CharacterInRoom
        | Aim::AdjacentObject
        | Aim::DiscardedObject => &["target"],
        Aim::BeyondEdge
        | Aim::Beside(_)
        | Aim::SquareInSight
        | Aim::SquareNextDoor
        | Aim::OwnMarker => &["at"],
        Aim::Edge(_) | Aim::Shore => &["at", "side"],
        Aim::RoomNextDoor | Aim::FaceDownRoom => &["room"],
        Aim::Orientation | Aim::Level => &["room", "number"],
        Aim::ObjectToSquare | Aim::WeaponAtForge => &["target", "at"],
    };
    let fields = [
        ("target", order.target.is_some()),
        ("at", order.at.is_some()),
        ("side", order.side.is_some()),
        ("room", order.room.is_some()),
        ("number", order.number.is_some()),
    ];
    fields.iter().all(|(field, filled)| reads.contains(field) == *filled)
}
