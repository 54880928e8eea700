//! Reports, what moderators do about them, and the record of that. A moderator is an administrator
//! or, in their own place, a host or an organiser.
//!
//! Mutes and bans are enforced by `accounts`, which reads them from the `store`. This calls both,
//! and `table`, `lobby` and `tournament`. A report checks `api`'s limits and access to tables.

mod acts;
mod bans;
mod chat_lines;
mod places;
mod record;
pub(crate) mod reports;

pub(crate) use self::{
    acts::{checked_reason, perform},
    bans::{finish_bans, set_banned},
    record::{RecordEntry, list, prune},
};
