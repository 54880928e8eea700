//! What people can do about their own data, and the operator's page about it.

use std::collections::BTreeMap;

use bon::Builder;
use derive_setters::Setters;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::account::Account;

/// The name of every deleted account, in any language, so that clients can recognise and translate
/// it. Nobody can take it.
pub const FORMER_PLAYER: &str = "a former player";

/// The body of `PUT /api/v1/me/name`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Builder)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct NameChange {
    /// A name that the account could have been made with.
    pub name: String,
}

/// The body of `DELETE /api/v1/me`.
#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[setters(prefix = "with_")]
#[non_exhaustive]
pub struct AccountDeletion {
    /// A person's password. A guest needs none.
    pub password: Option<String>,
}

/// The answer to `GET /api/v1/me/export`: all that the server holds about an account.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Builder)]
#[non_exhaustive]
pub struct AccountExport {
    /// Whose it is.
    pub account: Account,
    /// When it was made, in milliseconds since 1970, like every time in it.
    pub exported_at: i64,
    /// The records by topic, such as `games` or `table_chat`. Their fields follow what is stored,
    /// and may change in any release.
    pub records: BTreeMap<String, Vec<Value>>,
}

/// The answer to `GET /api/v1/privacy`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Builder)]
#[non_exhaustive]
pub struct PrivacyPage {
    /// The operator's rules and privacy notice, if there are any. It is plain text, in which a line
    /// that starts with `#` is a heading.
    pub text: Option<String>,
}
