//! The only code that tells SQLite from Postgres.

use std::{path, time::Duration};

use sqlx::{
    AnyConnection, AnyPool, ConnectOptions, Connection, Executor,
    any::{AnyConnectOptions, AnyPoolOptions},
    migrate::Migrator,
    sqlite::SqliteConnectOptions,
};

use super::error::StoreError;

static POSTGRES: Migrator = sqlx::migrate!("migrations/postgres");
static SQLITE: Migrator = sqlx::migrate!("migrations/sqlite");

const READERS: u32 = 8;
const PATIENCE: Duration = Duration::from_secs(5);

/// A node that is frozen in mid-transaction must not hold its locks against the node that takes over.
const POSTGRES_PREAMBLE: &str =
    "SET client_min_messages = warning; SET idle_in_transaction_session_timeout = '4s'";
const SQLITE_PREAMBLE: &str = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL";

pub(super) struct Database {
    options: AnyConnectOptions,
    preamble: &'static str,
    /// How a transaction begins. SQLite would refuse to turn one that has read into one that writes.
    pub(super) begin: &'static str,
}

impl Database {
    /// Brings the schema up to date.
    pub(super) async fn open(url: &str) -> Result<Self, StoreError> {
        sqlx::any::install_default_drivers();
        let (options, migrator, preamble, begin) = match url.split_once(':') {
            Some(("postgres" | "postgresql", _)) => {
                (url.parse()?, &POSTGRES, POSTGRES_PREAMBLE, "BEGIN")
            }
            Some(("sqlite", path)) if !matches!(path, "" | ":memory:") => {
                (sqlite(url)?, &SQLITE, SQLITE_PREAMBLE, "BEGIN IMMEDIATE")
            }
            _ => return Err(StoreError::Url),
        };
        let options: AnyConnectOptions = options.disable_statement_logging();
        let database = Self { options, preamble, begin };

        let first = tokio::time::timeout(2 * PATIENCE, database.connect()).await;
        let mut first = first.map_err(|_| StoreError::Silent)??;
        migrator.run(&mut first).await.map_err(sqlx::Error::from)?;
        first.close().await?;
        Ok(database)
    }

    pub(super) async fn connect(&self) -> Result<AnyConnection, sqlx::Error> {
        let mut connection = self.options.connect().await?;
        connection.execute(self.preamble).await?;
        Ok(connection)
    }

    /// Connections for reading.
    pub(super) fn pool(&self) -> AnyPool {
        let preamble = self.preamble;
        AnyPoolOptions::new()
            .max_connections(READERS)
            .acquire_timeout(PATIENCE)
            .after_connect(move |connection, _| {
                Box::pin(async move { connection.execute(preamble).await.map(drop) })
            })
            .connect_lazy_with(self.options.clone())
    }
}

fn sqlite(url: &str) -> Result<AnyConnectOptions, sqlx::Error> {
    let options: SqliteConnectOptions = url.parse()?;
    let file = path::absolute(options.get_filename())?;
    AnyConnectOptions::from_url(&options.filename(file).create_if_missing(true).to_url_lossy())
}
