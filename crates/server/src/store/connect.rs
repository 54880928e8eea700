//! The only code that tells SQLite from Postgres.

use std::{path, time::Duration};

use sqlx::{
    AnyConnection, AnyPool, ConnectOptions, Connection, Executor,
    any::{AnyConnectOptions, AnyPoolOptions},
    migrate::{MigrateError, Migrator},
    sqlite::SqliteConnectOptions,
};

use super::error::StoreError;

static POSTGRES: Migrator = sqlx::migrate!("migrations/postgres");
static SQLITE: Migrator = sqlx::migrate!("migrations/sqlite");

const READERS: u32 = 8;
const PATIENCE: Duration = Duration::from_secs(5);

pub(super) struct Dialect {
    preamble: &'static str,
    pub(super) begin: &'static str,
    /// Keeps a selected row from being deleted until the transaction ends.
    pub(super) keep_row: &'static str,
}

const POSTGRES_DIALECT: Dialect = Dialect {
    // A node that is frozen in mid-transaction must not hold its locks against its heir.
    preamble: "SET client_min_messages = warning; SET idle_in_transaction_session_timeout = '4s'",
    begin: "BEGIN",
    keep_row: "FOR KEY SHARE",
};

const SQLITE_DIALECT: Dialect = Dialect {
    preamble: "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL",
    // SQLite would refuse to turn a transaction that has read into one that writes.
    begin: "BEGIN IMMEDIATE",
    // A writer has the whole file to itself.
    keep_row: "",
};

pub(super) struct Database {
    options: AnyConnectOptions,
    pub(super) dialect: &'static Dialect,
}

impl Database {
    /// Brings the schema up to date.
    pub(super) async fn open(url: &str, may_create: bool) -> Result<Self, StoreError> {
        sqlx::any::install_default_drivers();
        let (options, migrator, dialect) = match url.split_once(':') {
            Some(("postgres" | "postgresql", _)) => (url.parse()?, &POSTGRES, &POSTGRES_DIALECT),
            Some(("sqlite", path)) if !matches!(path, "" | ":memory:") => {
                (sqlite(url, may_create)?, &SQLITE, &SQLITE_DIALECT)
            }
            _ => return Err(StoreError::Url),
        };
        let options: AnyConnectOptions = options.disable_statement_logging();
        let database = Self { options, dialect };

        let first = tokio::time::timeout(2 * PATIENCE, database.connect()).await;
        let mut first = first.map_err(|_| StoreError::Silent)??;
        migrator.run(&mut first).await.map_err(|error| match error {
            MigrateError::VersionMissing(_) => StoreError::TooNew,
            other => sqlx::Error::from(other).into(),
        })?;
        first.close().await?;
        Ok(database)
    }

    pub(super) async fn connect(&self) -> Result<AnyConnection, sqlx::Error> {
        let mut connection = self.options.connect().await?;
        connection.execute(self.dialect.preamble).await?;
        Ok(connection)
    }

    /// Connections for reading.
    pub(super) fn pool(&self) -> AnyPool {
        let preamble = self.dialect.preamble;
        AnyPoolOptions::new()
            .max_connections(READERS)
            .acquire_timeout(PATIENCE)
            .after_connect(move |connection, _| {
                Box::pin(async move { connection.execute(preamble).await.map(drop) })
            })
            .connect_lazy_with(self.options.clone())
    }
}

fn sqlite(url: &str, may_create: bool) -> Result<AnyConnectOptions, StoreError> {
    let options: SqliteConnectOptions = url.parse()?;
    let file = path::absolute(options.get_filename()).map_err(sqlx::Error::from)?;
    // SQLite's own refusal names neither the file nor the cause.
    let needed = file.parent().filter(|_| may_create).unwrap_or(&file);
    if let Ok(false) = needed.try_exists() {
        return Err(StoreError::Missing(needed.into()));
    }
    #[cfg(unix)]
    {
        use std::{fs::File, os::unix::fs::OpenOptionsExt};
        // It holds the secrets of running games, and SQLite would let every user read it.
        File::options().write(true).create_new(true).mode(0o600).open(&file).ok();
    }
    Ok(AnyConnectOptions::from_url(&options.filename(file).create_if_missing(true).to_url_lossy())?)
}
