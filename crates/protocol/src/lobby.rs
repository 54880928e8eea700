//! Lobbies: places with their own tables, talk and files.

use bon::Builder;
use derive_setters::Setters;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use twister_rules::Settings;

use crate::{
    account::Account,
    id::{AccountId, LobbyId},
    table::{NewTable, TimeControl},
};

/// What is to be played. Every field may be left out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[setters(prefix = "with_")]
#[non_exhaustive]
pub struct GameTerms {
    /// A scenario of the catalog.
    pub scenario: String,
    /// Seats, target, handicaps and the like.
    pub settings: Settings,
    /// The time that seats get.
    pub clock: TimeControl,
    /// Whether seats may take actions back.
    pub undo: bool,
    /// `false` keeps a game unrated that would otherwise be rated.
    pub rated: bool,
}

impl Default for GameTerms {
    fn default() -> Self {
        let NewTable { scenario, settings, clock, undo, rated, .. } = NewTable::default();
        Self { scenario, settings, clock, undo, rated }
    }
}

impl From<GameTerms> for NewTable {
    fn from(GameTerms { scenario, settings, clock, undo, rated }: GameTerms) -> Self {
        Self { scenario, settings, clock, undo, rated, ..Self::default() }
    }
}

/// The body of `POST /api/v1/lobbies`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(deny_unknown_fields)]
#[setters(prefix = "with_")]
#[non_exhaustive]
pub struct NewLobby {
    /// From 1 to 60 characters. It need not be unique.
    pub name: String,
    /// Keeps it out of the list, and admits only those who have its invitation.
    #[serde(default)]
    pub private: bool,
    /// What its tables play unless they say otherwise.
    #[serde(default)]
    pub defaults: GameTerms,
}

/// The body of `PATCH /api/v1/lobbies/{id}`. What is left out stays as it is.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[setters(prefix = "with_")]
#[non_exhaustive]
pub struct LobbyEdit {
    /// A new name.
    pub name: Option<String>,
    /// New defaults, which replace the old ones whole.
    pub defaults: Option<GameTerms>,
}

/// A lobby, as everyone who may read it sees it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Builder)]
#[non_exhaustive]
pub struct LobbyInfo {
    /// Its id.
    pub id: LobbyId,
    /// Its name.
    pub name: String,
    /// Who opened it.
    pub host: Account,
    /// Whether it admits only those who have its invitation.
    pub private: bool,
    /// What its tables play unless they say otherwise.
    pub defaults: GameTerms,
    /// Why `defaults` are not those that the host chose, such as a file that has been deleted.
    /// Lists of lobbies give the host's choice, and no warning.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub warning: Option<String>,
    /// How many accounts are in it now.
    pub present: u32,
    /// Grows whenever the host changes it or its files.
    pub revision: u32,
    /// Whether it has been closed.
    pub closed: bool,
    /// When it was opened, in milliseconds since 1970.
    pub created_at: i64,
}

/// The query of `GET /api/v1/lobbies` and `GET /api/v1/me/lobbies`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[setters(prefix = "with_")]
#[non_exhaustive]
pub struct LobbyQuery {
    /// Only lobbies opened before this one, to fetch the next page.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub before: Option<LobbyId>,
    /// The most to list: 50 by default, and at most 200.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub limit: Option<u32>,
}

/// A page of lobbies.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Builder)]
#[non_exhaustive]
pub struct LobbyList {
    /// The newest first.
    pub lobbies: Vec<LobbyInfo>,
}

/// The body of `POST /api/v1/lobbies/{id}/join`. It has no `Debug`, which would print the key.
#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[setters(prefix = "with_")]
#[non_exhaustive]
pub struct JoinLobby {
    /// The key of the invitation, which a private lobby asks of newcomers.
    pub key: Option<String>,
}

/// What admits people to a private lobby. The link is `/lobbies/{id}#KEY`.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Builder)]
#[non_exhaustive]
pub struct Invitation {
    /// The secret to send when joining.
    pub key: String,
}

/// The query of `GET /api/v1/lobbies/{id}/members`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[setters(prefix = "with_")]
#[non_exhaustive]
pub struct MemberQuery {
    /// Lists those who were removed, for the host alone.
    pub removed: bool,
    /// Only accounts after this one, to fetch the next page.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub after: Option<AccountId>,
    /// The most to list: 50 by default, and at most 200.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub limit: Option<u32>,
}

/// A page of a lobby's members, or up to 500 of those who are in it now.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Builder)]
#[non_exhaustive]
pub struct People {
    /// In the order of their ids.
    pub people: Vec<Account>,
}

/// The body of `POST /api/v1/lobbies/{id}/chat`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Builder)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct NewLobbyLine {
    /// One line of up to 500 characters.
    pub text: String,
}

/// One thing said in a lobby.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Builder)]
#[non_exhaustive]
pub struct LobbyLine {
    /// Grows with each line, so lines can be put in order and a repeat told from a new one.
    pub number: u32,
    /// Who said it.
    pub speaker: Account,
    /// Plain text, never markup.
    pub text: String,
    /// When it was said, in milliseconds since 1970.
    pub at: i64,
}

/// The answer to `GET /api/v1/lobbies/{id}/chat`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Builder)]
#[non_exhaustive]
pub struct LobbyChat {
    /// The last 200, oldest first.
    pub lines: Vec<LobbyLine>,
}

/// A room or scenario file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Builder)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct TextFile {
    /// Up to 80 characters, ending in `.room` for a room or `.toml` for a scenario.
    pub name: String,
    /// Up to 16 KiB.
    pub text: String,
}

/// The body of `POST /api/v1/lobbies/{id}/files`: all are kept, or none.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Builder)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Upload {
    /// Each replaces any file of the same name.
    pub files: Vec<TextFile>,
}

/// A file that a lobby keeps.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Builder)]
#[non_exhaustive]
pub struct LobbyFile {
    /// The file's name.
    pub name: String,
    /// The name of the room or scenario in it.
    pub title: String,
    /// Why it cannot be played yet, such as a room whose twin is missing.
    pub warning: Option<String>,
}

/// All the files of a lobby.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Builder)]
#[non_exhaustive]
pub struct LobbyFiles {
    /// By name.
    pub files: Vec<LobbyFile>,
    /// Why the lobby's usual game cannot be played with them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub warning: Option<String>,
}
