//! Who carries what, and the Second Golden Rule.
//!
//! Carrying is not stored: a character carries whatever it can of what shares its square.

use smallvec::SmallVec;

use super::{footing::keeps_objects, form::printed_strength};
use crate::{
    catalog::{Ability, Mark},
    id::TokenId,
    refusal::Refusal,
    state::{Elevation, Token},
};

/// The printed strength that a heavy object needs.
const STRONG_ENOUGH: u8 = 3;

pub(super) type Loads = SmallVec<[TokenId; 2]>;

/// How many loads a character may leave a square with.
pub(super) fn hands(carrier: &Token) -> usize {
    if carrier.can(Ability::TwoLoads) { 2 } else { 1 }
}

pub(super) fn can_carry(here: &Elevation, carrier: &Token, load: &Token) -> bool {
    if carrier.is(Ability::CarriesNothing) || carrier.is(Ability::Plant) {
        return false;
    }
    if !load.is_character() {
        return !load.is(Ability::Heavy) || printed_strength(here, carrier) >= STRONG_ENOUGH;
    }
    let is_wanted = load.is_friend_of(carrier) || carrier.can(Ability::Scavenger);
    load.wounded && carrier.is_standing() && is_wanted && !here.has(load.id, Mark::Frozen)
}

/// Whether a character holds an object of some kind.
pub(super) fn holds(here: &Elevation, holder: &Token, kind: Ability) -> bool {
    objects(here, holder).any(|object| object.is(kind))
}

/// Whether a character on the board could be handed one more object.
pub(super) fn has_free_hand(here: &Elevation, character: &Token) -> Result<(), Refusal> {
    Refusal::CannotCarry.when(character.is(Ability::CarriesNothing))?;
    Refusal::HandsFull.when(here.tokens_in(character.place).count() > hands(character))?;
    Refusal::CannotLeaveThere.unless(character.spot().is_some_and(|spot| keeps_objects(here, spot)))
}

pub(super) fn can_receive(
    here: &Elevation,
    character: &Token,
    object: &Token,
) -> Result<(), Refusal> {
    has_free_hand(here, character)?;
    can_be_given(here, character, object)
}

/// Whether a character would take a load from someone else, hands apart.
pub(super) fn can_be_given(
    here: &Elevation,
    receiver: &Token,
    load: &Token,
) -> Result<(), Refusal> {
    Refusal::Torchlight.when(receiver.can(Ability::ShunsFlame) && load.is(Ability::Flame))?;
    Refusal::CannotCarry.unless(can_carry(here, receiver, load))
}

/// What a character on the board carries. A wounded one keeps its object, unless it is carried.
pub(super) fn loads<'a>(
    here: &'a Elevation,
    carrier: &'a Token,
) -> impl Iterator<Item = &'a Token> {
    let holds = !is_carried(here, carrier);
    here.tokens_in(carrier.place)
        .filter(move |load| holds && load.id != carrier.id && can_carry(here, carrier, load))
}

pub(super) fn objects<'a>(
    here: &'a Elevation,
    holder: &'a Token,
) -> impl Iterator<Item = &'a Token> {
    loads(here, holder).filter(|load| !load.is_character())
}

pub(super) fn is_carried(here: &Elevation, character: &Token) -> bool {
    character.wounded && here.tokens_in(character.place).any(Token::is_standing)
}

/// The Second Golden Rule: whether these tokens may share a square when an action ends.
/// A character may stand on an object that it cannot carry.
pub(super) fn may_share<'a>(here: &Elevation, company: impl Iterator<Item = &'a Token>) -> bool {
    let mut tokens = SmallVec::<[&Token; 4]>::new();
    company.for_each(|token| tokens.push(token));
    let Some(carrier) = tokens.iter().filter(|t| t.is_character()).min_by_key(|t| t.wounded) else {
        return tokens.len() <= 1;
    };
    let mut loads = tokens.iter().filter(|token| token.id != carrier.id);
    tokens.len() - 1 <= hands(carrier)
        && loads.all(|load| !load.is_character() || can_carry(here, carrier, load))
}
