//! Action cards, and the passing of turns and rounds.

use super::settle::settle;
use crate::{
    event::Event,
    id::Seat,
    refusal::Refusal,
    state::{Elevation, Turn},
};

const HIGHEST_CARD: u8 = 5;

/// The cards that the active seat may play, lowest first.
pub(super) fn playable_cards(here: &Elevation) -> impl Iterator<Item = u8> {
    here[here.turn.seat].action_cards.iter().copied().filter(|&card| card <= here.turn.cap)
}

pub(super) fn play_card(here: &mut Elevation, card: u8) -> Result<(), Refusal> {
    let seat = here.turn.seat;
    Refusal::CardNotInHand.unless(here[seat].action_cards.contains(&card))?;
    Refusal::CardAboveCap.when(card > here.turn.cap)?;
    here[seat].action_cards.retain(|held| *held != card);
    here[seat].top_card = Some(card);
    here.turn.card = Some(card);
    here.turn.ap = card;
    here.turn.cap = here.turn.cap.max(card + 1).min(HIGHEST_CARD);
    here.emit(Event::CardPlayed { seat, card });
    settle(here, seat);
    Ok(())
}

/// Ends the turn. The next one waits until the game has checked for its own end.
pub(super) fn end(here: &mut Elevation) {
    let seat = here.turn.seat;
    if here[seat].action_cards.is_empty() {
        here[seat].take_back_action_cards();
    }
    here.marks.retain(|&(_, mark)| mark.entry().outlasts_turn);
    here.lift_markers(|laid| laid.kind.is_flood());
    settle(here, seat);
    here.turn = Turn { running: false, ap: 0, ..here.turn };
    here.emit(Event::TurnEnded { seat });

    let place_in_round = |seat: Seat| (seat < here.turn.first, seat);
    if next_seat(here).is_none_or(|next| place_in_round(next) <= place_in_round(seat)) {
        let quiet_rounds =
            if here.turn.progress { 0 } else { here.turn.quiet_rounds.saturating_add(1) };
        here.turn = Turn { quiet_rounds, progress: false, ..here.turn };
    }
}

/// The seat whose turn comes next. One with no character left is skipped.
pub(crate) fn next_seat(here: &Elevation) -> Option<Seat> {
    let has_character = |&seat: &Seat| {
        here.tokens.iter().any(|t| t.owner == Some(seat) && t.is_character() && !t.is_gone())
    };
    here.seats_after(here.turn.seat).find(has_character)
}

pub(crate) fn begin(here: &mut Elevation, seat: Seat) {
    let number = here.turn.number + 1;
    here.turn = Turn {
        number,
        seat,
        running: true,
        card: None,
        ap: 0,
        actions: 0,
        extra_minutes: 0,
        ..here.turn
    };
    here.emit(Event::TurnBegan { seat, number });
}
