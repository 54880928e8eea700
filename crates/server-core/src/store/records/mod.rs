//! The stored types of tables, lobbies and acts, and the format of a game's steps. Every later
//! release must read them. There is no SQL here.

pub(super) mod act;
pub(super) mod lobby;
pub(super) mod rename;
pub(super) mod step;
pub(super) mod table;
