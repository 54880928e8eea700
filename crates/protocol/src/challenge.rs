//! Challenges: inviting one account to a game.

use bon::Builder;
use derive_setters::Setters;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    account::Account,
    id::{ChallengeId, LobbyId, TableId},
    lobby::GameTerms,
};

/// The body of `POST /api/v1/challenges`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(deny_unknown_fields)]
#[setters(prefix = "with_")]
#[non_exhaustive]
pub struct NewChallenge {
    /// An account's id, or the name of a registered person or bot.
    pub to: String,
    /// A game for two. By default it is the lobby's usual game, or else a duel.
    #[serde(default)]
    pub terms: Option<GameTerms>,
    /// The lobby whose files the game uses and whose list it joins. It must admit both players.
    #[serde(default)]
    pub lobby: Option<LobbyId>,
    /// How long it stands: from 1 second to 30 days. By default 5 minutes, or 7 days for a slow game.
    #[serde(default)]
    pub expires_in_seconds: Option<u32>,
}

/// What has become of a challenge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[derive(strum::Display, strum::EnumString)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum ChallengeStatus {
    /// It waits for an answer.
    Pending,
    /// Its table is open.
    Accepted,
    /// Whoever was challenged said no.
    Declined,
    /// The challenger took it back.
    Withdrawn,
    /// Nobody answered in time or, for a live game, the challenger went offline.
    Expired,
    /// A value of a later server.
    #[serde(other)]
    #[schemars(skip)]
    Unknown,
}

/// A challenge, as its two parties see it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Builder)]
#[non_exhaustive]
pub struct Challenge {
    /// Its id.
    pub id: ChallengeId,
    /// The challenger, who takes seat 0.
    pub from: Account,
    /// Whoever is challenged.
    pub to: Account,
    /// What is to be played.
    pub terms: GameTerms,
    /// Where it is to be played.
    pub lobby: Option<LobbyId>,
    /// What has become of it.
    pub status: ChallengeStatus,
    /// The game, once it is accepted.
    pub table: Option<TableId>,
    /// When it was made, in milliseconds since 1970.
    pub created_at: i64,
    /// When it lapses if nobody answers, in milliseconds since 1970.
    pub expires_at: i64,
}

/// The query of `GET /api/v1/challenges`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[setters(prefix = "with_")]
#[non_exhaustive]
pub struct ChallengeQuery {
    /// Only challenges made before this one, to fetch the next page.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub before: Option<ChallengeId>,
    /// The most to list: 50 by default, and at most 200.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub limit: Option<u32>,
}

/// A page of the pending challenges from and to the caller.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Builder)]
#[non_exhaustive]
pub struct ChallengeList {
    /// The newest first.
    pub challenges: Vec<Challenge>,
}
