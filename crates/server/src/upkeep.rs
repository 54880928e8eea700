//! What a node does of its own accord. Every node does all of it at once.

use std::time::Duration;

use tokio::time::sleep;

use crate::{
    accounts,
    app::App,
    challenge,
    clock::Millis,
    panics::survive,
    queue,
    store::{Change, NodeChange, StoreError},
    tournament,
};

/// How long before its deadline a table is brought into memory.
const NOTICE: Millis = 2_000;

/// Runs for good.
pub(crate) async fn run(app: &App) {
    let (ms, mut has_attendees) = (Duration::from_millis, false);
    tokio::join!(
        every(app, ms(500), "waking tables", async || adopt_and_wake(app).await),
        // Also the most often that a stream of results sends notices to followers.
        every(app, ms(250), "running tournaments", async || tournament::take_up_due(app).await),
        every(app, ms(500), "noting who is in the lobbies", async || {
            app.attendance.reconcile(&app.store, app.node.id(), &mut has_attendees).await
        }),
        every(app, ms(1_000), "expiring challenges", async || challenge::expire_due(app).await),
        every(app, ms(1_000), "serving the queue", async || queue::round(app).await),
        every(app, ms(60_000), "expiring guests", async || accounts::expire_guests(app).await),
        app.rates.forget_the_quiet(),
    );
}

/// Does a chore again and again, except in an outage. A round that fails is made up by the next.
async fn every(
    app: &App,
    pause: Duration,
    chore: &str,
    mut round: impl AsyncFnMut() -> Result<(), StoreError>,
) {
    loop {
        if app.node.check_ready().is_ok() {
            match survive(round()).await {
                Some(Ok(())) => {}
                Some(Err(error @ StoreError::Record(_))) => {
                    tracing::error!(chore, %error, "a chore is stuck")
                }
                Some(Err(error)) => tracing::debug!(chore, %error, "a chore failed"),
                None => tracing::error!(chore, "a chore met a fault"),
            }
        }
        sleep(pause).await;
    }
}

/// Keeps every table's time, whether or not anyone is there.
async fn adopt_and_wake(app: &App) -> Result<(), StoreError> {
    let (node, read) = (app.node.id(), app.store.read());
    // Bounded, since a node that has been retired unawares adopts nothing.
    for _ in 0..100 {
        if !read.has_orphans().await? {
            break;
        }
        let adopt = NodeChange::Adopt { node, now: app.node.now() };
        app.store.commit(vec![Change::Node(adopt)]).await?;
    }
    for table in read.due(node, app.node.now() + NOTICE).await? {
        app.tables.wake(table);
    }
    Ok(())
}
