//! A character in mid-move.

use crate::{
    catalog::Ability,
    event::{Event, Mode},
    id::TokenId,
    play::{
        load::{self, Loads},
        scoring,
    },
    state::{Elevation, Place, Spot, Token},
};

/// A character lifted off the board with its loads. While it is, every question about a square
/// gets the answer that holds once the mover has gone.
#[derive(Clone, Debug)]
pub(super) struct Mover {
    pub(super) token: Token,
    pub(super) at: Spot,
    pub(super) loads: Loads,
    pub(super) steps: u8,
    /// No further step may follow.
    pub(super) halted: bool,
}

impl Mover {
    pub(super) fn lift(here: &mut Elevation, token: Token, at: Spot) -> Self {
        let loads: Loads = load::loads(here, &token).map(|load| load.id).collect();
        let mover = Self { token, at, loads, steps: 0, halted: false };
        mover.place(here, Place::Lifted);
        mover
    }

    pub(super) fn speed(&self) -> u8 {
        self.token.piece.entry().speed
    }

    pub(super) fn flies(&self) -> bool {
        self.token.can(Ability::MagicFlight)
    }

    pub(super) fn carried<'a>(&'a self, here: &'a Elevation) -> impl Iterator<Item = &'a Token> {
        self.loads.iter().map(|&load| &here[load])
    }

    pub(super) fn rope(&self, here: &Elevation) -> Option<TokenId> {
        self.carried(here).find(|load| load.is(Ability::Rope)).map(|rope| rope.id)
    }

    /// Goes on to the next square, which the caller has found it may enter.
    pub(super) fn advance(&mut self, here: &mut Elevation, to: Spot, mode: Mode) {
        let (from, square) = (here.board.square(self.at), here.board.square(to));
        here.emit(Event::Stepped { token: self.token.id, from, to: square, mode });
        self.at = to;
        self.steps += 1;
    }

    /// Puts the mover back on the board or, on an enemy line, out of the game.
    pub(super) fn set_down(self, here: &mut Elevation) {
        if scoring::is_exit(here, &self.token, self.at) {
            scoring::escape(here, self.token.id, &self.loads);
        } else {
            self.place(here, Place::At(self.at));
        }
    }

    pub(super) fn place(&self, here: &mut Elevation, place: Place) {
        for &id in self.loads.iter().chain([&self.token.id]) {
            here[id].place = place;
        }
    }
}
