//! The teams and terms that an account keeps under a name.

use bon::Builder;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use twister_rules::Piece;

use crate::lobby::GameTerms;

/// The body of `POST /api/v1/me/teams`. It replaces a team of the same name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Builder)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct SavedTeam {
    /// From 1 to 40 characters.
    pub name: String,
    /// Its characters and objects: from 1 to 32.
    pub pieces: Vec<Piece>,
}

/// An account's teams.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Builder)]
#[non_exhaustive]
pub struct SavedTeamList {
    /// By name.
    pub teams: Vec<SavedTeam>,
}

/// A saved team, held against what one table offers. It fits if both lists are empty, though it
/// may leave picks to be made.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Builder)]
#[non_exhaustive]
pub struct CheckedTeam {
    /// The team.
    pub team: SavedTeam,
    /// Its pieces that the table's boxes lack, or that the scenario bars.
    pub unavailable: Vec<Piece>,
    /// Its pieces for which a team of that scenario has no room.
    pub surplus: Vec<Piece>,
}

/// The answer to `GET /api/v1/tables/{id}/saved-teams`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Builder)]
#[non_exhaustive]
pub struct CheckedTeamList {
    /// The caller's teams, by name. Empty unless seats pick their characters in secret.
    pub teams: Vec<CheckedTeam>,
}

/// The body of `POST /api/v1/me/terms`. It replaces the terms of the same name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Builder)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct SavedTerms {
    /// From 1 to 40 characters.
    pub name: String,
    /// They may need a lobby's files, so whether they can be played is checked when they are used.
    pub terms: GameTerms,
}

/// An account's favourite terms.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Builder)]
#[non_exhaustive]
pub struct SavedTermsList {
    /// By name.
    pub terms: Vec<SavedTerms>,
}

/// The query of `DELETE /api/v1/me/teams` and `DELETE /api/v1/me/terms`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Builder)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct SavedQuery {
    /// The name of the one to delete.
    pub name: String,
}
