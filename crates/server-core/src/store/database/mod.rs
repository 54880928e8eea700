//! Connecting to SQLite or Postgres, migrating and backing up, and the few statements in which the
//! two differ. It calls none of the `queries`.

pub(super) mod backup;
pub(super) mod connection_settings;
mod driver;
mod migrate;
pub(super) mod postgres;
pub(super) mod read_pool;
pub(super) mod sqlite;

use std::{io, sync::LazyLock, time::Duration};

use sqlx::{
    AnyConnection, AnyPool, ConnectOptions, Connection, Executor,
    any::{AnyConnectOptions, AnyPoolOptions},
    migrate::Migrator,
};

use super::{
    Role,
    error::{Result, StoreError},
};

const READERS: u32 = 8;
const TIMEOUT: Duration = Duration::from_secs(5);
/// sqlx's own ping of an idle connection would spend all of `TIMEOUT` on a dead one.
const PING_TIME: Duration = Duration::from_secs(1);

pub(super) struct Dialect {
    preamble: &'static str,
    /// Gives 0 for a database that no server has used yet.
    used: &'static str,
    migrator: &'static LazyLock<Migrator>,
    limit_lock_wait: &'static str,
    pub(super) session: &'static str,
    pub(super) begin: &'static str,
    /// Keeps a selected row from being deleted until the transaction ends.
    pub(super) keep_row: &'static str,
    /// Makes any other transaction that runs this wait until this one ends.
    pub(super) lock_registration: &'static str,
}

const POSTGRES_DIALECT: Dialect = Dialect {
    // A node that freezes in mid-transaction must not block the one that takes over.
    preamble: "SET client_min_messages = warning; SET idle_in_transaction_session_timeout = '4s'",
    used: "SELECT count(to_regclass('nodes'))",
    migrator: &migrate::POSTGRES,
    limit_lock_wait: "SET lock_timeout = '500ms'",
    session: connection_settings::POSTGRES,
    begin: "BEGIN",
    keep_row: "FOR KEY SHARE",
    lock_registration: "SELECT 1 FROM pg_advisory_xact_lock(hashtext('twister.enrolment'))",
};

const SQLITE_DIALECT: Dialect = Dialect {
    preamble: "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL",
    used: "SELECT count(*) FROM sqlite_schema WHERE name = 'nodes'",
    migrator: &migrate::SQLITE,
    limit_lock_wait: "",
    session: connection_settings::SQLITE,
    // SQLite would refuse to turn a transaction that has read into one that writes.
    begin: "BEGIN IMMEDIATE",
    // A writer has the whole file to itself.
    keep_row: "",
    lock_registration: "",
};

#[derive(Clone)]
pub(super) struct Database {
    options: AnyConnectOptions,
    pub(super) dialect: &'static Dialect,
}

impl Database {
    /// Brings the schema up to date.
    pub(super) async fn open(url: &str, role: Role) -> Result<Self> {
        driver::install();
        let is_postgres = matches!(url.split_once(':'), Some(("postgres" | "postgresql", _)));
        let ((options, name), dialect) = if is_postgres {
            (postgres::options(url)?, &POSTGRES_DIALECT)
        } else {
            let file = sqlite::path(url)?;
            sqlite::prepare(&file, role != Role::Command)?;
            ((sqlite::options(&file)?, file.display().to_string()), &SQLITE_DIALECT)
        };
        let database = Self { options: options.disable_statement_logging(), dialect };

        let first = tokio::time::timeout(2 * TIMEOUT, database.connect()).await;
        let mut first = first.map_err(|_| StoreError::Timeout)??;
        if is_postgres {
            postgres::check_encoding(&mut first).await?;
            postgres::check_fsync(&mut first).await?;
        }
        match sqlx::query_scalar(dialect.used).fetch_one(&mut first).await? {
            0_i64 => tracing::warn!("the database {name} is new: it has no accounts or games yet"),
            _ => {
                tracing::info!("the database is {name}");
                migrate::refuse_beside_earlier_release(&mut first, dialect.migrator).await?;
            }
        }
        migrate::run(&database, first).await?;
        Ok(database)
    }

    pub(super) async fn connect(&self) -> Result<AnyConnection, sqlx::Error> {
        let mut connection = self.options.connect().await?;
        connection.execute(self.dialect.preamble).await?;
        Ok(connection)
    }

    pub(super) fn is_sqlite(&self) -> bool {
        self.options.database_url.scheme() == "sqlite"
    }

    /// Connections for reading.
    pub(super) fn pool(&self) -> AnyPool {
        let Dialect { preamble, session, .. } = *self.dialect;
        AnyPoolOptions::new()
            .max_connections(READERS)
            .acquire_timeout(TIMEOUT)
            .test_before_acquire(false)
            .before_acquire(|connection, _| {
                Box::pin(async move {
                    let ping = tokio::time::timeout(PING_TIME, connection.ping()).await;
                    ping.map_err(io::Error::from)?.map(|()| true)
                })
            })
            .after_connect(move |connection, _| {
                Box::pin(async move {
                    connection.execute(preamble).await?;
                    connection.execute(session).await.map(drop)
                })
            })
            .connect_lazy_with(self.options.clone())
    }
}
