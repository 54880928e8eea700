//! Bringing the schema up to date without harm to the servers that are using it.

use std::{sync::LazyLock, time::Duration};

use include_dir::{Dir, File, include_dir};
use sqlx::{
    AnyConnection, AssertSqlSafe, Connection, Executor, SqlSafeStr,
    migrate::{MigrateError, Migration, MigrationType, Migrator},
    query_as, query_scalar,
};
use tokio::time::sleep;

use super::Database;
use crate::store::error::{Result, StoreError};

pub(super) static POSTGRES: LazyLock<Migrator> =
    LazyLock::new(|| migrator(&include_dir!("$CARGO_MANIFEST_DIR/migrations/postgres")));
pub(super) static SQLITE: LazyLock<Migrator> =
    LazyLock::new(|| migrator(&include_dir!("$CARGO_MANIFEST_DIR/migrations/sqlite")));

/// Three heartbeats, or time for those that waited behind a migration.
const PAUSE: Duration = Duration::from_millis(1500);
const LOCK_NOT_AVAILABLE: &str = "55P03";

/// What `sqlx::migrate!` would give. That macro has sqlx, tokio and rustls compiled a second time.
fn migrator(folder: &Dir<'static>) -> Migrator {
    let migration = |file: &File<'static>| {
        let (version, name) = file.path().file_stem()?.to_str()?.split_once('_')?;
        let (name, sql) = (name.replace('_', " "), AssertSqlSafe(file.contents_utf8()?));
        let kind = MigrationType::Simple;
        Some(Migration::new(version.parse().ok()?, name.into(), kind, sql.into_sql_str(), false))
    };
    let migrations = folder.files().map(|file| migration(file).expect("a file like 0001_name.sql"));
    Migrator::with_migrations(migrations.collect())
}

/// A server of an earlier release would drop the fields that it does not know from what this one
/// stores, and could not start again on a migrated database.
pub(super) async fn refuse_beside_earlier_release(
    db: &mut AnyConnection,
    migrator: &Migrator,
) -> Result<()> {
    let applied = query_scalar("SELECT count(*) FROM _sqlx_migrations");
    let applied: i64 = applied.fetch_one(&mut *db).await?;
    if applied as usize >= migrator.iter().count() {
        return Ok(());
    }
    let in_the_way = || query_as::<_, (String, i64)>("SELECT id, heartbeat FROM nodes");
    let before = in_the_way().fetch_all(&mut *db).await?;
    if before.is_empty() {
        return Ok(());
    }
    sleep(PAUSE).await;
    if in_the_way().fetch_all(db).await?.iter().all(|beat| before.contains(beat)) {
        return Ok(());
    }
    let cause = "a server of an earlier release is serving this database. Stop all of those first";
    Err(StoreError::Unusable(cause.into()))
}

/// Every write would queue behind a migration that waits for a lock, as it must during `pg_dump`.
/// So it gives way and tries again.
pub(crate) async fn run(database: &Database, mut db: AnyConnection) -> Result<()> {
    loop {
        db.execute(database.dialect.limit_lock_wait).await?;
        match database.dialect.migrator.run(&mut db).await {
            Ok(()) => return Ok(db.close().await?),
            Err(MigrateError::VersionMissing(_)) => return Err(StoreError::TooNew),
            Err(MigrateError::Execute(error) | MigrateError::ExecuteMigration(error, _))
                if is_locked(&error) => {}
            Err(error) => return Err(sqlx::Error::from(error).into()),
        }
        tracing::info!("the migration waits for a lock, such as a backup's");
        // The connection still holds the migrator's own lock.
        db.close().await?;
        sleep(PAUSE).await;
        db = database.connect().await?;
    }
}

fn is_locked(error: &sqlx::Error) -> bool {
    error.as_database_error().and_then(|error| error.code()).as_deref() == Some(LOCK_NOT_AVAILABLE)
}
