use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use crate::{catalog::Piece, id::Seat, outcome::Departure, refusal::Refusal, setup::COMBAT_CARDS};

const ACTION_CARDS: [u8; 4] = [2, 3, 4, 5];
const JUMP_CARDS: u8 = 3;

/// What a seat holds.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Player {
    pub seat: Seat,
    pub score: u8,
    pub action_cards: SmallVec<[u8; 4]>,
    pub top_card: Option<u8>,
    pub combat_cards: SmallVec<[u8; 9]>,
    pub jumps: u8,
    /// Sorted, so that its order tells nothing.
    pub unplaced: Vec<Piece>,
    pub left: Option<Departure>,
}

/// Written out, since a `SmallVec` clones itself one card at a time.
impl Clone for Player {
    fn clone(&self) -> Self {
        Self {
            action_cards: SmallVec::from_slice(&self.action_cards),
            combat_cards: SmallVec::from_slice(&self.combat_cards),
            unplaced: self.unplaced.clone(),
            ..*self
        }
    }
}

impl Player {
    pub(crate) fn new(seat: Seat) -> Self {
        Self {
            seat,
            score: 0,
            action_cards: ACTION_CARDS.into(),
            top_card: None,
            combat_cards: COMBAT_CARDS.into(),
            jumps: JUMP_CARDS,
            unplaced: Vec::new(),
            left: None,
        }
    }

    pub(crate) fn take_back_action_cards(&mut self) {
        self.action_cards = ACTION_CARDS.into();
        self.top_card = None;
    }

    /// The +0 always returns to the hand.
    pub(crate) fn spend_combat_card(&mut self, card: u8) {
        let held = self.combat_cards.iter().position(|&held| held == card);
        if let Some(index) = held.filter(|_| card > 0) {
            self.combat_cards.remove(index);
        }
    }

    pub(crate) fn take_unplaced(&mut self, piece: Piece) -> Result<(), Refusal> {
        let index = self.unplaced.iter().position(|&held| held == piece);
        self.unplaced.remove(index.ok_or(Refusal::NotInReserve)?);
        Ok(())
    }
}
