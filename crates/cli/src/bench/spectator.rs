//! A socket that watches a duel, and follows its players from game to game.

use std::convert::Infallible;

use tokio::sync::watch;
use twister_client::protocol::{ClientMessage, TableId};

use super::line::Line;

/// Returns once it is watching, and goes on in the background.
pub(super) async fn attend(url: String, mut duel: watch::Receiver<TableId>) -> anyhow::Result<()> {
    let mut line = Line::open(&url, None).await?;
    let table = *duel.borrow_and_update();
    line.say(&ClientMessage::Watch { table, since: None }).await?;
    line.hear().await?;
    tokio::spawn(async move {
        let Err(error) = follow(&mut line, table, &mut duel).await;
        if duel.has_changed().is_ok() {
            eprintln!("warning: a spectator has left: {error:#}");
        }
    });
    Ok(())
}

async fn follow(
    line: &mut Line,
    mut table: TableId,
    duel: &mut watch::Receiver<TableId>,
) -> anyhow::Result<Infallible> {
    loop {
        tokio::select! {
            heard = line.hear() => drop(heard?),
            moved = duel.changed() => {
                moved?;
                line.say(&ClientMessage::Unwatch { table }).await?;
                table = *duel.borrow_and_update();
                line.say(&ClientMessage::Watch { table, since: None }).await?;
            }
        }
    }
}
