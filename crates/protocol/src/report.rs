//! Reports about an account, for the administrators.

use bon::Builder;
use derive_setters::Setters;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    account::Account,
    chat::Channel,
    id::{AccountId, LobbyId, ReportId, TableId},
};

/// The body of `POST /api/v1/reports`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Builder)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct NewReport {
    /// Whom it is about.
    pub account: AccountId,
    /// From 1 to 500 characters.
    pub reason: String,
    /// The table whose chat to attach. Without a place, it is the last that the two have shared.
    pub table: Option<TableId>,
    /// The lobby whose chat to attach.
    pub lobby: Option<LobbyId>,
    /// The `number` of a line that the account said there.
    pub line: Option<u32>,
    /// That line's channel at a table.
    pub channel: Option<Channel>,
}

/// A report about an account.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Builder)]
#[non_exhaustive]
pub struct Report {
    /// Its id.
    pub id: ReportId,
    /// When it was made, in milliseconds since 1970.
    pub created_at: i64,
    /// Who made it, unless that account is gone.
    pub reporter: Option<Account>,
    /// Whom it is about.
    pub account: Account,
    /// What the reporter wrote.
    pub reason: String,
    /// The table that it is about.
    pub table: Option<TableId>,
    /// The lobby that it is about.
    pub lobby: Option<LobbyId>,
    /// When an administrator closed it.
    pub closed_at: Option<i64>,
    /// The chat that the reporter could see, oldest first. Only `GET /api/v1/reports/{id}` gives it.
    pub lines: Vec<ReportLine>,
}

/// A line of chat, as it was when it was attached to a report.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Builder)]
#[non_exhaustive]
pub struct ReportLine {
    /// Who said it, unless an earlier release stored it without an account.
    pub speaker: Option<Account>,
    /// Its channel at a table.
    pub channel: Option<Channel>,
    /// Its number there.
    pub number: u32,
    /// Plain text, never markup.
    pub text: String,
    /// When it was said, in milliseconds since 1970.
    pub at: i64,
    /// Whether the reporter pointed at it.
    pub reported: bool,
    /// Whether it has gone from the chat since.
    pub deleted: bool,
}

/// The query of `GET /api/v1/reports`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[setters(prefix = "with_")]
#[non_exhaustive]
pub struct ReportQuery {
    /// Lists the closed reports in place of the open ones.
    pub closed: bool,
    /// Only reports made before this one, to fetch the next page.
    pub before: Option<ReportId>,
    /// The most to list: 50 by default, and at most 200.
    pub limit: Option<u32>,
}

/// A page of reports.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Builder)]
#[non_exhaustive]
pub struct ReportList {
    /// The newest first.
    pub reports: Vec<Report>,
}
