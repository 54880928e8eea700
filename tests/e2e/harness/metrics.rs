//! What a server with `metrics` in its configuration has counted.

use super::{raw::Raw, server::TestServer};

impl TestServer {
    /// The value of a series such as `twister_sockets{transport="tcp"}`; 0 if there is none yet.
    pub(crate) async fn metric(&self, series: &str) -> f64 {
        let page = self.metrics().await;
        let value = page.lines().find_map(|line| line.strip_prefix(series)?.strip_prefix(' '));
        value.map_or(0.0, |value| value.parse().unwrap())
    }

    pub(crate) async fn metrics(&self) -> String {
        let address = self.logged_address("metrics are at http://");
        Raw::connect(address).await.call("GET /metrics", &[], "").await.body
    }
}
