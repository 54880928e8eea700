//! What each fighter is worth, item by item, so that players can be shown the sum.

use super::chain::{Fighter, card_player, chain};
use crate::{
    command::Side,
    play::load,
    state::{Combat, Elevation},
    view::{CombatView, FighterView, Modifier, SideView, Source},
};

/// Both sides' sums, with the cards still hidden.
pub(crate) fn tally(here: &Elevation, combat: &Combat) -> CombatView {
    let chain = chain(here, combat);
    let [attack, defence] = Side::BOTH.map(|side| {
        let on_side = chain.iter().filter(|fighter| fighter.side == side);
        let fighters: Vec<_> = on_side.map(|fighter| weigh(here, fighter)).collect();
        SideView {
            seat: card_player(here, combat, side),
            strength: fighters.iter().fold(0, |sum, fighter| sum.saturating_add(fighter.strength)),
            fighters,
            committed: !combat.cards[side as usize].is_empty(),
            cards: Vec::new(),
        }
    });
    CombatView { initiator: combat.initiator, target: combat.target, attack, defence }
}

fn weigh(here: &Elevation, fighter: &Fighter) -> FighterView {
    let bonuses = object_modifiers(here, fighter).filter(|modifier| modifier.value != 0);
    let modifiers: Vec<_> = [own_strength(fighter)].into_iter().chain(bonuses).collect();
    let sum: i8 = modifiers.iter().map(|modifier| modifier.value).sum();
    FighterView { token: fighter.token.id, shooting: false, modifiers, strength: sum.max(0) as u8 }
}

fn own_strength(Fighter { token, .. }: &Fighter) -> Modifier {
    let value = if token.wounded { 0 } else { token.piece.entry().strength as i8 };
    Modifier { source: Source::Piece(token.piece), value }
}

fn object_modifiers<'a>(
    here: &'a Elevation,
    fighter: &'a Fighter,
) -> impl Iterator<Item = Modifier> {
    load::objects(here, &fighter.token).map(|object| {
        let entry = object.piece.entry();
        let value = match fighter.side {
            Side::Attack => entry.attack,
            Side::Defence => entry.defence,
        };
        Modifier { source: Source::Piece(object.piece), value }
    })
}
