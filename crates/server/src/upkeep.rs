//! What a node does of its own accord.

use std::time::Duration;

use tokio::{task::spawn_blocking, time::sleep};
use twister_protocol::TableId;

use crate::{
    app::App,
    node::HEARTBEAT,
    store::{Change, Store, StoreError},
};

const ROUND: Duration = Duration::from_secs(1);

/// Runs until another node takes over.
pub(crate) async fn run(app: &App) {
    tokio::select! {
        () = beat(app) => {}
        () = wake_tables(app) => {}
        () = pack_games(app) => {}
        () = app.rates.forget_the_quiet() => {}
    }
}

async fn beat(app: &App) {
    let mut was_beating = true;
    loop {
        sleep(HEARTBEAT).await;
        let beat = app.node.beat(&app.store).await;
        match &beat {
            Err(StoreError::Conflict) => return,
            Err(error) if was_beating => tracing::error!(%error, "no database: clocks stand still"),
            Ok(()) if !was_beating => tracing::info!("the database is back: clocks run again"),
            _ => {}
        }
        was_beating = beat.is_ok();
    }
}

/// Brings tables into memory in time for their deadlines, whether or not anyone is there.
async fn wake_tables(app: &App) {
    loop {
        let soon = app.node.now() + 2 * ROUND.as_millis() as i64;
        match app.store.read().due(app.node.id, soon).await {
            Ok(due) => due.into_iter().for_each(|table| app.tables.wake(table)),
            Err(error) => tracing::debug!(%error, "cannot look for due tables"),
        }
        sleep(ROUND).await;
    }
}

async fn pack_games(app: &App) {
    loop {
        sleep(ROUND).await;
        match app.store.read().unpacked(app.node.id).await {
            Ok(finished) => {
                for table in finished {
                    if let Err(error) = pack(&app.store, table).await {
                        tracing::warn!(%table, %error, "cannot pack a finished game yet");
                    }
                }
            }
            Err(error) => tracing::debug!(%error, "cannot look for finished games"),
        }
    }
}

async fn pack(store: &Store, table: TableId) -> Result<(), StoreError> {
    let mut changes = vec![Change::Release { table }];
    match store.read().steps(table).await {
        Ok(steps) if steps.is_empty() => {}
        Ok(steps) => {
            let packed = spawn_blocking(move || Change::pack(table, &steps)).await;
            changes.push(packed.map_err(StoreError::record)??);
        }
        Err(error @ StoreError::Record(_)) => {
            tracing::error!(%table, %error, "a finished game stays unpacked");
        }
        Err(error) => return Err(error),
    }
    store.commit(changes).await
}
