//! What organisers can do, and the record of it.

use bon::Builder;
use derive_setters::Setters;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use twister_rules::Seat;

use super::entrant::EntrantId;
use crate::{account::Account, id::AccountId};

/// The query of an organiser's act.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default)]
#[setters(prefix = "with_")]
#[non_exhaustive]
pub struct VersionQuery {
    /// The tournament's version as the act's author saw it. If what the act is about has changed
    /// since, it is refused with `outdated`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub version: Option<u64>,
}

/// A body that only says why.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[setters(prefix = "with_")]
#[non_exhaustive]
pub struct Reason {
    /// Up to 200 characters for the record, which everyone can read.
    pub reason: Option<String>,
}

/// The body of a round's `pause` and `resume`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[setters(prefix = "with_")]
#[non_exhaustive]
pub struct TableChoice {
    /// A table's number, if not the whole round.
    pub table: Option<u32>,
    /// Why, for the record.
    pub reason: Option<String>,
}

/// The body of a round's `time`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[setters(prefix = "with_")]
#[non_exhaustive]
pub struct AddTime {
    /// A table's number, if not the whole round.
    pub table: Option<u32>,
    /// The seat of that table whose clock gains. Without one, the time limit is extended.
    pub seat: Option<Seat>,
    /// Up to a day or, in a slow round, 30 days.
    pub seconds: u32,
    /// Why, for the record.
    pub reason: Option<String>,
}

/// The body of a round's `result`: it adjudicates a game in progress, or amends a result.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Builder)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Ruling {
    /// The table's number.
    pub table: u32,
    /// The place of each of its entrants, from 1; equals share a place. Empty if nobody earns
    /// anything.
    pub ranks: Vec<u8>,
    /// Each entrant's victory points, if not those of the game.
    #[serde(default)]
    pub scores: Option<Vec<u8>>,
    /// Why, for the record.
    #[serde(default)]
    pub reason: Option<String>,
}

/// The body of a round's `swap`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Builder)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Swap {
    /// Two entrants who change places, at tables that have not begun or with a bye.
    pub entrants: [EntrantId; 2],
    /// Why, for the record.
    #[serde(default)]
    pub reason: Option<String>,
}

/// The body of `POST /api/v1/tournaments/{id}/organisers`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Builder)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct NewOrganiser {
    /// Who gains every power but that of choosing organisers.
    pub account: AccountId,
}

/// Something that an organiser did.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Builder)]
#[non_exhaustive]
pub struct Act {
    /// From 1.
    pub number: u32,
    /// When, in milliseconds since 1970.
    pub at: i64,
    /// Who.
    pub by: Account,
    /// What, for programs.
    pub kind: ActKind,
    /// What, as the rest of a sentence that begins with the organiser's name.
    pub text: String,
    /// The round that it concerns.
    pub round: Option<u32>,
    /// The number of the table that it concerns.
    pub table: Option<u32>,
    /// The entrants that it concerns.
    pub entrants: Vec<EntrantId>,
    /// Why.
    pub reason: Option<String>,
}

/// The kinds of thing that an organiser does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum ActKind {
    ChangeTerms,
    AddOrganiser,
    RemoveOrganiser,
    AddEntrant,
    Import,
    ReissueLink,
    CheckIn,
    Withdraw,
    Reinstate,
    Disqualify,
    Start,
    StartRound,
    Swap,
    Pause,
    Resume,
    AddTime,
    Adjudicate,
    Amend,
    CallOff,
    Finish,
    Reopen,
    Rename,
    /// A value of a later server.
    #[serde(other)]
    #[schemars(skip)]
    Unknown,
}

/// The query of `GET /api/v1/tournaments/{id}/acts`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[setters(prefix = "with_")]
#[non_exhaustive]
pub struct ActQuery {
    /// Only acts with a lower number, to fetch the next page.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub before: Option<u32>,
    /// The most to list: 50 by default, and at most 200.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub limit: Option<u32>,
}

/// A page of acts.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Builder)]
#[non_exhaustive]
pub struct ActList {
    /// The newest first.
    pub acts: Vec<Act>,
}
