//! Tournaments. Each is one versioned record in the database, which any node may change.
//!
//! The [`editor`] changes a copy of the [`model`]. [`commit`] stores it by compare-and-swap on the
//! version, with any new tables, and then delivers its [`table_commands`].
//!
//! It calls the `store`, `pubsub`, `table`, `lobby`, `accounts` and `content`. The pairing itself
//! is in the tournament crate.

pub(crate) mod announcements;
pub(crate) mod cache;
mod commit;
mod editor;
mod export;
mod import;
mod model;
mod read;
mod renames;
mod shown;
mod spectators;
mod table_commands;

pub(crate) use self::{
    commit::{
        admit, advance_due, change, check_founder_limit, copy, create, dry_run, note_serving,
    },
    editor::{Organiser, Requester, TournamentEditor},
    export::{games_csv, standings_csv},
    import::{EntrantList, LARGEST_FILE},
    read::{info, link_owner, may_watch, notice, round, tables, waiting_tables},
    renames::rename_account,
    shown::{ShownTournament, acts_in, founder_banned},
};
