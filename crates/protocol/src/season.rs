//! Seasons: several tournaments with one table of standings.

use bon::Builder;
use derive_setters::Setters;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    account::Account,
    id::{SeasonId, TournamentId},
    table::{Player, Status},
};

/// The body of `POST /api/v1/seasons` and `PUT /api/v1/seasons/{id}`. Only `name` is needed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[setters(prefix = "with_")]
#[non_exhaustive]
pub struct SeasonTerms {
    /// Its title: 1 to 80 characters.
    pub name: String,
    /// The points for first place, for second and so on: up to 512, none above the one before.
    /// All who share a place get its points, and a later place earns none.
    pub points: Vec<u16>,
    /// How many results of each competitor count, if not all.
    pub best: Option<u32>,
    /// Keeps it out of public lists. Anyone with its id can read it.
    pub private: bool,
}

impl Default for SeasonTerms {
    fn default() -> Self {
        let points = vec![10, 8, 6, 5, 4, 3, 2, 1];
        Self { name: String::new(), points, best: None, private: false }
    }
}

/// A season in a list.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Builder)]
#[non_exhaustive]
pub struct SeasonSummary {
    /// Its id.
    pub id: SeasonId,
    /// Who may change it.
    pub founder: Account,
    /// What the founder chose.
    pub terms: SeasonTerms,
}

/// The answer to `GET /api/v1/seasons/{id}`, and to a change.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Builder)]
#[non_exhaustive]
pub struct SeasonInfo {
    /// The season itself.
    pub season: SeasonSummary,
    /// Its tournaments, in the order in which they were founded.
    pub events: Vec<SeasonEvent>,
    /// The best first. A tournament counts once it has finished, unless it was called off.
    pub standings: Vec<SeasonStanding>,
}

/// A tournament of a season.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Builder)]
#[non_exhaustive]
pub struct SeasonEvent {
    /// Of a private tournament, only its organisers, its entrants and the season's founder get it.
    pub id: Option<TournamentId>,
    /// Its title.
    pub name: String,
    /// How far it has come.
    pub status: Status,
    /// Whether it was called off.
    pub called_off: bool,
    /// Whether it is private, or in a private lobby.
    pub private: bool,
}

/// One line of a season's standings.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Builder)]
#[non_exhaustive]
pub struct SeasonStanding {
    /// From 1. Equal points are parted by more first places, then more second places and so on.
    pub place: u32,
    /// The competitor's name in the latest event that it played.
    pub name: String,
    /// Who played for it there.
    pub members: Vec<Player>,
    /// The sum of the results that count.
    pub points: u32,
    /// One for each event in which it took a place.
    pub results: Vec<SeasonResult>,
}

/// What one event gave a competitor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Builder)]
#[non_exhaustive]
pub struct SeasonResult {
    /// An index into the season's `events`.
    pub event: u32,
    /// The place there.
    pub place: u32,
    /// What that place earns.
    pub points: u16,
    /// Whether it is among the competitor's best.
    pub counts: bool,
}

/// The query of `GET /api/v1/seasons` and `GET /api/v1/me/seasons`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[setters(prefix = "with_")]
#[non_exhaustive]
pub struct SeasonQuery {
    /// Only those that hold this tournament. Its organisers and entrants get the private ones too.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tournament: Option<TournamentId>,
    /// Only those founded before this one, to fetch the next page.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub before: Option<SeasonId>,
    /// The most to list: 50 by default, and at most 200.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub limit: Option<u32>,
}

/// A page of seasons.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Builder)]
#[non_exhaustive]
pub struct SeasonList {
    /// The newest first.
    pub seasons: Vec<SeasonSummary>,
}
