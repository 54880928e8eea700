//! Copying a SQLite database while servers write to it.

use std::{
    fs::File,
    path::{self, Path},
};

use sqlx::{AnyConnection, ConnectOptions, Connection, query, query_scalar};

use super::sqlite::{self, file_error};
use crate::store::error::{Result, StoreError};

/// Writes a checked copy of `database` that only its owner can read. `to` must not exist, and
/// appears whole or not at all. The database is not migrated, so an older release can use the copy.
pub async fn back_up(database: &str, to: &Path) -> Result<()> {
    if database.starts_with("postgres") {
        let advice = "this copies SQLite only. For Postgres, run: \
                      (umask 077; pg_dump --format=custom --file FILE DATABASE)";
        return Err(StoreError::Unusable(advice.into()));
    }
    let from = sqlite::path(database)?;
    let to = path::absolute(to).map_err(|cause| file_error(to, &cause))?;
    let folder = to.parent().unwrap_or(&to);
    sqlite::prepare(&from, false)?;
    sqlite::must_exist(folder)?;
    if to.exists() {
        return Err(StoreError::Unusable(format!("{} exists already", to.display())));
    }

    let failed = |cause| file_error(&to, &cause);
    // Only its owner can read a temporary file, and it is removed if anything fails.
    let copy = tempfile::Builder::new().prefix("unfinished-backup-").tempfile_in(folder);
    let copy = copy.map_err(failed)?;
    let mut source = connect(&from).await?;
    // SQLite's backup API would start again at each of a server's writes.
    let copying = query("VACUUM INTO $1").bind(copy.path().to_string_lossy().into_owned());
    let copied = copying.execute(&mut source).await;
    // Closing removes the `-wal` file that opening made.
    source.close().await?;
    copied?;
    check(copy.path()).await?;

    copy.as_file().sync_all().map_err(failed)?;
    copy.persist_noclobber(&to).map_err(|refused| failed(refused.error))?;
    if cfg!(unix) {
        File::open(folder).and_then(|folder| folder.sync_all()).map_err(failed)?;
    }
    Ok(())
}

async fn connect(file: &Path) -> Result<AnyConnection> {
    super::driver::install();
    Ok(sqlite::options(file)?.disable_statement_logging().connect().await?)
}

async fn check(copy: &Path) -> Result<()> {
    let mut copy = connect(copy).await?;
    let verdict: String = query_scalar("PRAGMA integrity_check(1)").fetch_one(&mut copy).await?;
    let ours = "SELECT count(*) FROM sqlite_schema WHERE name IN ('_sqlx_migrations', 'deals')";
    let ours: i64 = query_scalar(ours).fetch_one(&mut copy).await?;
    copy.close().await?;
    match (&*verdict, ours) {
        ("ok", 2) => Ok(()),
        ("ok", _) => Err(StoreError::Unusable("the file is not a Twister database".into())),
        _ => Err(StoreError::Unusable(format!("the copy is damaged: {verdict}"))),
    }
}
