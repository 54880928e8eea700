//! Waiting for opponents of one's own strength.

use schemars::{JsonSchema, SchemaGenerator};
use serde::{Deserialize, Serialize};

use crate::table::TimeControl;

/// The body of `POST /api/v1/queue`. Only those who seek the same game are matched.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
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

/// A place in the queue. It is kept for as long as its account has a socket open.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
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
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Queued {
    /// The caller's place, if it is waiting.
    pub entry: Option<QueueEntry>,
}

/// Adds these types to the schema of what a server writes, and of what it reads.
pub(crate) fn describe(written: &mut SchemaGenerator, read: &mut SchemaGenerator) {
    written.subschema_for::<Queued>();
    read.subschema_for::<Seek>();
}
