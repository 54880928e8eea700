//! What a node does of its own accord. Every node does all of it at once.

use std::time::Duration;

use tokio::time::sleep;

use crate::{
    accounts,
    app::App,
    challenge,
    clock::Millis,
    queue,
    store::{Change, NodeChange, StoreError},
    tournament,
};

const ROUND: Duration = Duration::from_millis(500);
/// How long before its deadline a table is brought into memory.
const NOTICE: Millis = 2_000;

/// Runs for good.
pub(crate) async fn run(app: &App) {
    tokio::select! {
        () = tend_tables(app) => {}
        () = tournament::keep_going(app) => {}
        () = accounts::expire_guests(app) => {}
        () = app.attendance.keep(&app.store, &app.node) => {}
        () = challenge::expire(app) => {}
        () = queue::serve(app) => {}
        () = app.rates.forget_the_quiet() => {}
    }
}

async fn tend_tables(app: &App) {
    loop {
        if app.node.check_ready().is_ok()
            && let Err(error) = adopt_and_wake(app).await
        {
            tracing::debug!(%error, "cannot look for due tables");
        }
        sleep(ROUND).await;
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
