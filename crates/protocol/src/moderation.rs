//! What administrators, hosts and organisers do about bad behaviour, and the record of it.

use bon::Builder;
use derive_setters::Setters;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    account::Account,
    chat::Channel,
    id::{AccountId, LobbyId, ModerationActId, TableId, TournamentId},
    table::TableInfo,
};

/// What a moderator does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[derive(strum::Display, strum::EnumString)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum ModerationKind {
    /// Shows the reason to `account`, until they have read it.
    Warn,
    /// Keeps `account` from chatting for `seconds`: everywhere, or in one place.
    Mute,
    /// Ends the mute that has the same `account` and place.
    Unmute,
    /// Shuts out `account` and its bots for `seconds`, or until the ban is lifted.
    Ban,
    /// Ends the ban of `account`.
    LiftBan,
    /// Gives `account` another `name`.
    Rename,
    /// Deletes a `line` from the chat of a `table` or a `lobby`.
    DeleteLine,
    /// Makes the game at `table` unrated, and gives back the points that it moved.
    Annul,
    /// Closes a `table` or a `lobby`, or calls a `tournament` off.
    Close,
    /// Only in the record: a password was reset.
    ResetPassword,
    /// Only in the record: a report about `account` was closed.
    CloseReport,
    /// Only in the record: a season of `account` was deleted. Its name is the `deleted_text`.
    DeleteSeason,
    /// A value of a later server.
    #[serde(other)]
    #[schemars(skip)]
    Unknown,
}

/// The body of `POST /api/v1/moderation`. It names at most one place: a table, a lobby or a
/// tournament.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Builder)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct NewModerationAct {
    /// What to do, which decides the other fields that are needed.
    pub kind: ModerationKind,
    /// From 1 to 200 characters, for the record. Whoever is sanctioned reads it.
    pub reason: String,
    /// Whom it is about.
    pub account: Option<AccountId>,
    /// The table that it is about.
    pub table: Option<TableId>,
    /// The lobby that it is about.
    pub lobby: Option<LobbyId>,
    /// The tournament that it is about.
    pub tournament: Option<TournamentId>,
    /// The `number` of a line of chat.
    pub line: Option<u32>,
    /// That line's channel at a table, by default the players'. A team's line needs `account` too.
    pub channel: Option<Channel>,
    /// How long a mute or a ban lasts, up to a year.
    pub seconds: Option<u32>,
    /// The new name.
    pub name: Option<String>,
}

/// An entry of the moderation record.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Builder)]
#[non_exhaustive]
pub struct ModerationAct {
    /// Its id.
    pub id: ModerationActId,
    /// When it was done, in milliseconds since 1970.
    pub created_at: i64,
    /// What was done.
    pub kind: ModerationKind,
    /// Who did it, unless that account is gone. An account's own sanctions leave it out, and only
    /// administrators learn which administrator acted.
    pub moderator: Option<Account>,
    /// Whether an administrator did it. A host or an organiser cannot end such a mute.
    pub by_administrator: bool,
    /// Whom it was about.
    pub account: Option<Account>,
    /// The table that it was about.
    pub table: Option<TableId>,
    /// The lobby that it was about.
    pub lobby: Option<LobbyId>,
    /// The tournament that it was about.
    pub tournament: Option<TournamentId>,
    /// Why. An act made through a route that asks for no reason has none. A host or an organiser
    /// gets an administrator's reason only for closing the place.
    pub reason: Option<String>,
    /// The line that was deleted. Only administrators are given it.
    pub deleted_text: Option<String>,
    /// When a mute or a ban ends by itself, in milliseconds since 1970.
    pub ends_at: Option<i64>,
    /// Whether a mute or a ban still holds, or `account` has yet to read of another act.
    pub in_force: bool,
}

/// The query of `GET /api/v1/moderation`. A host or an organiser must name a place of their own.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[setters(prefix = "with_")]
#[non_exhaustive]
pub struct ModerationQuery {
    /// Only acts about this account.
    pub account: Option<AccountId>,
    /// Only acts about this table.
    pub table: Option<TableId>,
    /// Only acts about this lobby.
    pub lobby: Option<LobbyId>,
    /// Only acts about this tournament.
    pub tournament: Option<TournamentId>,
    /// Only acts before this one, to fetch the next page.
    pub before: Option<ModerationActId>,
    /// The most to list: 50 by default, and at most 200.
    pub limit: Option<u32>,
}

/// A page of the moderation record.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Builder)]
#[non_exhaustive]
pub struct ModerationActList {
    /// The newest first.
    pub acts: Vec<ModerationAct>,
}

/// The answer to `GET /api/v1/me/sanctions`, which a banned account can ask for too.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Builder)]
#[non_exhaustive]
pub struct Sanctions {
    /// Whether the account or its owner is banned. An earlier release's ban has no act.
    pub banned: bool,
    /// The administrators' acts that are in force, the newest first. A mute in one place is told
    /// only to whoever tries to speak there.
    pub acts: Vec<ModerationAct>,
}

/// The answer to `GET /api/v1/administration`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Builder)]
#[non_exhaustive]
pub struct Overview {
    /// How many people and guests are online, on any node.
    pub online: u32,
    /// Up to 200 of them, by name.
    pub people: Vec<Account>,
    /// How many games are running.
    pub running: u32,
    /// The newest 50 of them, private ones included.
    pub games: Vec<TableInfo>,
    /// How many reports are open.
    pub open_reports: u32,
}
