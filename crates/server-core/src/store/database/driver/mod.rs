//! sqlx's Postgres driver, wrapped to leave out the start-up parameter `extra_float_digits`. It
//! calls nothing else in the server.
//!
//! PgBouncer refuses a client that sends it, and Postgres 12 and later do not need it.
//! `PgConnectOptions` can leave it out, but `Any` builds those from a URL, which cannot. The only
//! way to step in is a `Database` of our own, whose connection delegates everything.

mod connection;
mod placeholders;

use std::{env, str::FromStr};

use sqlx::{
    ConnectOptions, Error,
    any::{AnyConnectOptions, AnyQueryResult, install_drivers},
    postgres::{PgConnectOptions, PgTypeInfo},
};
use sqlx_core::any::driver::AnyDriver;
use url::Url;

use self::{connection::Connection, placeholders::Placeholder};

static DRIVERS: [AnyDriver; 2] =
    [AnyDriver::without_migrate::<Postgres>(), sqlx::sqlite::any::DRIVER];

/// Must come before any connection is made.
pub(super) fn install() {
    // It fails only if there are drivers already.
    install_drivers(&DRIVERS).ok();
}

#[derive(Debug)]
struct Postgres;

impl sqlx::Database for Postgres {
    type Connection = Connection;
    type QueryResult = AnyQueryResult;
    type TypeInfo = PgTypeInfo;
    type TransactionManager = Placeholder;
    type Row = Placeholder;
    type Column = Placeholder;
    type Value = Placeholder;
    type ValueRef<'r> = Placeholder;
    type Arguments = placeholders::NoArguments;
    type ArgumentBuffer = Placeholder;
    type Statement = Placeholder;

    const NAME: &'static str = sqlx::Postgres::NAME;
    const URL_SCHEMES: &'static [&'static str] = sqlx::Postgres::URL_SCHEMES;
}

#[derive(Clone, Debug)]
struct Options(PgConnectOptions);

impl TryFrom<&AnyConnectOptions> for Options {
    type Error = Error;

    fn try_from(options: &AnyConnectOptions) -> Result<Self, Error> {
        let read: PgConnectOptions = options.try_into()?;
        let names_a_file = options.database_url.query_pairs().any(|(key, _)| key == "sslrootcert");
        // sqlx would take `PGSSLROOTCERT=system` for a file's name, too.
        let is_misread = !names_a_file && env::var_os("PGSSLROOTCERT").is_some();
        Ok(Self(if is_misread { read.ssl_root_cert_from_pem(Vec::new()) } else { read }))
    }
}

impl FromStr for Options {
    type Err = Error;

    fn from_str(url: &str) -> Result<Self, Error> {
        url.parse().map(Self)
    }
}

impl ConnectOptions for Options {
    type Connection = Connection;

    fn from_url(url: &Url) -> Result<Self, Error> {
        PgConnectOptions::from_url(url).map(Self)
    }

    async fn connect(&self) -> Result<Connection, Error> {
        self.0.clone().extra_float_digits(None).connect().await.map(Connection)
    }

    fn log_statements(self, level: log::LevelFilter) -> Self {
        Self(self.0.log_statements(level))
    }

    fn log_slow_statements(self, level: log::LevelFilter, after: std::time::Duration) -> Self {
        Self(self.0.log_slow_statements(level, after))
    }
}
