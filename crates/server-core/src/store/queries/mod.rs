//! The SQL, one module for each area. Reads are methods of [`Reader`], and writes are functions
//! that `store::apply` calls in the writer's transaction. It uses `database`, `records` and
//! `ratings`.

pub(super) mod accounts;
pub(super) mod analyses;
pub(super) mod announcements;
pub(super) mod blocks;
pub(super) mod challenges;
pub(super) mod chat;
mod column;
pub(super) mod downtime;
pub(super) mod lobbies;
pub(super) mod log;
pub(super) mod mail;
pub(super) mod moderation;
pub(super) mod nodes;
pub(super) mod online;
mod past_games;
pub(super) mod personal_data;
pub(super) mod policy;
pub(super) mod progress;
pub(super) mod queue;
pub(super) mod ratings;
pub(super) mod renames;
pub(super) mod reports;
pub(super) mod saved;
pub(super) mod seasons;
pub(super) mod sql;
pub(super) mod standing_answers;
pub(super) mod tables;
pub(super) mod tournaments;
pub(super) mod turns;
pub(super) mod vacations;

use self::{
    column::{FromRow, Row},
    sql::{
        ROWS_PER_STATEMENT, decoded, or_empty, page_size, query, undamaged, unless_damaged, values,
    },
};
use super::database::read_pool::ReadPool;

/// Runs read queries. Each module here adds its own as methods.
#[derive(Clone, Copy)]
pub struct Reader<'a> {
    pub(super) pool: &'a ReadPool,
}
