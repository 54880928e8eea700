//! The periodic background jobs. Every node runs all of them, with no leader.

use std::{collections::HashMap, time::Duration};

use futures_util::future::LocalBoxFuture;
use tokio::time::{Instant, sleep, timeout};

use super::App;
use crate::{
    accounts,
    mail::Delivery,
    matchmaking::{challenges, queue},
    moderation,
    store::{Change, NodeChange, StoreError},
    tournament,
    util::{metrics::METRICS, panics::catch_panic, time::Millis},
};

/// How long before its deadline a table is brought into memory.
const NOTICE: Millis = 2_000;
/// Each query has a shorter limit. This one is for whatever else a round may wait for.
const LONGEST_ROUND: Duration = Duration::from_secs(120);
/// Less than that, so that a job with much to do does not count as stalled.
const TIME_SLICE: Duration = Duration::from_secs(100);
/// A job that has been failing for this long has stalled.
const STALL: Duration = Duration::from_secs(10);
const RETRY: Duration = Duration::from_secs(1);

/// Never returns.
pub(crate) async fn run(app: &App) {
    let (ms, mut has_presence_rows) = (Duration::from_millis, false);
    let mut sign_outs = HashMap::new();
    let mut online = None;
    let mut delivery = Delivery::default();
    tokio::join!(
        every(app, ms(500), "tables", async || adopt_and_wake(app).await),
        // Also the most often that a stream of results sends notices to followers.
        every(app, ms(250), "tournaments", async || tournament::advance_due(app).await),
        every(app, ms(1_000), "breaks", async || tournament::note_serving(app).await),
        every(app, ms(500), "lobbies", async || {
            app.presence.reconcile(&app.store, app.node.id(), &mut has_presence_rows).await
        }),
        every(app, ms(1_000), "online", async || accounts::note_online(app, &mut online).await),
        every(app, ms(1_000), "challenges", async || challenges::expire_due(app).await),
        every(app, ms(1_000), "queue", async || queue::round(app).await),
        every(app, ms(1_000), "sign_outs", async || {
            accounts::apply_sign_outs(app, &mut sign_outs).await
        }),
        every(app, ms(2_000), "vacations", async || accounts::vacation::deliver_pending(app).await),
        every(app, ms(1_000), "sanctions", async || accounts::sanctions::expire_due(app).await),
        every(app, ms(1_000), "bans", async || time_sliced(moderation::finish_bans(app)).await),
        every(app, ms(3_600_000), "moderation", async || moderation::prune(app).await),
        every(app, ms(60_000), "guests", async || accounts::expire_guests(app).await),
        every(app, ms(1_000), "renames", async || time_sliced(accounts::finish_renames(app)).await),
        every(app, ms(500), "mail", async || delivery.round(app).await),
        app.limiters.prune(),
    );
}

/// Does a job again and again, except in an outage. A round that fails is made up by the next.
async fn every(
    app: &App,
    pause: Duration,
    job: &'static str,
    mut round: impl AsyncFnMut() -> Result<(), StoreError>,
) {
    let mut failing_since = None;
    loop {
        let began = Instant::now();
        let failure = match app.node.check_ready() {
            Ok(()) => attempt(job, Box::pin(round())).await.err(),
            Err(_) => None,
        };
        failing_since = failure.as_ref().map(|_| failing_since.unwrap_or(began));
        let stalled = failing_since.is_some_and(|since| since.elapsed() >= STALL);
        if app.node.set_stalled(job, stalled) {
            match &failure {
                Some(error) => tracing::error!(job, %error, "a background job has stalled"),
                None => tracing::info!(job, "a background job is no longer stalled"),
            }
        }
        sleep(if failure.is_some() { pause.min(RETRY) } else { pause }).await;
    }
}

/// For a job that can be cut short anywhere, and goes on in its next round.
async fn time_sliced(
    round: impl Future<Output = Result<(), StoreError>>,
) -> Result<(), StoreError> {
    timeout(TIME_SLICE, round).await.unwrap_or(Ok(()))
}

/// Fails only for what another node might do better. Otherwise a damaged row would stall them all.
async fn attempt(
    job: &'static str,
    round: LocalBoxFuture<'_, Result<(), StoreError>>,
) -> Result<(), StoreError> {
    let failures = METRICS.job_failures.with_label_values(&[job]);
    match timeout(LONGEST_ROUND, catch_panic(round)).await.unwrap_or(Some(Err(StoreError::Timeout)))
    {
        Some(Ok(()) | Err(StoreError::Conflict)) => return Ok(()),
        Some(Err(error)) if error.is_database_failure() => {
            failures.inc();
            return Err(error);
        }
        Some(Err(error)) => tracing::error!(job, %error, "a background job failed"),
        None => tracing::error!(job, "a background job met a fault"),
    }
    failures.inc();
    Ok(())
}

/// Adopts ownerless tables and loads those that are nearly due, so that clocks run out although
/// nobody is connected.
pub(super) async fn adopt_and_wake(app: &App) -> Result<(), StoreError> {
    let (node, read) = (app.node.id(), app.store.read());
    // Bounded, since a node that has been retired unawares adopts nothing.
    for _ in 0..100 {
        if !read.has_orphans().await? {
            break;
        }
        let adopt = NodeChange::Adopt { node, now: app.node.now() };
        app.store.commit(vec![Change::Node(adopt)]).await?;
    }
    for table in read.due_tables(node, app.node.now() + NOTICE).await? {
        app.tables.wake(table);
    }
    Ok(())
}
