//! What the tests share: a server, raw sockets to it, and a table played one command at a time.

mod binary;
mod brawler;
mod cluster;
mod people;
mod proxy;
mod raw;
mod rehearsal;
mod relay;
mod server;
mod store;
mod table;
mod wire;

use std::{fmt::Debug, time::Duration};

use twister_client::Error;

pub(crate) use self::{
    binary::{build, twister},
    brawler::brawl,
    cluster::Cluster,
    people::{Holder, PASSWORD},
    proxy::{Passage, Proxy},
    raw::{Answer, Raw},
    rehearsal::Rehearsal,
    relay::Relay,
    server::TestServer,
    store::Store,
    table::{Table, arena},
    wire::Wire,
};

/// Only a test that is failing waits this long for anything.
const PATIENCE: Duration = Duration::from_secs(120);

/// Fails the test if `future` hangs.
pub(crate) async fn soon<T>(what: &str, future: impl Future<Output = T>) -> T {
    let waited = tokio::time::timeout(PATIENCE, future).await;
    waited.unwrap_or_else(|_| panic!("waited in vain for {what}"))
}

/// Waits for something that cannot be awaited directly.
pub(crate) async fn eventually(what: &str, mut holds: impl AsyncFnMut() -> bool) {
    let polling = async {
        while !holds().await {
            tokio::time::sleep(Duration::from_millis(50)).await;
        }
    };
    soon(what, polling).await;
}

/// The code with which the server refused a call.
#[track_caller]
pub(crate) fn refusal<T: Debug>(result: Result<T, Error>) -> String {
    match result {
        Err(Error::Refused(error)) => error.code,
        other => panic!("expected a refusal, got {other:?}"),
    }
}
