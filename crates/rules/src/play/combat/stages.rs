//! What seats are asked between the declaration of a combat and its outcome.

use super::chain::{card_player, joinable, side_of};
use crate::{
    command::{Command, Side},
    event::Event,
    id::Seat,
    prompt::PromptKind,
    refusal::Refusal,
    state::{Combat, Elevation, Stage},
};

/// Who must answer before the combat goes on.
pub(in crate::play) fn asked(here: &Elevation, combat: &Combat, seat: Seat) -> Option<PromptKind> {
    match combat.stage {
        Stage::Allies => (next_ally(here, combat) == Some(seat)).then_some(PromptKind::Join),
        Stage::Cards => side_to_commit(here, combat, seat).map(|_| PromptKind::CombatCard),
    }
}

/// Moves past the stages that ask nothing, and says whether the combat is ready to resolve.
pub(in crate::play) fn advance(here: &Elevation, combat: &mut Combat) -> bool {
    while here.players.iter().all(|player| asked(here, combat, player.seat).is_none()) {
        combat.stage = match combat.stage {
            Stage::Allies => Stage::Cards,
            Stage::Cards => return true,
        };
    }
    false
}

pub(in crate::play) fn options(here: &Elevation, combat: &Combat, seat: Seat) -> Vec<Command> {
    match combat.stage {
        Stage::Allies => {
            let sides = joinable(here, combat, seat).into_iter().map(|side| Command::Join { side });
            sides.chain([Command::Pass {}]).collect()
        }
        Stage::Cards => {
            let mut cards = here[seat].combat_cards.clone();
            cards.dedup();
            cards.into_iter().map(|card| Command::CombatCard { card }).collect()
        }
    }
}

pub(in crate::play) fn default(combat: &Combat) -> Command {
    match combat.stage {
        Stage::Allies => Command::Pass {},
        Stage::Cards => Command::CombatCard { card: 0 },
    }
}

pub(in crate::play) fn answer(
    here: &mut Elevation,
    combat: &mut Combat,
    seat: Seat,
    command: &Command,
) -> Result<(), Refusal> {
    match (combat.stage, command) {
        (Stage::Allies, &Command::Join { side }) => {
            Refusal::CannotJoin.unless(joinable(here, combat, seat).contains(&side))?;
            take_side(here, combat, seat, Some(side));
        }
        (Stage::Allies, Command::Pass {}) => take_side(here, combat, seat, None),
        (Stage::Cards, &Command::CombatCard { card }) => {
            let side = side_to_commit(here, combat, seat).ok_or(Refusal::NotAsked)?;
            Refusal::CardNotInHand.unless(here[seat].combat_cards.contains(&card))?;
            combat.cards[side as usize].push(card);
            here.emit(Event::Committed { seat });
        }
        _ => return Err(Refusal::WrongCommand),
    }
    Ok(())
}

/// The cards that are down, with whose they are.
pub(crate) fn committed_cards<'a>(
    here: &'a Elevation,
    combat: &'a Combat,
) -> impl Iterator<Item = (Side, Seat)> {
    let committed = Side::BOTH.into_iter().filter(|&side| !combat.cards[side as usize].is_empty());
    committed.filter_map(|side| Some((side, card_player(here, combat, side)?)))
}

fn take_side(here: &mut Elevation, combat: &mut Combat, seat: Seat, side: Option<Side>) {
    combat.allies.push((seat, side));
    here.emit(Event::Joined { seat, side });
}

/// Third seats are asked clockwise, each once, and round again for those newly touched.
fn next_ally(here: &Elevation, combat: &Combat) -> Option<Seat> {
    let last = combat.allies.last().map_or(here.turn.seat, |&(seat, _)| seat);
    here.seats_after(last).find(|&seat| {
        side_of(here, combat, Some(seat)).is_none()
            && combat.allies.iter().all(|&(asked, _)| asked != seat)
            && !joinable(here, combat, seat).is_empty()
    })
}

fn side_to_commit(here: &Elevation, combat: &Combat, seat: Seat) -> Option<Side> {
    Side::BOTH.into_iter().find(|&side| {
        card_player(here, combat, side) == Some(seat) && combat.cards[side as usize].is_empty()
    })
}
