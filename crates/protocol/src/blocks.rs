//! What an account keeps away from itself.

use bon::Builder;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{account::Account, id::TableId};

/// The answer to `GET /api/v1/me/blocks`, and to every change of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Builder)]
#[non_exhaustive]
pub struct Blocks {
    /// The accounts that are blocked, the latest first. Their bots are blocked with them.
    pub accounts: Vec<Account>,
    /// The tables whose chat is turned off.
    pub chat_off: Vec<TableId>,
    /// Whether challenges from guests and bots are refused.
    pub registered_challengers_only: bool,
}

/// The body of `PUT /api/v1/me/challengers`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Builder)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct ChallengerChoice {
    /// Whether to refuse challenges from guests and bots.
    pub registered_only: bool,
}
