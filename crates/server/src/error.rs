//! How the crate's public functions fail, and how a client's request does.

use std::{
    io,
    net::SocketAddr,
    path::{Path, PathBuf},
};

pub(crate) use twister_server_core::error::{RequestError, Result, request_error};
use twister_text::{Text, ToText, text};

use crate::language::english;

/// Why a [`Server`](crate::Server) did not start or stopped, or one of the
/// [`AdminCommands`](crate::AdminCommands) failed. Its text names the cause, and holds no
/// password.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct Error(#[from] ErrorKind);

#[derive(Debug, thiserror::Error)]
pub(crate) enum ErrorKind {
    #[error(transparent)]
    File(FileFault),
    #[error("cannot listen on {0}: {1}")]
    Listen(SocketAddr, io::Error),
    #[error("cannot use the database: {0}")]
    Database(String),
    #[error("cannot close the database: {0}")]
    Closing(String),
    #[error("no backup was made: {0}")]
    Backup(String),
    #[error("cannot reach NATS: {0}")]
    Nats(String),
    #[error("cannot send mail: {0}")]
    Mail(String),
    #[error("several nodes need a Postgres database: SQLite serves one")]
    NatsWithoutPostgres,
    #[error("another server has taken over the database while this one was silent")]
    Replaced,
    #[error("{0}")]
    Refused(String),
}

/// A configuration, room or scenario file that cannot be used.
#[derive(Debug, thiserror::Error)]
#[error("{}{}: {cause}", path.display(), line.map(|line| format!(", line {line}")).unwrap_or_default())]
#[non_exhaustive]
pub struct FileFault {
    /// The file, or the folder that cannot be read.
    pub path: PathBuf,
    /// The line, where the fault is on one.
    pub line: Option<usize>,
    /// What is wrong.
    pub cause: String,
    text: Text,
}

impl From<FileFault> for Error {
    fn from(fault: FileFault) -> Self {
        Self(ErrorKind::File(fault))
    }
}

impl FileFault {
    pub(crate) fn new(path: &Path, line: Option<usize>, cause: impl ToText) -> Self {
        let text = cause.to_text();
        Self { path: path.into(), line, cause: english().say(&text), text }
    }

    /// What `Display` gives, for any language.
    pub(crate) fn text(&self) -> Text {
        let (file, cause) = (self.path.display().to_string(), &self.text);
        match self.line {
            Some(line) => text!("file-fault-on-line", file, line, cause),
            None => text!("file-fault", file, cause),
        }
    }
}
