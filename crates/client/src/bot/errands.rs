//! A bot's HTTP calls. Each can be repeated without harm, and is, until the server answers.

use std::time::Duration;

use backon::Retryable;
use tokio::time::timeout;
use twister_protocol::{
    AccountId, Challenge, ChallengeQuery, EntrantStatus, NewEntrant, Status, TableInfo, TableQuery,
    TournamentId,
};

use crate::{client::Client, error::Error, pauses::pauses};

/// A node that takes longer may be frozen, and the next try may reach another.
const TIME_LIMIT: Duration = Duration::from_secs(15);
const PAGE: u32 = 200;

pub(super) async fn insist<T, F>(mut call: impl FnMut() -> F) -> Result<T, Error>
where
    F: Future<Output = Result<T, Error>>,
{
    let attempt = || {
        let calling = timeout(TIME_LIMIT, call());
        async { calling.await.map_err(Error::connection)? }
    };
    attempt.retry(pauses()).when(Error::is_retryable).await
}

/// The unfinished tables at which `me` sits.
pub(super) async fn seats(client: &Client, me: AccountId) -> Result<Vec<TableInfo>, Error> {
    let mut tables = Vec::new();
    // In this order, a table that starts meanwhile is not missed.
    for status in [Status::Open, Status::Playing] {
        let mut query = TableQuery { status: Some(status), before: None, limit: Some(PAGE) };
        loop {
            let page = insist(|| client.my_tables(&query)).await?.tables;
            query.before = page.get(PAGE as usize - 1).map(|last| last.id);
            tables.extend(page);
            if query.before.is_none() {
                break;
            }
        }
    }
    tables.retain(|table| table.players.iter().flatten().any(|player| player.account == Some(me)));
    Ok(tables)
}

/// The challenges that wait for an answer from `me`.
pub(super) async fn challenges(client: &Client, me: AccountId) -> Result<Vec<Challenge>, Error> {
    let mut challenges = Vec::new();
    let mut query = ChallengeQuery { before: None, limit: Some(PAGE) };
    loop {
        let page = insist(|| client.challenges(&query)).await?.challenges;
        query.before = page.get(PAGE as usize - 1).map(|last| last.id);
        challenges.extend(page.into_iter().filter(|challenge| challenge.to.id == me));
        if query.before.is_none() {
            return Ok(challenges);
        }
    }
}

pub(super) async fn enter(client: &Client, tournament: TournamentId) -> Result<(), Error> {
    let entry = NewEntrant::default();
    let entrant = insist(|| client.enter(tournament, &entry)).await?;
    if entrant.status == EntrantStatus::Registered {
        insist(|| client.check_in(tournament, entrant.id)).await?;
    }
    Ok(())
}
