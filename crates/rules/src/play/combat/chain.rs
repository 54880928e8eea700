//! Who takes part in a melee.

use crate::{
    catalog::Mark,
    command::Side,
    id::Seat,
    play::adjacency::adjacent,
    state::{Combat, Elevation, Token},
};

/// A character in the melee.
#[derive(Clone, Copy, Debug)]
pub(super) struct Fighter {
    pub(super) token: Token,
    pub(super) side: Side,
}

/// The initiator and the target, then every standing character that touches an opponent who is
/// already in. Touching only friends brings nobody in.
pub(super) fn chain(here: &Elevation, combat: &Combat) -> Vec<Fighter> {
    let principal = |side| Fighter { token: here[combat.principal(side)], side };
    let mut chain = Vec::from(Side::BOTH.map(principal));
    let mut next = 0;
    while let Some(&Fighter { token, side }) = chain.get(next) {
        for neighbour in able_neighbours(here, &token) {
            let opposes = side_of(here, combat, neighbour.owner) == Some(side.other());
            if opposes && chain.iter().all(|fighter| fighter.token.id != neighbour.id) {
                chain.push(Fighter { token: *neighbour, side: side.other() });
            }
        }
        next += 1;
    }
    chain
}

/// The sides that a third seat could join: those whose opponents it touches.
pub(super) fn joinable(here: &Elevation, combat: &Combat, seat: Seat) -> Vec<Side> {
    let chain = chain(here, combat);
    let touches = |fighter: &Fighter| {
        able_neighbours(here, &fighter.token).any(|neighbour| neighbour.owner == Some(seat))
    };
    let can_join = |side: &Side| chain.iter().any(|f| f.side == side.other() && touches(f));
    Side::BOTH.into_iter().filter(can_join).collect()
}

/// The seat that chooses a side's card, and scores if that side wins.
pub(super) fn card_player(here: &Elevation, combat: &Combat, side: Side) -> Option<Seat> {
    here[combat.principal(side)].owner
}

/// The side that a colour fights on.
pub(super) fn side_of(here: &Elevation, combat: &Combat, colour: Option<Seat>) -> Option<Side> {
    let own = Side::BOTH.into_iter().find(|&side| here[combat.principal(side)].owner == colour);
    own.or_else(|| combat.allies.iter().find(|&&(ally, _)| Some(ally) == colour)?.1)
}

fn able_neighbours<'a>(
    here: &'a Elevation,
    fighter: &Token,
) -> impl Iterator<Item = &'a Token> + use<'a> {
    let beside = fighter.spot().into_iter().flat_map(|spot| adjacent(here, spot));
    beside
        .filter_map(|spot| here.standing_at(spot))
        .filter(|token| !here.has(token.id, Mark::Resting))
}
