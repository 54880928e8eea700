//! Victory points, for escapes and for deaths.

use crate::{
    catalog::Ability,
    event::Event,
    id::{Seat, TokenId},
    state::{Elevation, Spot, Token},
    view::Fate,
};

/// A seat's points as they count right now.
pub(crate) fn score(here: &Elevation, seat: Seat) -> u8 {
    here[seat].score
}

/// Whether a character that steps on the spot leaves the dungeon.
pub(super) fn is_exit(here: &Elevation, character: &Token, spot: Spot) -> bool {
    here.board.line_at(spot).is_some_and(|line| Some(line) != character.owner)
}

pub(super) fn escape(here: &mut Elevation, id: TokenId, loads: &[TokenId]) {
    let character = here[id];
    let objects = loads.iter().map(|&load| &here[load]).filter(|load| !load.is_character());
    let prizes = objects.chain([&character]).filter(|token| token.is(Ability::Prized)).count();
    here.remove(id, Fate::Escaped);
    for &load in loads {
        here.remove(load, Fate::CarriedOut);
    }
    if let Some(owner) = character.owner {
        award(here, owner, 1 + prizes as u8);
    }
}

/// Scores a death that `credit` brought about. Nobody scores for their own colour: that goes to
/// the active seat or, if it is the active seat's own, to each of its opponents.
pub(super) fn score_death(here: &mut Elevation, victim: &Token, credit: Seat) {
    let killer = [credit, here.turn.seat].into_iter().find(|&seat| Some(seat) != victim.owner);
    let opponents = || here.seats().filter(|&seat| Some(seat) != victim.owner).collect();
    for seat in killer.map_or_else(opponents, |killer| vec![killer]) {
        award(here, seat, 1);
    }
}

fn award(here: &mut Elevation, seat: Seat, points: u8) {
    if here[seat].left.is_none() {
        here[seat].score = here[seat].score.saturating_add(points);
        here.turn.progress = true;
        here.emit(Event::Scored { seat, points });
    }
}
