//! Ratings, leaderboards and profiles.

use std::collections::BTreeMap;

use bon::Builder;
use derive_setters::Setters;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use twister_rules::{Outcome, Seat};

use crate::{
    account::Account,
    id::{PastGameId, TableId},
    table::Player,
};

/// A kind of game with ratings of its own.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    JsonSchema,
)]
#[serde(rename_all = "snake_case")]
#[derive(strum::Display, strum::EnumString)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Ladder {
    /// Two seats.
    #[default]
    Duel,
    /// Three or four seats, each for itself.
    Multiplayer,
    /// Seats that win or lose together.
    Team,
}

/// Why a game changes no rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Unrated {
    /// It was opened as an unrated game.
    Casual,
    /// Its scenario, or a room that it may be dealt, is a lobby's own.
    LobbyFiles,
    /// A guest or a built-in bot plays, or a person plays a bot account.
    Players,
    /// The host chose the deal.
    Seeded,
    /// It starts from a step of another game, or from a case file.
    Position,
    /// A seat has a handicap.
    Handicap,
    /// The host chose who plays first.
    First,
    /// It has no clock.
    NoClock,
    /// Its turns or answers are too short for people.
    FastClock,
    /// A low `stall_rounds` or time limit may end it early.
    ShortGame,
    /// An organiser ended it, disqualified a player or gave a seat to another account.
    Organiser,
    /// An administrator annulled its rating, closed it, or banned one of its players.
    Moderator,
    /// It ended before every seat had played a turn.
    NotPlayed,
    /// It ended without a result.
    NoResult,
    /// A value of a later server.
    #[serde(other)]
    #[schemars(skip)]
    Unknown,
}

/// An account's strength on one ladder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Builder)]
#[non_exhaustive]
pub struct Rating {
    /// The kind of game.
    pub ladder: Ladder,
    /// The estimate. Everyone starts at 1500.
    pub rating: i32,
    /// The standard deviation of the estimate, which starts at 500.
    pub deviation: i32,
    /// The rated games behind it.
    pub games: u32,
    /// Whether these are still too few to go by, or against too few opponents.
    pub provisional: bool,
}

/// The query of `GET /api/v1/leaderboard`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[setters(prefix = "with_")]
#[non_exhaustive]
pub struct LeaderboardQuery {
    /// The kind of game: duels by default.
    pub ladder: Ladder,
    /// Lists bot accounts and not people.
    pub bots: bool,
    /// How many places to skip: at most 10,000.
    pub offset: u32,
    /// The most places to list: 50 by default, and at most 200.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub limit: Option<u32>,
}

/// A page of a leaderboard.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Builder)]
#[non_exhaustive]
pub struct Leaderboard {
    /// The highest rating first, with provisional ones after all others.
    pub leaders: Vec<Leader>,
}

/// One line of a leaderboard.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Builder)]
#[non_exhaustive]
pub struct Leader {
    /// From 1.
    pub place: u32,
    /// Who holds the place.
    pub account: Account,
    /// What earned it.
    pub rating: Rating,
}

/// The answer to `GET /api/v1/accounts/{id}`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Builder)]
#[non_exhaustive]
pub struct Profile {
    /// Whose it is.
    pub account: Account,
    /// The person whom a bot belongs to.
    pub owner: Option<Account>,
    /// When the account was made, in milliseconds since 1970.
    pub created_at: i64,
    /// Whether it is banned, or belongs to someone who is.
    pub banned: bool,
    /// One for each ladder that it has played on.
    pub ratings: Vec<Rating>,
}

/// The query of `GET /api/v1/accounts/{id}/games`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[setters(prefix = "with_")]
#[non_exhaustive]
pub struct PastGameQuery {
    /// Only games that ended before this one, to fetch the next page.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub before: Option<PastGameId>,
    /// The most games to list: 50 by default, and at most 200.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub limit: Option<u32>,
}

/// A page of an account's finished games. Others see only the public and the rated ones.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Builder)]
#[non_exhaustive]
pub struct PastGameList {
    /// The latest first.
    pub games: Vec<PastGame>,
}

/// A finished game, as it stands in one account's profile.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Builder)]
#[non_exhaustive]
pub struct PastGame {
    /// This line's id.
    pub id: PastGameId,
    /// Its table. That of a private table or a lobby's is given only to those who played there.
    pub table: Option<TableId>,
    /// When it ended, in milliseconds since 1970.
    pub ended_at: i64,
    /// The scenario's id.
    pub scenario: String,
    /// The scenario's title. Tables that an earlier release opened have none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub scenario_name: Option<String>,
    /// The titles that the scenario's own file gives in other languages, by language tag.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    #[builder(default)]
    pub scenario_names: BTreeMap<String, String>,
    /// One entry a seat.
    pub players: Vec<Player>,
    /// The account's seat.
    pub seat: Seat,
    /// How it ended.
    pub result: Outcome,
    /// What it did to the account's rating, if it was rated.
    pub change: Option<RatingChange>,
}

/// What one game did to one rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Builder)]
#[non_exhaustive]
pub struct RatingChange {
    /// The kind of game.
    pub ladder: Ladder,
    /// The rating before the game.
    pub before: i32,
    /// The rating after it.
    pub after: i32,
}
