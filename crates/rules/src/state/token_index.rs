//! Finds the tokens in a place, or those with an ability, without a look at all the others.

use std::slice;

use enumset::EnumSet;

use super::token::{Place, Token};
use crate::catalog::Ability;

const BUCKETS: usize = 32;

/// The tokens that the index covers. Any later ones are candidates in every lookup.
const INDEXED: usize = u64::BITS as usize;

/// A hash index over an elevation's tokens, with one bit for each.
///
/// A lookup gives candidates, which the caller must test. A token that may have changed since the
/// last refresh is always among them, so a late refresh costs only time.
#[derive(Clone, Copy, Debug)]
pub(crate) struct TokenIndex {
    buckets: [u64; BUCKETS],
    /// Every ability that some token has or had.
    abilities: EnumSet<Ability>,
    changed: u64,
}

impl TokenIndex {
    /// Notes that the token at this position in the list is new, or may change.
    #[inline]
    pub(super) fn touch(&mut self, position: usize) {
        if position < INDEXED {
            self.changed |= 1 << position;
        }
    }

    pub(super) fn refresh(&mut self, tokens: &[Token]) {
        let changed = std::mem::take(&mut self.changed);
        self.buckets.iter_mut().for_each(|bucket| *bucket &= !changed);
        let mut left = changed;
        while let Some(token) = tokens.get(left.trailing_zeros() as usize).filter(|_| left != 0) {
            self.buckets[bucket(token.place)] |= 1 << left.trailing_zeros();
            self.abilities.insert_all(token.piece.entry().abilities);
            left &= left - 1;
        }
    }

    #[inline]
    pub(super) fn maybe_in<'a>(&self, tokens: &'a [Token], place: Place) -> Candidates<'a> {
        Candidates::new(tokens, self.buckets[bucket(place)] | self.changed)
    }

    #[inline]
    pub(super) fn maybe_with<'a>(&self, tokens: &'a [Token], ability: Ability) -> Candidates<'a> {
        match self.abilities.contains(ability) {
            true => Candidates { tokens, bits: 0, rest: tokens.iter() },
            false => Candidates::new(tokens, self.changed),
        }
    }
}

/// It knows nothing yet, so every token is a candidate.
impl Default for TokenIndex {
    fn default() -> Self {
        Self { buckets: [0; BUCKETS], abilities: EnumSet::empty(), changed: u64::MAX }
    }
}

/// It says nothing that the tokens do not.
impl PartialEq for TokenIndex {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

#[inline]
fn bucket(place: Place) -> usize {
    let hash = match place {
        Place::At(spot) | Place::Dot(spot) | Place::Lurking(spot) | Place::Rooted(Some(spot)) => {
            spot.hashed()
        }
        Place::Hidden(room) => room,
        Place::Shown | Place::Lifted | Place::Gone(_) | Place::Rooted(None) => BUCKETS - 1,
    };
    hash % BUCKETS
}

/// The tokens whose bits are set, then the rest, all in the order of their ids.
#[derive(Clone)]
pub(super) struct Candidates<'a> {
    tokens: &'a [Token],
    bits: u64,
    rest: slice::Iter<'a, Token>,
}

impl<'a> Candidates<'a> {
    #[inline]
    fn new(tokens: &'a [Token], bits: u64) -> Self {
        Self { tokens, bits, rest: tokens.get(INDEXED..).unwrap_or_default().iter() }
    }
}

impl<'a> Iterator for Candidates<'a> {
    type Item = &'a Token;

    #[inline]
    fn next(&mut self) -> Option<&'a Token> {
        if self.bits == 0 {
            return self.rest.next();
        }
        let position = self.bits.trailing_zeros() as usize;
        self.bits &= self.bits - 1;
        self.tokens.get(position)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{catalog::Character, geometry::Square, id::TokenId, state::Spot};

    #[test]
    fn every_token_is_found_once_and_in_order_whether_or_not_the_index_is_fresh() {
        let place = |n: usize| Place::At(Spot::in_room(n % 7, Square::new(n as i8 % 5, 0)));
        for count in [0, 1, INDEXED - 1, INDEXED, INDEXED + 1, 120] {
            let token = |n: usize| Token {
                id: TokenId(n as u16),
                piece: Character::Goblin.into(),
                owner: None,
                place: place(n),
                wounded: false,
            };
            let (mut index, mut tokens) =
                (TokenIndex::default(), Vec::from_iter((0..count).map(token)));
            for n in (0..count).rev() {
                index.touch(n);
                (tokens[n].place, tokens[n].piece) = (place(n + 3), Character::Magophage.into());
                if n % 3 == 1 {
                    index.refresh(&tokens);
                }
                for place in (0..35).map(place) {
                    let is_there = |token: &&Token| token.place == place;
                    let found = index.maybe_in(&tokens, place).filter(is_there);
                    assert!(found.eq(tokens.iter().filter(is_there)));
                }
                let found = index.maybe_with(&tokens, Ability::AbsorbsMagic);
                assert!(found.filter(|token| token.is(Ability::AbsorbsMagic)).eq(&tokens[n..]));
            }
        }
    }
}
