//! What a server can play.

use bon::Builder;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use twister_rules::{Catalog, PairListing, Scenario};

/// The answer to `GET /api/v1/catalog`, and what `twister catalog` prints.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Builder)]
#[non_exhaustive]
pub struct ServerCatalog {
    /// Pieces, terrain and powers, with their names and help texts.
    #[serde(flatten)]
    pub rules: Catalog,
    /// The scenarios that a table may choose.
    pub scenarios: Vec<Scenario>,
    /// The pairs of rooms that a table may name.
    #[serde(default)]
    #[builder(default)]
    pub pairs: Vec<PairListing>,
    /// The names of the built-in bots.
    pub bots: Vec<String>,
    /// Whether the server sends mail.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[builder(default)]
    pub mail: bool,
}
