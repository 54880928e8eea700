//! A person's mail address, and the links that are sent to it. Types that hold a secret have no
//! `Debug`.

use bon::Builder;
use derive_setters::Setters;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// The answer to every call of `/api/v1/me/mail`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Builder)]
#[non_exhaustive]
pub struct MailSettings {
    /// The caller's address, if they have given one.
    pub address: Option<String>,
    /// Whether its link has been followed. Until then nothing else is sent to it.
    pub confirmed: bool,
    /// Whether the mail server refused the latest mail to it for good.
    pub refused: bool,
    /// Whether to tell of turns in slow games.
    pub turns: bool,
    /// Whether to tell of a slow clock that is about to run out.
    pub clocks: bool,
    /// Whether to tell of challenges.
    pub challenges: bool,
    /// Whether to tell of a tournament's new round.
    pub rounds: bool,
}

/// The body of `PATCH /api/v1/me/mail`. What is left out stays as it is.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[setters(prefix = "with_")]
#[non_exhaustive]
pub struct MailTopics {
    /// Whether to tell of turns in slow games.
    pub turns: Option<bool>,
    /// Whether to tell of a slow clock that is about to run out.
    pub clocks: Option<bool>,
    /// Whether to tell of challenges.
    pub challenges: Option<bool>,
    /// Whether to tell of a tournament's new round.
    pub rounds: Option<bool>,
}

/// The body of `PUT /api/v1/me/mail`.
#[derive(Clone, Serialize, Deserialize, JsonSchema, Builder)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct NewMailAddress {
    /// Such as `ada@example.org`.
    pub address: String,
    /// The caller's password, since whoever reads that address can replace it.
    pub password: String,
}

/// The body of `POST /api/v1/mail/confirm`, and the query of `/api/v1/mail/unsubscribe`.
#[derive(Clone, Serialize, Deserialize, JsonSchema, Builder)]
#[non_exhaustive]
pub struct MailKey {
    /// The `key` of a link in a mail.
    pub key: String,
}

/// The body of `POST /api/v1/mail/forgot-password`.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema, Builder)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct ForgottenPassword {
    /// A person's name or confirmed address.
    pub name: String,
}

/// The body of `POST /api/v1/mail/reset-password`.
#[derive(Clone, Serialize, Deserialize, JsonSchema, Builder)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct NewPassword {
    /// The `key` of the link in the mail.
    pub key: String,
    /// From 8 to 256 characters.
    pub password: String,
    /// What the list of tokens calls the new one: at most 60 characters.
    #[serde(default)]
    #[builder(default)]
    pub label: String,
}
