//! What the server refuses, and that it goes on serving everyone else.

mod addresses;
mod connections;
#[cfg(target_os = "linux")]
mod siege;

use crate::harness::{Store, TestServer};

async fn start(config: &str) -> TestServer {
    TestServer::start_with(Store::Sqlite, config).await
}
