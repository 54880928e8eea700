//! The analysis of a finished game. The first request starts a [`job`], later ones are told how far
//! it has got, and its result is stored.
//!
//! Jobs live in a node's memory. After a restart, or on another node, the next request starts the
//! same work again, with the same result.

mod job;

use std::{collections::HashMap, sync::Arc, time::Duration};

use parking_lot::Mutex;
use tokio::sync::Semaphore;
use twister_protocol::TableId;

use super::finished_game::FinishedGame;
use crate::{
    api::limits::ClientKey,
    app::App,
    error::{Result, request_error},
    store::StoredTable,
    util::keyed_semaphore::KeyedSemaphore,
};

/// How many games are in memory at once, so that a long one does not hold up the rest.
const AT_ONCE: usize = 4;
/// How long a failure is reported, before a request may try again.
const FAILURE_SHOWN: Duration = Duration::from_secs(10);

/// This node's jobs.
pub(crate) struct Analyses {
    /// The percentage that each has done; none if it has failed.
    progress: Mutex<HashMap<TableId, Option<u8>>>,
    by_client: KeyedSemaphore<ClientKey>,
    running: Semaphore,
}

pub(crate) enum Answer {
    /// An `Analysis` as JSON.
    Stored(String),
    Underway {
        percent: u8,
    },
}

impl Default for Analyses {
    fn default() -> Self {
        let (progress, by_client) = Default::default();
        Self { progress, by_client, running: Semaphore::new(AT_ONCE) }
    }
}

pub(crate) async fn ask(app: &Arc<App>, client: ClientKey, table: StoredTable) -> Result<Answer> {
    let game = FinishedGame::load(app, table).await?;
    let id = game.meta.id;
    // A job is forgotten only once it is stored, so in this order it is never missed.
    let known = app.analyses.progress.lock().get(&id).copied();
    if let Some(json) = app.store.read().analysis(id).await? {
        return Ok(Answer::Stored(json));
    }
    let percent = known.map_or_else(|| start(app, client, game), Ok)?;
    let failed = || request_error!(Unavailable, "analysis-failed");
    Ok(Answer::Underway { percent: percent.ok_or_else(failed)? })
}

/// Starts a job unless another request has just done so, and gives its progress.
fn start(app: &Arc<App>, client: ClientKey, game: FinishedGame) -> Result<Option<u8>> {
    let (id, mut progress) = (game.meta.id, app.analyses.progress.lock());
    if let Some(&known) = progress.get(&id) {
        return Ok(known);
    }
    let (app, permits) = (Arc::clone(app), app.limiters.analysis(client)?);
    progress.insert(id, Some(0));
    tokio::spawn(async move {
        let (Analyses { progress, by_client, running }, _permits) = (&app.analyses, permits);
        let slots = (by_client.acquire(client).await, running.acquire().await);
        let report = |percent| _ = progress.lock().insert(id, Some(percent));
        if let Err(error) = job::run(&app, client, game, report).await {
            tracing::error!(table = %id, %error, "an analysis failed");
            progress.lock().insert(id, None);
            drop(slots);
            tokio::time::sleep(FAILURE_SHOWN).await;
        }
        progress.lock().remove(&id);
    });
    Ok(Some(0))
}
