//! The SQL for lobbies: their members, chat, files and presence.

mod read;
mod write;

pub use self::write::LobbyChange;
pub(crate) use self::write::apply;
