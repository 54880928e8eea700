//! Showing the cards, and hitting the losers.

use std::cmp::Ordering;

use super::{
    chain::{card_player, chain},
    strength::tally,
};
use crate::{
    command::Side,
    event::{Cause, Event},
    play::{harm, settle::settle},
    state::{Combat, Elevation},
};

pub(in crate::play) fn resolve(here: &mut Elevation, combat: &Combat) {
    let winner = show_cards(here, combat);
    let Some(winner) = winner else { return };
    let credit = card_player(here, combat, winner).unwrap_or(here.turn.seat);
    for loser in chain(here, combat).iter().filter(|fighter| fighter.side != winner) {
        harm::hit(here, loser.token.id, Cause::Combat, credit);
    }
    settle(here, credit);
}

fn show_cards(here: &mut Elevation, combat: &Combat) -> Option<Side> {
    let mut shown = tally(here, combat);
    for (side, cards) in [&mut shown.attack, &mut shown.defence].into_iter().zip(&combat.cards) {
        side.cards.clone_from(cards);
        if let Some(seat) = side.seat {
            cards.iter().for_each(|&card| here[seat].spend_combat_card(card));
        }
    }
    let winner = match shown.attack.total().cmp(&shown.defence.total()) {
        Ordering::Greater => Some(Side::Attack),
        Ordering::Less => Some(Side::Defence),
        Ordering::Equal => None,
    };
    here.emit(Event::Fought { combat: Box::new(shown), winner });
    winner
}
