use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{board::ElevationView, secret::Secret};
use crate::{catalog::Piece, id::Seat, outcome::Departure, prompt::PromptKind};

/// A game as one viewer sees it. Everything but `secrets` is the same for every viewer.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct View<Boards = Vec<ElevationView>, Seats = Vec<SeatView>> {
    /// The points that end the game.
    pub target: u8,
    /// One entry a seat, in order.
    pub seats: Seats,
    /// The boards: one, or two that play at the same time.
    pub elevations: Boards,
    /// The picks made so far, while teams are being built.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub picks: Vec<Pick>,
    /// The pairs of rooms that were picked in the open.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub pairs: Vec<u8>,
    /// What this viewer knows and others may not.
    pub secrets: Vec<Secret>,
}

/// What everyone knows of a seat.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct SeatView {
    /// Seats with the same number share a score. A seat that plays alone has its own number.
    pub team: u8,
    /// The elevation that it plays on.
    pub elevation: u8,
    /// Its own points, temporary ones included.
    pub score: u8,
    /// The points of its whole team, if it has team-mates.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub team_score: Option<u8>,
    /// The Action cards in its hand.
    pub action_cards: Vec<u8>,
    /// The Action card on top of its pile.
    pub top_card: Option<u8>,
    /// The Combat cards in its hand. A committed card counts until it is shown.
    pub combat_cards: Vec<u8>,
    /// The Jump cards in its hand.
    pub jumps: u8,
    /// The pieces that everyone knows it to have started with, before any secret removal.
    pub forces: Vec<Piece>,
    /// How many tokens it has yet to place at setup.
    pub unplaced: u8,
    /// What it is being asked.
    pub deciding: Option<PromptKind>,
    /// How it left the game.
    pub left: Option<Departure>,
}

impl SeatView {
    /// The points that count towards the target: its team's, or else its own.
    pub fn points(&self) -> u8 {
        self.team_score.unwrap_or(self.score)
    }
}

/// One step of team building. A secret pick names neither piece nor pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Pick {
    /// Who picked.
    pub seat: Seat,
    /// What was asked.
    pub kind: PromptKind,
    /// The piece picked or, for a handicap, removed.
    pub piece: Option<Piece>,
    /// The pair of rooms picked.
    pub pair: Option<u8>,
}
