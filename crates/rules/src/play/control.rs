//! Who commands a character, and whose action points pay for it.

use crate::{
    catalog::Mark,
    id::{Seat, TokenId},
    refusal::Refusal,
    state::{Elevation, Spot, Token},
};

/// The seat that gives a character its orders.
pub(super) fn controller(_here: &Elevation, character: &Token) -> Option<Seat> {
    character.owner
}

/// A character of the active seat that is free to act, though it may be wounded.
pub(super) fn commanded(here: &Elevation, id: TokenId) -> Result<(Token, Spot), Refusal> {
    let (token, spot) = here.on_board(id)?;
    let commands = token.is_character() && controller(here, &token) == Some(here.turn.seat);
    Refusal::NotYourCharacter.unless(commands)?;
    Refusal::Resting.when(here.has(id, Mark::Resting))?;
    Ok((token, spot))
}

/// A standing character of the active seat that is free to act.
pub(super) fn actor(here: &Elevation, id: TokenId) -> Result<(Token, Spot), Refusal> {
    let (token, spot) = commanded(here, id)?;
    Refusal::Wounded.when(token.wounded)?;
    Ok((token, spot))
}

/// The AP that could be spent on a character.
pub(super) fn budget(here: &Elevation, id: TokenId) -> u8 {
    here.count(id, Mark::Haste) + here.turn.ap
}

/// A character's own AP go before the card's.
pub(super) fn pay(here: &mut Elevation, id: TokenId, cost: u8) -> Result<(), Refusal> {
    Refusal::NotEnoughAp.when(budget(here, id) < cost)?;
    for _ in 0..cost {
        if !here.unmark(id, Mark::Haste) {
            here.turn.ap -= 1;
        }
    }
    Ok(())
}
