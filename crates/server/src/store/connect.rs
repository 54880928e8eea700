//! The only code that tells SQLite from Postgres.

use std::{path, time::Duration};

use sqlx::{
    AnyPool, ConnectOptions, Connection, Executor,
    any::{AnyConnectOptions, AnyPoolOptions},
    migrate::Migrator,
    sqlite::SqliteConnectOptions,
};

use super::error::StoreError;

static POSTGRES: Migrator = sqlx::migrate!("migrations/postgres");
static SQLITE: Migrator = sqlx::migrate!("migrations/sqlite");

const READERS: u32 = 8;
const PATIENCE: Duration = Duration::from_secs(5);

/// A pool for reading, and one that holds the single connection for writing.
pub(super) async fn open(url: &str) -> Result<(AnyPool, AnyPool), StoreError> {
    sqlx::any::install_default_drivers();
    let (options, migrator, preamble) = match url.split_once(':') {
        Some(("postgres" | "postgresql", _)) => {
            (url.parse()?, &POSTGRES, "SET client_min_messages = warning")
        }
        Some(("sqlite", path)) if !matches!(path, "" | ":memory:") => {
            (sqlite(url)?, &SQLITE, "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL")
        }
        _ => return Err(StoreError::Url),
    };
    let options: AnyConnectOptions = options.disable_statement_logging();

    // A pool would hide the cause of a failure behind its own timeout.
    let first = tokio::time::timeout(2 * PATIENCE, options.connect()).await;
    let mut first = first.map_err(|_| StoreError::Silent)??;
    first.execute(preamble).await?;
    migrator.run(&mut first).await.map_err(sqlx::Error::from)?;
    first.close().await?;

    let pool = |connections| {
        AnyPoolOptions::new()
            .max_connections(connections)
            .acquire_timeout(PATIENCE)
            .after_connect(move |connection, _| {
                Box::pin(async move { connection.execute(preamble).await.map(drop) })
            })
            .connect_lazy_with(options.clone())
    };
    Ok((pool(READERS), pool(1)))
}

fn sqlite(url: &str) -> Result<AnyConnectOptions, sqlx::Error> {
    let options: SqliteConnectOptions = url.parse()?;
    let file = path::absolute(options.get_filename())?;
    AnyConnectOptions::from_url(&options.filename(file).create_if_missing(true).to_url_lossy())
}
