//! A character in mid-move.

use smallvec::SmallVec;

use crate::{
    catalog::Ability,
    command::LONGEST_MOVE,
    event::{Event, Mode},
    id::TokenId,
    play::{
        adjacency::adjacent,
        control,
        credit::Credit,
        load,
        magic::{end_spells, is_null},
        rope, scoring, traps,
    },
    state::{Elevation, Halt, Mover, Place, Spot, Token},
};

/// The steps of a flight in Seven-League Boots.
const STRIDES: u8 = LONGEST_MOVE as u8;

impl Mover {
    pub(super) fn lift(here: &mut Elevation, token: Token, at: Spot) -> Self {
        let mut loads = SmallVec::new();
        load::loads(here, &token).for_each(|load| loads.push(load.id));
        let mover = Self::new(token, at, loads, control::colour(here, token.id));
        mover.place(here, Place::Lifted);
        mover
    }

    pub(super) fn speed(&self, here: &Elevation) -> u8 {
        if self.striding {
            return STRIDES;
        }
        let shackles = self
            .carried(here)
            .filter(|load| load.is(Ability::Slows) && !self.is_null_at(here, self.at));
        self.token.piece.entry().speed.saturating_sub(shackles.count() as u8)
    }

    /// Whose doing a death on the way is: the mover's own, unless it is forced.
    pub(super) fn credit(&self) -> Credit {
        let is_own = self.halt != Halt::Falls && self.token.owner == Some(self.credit);
        Credit { seat: self.credit, by: is_own.then_some(self.token.id) }
    }

    /// Whether magic fails for the mover on a spot, where its own aura goes with it.
    pub(super) fn is_null_at(&self, here: &Elevation, spot: Spot) -> bool {
        self.token.can(Ability::AbsorbsMagic) || is_null(here, spot)
    }

    pub(super) fn carried<'a>(
        &'a self,
        here: &'a Elevation,
    ) -> impl Iterator<Item = &'a Token> + Clone {
        self.loads.iter().map(|&load| &here[load])
    }

    pub(super) fn holds(&self, here: &Elevation, kind: Ability) -> bool {
        self.carried(here).any(|load| !load.is_character() && load.is(kind))
    }

    pub(super) fn has_object(&self, here: &Elevation) -> bool {
        self.carried(here).any(|load| !load.is_character())
    }

    pub(super) fn rope(&self, here: &Elevation) -> Option<TokenId> {
        self.carried(here).find(|load| load.is(Ability::Rope)).map(|rope| rope.id)
    }

    /// Whether its Rope could be tied over its own square, or the next.
    pub(super) fn has_anchors(&self, here: &Elevation, spot: Spot) -> bool {
        let from = if spot == self.at { self.trail.last().copied() } else { Some(self.at) };
        rope::has_anchors(here, &self.token, spot, from)
    }

    pub(super) fn pick_up(&mut self, here: &mut Elevation, load: TokenId) {
        self.loads.push(load);
        here[load].place = Place::Lifted;
    }

    pub(super) fn put_down(&mut self, here: &mut Elevation, load: TokenId, spot: Spot) {
        self.loads.retain(|held| *held != load);
        here[load].place = Place::At(spot);
    }

    /// Puts a load down where the rules, not the player, would have it.
    pub(super) fn abandon(&mut self, here: &mut Elevation, load: TokenId, spot: Spot) {
        self.put_down(here, load, spot);
        here.put(load, spot);
    }

    /// Goes on to the next square, which the caller has found it may enter.
    pub(super) fn advance(&mut self, here: &mut Elevation, to: Spot, mode: Mode) {
        let (from, square) = (here.board.square(self.at), here.board.square(to));
        here.emit(Event::Stepped { token: self.token.id, from, to: square, mode });
        self.trail.push(std::mem::replace(&mut self.at, to));
        self.steps += 1;
        if here.marks.iter().any(|(_, mark)| mark.entry().magic) {
            self.lose_spells(here);
        }
    }

    /// Spells end on a null square, and on those that a mover's own aura sweeps over.
    fn lose_spells(&self, here: &mut Elevation) {
        let mut subjects = Vec::new();
        if self.is_null_at(here, self.at) {
            subjects.extend(self.loads.iter().chain([&self.token.id]));
        }
        if self.token.can(Ability::AbsorbsMagic) {
            let swept = adjacent(here, self.at).chain([self.at]);
            subjects.extend(swept.flat_map(|spot| here.tokens_at(spot)).map(|token| token.id));
        }
        for id in subjects {
            end_spells(here, id);
        }
    }

    /// Puts the mover back on the board or, on an enemy line, out of the game.
    pub(super) fn set_down(self, here: &mut Elevation) {
        if scoring::is_exit(here, &self.token, self.at) {
            return scoring::escape(here, self.token.id, &self.loads);
        }
        traps::tread(here, self.token.id, self.at, self.credit());
        self.place(here, Place::At(self.at));
    }

    pub(super) fn place(&self, here: &mut Elevation, place: Place) {
        for &id in self.loads.iter().chain([&self.token.id]) {
            here[id].place = place;
        }
    }
}
