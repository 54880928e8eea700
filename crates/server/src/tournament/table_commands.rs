//! Delivers the commands that a tournament has queued for its tables.

use std::{
    collections::{BTreeMap, BTreeSet},
    time::Duration,
};

use futures_util::{StreamExt, stream};
use tokio::time::{Instant, timeout_at};
use twister_protocol::{ErrorCode, Status};

use super::model::{PendingCommand, TableCommand};
use crate::{
    app::App,
    error::Result,
    mail,
    table::{self, OrganiserCommand, TableCall},
    util::time::Millis,
};

/// How long a node may spend delivering, and how long the other nodes leave that to it.
const RUNNING_TIME: Duration = Duration::from_secs(4);
pub(super) const LOCK_TIME: Millis = 5_000;
const TABLES_AT_ONCE: usize = 32;

/// Delivers each table's commands in order, and returns the numbers of those that need no retry.
pub(super) async fn run(app: &App, commands: &[PendingCommand]) -> BTreeSet<u32> {
    let until = Instant::now() + RUNNING_TIME;
    let mut by_table: BTreeMap<_, Vec<PendingCommand>> = BTreeMap::new();
    for pending in commands {
        by_table.entry(pending.table).or_default().push(pending.clone());
    }
    let deliveries = stream::iter(by_table.into_values()).map(|commands| async move {
        let mut done = Vec::new();
        for pending in commands {
            match timeout_at(until, deliver(app, &pending)).await {
                Ok(Err(error)) if error.retryable => break,
                Err(_) => break,
                // Any other refusal means that the game ended first.
                Ok(_) => done.push(pending.number),
            }
        }
        done
    });
    deliveries.buffer_unordered(TABLES_AT_ONCE).concat().await.into_iter().collect()
}

async fn deliver(app: &App, pending: &PendingCommand) -> Result<()> {
    let send = |command| app.tables.ask(pending.table, TableCall::Organiser(command));
    let command = match pending.command.clone() {
        TableCommand::NotifyPlayers => {
            let table = table::stored(app.store.read(), pending.table).await?;
            if table.meta.status != Status::Finished {
                app.notify_players(&table.meta);
                mail::notices::queue_round(app, &table.meta).await?;
            }
            return Ok(());
        }
        TableCommand::Pause => OrganiserCommand::Pause,
        TableCommand::Resume => OrganiserCommand::Resume,
        TableCommand::AddTime { seat, seconds } => {
            OrganiserCommand::AddTime { seat, seconds, key: pending.number }
        }
        TableCommand::Adjudicate { ranks } => OrganiserCommand::Adjudicate { ranks },
        TableCommand::Forfeit { seat } => OrganiserCommand::Forfeit { seat },
        TableCommand::Reseat { seat, player, former } => {
            send(OrganiserCommand::Reseat { seat, player }).await?;
            // It is a spectator now, and may not be welcome as one.
            former.into_iter().for_each(|account| app.pubsub.force_reconnect(account));
            return Ok(());
        }
        TableCommand::Void => match send(OrganiserCommand::Cancel).await {
            Err(begun) if begun.is(ErrorCode::NotOpen) => {
                OrganiserCommand::Adjudicate { ranks: Vec::new() }
            }
            cancelled => return cancelled.map(drop),
        },
    };
    send(command).await.map(drop)
}
