//! The ids that a server issues.

use std::{fmt, str::FromStr};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

/// A text that is not an id.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("an id is a UUID: {0}")]
pub struct InvalidId(uuid::Error);

macro_rules! id {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(
            Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize,
            JsonSchema,
        )]
        pub struct $name(Uuid);

        impl $name {
            /// A new id, which cannot be guessed.
            pub fn random() -> Self {
                Self(Uuid::new_v4())
            }

            /// The id with these 128 bits.
            pub const fn from_u128(bits: u128) -> Self {
                Self(Uuid::from_u128(bits))
            }

            /// Its 128 bits.
            pub const fn as_u128(self) -> u128 {
                self.0.as_u128()
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }

        impl FromStr for $name {
            type Err = InvalidId;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                text.parse().map(Self).map_err(InvalidId)
            }
        }
    };
}

id! {
    /// A table. It cannot be guessed, so it is also the key to a private table.
    TableId
}

id! {
    /// An account. It is public, and proves nothing.
    AccountId
}

id! {
    /// A lobby.
    LobbyId
}

id! {
    /// A challenge.
    ChallengeId
}

id! {
    /// A tournament.
    TournamentId
}

id! {
    /// An announcement of a tournament.
    AnnouncementId
}

id! {
    /// A season.
    SeasonId
}

id! {
    /// A token, as it is named in order to revoke it. It is not the secret.
    AccessTokenId
}

id! {
    /// A line of an account's past games. Unlike its table's id, it opens nothing.
    PastGameId
}

id! {
    /// An invitation to register, as it is named in order to revoke it. It is not the secret.
    InvitationId
}

id! {
    /// One wait in the quick-match queue.
    SearchId
}

id! {
    /// A report about an account.
    ReportId
}

id! {
    /// An act of moderation.
    ModerationActId
}
