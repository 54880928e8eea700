//! Reading a Postgres URL as libpq does, and checking the database behind it.

use std::env;

use sqlx::{
    AnyConnection, AssertSqlSafe, ConnectOptions, Executor,
    any::AnyConnectOptions,
    postgres::{PgConnectOptions, PgSslMode},
};
use url::Url;

use crate::store::error::{Result, StoreError};

const ROOT_CERTIFICATE: [&str; 3] = ["sslrootcert", "ssl-root-cert", "ssl-ca"];
/// The other parameters that sqlx knows. It would log any more with their values.
const PARAMETERS: [&str; 15] = [
    "application_name",
    "dbname",
    "host",
    "hostaddr",
    "options",
    "password",
    "port",
    "ssl-cert",
    "ssl-key",
    "ssl-mode",
    "sslcert",
    "sslkey",
    "sslmode",
    "statement-cache-capacity",
    "user",
];

/// The options to connect with, and a name for the database that holds no password.
pub(crate) fn options(database: &str) -> Result<(AnyConnectOptions, String)> {
    let given = database.parse::<AnyConnectOptions>()?.database_url;
    let (mut url, mut root) = (given.clone(), env::var("PGSSLROOTCERT").ok());
    url.set_query(None);
    for (key, value) in given.query_pairs() {
        if ROOT_CERTIFICATE.contains(&&*key) {
            root = Some(value.into());
        } else if PARAMETERS.contains(&&*key) || key.starts_with("options[") {
            add(&mut url, &key, &value);
        } else {
            tracing::warn!("the parameter {key:?} in the database's URL is not supported");
        }
    }
    let read = PgConnectOptions::from_url(&url)?;
    match root.as_deref() {
        None | Some("") => {}
        // sqlx always trusts the system's certificates, and would take this word for a file.
        Some("system") => add(&mut url, "sslmode", "verify-full"),
        Some(root) => {
            add(&mut url, "sslrootcert", root);
            // In this mode sqlx would not look at the certificate.
            if matches!(read.get_ssl_mode(), PgSslMode::Require) {
                add(&mut url, "sslmode", "verify-ca");
            }
        }
    }
    let name = read.get_database().unwrap_or(read.get_username());
    let host = read.get_socket().map_or(read.get_host().into(), |path| path.to_string_lossy());
    Ok((AnyConnectOptions::from_url(&url)?, format!("{name} at {host}:{}", read.get_port())))
}

/// Of two values for one key, the later counts.
fn add(url: &mut Url, key: &str, value: &str) {
    url.query_pairs_mut().append_pair(key, value);
}

/// No session can turn it on for itself.
pub(super) async fn check_fsync(connection: &mut AnyConnection) -> Result<()> {
    let fsync = sqlx::query_scalar("SELECT current_setting('fsync')");
    let fsync: String = fsync.fetch_one(connection).await?;
    if fsync == "off" {
        tracing::warn!("Postgres runs with fsync off, so a power cut can damage the database");
    }
    Ok(())
}

/// Ends what is left of `writer`'s earlier connections, and marks this one as its own. A commit that
/// waits for a synchronous replica heeds neither a timeout nor a closed socket.
pub(crate) async fn replace_writer(connection: &mut AnyConnection, writer: [u16; 2]) -> Result<()> {
    let [class, object] = writer;
    let sql = format!(
        "SELECT count(pg_terminate_backend(pid)) FROM pg_locks
        WHERE locktype = 'advisory' AND classid = {class} AND objid = {object} AND objsubid = 2
            AND database = (SELECT oid FROM pg_database WHERE datname = current_database());
        SELECT 1 FROM pg_advisory_lock_shared({class}, {object})"
    );
    connection.execute(AssertSqlSafe(sql)).await?;
    Ok(())
}

/// In another encoding, a name or a search that it cannot hold would look like an outage.
pub(super) async fn check_encoding(connection: &mut AnyConnection) -> Result<()> {
    let encoding = sqlx::query_scalar("SELECT current_setting('server_encoding')");
    let encoding: String = encoding.fetch_one(connection).await?;
    // SQL_ASCII stores whatever bytes it is given.
    if matches!(&*encoding, "UTF8" | "SQL_ASCII") {
        return Ok(());
    }
    Err(StoreError::Unusable(format!(
        "its encoding is {encoding}, which cannot hold every name. Make another with `createdb \
         --encoding UTF8 --locale C --template template0`, and move any games there with pg_dump \
         and pg_restore"
    )))
}
