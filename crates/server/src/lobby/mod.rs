//! Lobbies: their members, chat, files and default game. A lobby lives in the database alone, so
//! any node serves any request about it.
//!
//! It calls the `store`, `pubsub`, `content`, `table` and `accounts`, and checks two of
//! `api::limits`.

mod access;
mod chat;
mod defaults;
mod files;
mod hosting;
mod members;
pub(crate) mod presence;
mod revision;
mod tables;

pub(crate) use self::{
    access::{
        admit, admit_host, admit_opponent, admit_spectator, admit_to_rematch, admit_to_table, find,
    },
    chat::{delete_lines, say},
    defaults::{info, usual_game},
    files::{LARGEST_UPLOAD, content, content_of, delete_file, file, upload},
    hosting::{close, close_any, create, edit, hand_over, renew_invitation},
    members::{join, leave, readmit, remove},
    tables::{prepare_table, terms_over},
};
