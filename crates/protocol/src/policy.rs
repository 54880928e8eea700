//! What a server asks of newcomers.

use bon::Builder;
use derive_setters::Setters;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::id::InvitationId;

/// The answer to `GET /api/v1/policy`. On a new server all are false.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Builder)]
#[non_exhaustive]
pub struct Policy {
    /// Guests cannot speak at tables or in lobbies.
    pub chat_needs_registration: bool,
    /// Guests can use only private tables, lobbies and tournaments.
    pub public_tables_need_registration: bool,
    /// Registering takes an administrator's invitation.
    pub registration_needs_invitation: bool,
}

/// The body of `PATCH /api/v1/policy`. What is left out stays as it is.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[setters(prefix = "with_")]
#[non_exhaustive]
pub struct PolicyEdit {
    /// Guests cannot speak at tables or in lobbies.
    pub chat_needs_registration: Option<bool>,
    /// Guests can use only private tables, lobbies and tournaments.
    pub public_tables_need_registration: Option<bool>,
    /// Registering takes an administrator's invitation.
    pub registration_needs_invitation: Option<bool>,
}

/// The body of `POST /api/v1/invitations`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[setters(prefix = "with_")]
#[non_exhaustive]
pub struct NewServerInvitation {
    /// How many people may register with it: 1 by default, and at most 1,000.
    pub uses: Option<u32>,
}

/// Lets people register where that takes an invitation. It has no `Debug`, which would print the
/// key.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Builder)]
#[non_exhaustive]
pub struct ServerInvitation {
    /// Its id.
    pub id: InvitationId,
    /// The secret to register with. It is shown only when the invitation is made.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub key: Option<String>,
    /// How many more people may register with it.
    pub uses_left: u32,
    /// When it stops working, in milliseconds since 1970.
    pub expires_at: i64,
}

/// The invitations that still work.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Builder)]
#[non_exhaustive]
pub struct ServerInvitationList {
    /// The newest first.
    pub invitations: Vec<ServerInvitation>,
}
