//! Lets a test make days pass. Only whoever starts the server can name the file, and no request
//! reaches it.
//!
//! The file holds two totals in milliseconds: the time skipped while the server was up, and while
//! it was down. Only the first runs on game clocks, and only the second counts as downtime.

use std::{fs, future::pending, path::Path, sync::atomic::Ordering::Relaxed, time::Duration};

use tokio::time::sleep;

use super::{App, jobs};
use crate::util::time::{Millis, SKIPPED_DOWN, SKIPPED_UP};

const POLL: Duration = Duration::from_millis(100);

/// Takes up the time where the last process left it.
pub(super) fn resume(path: &Path) {
    let (up, down) = read(path).unwrap_or_default();
    SKIPPED_UP.store(up, Relaxed);
    SKIPPED_DOWN.store(down, Relaxed);
}

/// Never returns. It logs each skip once that would survive a crash.
pub(super) async fn follow(app: &App, path: Option<&Path>) {
    let Some(path) = path else { return pending().await };
    let mut logged = SKIPPED_UP.load(Relaxed);
    loop {
        sleep(POLL).await;
        let Some((up, _)) = read(path).filter(|&(up, _)| up > logged) else { continue };
        // The clocks of a table without an owner stand still, and would miss the skip.
        if jobs::adopt_and_wake(app).await.is_ok() {
            app.node.skip(up - SKIPPED_UP.swap(up, Relaxed));
            if app.node.heartbeat().await.is_ok() {
                tracing::warn!("the time file has moved time on by {up} ms in all");
                logged = up;
            }
        }
    }
}

fn read(path: &Path) -> Option<(Millis, Millis)> {
    let text = fs::read_to_string(path).ok()?;
    let (up, down) = text.trim().split_once(' ')?;
    Some((up.parse().ok()?, down.parse().ok()?))
}
