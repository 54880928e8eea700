//! Who is playing.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::id::AccountId;

/// The body of `POST /api/v1/guests`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct NewGuest {
    /// What others see: 1 to 40 characters. It need not be unique.
    pub name: String,
}

/// The answer to `POST /api/v1/guests`.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Guest {
    /// The secret to send as `Authorization: Bearer` and in `hello`. It is shown only once.
    pub token: String,
    /// The new account.
    pub account: Account,
}

/// The answer to `GET /api/v1/me`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Account {
    /// Its id.
    pub id: AccountId,
    /// What others see.
    pub name: String,
}
