//! Who is playing, and how they prove it. Types that hold a secret have no `Debug`.

use bon::Builder;
use derive_setters::Setters;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::id::{AccessTokenId, AccountId};

/// The answer to `GET /api/v1/me`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Builder)]
#[non_exhaustive]
pub struct Account {
    /// Its id.
    pub id: AccountId,
    /// What others see.
    pub name: String,
    /// Show this with the name, since a guest may go by anyone's.
    pub kind: AccountKind,
    /// Whether it may moderate the whole server.
    pub administrator: bool,
    /// The language that its owner has chosen, if any. Only `GET /api/v1/me`, signing in and
    /// registering give it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub language: Option<String>,
}

/// The body of `PUT /api/v1/me/language`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[setters(prefix = "with_")]
#[non_exhaustive]
pub struct LanguageChoice {
    /// The tag of a language that the server speaks, such as `fr`. Null forgets the choice.
    pub language: Option<String>,
}

/// What stands behind an account.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[derive(strum::Display, strum::EnumString)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum AccountKind {
    /// Someone with a token and no password, whose name need not be unique.
    Guest,
    /// Someone with a unique name and a password.
    Person,
    /// A program with a unique name, which belongs to a person.
    Bot,
    /// A value of a later server.
    #[serde(other)]
    #[schemars(skip)]
    Unknown,
}

/// An account with a new token for it.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Builder)]
#[non_exhaustive]
pub struct Credentials {
    /// The secret to send as `Authorization: Bearer` and in `hello`. It is shown only once.
    pub token: String,
    /// The account that it acts as.
    pub account: Account,
}

/// The body of `POST /api/v1/guests`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Builder)]
#[non_exhaustive]
pub struct NewGuest {
    /// What others see: 1 to 40 characters. It need not be unique.
    pub name: String,
}

/// The body of `POST /api/v1/accounts`, which registers, and `POST /api/v1/sessions`, which signs
/// in.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Builder)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct SignIn {
    /// From 2 to 40 letters, digits, spaces and `-_.'`, unique whatever the letter case.
    pub name: String,
    /// From 8 to 256 characters.
    pub password: String,
    /// What the list of tokens calls the new one: at most 60 characters.
    #[serde(default)]
    #[builder(default)]
    pub label: String,
    /// The key of an invitation, for a server where registering takes one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub invitation: Option<String>,
    /// Signs in a banned account too. While the ban lasts, its token can only read the sanctions,
    /// export the account's data and delete it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[builder(default)]
    pub even_if_banned: bool,
}

/// The body of `PUT /api/v1/me/password`.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Builder)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct PasswordChange {
    /// The password in use.
    pub old: String,
    /// From 8 to 256 characters.
    pub new: String,
}

/// The answer to `POST /api/v1/accounts/{id}/password`.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Builder)]
#[non_exhaustive]
pub struct PasswordReset {
    /// A random password to pass on to the account's owner. It is shown only once.
    pub password: String,
}

/// The body of `POST /api/v1/me/bots`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Builder)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct NewBot {
    /// A name like a person's, and unique among people and bots.
    pub name: String,
}

/// The body of `POST /api/v1/accounts/{id}/tokens`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[setters(prefix = "with_")]
#[non_exhaustive]
pub struct NewAccessToken {
    /// What the list of tokens calls it: at most 60 characters.
    pub label: String,
}

/// What is known of a token. The secret itself is not kept.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Builder)]
#[non_exhaustive]
pub struct AccessToken {
    /// Its id.
    pub id: AccessTokenId,
    /// What it was called when it was made.
    pub label: String,
    /// When it was made, in milliseconds since 1970.
    pub created_at: i64,
    /// When it was last used, to within an hour.
    pub used_at: i64,
    /// Whether it is the one that asked.
    pub current: bool,
}

/// All the tokens of one account.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Builder)]
#[non_exhaustive]
pub struct AccessTokenList {
    /// The newest first.
    pub tokens: Vec<AccessToken>,
}

/// The query of `GET /api/v1/accounts`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[setters(prefix = "with_")]
#[non_exhaustive]
pub struct AccountQuery {
    /// Only names that start with this, in any letter case.
    pub name: String,
    /// Only names that sort after this one, to fetch the next page.
    pub after: String,
    /// The most accounts to list: 50 by default, and at most 200.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub limit: Option<u32>,
}

/// The query of `GET /api/v1/bans`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[setters(prefix = "with_")]
#[non_exhaustive]
pub struct BanQuery {
    /// Only the accounts listed after this one, to fetch the next page.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub after: Option<AccountId>,
    /// The most accounts to list: 50 by default, and at most 200.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub limit: Option<u32>,
}

/// A page of accounts.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Builder)]
#[non_exhaustive]
pub struct AccountList {
    /// In the order of their names, or of their ids in the list of bans.
    pub accounts: Vec<Account>,
}
