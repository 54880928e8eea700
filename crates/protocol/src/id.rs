//! The ids that a server issues.

use std::{fmt, str::FromStr};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

macro_rules! id {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(
            Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize,
            JsonSchema,
        )]
        pub struct $name(pub Uuid);

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }

        impl FromStr for $name {
            type Err = uuid::Error;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                text.parse().map(Self)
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
    /// A token, as it is named in order to revoke it. It is not the secret.
    AccessTokenId
}

id! {
    /// A line of an account's past games. Unlike its table's id, it opens nothing.
    PastGameId
}
