//! Founding a tournament like an earlier one.

use bon::Builder;
use derive_setters::Setters;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{entrant::PersonalLink, info::TournamentInfo, terms::TournamentTerms};

/// The body of `POST /api/v1/tournaments/{id}/copy`. The copy has the same organisers.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[setters(prefix = "with_")]
#[non_exhaustive]
pub struct NewCopy {
    /// The copy's terms, if not the original's without `starts_at`.
    pub terms: Option<TournamentTerms>,
    /// Whether to enter again those whom organisers entered, except the disqualified. Whoever
    /// entered by themselves must do so again.
    pub entrants: bool,
}

/// The answer to `POST /api/v1/tournaments/{id}/copy`.
#[derive(Clone, PartialEq, Serialize, Deserialize, JsonSchema, Builder)]
#[non_exhaustive]
pub struct Copied {
    /// The new tournament.
    pub tournament: TournamentInfo,
    /// A new link for each person who was entered again.
    pub links: Vec<PersonalLink>,
}
