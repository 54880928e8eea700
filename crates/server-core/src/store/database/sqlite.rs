//! The SQLite file: finding it, creating it, and leaving it whole.

use std::{
    fs::{self, File},
    io::{self, Read},
    mem,
    path::{self, Path, PathBuf},
};

use percent_encoding::{NON_ALPHANUMERIC, percent_encode};
use sqlx::{AnyConnection, any::AnyConnectOptions, sqlite::SqliteConnectOptions};

use crate::store::error::{Result, StoreError};

/// The file that `sqlite:PATH` names. The path is taken as it is written, unless `sqlite://` or a
/// query makes it a URL.
pub(crate) fn path(database: &str) -> Result<PathBuf> {
    let file = match database.strip_prefix("sqlite:") {
        None | Some("" | ":memory:") => return Err(StoreError::Url),
        Some(url) if url.starts_with("//") || url.contains('?') => {
            database.parse::<SqliteConnectOptions>()?.get_filename().to_owned()
        }
        Some(path) => path.into(),
    };
    path::absolute(file).map_err(|_| StoreError::Url)
}

/// Options that never create the file. sqlx's own `to_url_lossy` leaves `%` as it is, and panics
/// on a drive letter.
pub(crate) fn options(file: &Path) -> Result<AnyConnectOptions> {
    let encoded = percent_encode(file.as_os_str().as_encoded_bytes(), NON_ALPHANUMERIC);
    Ok(format!("sqlite:{encoded}").parse()?)
}

/// SQLite's own refusal names neither the file nor the cause.
pub(super) fn must_exist(path: &Path) -> Result<()> {
    match path.try_exists() {
        Ok(true) => Ok(()),
        Ok(false) => Err(StoreError::Missing(path.into())),
        Err(cause) => Err(file_error(path, &cause)),
    }
}

/// Checks that `file` is safe to open, and creates it if it is missing and that is allowed.
pub(super) fn prepare(file: &Path, may_create: bool) -> Result<()> {
    must_exist(file.parent().filter(|_| may_create).unwrap_or(file))?;
    refuse_stray_wal(file)?;
    if !file.exists() {
        let mut options = File::options();
        // It holds the secrets of running games, and SQLite would let every user read it.
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        options.append(true).create(true).open(file).map_err(|cause| file_error(file, &cause))?;
    }
    Ok(())
}

/// A crash leaves a `-wal` file. If a backup is then put in the database's place, SQLite would
/// write the old database's pages into it. If nothing is, SQLite would delete the `-wal` file.
fn refuse_stray_wal(file: &Path) -> Result<()> {
    let mut wal = fs::canonicalize(file).unwrap_or_else(|_| file.into()).into_os_string();
    wal.push("-wal");
    if !fs::metadata(&wal).is_ok_and(|wal| wal.len() > 0) {
        return Ok(());
    }
    match is_in_wal_mode(file) {
        Ok(true) => Ok(()),
        Err(cause) if cause.kind() == io::ErrorKind::PermissionDenied => {
            Err(file_error(file, &cause))
        }
        _ => Err(StoreError::Unusable(format!(
            "{} belongs to a database that was replaced or removed: move it away, and start again",
            wal.display()
        ))),
    }
}

/// See "File format version numbers" at <https://sqlite.org/fileformat.html>.
fn is_in_wal_mode(file: &Path) -> io::Result<bool> {
    let (mut file, mut header) = (File::open(file)?, [0; 19]);
    file.read_exact(&mut header)?;
    // Closing it would drop every POSIX lock that this process holds on the file, SQLite's too.
    mem::forget(file);
    Ok(header[18] == 2)
}

/// Moves every commit from the `-wal` file into the database's own.
pub(crate) async fn checkpoint(connection: &mut AnyConnection) -> Result<()> {
    let checkpoint = sqlx::query_as("PRAGMA wal_checkpoint(FULL)");
    let (_busy, written, moved): (i64, i64, i64) = checkpoint.fetch_one(connection).await?;
    if written < 0 || moved < written {
        let cause = "another program is using it, so the latest games are still in its -wal file";
        return Err(StoreError::Unusable(cause.into()));
    }
    Ok(())
}

pub(super) fn file_error(path: &Path, cause: &io::Error) -> StoreError {
    StoreError::Unusable(format!("{}: {cause}", path.display()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_path_reaches_the_driver_unchanged() {
        for file in [r"C:\Users\Zoé\twister.db", r"\\?\C:\t.db", "/a%20b/../c d/#?.db"] {
            let read = SqliteConnectOptions::try_from(&options(Path::new(file)).unwrap()).unwrap();
            assert_eq!(read.get_filename(), Path::new(file));
        }
    }

    #[test]
    #[cfg(unix)]
    fn only_a_url_is_percent_decoded() {
        assert_eq!(path("sqlite:/a%20b/t.db").unwrap(), Path::new("/a%20b/t.db"));
        assert_eq!(path("sqlite:///a%20b/t.db").unwrap(), Path::new("/a b/t.db"));
        assert_eq!(path("sqlite:/a/t.db?mode=rwc").unwrap(), Path::new("/a/t.db"));
    }
}
