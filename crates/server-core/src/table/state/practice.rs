//! Tables at which a player may be helped, since nobody else is there to lose by it: a game against
//! built-in bots alone, and a solo table, where one account holds every seat.

use twister_rules::{Command, Game, Preview, Seat};

use super::Table;
use crate::store::TableMeta;

impl TableMeta {
    pub(crate) fn is_solo(&self) -> bool {
        let account = |seat| self.player(seat)?.account;
        self.seats().all(|seat| account(seat) == Some(self.host))
    }

    /// Those who have left the game count too, and a tournament has rivals at its other tables.
    pub fn allows_hints(&self, seat: Seat) -> bool {
        self.seats().all(|other| other == seat || self.bot(other).is_some())
            && self.fixture.is_none()
            && !self.is_rated()
    }

    pub(crate) fn allows_odds(&self, seat: Seat) -> bool {
        self.allows_hints(seat) || self.is_solo()
    }
}

impl Table {
    /// The seat that the holder of `seat` plays now. At a solo table it is the first that is asked,
    /// on the elevation that is behind.
    pub(crate) fn acting_seat(&self, seat: Seat) -> Seat {
        let Some(running) = self.running().filter(|_| self.meta.is_solo()) else { return seat };
        let (game, boards) = (&running.game, &running.game.position().elevations);
        let turn = |&seat: &Seat| boards[usize::from(game.setup().elevation(seat))].turn.number;
        game.prompts().map(|prompt| prompt.seat).min_by_key(turn).unwrap_or(seat)
    }

    /// Adds the odds of a combat to its preview. With free undo, only the end of the game is final.
    pub(crate) fn add_help(&self, preview: &mut Preview, game: &Game, seat: Seat, to: &Command) {
        let is_solo = self.meta.is_solo();
        if is_solo || (preview.combat.is_some() && self.meta.allows_odds(seat)) {
            let mut next = game.clone();
            let is_whole = next.apply(seat, to).is_ok();
            if is_whole && preview.combat.is_some() {
                preview.odds = next.odds(seat);
            }
            preview.irreversible &= !(is_solo && self.meta.undo) || next.outcome().is_some();
        }
    }
}
