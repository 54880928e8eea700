//! Taking and dropping loads along a path.

use super::mover::Mover;
use crate::{
    catalog::Ability,
    command::Handling,
    id::TokenId,
    play::{
        load, rope,
        settle::{can_lie, holds_up},
        terrain::terrain,
    },
    refusal::Refusal,
    state::{Elevation, Place, Token},
};

/// Takes or drops a load on the mover's square. The limits of the square wait for the end of the
/// move, and those of the mover's hands for [`can_go_on`].
pub(super) fn exchange(
    here: &mut Elevation,
    mover: &mut Mover,
    action: Handling,
    id: TokenId,
) -> Result<(), Refusal> {
    can_exchange(here, mover, action, id)?;
    match action {
        Handling::Take => {
            mover.loads.push(id);
            here[id].place = Place::Lifted;
        }
        Handling::Drop => {
            mover.loads.retain(|load| *load != id);
            here[id].place = Place::At(mover.at);
        }
    }
    Ok(())
}

pub(super) fn can_exchange(
    here: &Elevation,
    mover: &Mover,
    action: Handling,
    id: TokenId,
) -> Result<(), Refusal> {
    Refusal::MoveEnded.when(mover.halted)?;
    let standing = here.standing_at(mover.at);
    Refusal::HeldByEnemy.when(standing.is_some_and(|other| other.is_enemy_of(&mover.token)))?;
    match action {
        Handling::Take => {
            let (load, spot) = here.on_board(id)?;
            Refusal::NotHere.unless(spot == mover.at)?;
            Refusal::CannotCarry.unless(load::can_carry(&mover.token, &load))
        }
        Handling::Drop => {
            Refusal::NotCarried.unless(mover.loads.contains(&id))?;
            if standing.is_some() { Ok(()) } else { can_leave(here, mover, &here[id]) }
        }
    }
}

/// Whether a load may be left on the mover's square with nobody to hold it.
fn can_leave(here: &Elevation, mover: &Mover, load: &Token) -> Result<(), Refusal> {
    Refusal::CannotLeaveThere.unless(can_lie(here, load, mover.at))?;
    let found_tied = mover.steps == 0 && !mover.token.can(Ability::PitStander);
    let must_tie = terrain(here, mover.at).is_obstacle() && !found_tied;
    Refusal::NoAnchors.when(must_tie && !rope::has_anchors(here, &mover.token, mover.at))
}

/// Whether the mover may leave its square after the exchanges made there.
pub(super) fn can_go_on(here: &Elevation, mover: &Mover) -> Result<(), Refusal> {
    Refusal::HandsFull.when(mover.loads.len() > load::hands(&mover.token))?;
    let friend = here.character_at(mover.at).filter(|other| other.is_friend_of(&mover.token));
    Refusal::FriendWouldFall.when(friend.is_some_and(|friend| !holds_up(here, friend, mover.at)))
}
