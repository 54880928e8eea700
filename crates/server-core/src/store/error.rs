//! How the store fails.

use std::{error::Error, io, path::Path, sync::Arc};

use crate::{
    error::{RequestError, request_error},
    util::codec::CodecError,
};

pub(super) type Result<T, E = StoreError> = std::result::Result<T, E>;

/// It is `Clone` because one failed commit fails everyone who shared it.
#[derive(Clone, Debug, thiserror::Error)]
pub enum StoreError {
    #[error("the database must be given as sqlite:PATH or postgres://…")]
    Url,
    #[error("{} does not exist", .0.display())]
    Missing(Arc<Path>),
    /// The database or its file is not fit for use, and the text tells the operator why.
    #[error("{0}")]
    Unusable(String),
    #[error("a later release has migrated it, so run that release or restore a backup")]
    TooNew,
    /// The connection failed, so a write may have been made or not.
    #[error(transparent)]
    Database(Arc<sqlx::Error>),
    /// The database turned a query down, and may take others.
    #[error(transparent)]
    Refused(Arc<sqlx::Error>),
    #[error("the database takes no writes: {0}")]
    Unwritable(Arc<sqlx::Error>),
    #[error("the database did not answer in time")]
    Timeout,
    #[error("another server has written first")]
    Conflict,
    #[error("a stored record cannot be read or written: {0}")]
    Record(String),
}

/// Postgres's code for the loser of a deadlock.
const DEADLOCK: &str = "40P01";
const READ_ONLY: &str = "25006";
/// Postgres's classes of codes for a broken connection, and for a shutdown or a timeout.
const INTERRUPTIONS: [&str; 2] = ["08", "57"];

impl StoreError {
    /// Whether any other write would have failed too.
    pub(super) const fn is_outage(&self) -> bool {
        matches!(self, Self::Database(_) | Self::Unwritable(_) | Self::Timeout)
    }

    /// Whether the database is at fault, and not a conflict or a damaged record.
    pub const fn is_database_failure(&self) -> bool {
        self.is_outage() || matches!(self, Self::Refused(_))
    }

    /// The same error, once it is known that no write would fare better.
    pub(super) fn into_unwritable(self) -> Self {
        match self {
            Self::Refused(cause) => Self::Unwritable(cause),
            other => other,
        }
    }

    pub fn record(cause: impl Error) -> Self {
        Self::Record(cause.to_string())
    }
}

/// The two usual ways to treat a commit that has lost a race.
pub trait OnConflict {
    fn ignore_conflict(self) -> Result<()>;
    fn refuse_conflict(self, refusal: impl FnOnce() -> RequestError) -> Result<(), RequestError>;
}

impl<T> OnConflict for Result<T> {
    fn ignore_conflict(self) -> Result<()> {
        match self {
            Ok(_) | Err(StoreError::Conflict) => Ok(()),
            Err(error) => Err(error),
        }
    }

    fn refuse_conflict(self, refusal: impl FnOnce() -> RequestError) -> Result<(), RequestError> {
        match self {
            Ok(_) => Ok(()),
            Err(StoreError::Conflict) => Err(refusal()),
            Err(error) => Err(error.into()),
        }
    }
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> Self {
        let Some(refusal) = error.as_database_error() else { return Self::Database(error.into()) };
        let code = refusal.code().unwrap_or_default().into_owned();
        if refusal.is_unique_violation() || refusal.is_foreign_key_violation() || code == DEADLOCK {
            Self::Conflict
        } else if code == READ_ONLY {
            Self::Unwritable(error.into())
        } else if INTERRUPTIONS.iter().any(|class| code.starts_with(class)) {
            Self::Database(error.into())
        } else {
            Self::Refused(error.into())
        }
    }
}

/// The store's own reading and writing is all in memory.
impl From<io::Error> for StoreError {
    fn from(error: io::Error) -> Self {
        Self::record(error)
    }
}

impl From<CodecError> for StoreError {
    fn from(error: CodecError) -> Self {
        Self::record(error)
    }
}

/// The cause goes to the operator's log, and the client learns only whether to try again.
impl From<StoreError> for RequestError {
    fn from(error: StoreError) -> Self {
        tracing::error!(%error, "the store failed");
        match error {
            StoreError::Record(_) => request_error!(Internal, "store-damaged"),
            StoreError::Refused(_) | StoreError::Unwritable(_) => {
                request_error!(Unavailable, "store-fault")
            }
            _ => request_error!(Unavailable, "store-unreachable"),
        }
    }
}
