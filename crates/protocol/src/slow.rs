//! What keeps a slow game moving: standing answers, and vacation.

use bon::Builder;
use derive_setters::Setters;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use twister_rules::Seat;

/// What the server answers for a seat of a slow game during other seats' turns: the body and the
/// answer at `/api/v1/tables/{id}/standing-answers`. Only its player can read it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[setters(prefix = "with_")]
#[non_exhaustive]
pub struct StandingAnswers {
    /// The Combat cards for the next defences, in order: up to 8. Each is played once, after the
    /// attacker's card is down. One that has left the hand by then is skipped.
    pub defence_cards: Vec<u8>,
    /// Who places the revealed objects that this seat would place.
    pub placer: Placer,
}

/// Who places a seat's share of the objects that another seat reveals.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Placer {
    /// The seat is asked.
    #[default]
    Me,
    /// Whoever revealed them.
    Opponent,
    /// A built-in bot, on the seat's behalf.
    Computer,
    /// A value of a later server. A server refuses it.
    #[serde(other)]
    #[schemars(skip)]
    Unknown,
}

/// A step that the server played from a seat's standing answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Builder)]
#[non_exhaustive]
pub struct StandingStep {
    /// The step.
    pub seq: u32,
    /// Whose answer it was.
    pub seat: Seat,
    /// Which answer.
    pub kind: StandingKind,
    /// Where the step's events begin in the update's `events`, from 0.
    pub first_event: u32,
    /// How many events it had, which may be none.
    pub event_count: u32,
}

/// What a standing answer did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum StandingKind {
    /// It played a Combat card.
    DefenceCard,
    /// It left the placing to the revealer.
    OpponentPlaces,
    /// It had the computer place an object.
    ComputerPlaces,
    /// A value of a later server.
    #[serde(other)]
    #[schemars(skip)]
    Unknown,
}

/// The body of `POST /api/v1/me/vacation`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Builder)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct NewVacation {
    /// How long it lasts from now: at least 1, and at most `days_left`.
    pub days: u32,
}

/// An account's bank of vacation days: the answer of every route at `/api/v1/me/vacation`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Builder)]
#[non_exhaustive]
pub struct Vacation {
    /// The days in the bank. It holds 30, and regains one every 12 days.
    pub days_left: u32,
    /// When the vacation in progress ends, in milliseconds since 1970; `null` if there is none.
    pub ends_at: Option<i64>,
}
