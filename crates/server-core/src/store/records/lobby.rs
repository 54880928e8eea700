//! What is stored of a lobby.

use serde::{Deserialize, Serialize};
use twister_protocol::{Account, GameTerms, LobbyId, LobbyInfo};

use crate::util::time::Millis;

/// A lobby's own row. It has no `Debug`, which would print the invitation's key.
pub struct Lobby {
    pub id: LobbyId,
    pub host: Account,
    pub private: bool,
    pub closed: bool,
    pub created_at: Millis,
    pub revision: u32,
    pub present: u32,
    pub settings: LobbySettings,
}

/// What a host can change. Every later release must read it, so a new field needs a default.
#[derive(Serialize, Deserialize)]
pub struct LobbySettings {
    pub name: String,
    pub defaults: GameTerms,
    /// Not hashed, since the host must be able to see the link again.
    pub key: String,
}

/// What an account is to a lobby.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LobbyMembership {
    NonMember,
    Member,
    Removed,
}

/// A line of chat, before the store has numbered it.
#[derive(Serialize, Deserialize)]
pub struct LobbyMessage {
    pub speaker: Account,
    pub text: String,
    pub at: Millis,
}

/// An account that follows a lobby through some node.
pub struct PresenceRow {
    pub lobby: LobbyId,
    pub account: Account,
    /// Whether that is the node which asked.
    pub local: bool,
}

impl Lobby {
    pub fn info(&self) -> LobbyInfo {
        LobbyInfo::builder()
            .id(self.id)
            .name(self.settings.name.clone())
            .host(self.host.clone())
            .private(self.private)
            .defaults(self.settings.defaults.clone())
            .present(self.present)
            .revision(self.revision)
            .closed(self.closed)
            .created_at(self.created_at)
            .build()
    }
}
