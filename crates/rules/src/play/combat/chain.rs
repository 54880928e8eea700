//! Who takes part in a melee.

use crate::{
    catalog::{Ability, Mark},
    command::Side,
    id::Seat,
    play::adjacency::{adjacent, are_adjacent},
    state::{Combat, Elevation, Token},
};

/// A character in the melee. Shooters are not.
#[derive(Clone, Copy, Debug)]
pub(super) struct Fighter {
    pub(super) token: Token,
    pub(super) side: Side,
}

impl Fighter {
    pub(super) fn touches(&self, here: &Elevation, other: &Self) -> bool {
        self.token
            .spot()
            .zip(other.token.spot())
            .is_some_and(|(one, other)| are_adjacent(here, one, other))
    }
}

/// The initiator and the target, then every standing character that touches an opponent who is
/// already in. Touching only friends brings nobody in.
pub(super) fn chain(here: &Elevation, combat: &Combat) -> Vec<Fighter> {
    let principals = Side::BOTH.map(|side| Fighter { token: here[combat.principal(side)], side });
    let mut chain: Vec<_> =
        principals.into_iter().filter(|f| !combat.is_shooting(f.token.id)).collect();
    let mut next = 0;
    while let Some(&member) = chain.get(next) {
        for opponent in opponents_beside(here, combat, member) {
            let joins = !may_stay_out(&opponent) || combat.volunteers.contains(&opponent.token.id);
            if joins && chain.iter().all(|fighter| fighter.token.id != opponent.token.id) {
                chain.push(opponent);
            }
        }
        next += 1;
    }
    chain
}

/// A combat with no attacker in the melee.
pub(super) fn is_pure_shot(chain: &[Fighter]) -> bool {
    chain.iter().all(|fighter| fighter.side == Side::Defence)
}

/// The characters that are in reach of the melee and have yet to say whether they join it.
pub(super) fn undecided(here: &Elevation, combat: &Combat) -> Vec<Fighter> {
    let chain = chain(here, combat);
    let in_reach = chain.iter().flat_map(|&member| opponents_beside(here, combat, member));
    let is_open = |Fighter { token, .. }: &Fighter| {
        chain.iter().all(|member| member.token.id != token.id)
            && !combat.declined.contains(&token.id)
    };
    in_reach.filter(is_open).collect()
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

/// The seat whose card counts for a side, and who scores if that side wins. The neutral
/// Dragon attacks with the active seat's cards, and defends with nobody's.
pub(super) fn card_player(here: &Elevation, combat: &Combat, side: Side) -> Option<Seat> {
    here[combat.principal(side)].owner.or((side == Side::Attack).then_some(here.turn.seat))
}

/// The side that a colour fights on.
pub(super) fn side_of(here: &Elevation, combat: &Combat, colour: Option<Seat>) -> Option<Side> {
    let own = Side::BOTH.into_iter().find(|&side| here[combat.principal(side)].owner == colour);
    own.or_else(|| combat.allies.iter().find(|&&(ally, _)| Some(ally) == colour)?.1)
}

fn may_stay_out(fighter: &Fighter) -> bool {
    fighter.token.can(Ability::Charming)
}

fn opponents_beside<'a>(
    here: &'a Elevation,
    combat: &'a Combat,
    member: Fighter,
) -> impl Iterator<Item = Fighter> + use<'a> {
    let side = member.side.other();
    let opposes = move |token: &&Token| {
        side_of(here, combat, token.owner) == Some(side) && !combat.is_shooting(token.id)
    };
    able_neighbours(here, &member.token).filter(opposes).map(move |&token| Fighter { token, side })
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
