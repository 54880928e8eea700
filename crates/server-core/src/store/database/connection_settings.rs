//! The settings of every connection, except the one that migrates.

use std::time::Duration;

/// How long one read or one commit may take.
pub(crate) const QUERY_TIME: Duration = Duration::from_secs(10);

/// The timeout is `QUERY_TIME`, so that a query which we have given up on does not go on waiting.
/// `synchronous_commit` is set even if it is on, so that reloading Postgres cannot turn it off.
pub(super) const POSTGRES: &str = "SET statement_timeout = '10s';
    SELECT set_config('synchronous_commit', 'on', false)
    WHERE current_setting('synchronous_commit') IN ('on', 'off')";

pub(super) const SQLITE: &str = "";
