//! Who carries what, and the Second Golden Rule.
//!
//! Carrying is not stored: a character carries whatever it can of what shares its square.

use smallvec::SmallVec;

use crate::{
    id::TokenId,
    state::{Elevation, Token},
};

pub(super) type Loads = SmallVec<[TokenId; 2]>;

/// How many loads a character may leave a square with.
pub(super) fn hands(_carrier: &Token) -> usize {
    1
}

pub(super) fn can_carry(carrier: &Token, load: &Token) -> bool {
    !load.is_character() || (load.wounded && carrier.is_standing() && load.is_friend_of(carrier))
}

/// What a character on the board carries. A wounded one keeps its object, unless it is carried.
pub(super) fn loads<'a>(
    here: &'a Elevation,
    carrier: &'a Token,
) -> impl Iterator<Item = &'a Token> {
    let holds = !is_carried(here, carrier);
    here.tokens_in(carrier.place)
        .filter(move |load| holds && load.id != carrier.id && can_carry(carrier, load))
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
pub(super) fn may_share<'a>(tokens: impl Iterator<Item = &'a Token>) -> bool {
    let tokens: SmallVec<[&Token; 4]> = tokens.collect();
    let Some(carrier) = tokens.iter().filter(|t| t.is_character()).min_by_key(|t| t.wounded) else {
        return tokens.len() <= 1;
    };
    let mut loads = tokens.iter().filter(|token| token.id != carrier.id);
    tokens.len() - 1 <= hands(carrier) && loads.all(|load| can_carry(carrier, load))
}
