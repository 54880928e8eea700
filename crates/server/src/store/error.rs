//! How the store fails.

use std::{error::Error, sync::Arc};

use twister_protocol::{ApiError, ErrorCode};

/// It is `Clone` because one failed commit fails everyone who shared it.
#[derive(Clone, Debug, thiserror::Error)]
pub(crate) enum StoreError {
    #[error("the database must be given as sqlite:PATH or postgres://…")]
    Url,
    #[error(transparent)]
    Database(Arc<sqlx::Error>),
    #[error("the database did not answer in time")]
    Silent,
    #[error("another server has written first")]
    Conflict,
    #[error("a stored record cannot be read or written: {0}")]
    Record(String),
}

impl StoreError {
    pub(crate) fn record(cause: impl Error) -> Self {
        Self::Record(cause.to_string())
    }
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> Self {
        match error.as_database_error() {
            Some(refusal) if refusal.is_unique_violation() => Self::Conflict,
            _ => Self::Database(Arc::new(error)),
        }
    }
}

/// The cause goes to the operator's log, and the client learns only whether to try again.
impl From<StoreError> for ApiError {
    fn from(error: StoreError) -> Self {
        tracing::error!(%error, "the store failed");
        match error {
            StoreError::Record(_) => ErrorCode::Internal.because("A stored record cannot be read."),
            _ => ErrorCode::Unavailable.because("The database cannot be reached. Try again soon."),
        }
    }
}
