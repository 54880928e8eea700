//! Whose turn it is at each table of an account's list.

use std::{sync::Arc, time::Duration};

use futures_util::{StreamExt, stream};
use tokio::time::timeout;
use twister_protocol::{AccountId, Status, TableInfo};

use super::{TableCall, TableRegistry};
use crate::{
    store::{Reader, StoreError, TableSummary},
    util::time::{Millis, wall_time},
};

const ASKED_AT_ONCE: usize = 16;
/// A table that has not answered by then is listed without its turn.
const PATIENCE: Duration = Duration::from_secs(10);

/// Fills in `your_turn`, `deadline` and `picture`. One query does so for all slow games. Only a
/// table without a stored summary of its last step is asked.
pub async fn add_turns(
    store: Reader<'_>,
    registry: &Arc<TableRegistry>,
    account: AccountId,
    tables: &mut [TableInfo],
) -> Result<(), StoreError> {
    tables.iter_mut().for_each(|table| table.your_turn = Some(false));
    let active = Vec::from_iter(tables.iter_mut().filter(|table| may_wait_for(table, account)));
    let opened = active.iter().map(|table| table.created_at);
    let Some((first, last)) = opened.clone().min().zip(opened.max()) else { return Ok(()) };
    let mut stored = store.summaries(account, first..=last).await?;
    let mut questions = Vec::new();
    for table in active {
        match stored.remove(&table.id).filter(|summary| summary.seq == table.seq) {
            Some(summary) => fill_in(table, account, summary),
            None => questions.push(ask(registry, account, table)),
        }
    }
    let answers = stream::iter(questions).buffer_unordered(ASKED_AT_ONCE);
    timeout(PATIENCE, answers.count()).await.ok();
    Ok(())
}

/// Sorts one's own turns first, by their deadlines, and then by status.
pub fn urgency(table: &TableInfo) -> (bool, Millis, bool, bool) {
    let (is_over, is_open) = (table.status == Status::Finished, table.status == Status::Open);
    (table.your_turn != Some(true), table.deadline.unwrap_or(Millis::MAX), is_over, is_open)
}

fn may_wait_for(table: &TableInfo, account: AccountId) -> bool {
    let is_on = match table.status {
        Status::Open => table.fixture.is_some(),
        Status::Playing => true,
        Status::Finished => false,
    };
    is_on && table.players.iter().flatten().any(|player| player.account == Some(account))
}

/// One table that is damaged or unreachable must not fail the list.
async fn ask(registry: &Arc<TableRegistry>, account: AccountId, table: &mut TableInfo) {
    let reply = async { registry.find(table.id).await?.ask(TableCall::Summary).await };
    if let Some(summary) = reply.await.ok().and_then(|reply| reply.summary) {
        fill_in(table, account, summary);
    }
}

fn fill_in(table: &mut TableInfo, account: AccountId, summary: TableSummary) {
    let turn = summary.turns.iter().find(|turn| turn.account == account);
    table.your_turn = Some(turn.is_some());
    table.deadline = turn.and_then(|turn| Some(wall_time() + turn.deadline? - summary.now));
    table.picture = summary.picture;
}
