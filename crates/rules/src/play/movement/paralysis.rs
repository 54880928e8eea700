//! The Ring of Paralysis, which may stop a move at any step that comes into its holder's sight.

use super::{step::can_be_left, travel::drops_are_legal};
use crate::{
    catalog::{Mark, Occasion},
    command::{Command, Use},
    event::Event,
    id::Seat,
    play::{
        affliction::afflict,
        scoring::is_exit,
        settle::settle,
        sight::{can_target, sees},
        usage,
    },
    refusal::Refusal,
    state::{Elevation, Halt, Journey},
};

/// The first seat that could stop the mover, which is in hand, on the square that it has entered.
pub(super) fn watcher(here: &Elevation, journey: &Journey, passed: &[Seat]) -> Option<Seat> {
    let mut others = here
        .seats_after(here.turn.seat)
        .filter(|&seat| seat != here.turn.seat && !passed.contains(&seat));
    others.find(|&seat| !uses(here, journey, seat).is_empty())
}

/// One for each ring that sees the step, and each card that could pay.
pub(super) fn uses(here: &Elevation, journey: &Journey, seat: Seat) -> Vec<Use> {
    let mover = &journey.mover;
    let can_be_stopped = || {
        mover.halt != Halt::Dies
            && !is_exit(here, &mover.token, mover.at)
            && !mover.is_null_at(here, mover.at)
            && can_be_left(here, mover, mover.at).is_ok()
            && drops_are_legal(here, journey)
    };
    let sees_it_come = |ring: &Use| {
        let holder = &here[ring.by];
        holder.is_enemy_of(&mover.token)
            && mover.trail.last().is_some_and(|&from| !sees(here, holder, from, false))
            && sees(here, holder, mover.at, true)
            && can_target(here, holder, &mover.token, mover.at)
    };
    let mut cards = here[seat].combat_cards.clone();
    cards.dedup();
    let rings = usage::offers(here, seat, Occasion::Step)
        .into_iter()
        .filter(|ring| sees_it_come(ring) && can_be_stopped());
    let paid = |ring| {
        cards
            .iter()
            .filter(|&&card| card > 0)
            .map(move |&card| Use { number: Some(card as i8), ..ring })
    };
    rings.flat_map(paid).collect()
}

pub(super) fn paralyse(
    here: &mut Elevation,
    journey: &mut Journey,
    seat: Seat,
    command: &Command,
) -> Result<(), Refusal> {
    let Command::Use(order) = command else { return Err(Refusal::WrongCommand) };
    let is_offered = uses(here, journey, seat).contains(order);
    usage::spend(here, seat, Occasion::Step, order)?;
    Refusal::NotOnOffer.unless(is_offered)?;
    let card = order.number.unwrap_or_default().unsigned_abs();
    here[seat].spend_combat_card(card);
    here.emit(Event::Discarded { seat, card });
    // Whoever the move has already left without a Rope falls by the mover's doing.
    settle(here, journey.mover.credit());
    afflict(here, order.by, journey.mover.token.id, Mark::Paralysed);
    (journey.mover.halt, journey.mover.credit) = (Halt::Falls, seat);
    Ok(())
}
