//! A finished game, step by step.

use bon::Builder;
use derive_setters::Setters;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use twister_rules::{Command, Event, Seat, Setup, View};

use crate::{slow::StandingKind, table::TableInfo};

/// The query of `GET /api/v1/tables/{id}/replay`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[setters(prefix = "with_")]
#[non_exhaustive]
pub struct ReplayQuery {
    /// Shows the game as this seat saw it. It cannot be combined with `view`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seat: Option<Seat>,
    /// Shows every secret, which is the default, or none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub view: Option<Perspective>,
    /// Only the steps after this one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub since: Option<u32>,
}

/// A point of view that is no seat's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Perspective {
    /// Every secret is shown.
    All,
    /// No secret is shown.
    Spectator,
}

/// The answer to `GET /api/v1/tables/{id}/replay`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Builder)]
#[non_exhaustive]
// The parameter lets the server write the steps one at a time.
pub struct Replay<Steps = Vec<ReplayStep>> {
    /// Who played, and the result. Its `seq` is that of the game's last step.
    pub table: TableInfo,
    /// The scenario and the room drawings, as they were when the table was opened.
    pub setup: Setup,
    /// Up to 5,000 steps, in order. `since` fetches the rest of a longer game.
    pub steps: Steps,
}

/// One step of a game. The first is the deal.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Builder)]
#[non_exhaustive]
pub struct ReplayStep {
    /// Its number, from 1.
    pub seq: u32,
    /// When it happened, in milliseconds since 1970.
    pub at: i64,
    /// The seat that took it.
    pub seat: Option<Seat>,
    /// What the seat answered. A command may hold a secret, so a seat's view has only its own.
    pub command: Option<Command>,
    /// Whether the clock answered for the seat.
    pub timed_out: bool,
    /// If so, how many more silent turns would make the seat forfeit; 0 if this step is its forfeit.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub turns_to_forfeit: Option<u8>,
    /// Which of the seat's standing answers the server played, if any.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub standing: Option<StandingKind>,
    /// What happened.
    pub events: Vec<Event>,
    /// The game afterwards.
    pub view: View,
}
