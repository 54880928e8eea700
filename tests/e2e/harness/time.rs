//! Making days pass on a server, through its time file.

use std::{
    fs,
    path::Path,
    time::{Duration, UNIX_EPOCH},
};

use super::{nodes::Nodes, server::TestServer, waiting::eventually};

pub(super) const TIME_FILE: &str = "time";

pub(crate) const HOUR: Duration = Duration::from_secs(60 * 60);
pub(crate) const DAY: Duration = HOUR.saturating_mul(24);

impl TestServer {
    /// Moves the server's time on, in one jump that later processes keep. Clocks run through it,
    /// unless the server is down: then it is an outage. What falls due happens soon afterwards, as
    /// of the end of the jump.
    pub(crate) async fn pass(&self, span: Duration) {
        let (mut up, mut down) = self.skipped();
        *if self.is_up() { &mut up } else { &mut down } += span.as_millis().cast_signed();
        fs::write(self.time_file(), format!("{up} {down}")).unwrap();
        if self.is_up() {
            let line = format!("moved time on by {up} ms");
            eventually("time to pass", async || self.log().contains(&line)).await;
        }
    }

    /// Its time of day, in milliseconds since 1970.
    pub(crate) fn now(&self) -> u128 {
        let (up, down) = self.skipped();
        UNIX_EPOCH.elapsed().unwrap().as_millis().saturating_add_signed(up + down)
    }

    /// Turns the date back for a server that is yet to start in `folder`.
    pub(crate) fn set_date(folder: &Path, millis: u128) {
        let ago = UNIX_EPOCH.elapsed().unwrap().as_millis().saturating_sub(millis);
        fs::write(folder.join(TIME_FILE), format!("0 -{ago}")).unwrap();
    }

    /// Kills it, and starts it again after an outage of that length.
    pub(crate) async fn restart_after(&mut self, outage: Duration) {
        self.kill().await;
        self.pass(outage).await;
        self.revive().await;
    }

    fn skipped(&self) -> (i128, i128) {
        let totals = fs::read_to_string(self.time_file()).unwrap_or_else(|_| "0 0".into());
        let (up, down) = totals.split_once(' ').unwrap();
        (up.parse().unwrap(), down.parse().unwrap())
    }
}

impl Nodes {
    /// The same on every node. They must all be up, or all down.
    pub(crate) async fn pass(&self, span: Duration) {
        match self {
            Self::One(server) => server.pass(span).await,
            Self::Two(cluster) => {
                tokio::join!(cluster.nodes[0].pass(span), cluster.nodes[1].pass(span));
            }
        }
    }
}
