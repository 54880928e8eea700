//! Keeps from a socket the chat that its account has blocked. It is applied where a frame meets the
//! socket, so tables and lobbies need not know who blocks whom, on any node.

use serde::{Deserialize, Serialize};
use twister_protocol::{AccountId, ChatLine, ServerMessage, TableId};

use super::frame::Frame;

/// What one account does not hear.
#[derive(Serialize, Deserialize)]
pub struct ChatFilter {
    /// Filters from two nodes may overtake each other, so a socket keeps the highest.
    pub version: i64,
    pub speakers: Vec<AccountId>,
    pub tables: Vec<TableId>,
}

/// What a filter needs to know of a frame of chat.
#[derive(Serialize, Deserialize)]
pub enum Chat {
    Table { table: TableId, lines: Vec<ChatLine>, history: bool },
    Lobby { speaker: AccountId },
}

impl Chat {
    pub(super) fn of(message: ServerMessage) -> Option<Self> {
        match message {
            ServerMessage::Chat { table, lines, history } => {
                Some(Self::Table { table, lines, history })
            }
            ServerMessage::LobbyChat { line, .. } => Some(Self::Lobby { speaker: line.speaker.id }),
            _ => None,
        }
    }
}

impl ChatFilter {
    /// What is left of `frame`. A history is sent even if empty, since it replaces the client's.
    pub(super) fn apply(&self, frame: Frame) -> Option<Frame> {
        match frame.chat() {
            None => Some(frame),
            Some(Chat::Lobby { speaker }) => (!self.speakers.contains(speaker)).then_some(frame),
            Some(&Chat::Table { table, ref lines, history }) => {
                let is_on = !self.tables.contains(&table);
                let is_heard = |line: &&ChatLine| {
                    is_on && line.account.is_none_or(|speaker| !self.speakers.contains(&speaker))
                };
                let lines = Vec::from_iter(lines.iter().filter(is_heard).cloned());
                (history || !lines.is_empty())
                    .then(|| ServerMessage::Chat { table, lines, history }.into())
            }
        }
    }
}
