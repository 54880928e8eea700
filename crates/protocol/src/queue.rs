//! Quick match: the queue that pairs players by rating.

use bon::Builder;
use derive_setters::Setters;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    account::Account,
    id::SearchId,
    table::{TableInfo, TimeControl},
};

/// The body of `POST /api/v1/queue`. Only those who seek the same game are matched.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[setters(prefix = "with_")]
#[non_exhaustive]
pub struct Seek {
    /// A scenario of the catalog: by default, the duel.
    pub scenario: String,
    /// How many play, where the scenario gives a choice.
    pub seats: Option<u8>,
    /// The time that seats get. It cannot be switched off.
    pub clock: TimeControl,
}

impl Default for Seek {
    fn default() -> Self {
        Self { scenario: "duel".into(), seats: None, clock: TimeControl::default() }
    }
}

/// A place in the queue. It is kept for as long as its account has a socket open and, for a slow
/// game, seven days longer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Builder)]
#[non_exhaustive]
pub struct QueueEntry {
    /// The game sought.
    pub seek: Seek,
    /// The rating that it is matched by.
    pub rating: i32,
    /// How far an opponent's rating may be from it now. It grows with waiting.
    pub window: u32,
    /// When the wait began, in milliseconds since 1970.
    pub since: i64,
}

/// The answer of every route at `/api/v1/queue`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Builder)]
#[non_exhaustive]
pub struct Queued {
    /// The caller's place, if it is waiting.
    pub entry: Option<QueueEntry>,
}

/// Someone who is waiting in the queue.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Builder)]
#[non_exhaustive]
pub struct Search {
    /// For `POST /api/v1/queue/{id}/accept`.
    pub id: SearchId,
    /// Who is waiting.
    pub account: Account,
    /// The game sought.
    pub seek: Seek,
    /// Their rating for that game.
    pub rating: i32,
}

/// The answer to `GET /api/v1/activity`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Builder)]
#[non_exhaustive]
pub struct Activity {
    /// How many people and guests have a socket open.
    pub online: u32,
    /// Up to 50 searches of people and guests: those for live games first, and then the oldest.
    pub searches: Vec<Search>,
    /// The ten public games that ended last, the latest first.
    pub finished: Vec<TableInfo>,
}
