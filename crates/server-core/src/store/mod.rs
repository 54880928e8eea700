//! The database, SQLite or Postgres. Each query is written once and runs on both.
//!
//! Reads go through [`Store::read`]. Writes are [`Change`] values, which [`Store::commit`] hands to
//! the one [`writer`] task. It calls only `ratings`.

mod apply;
mod change;
mod database;
mod error;
mod queries;
mod records;
#[cfg(test)]
mod tests;
mod writer;

use std::{sync::Arc, time::Duration};

use sqlx::Connection;

use self::{database::read_pool::ReadPool, error::Result, writer::Writer};

pub use self::{
    change::Change,
    database::backup::back_up,
    error::{OnConflict, StoreError},
    queries::{
        Reader,
        accounts::{AccountChange, NewToken, StoredAccount},
        announcements::AnnouncementChange,
        blocks::BlockChange,
        challenges::ChallengeChange,
        lobbies::LobbyChange,
        mail::{AddressChange, MailKind, MailLink, MailOutboxChange, Notice, QueuedNotice},
        moderation::{ModerationChange, Place},
        nodes::NodeChange,
        online::OnlineChange,
        policy::PolicyChange,
        queue::{QueueChange, Ticket},
        renames::RenameChange,
        reports::ReportChange,
        saved::SavedChange,
        seasons::SeasonChange,
        sql::page_size,
        tables::{Listing, StoredTable},
        tournaments::TournamentRow,
        turns::Turn,
        vacations::{StoredVacation, VacationChange},
    },
    records::{
        act::StoredAct,
        lobby::{Lobby, LobbyMembership, LobbyMessage, LobbySettings, PresenceRow},
        rename::Rename,
        step::{StoredStep, StoredSteps},
        table::{Cause, ChatGroup, ChatMessage, Deal, LineFilter, StepWithScene, TableMeta},
    },
};
pub(crate) use self::{
    queries::{log::StepRow, nodes::Peer, tables::TableRowUpdate, turns::TableSummary},
    records::table::StepEvents,
};

/// How long closing waits for the reads and the commit in progress.
const CLOSING: Duration = Duration::from_secs(2);

/// Who opens the database.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Server,
    /// An operator's command, for which a SQLite file that is missing is a mistake.
    Command,
}

/// A handle on the database.
#[derive(Clone)]
pub struct Store {
    database: database::Database,
    readers: ReadPool,
    writer: Writer,
}

impl Store {
    /// Connects to `sqlite:PATH` or `postgres://…`, and brings its schema up to date.
    pub async fn open(url: &str, role: Role) -> Result<Self> {
        let database = database::Database::open(url, role).await?;
        let readers = ReadPool::new(database.pool());
        Ok(Self { writer: Writer::spawn(database.clone(), readers.clone()), readers, database })
    }

    /// Leaves a SQLite database whole in its one file, and takes no more reads or writes.
    /// Postgres needs nothing.
    pub async fn close(&self) -> Result<()> {
        if !self.database.is_sqlite() {
            return Ok(());
        }
        let closing = async { tokio::join!(self.writer.close(), self.readers.close()) };
        tokio::time::timeout(CLOSING, closing).await.ok();
        // The last connection to close also removes the `-wal` file.
        let mut last = self.database.connect().await?;
        database::sqlite::checkpoint(&mut last).await?;
        Ok(last.close().await?)
    }

    pub fn read(&self) -> Reader<'_> {
        Reader { pool: &self.readers }
    }

    /// Whether no commit is waiting for its turn.
    pub(crate) fn has_no_queue(&self) -> bool {
        self.writer.has_no_queue()
    }

    /// Makes all of `changes` or none, and returns once they are on disk. After an error other than
    /// a conflict, only reading back can tell which.
    pub async fn commit(&self, changes: Vec<Change>) -> Result<()> {
        self.commit_shared(changes.into()).await
    }

    /// The same for a caller who keeps the changes, to try them again.
    pub async fn commit_shared(&self, changes: Arc<[Change]>) -> Result<()> {
        self.writer.commit(changes).await
    }
}
