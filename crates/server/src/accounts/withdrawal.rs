//! Takes a banned or deleted account out of all that is still open, so that nobody waits for it.

use futures_util::{StreamExt, TryStreamExt, stream};
use twister_protocol::{Account, AccountId, Status, TableId, TournamentQuery};

use crate::{
    app::App,
    error::{RequestError, Result},
    lobby,
    matchmaking::{challenges, queue},
    season,
    store::LineFilter,
    table::TableCall,
    tournament::{self, TournamentEditor},
};

const TABLES_AT_ONCE: usize = 32;

/// Withdraws an account and its bots from the queue, challenges, tables, games, tournaments,
/// lobbies and seasons. If this fails halfway, doing it again does the rest.
///
/// `by` is the administrator who bans it, and who takes over what others still use. For a deletion
/// it is the account itself, and its games are resigned.
pub(crate) async fn withdraw(app: &App, account: AccountId, by: &Account) -> Result<()> {
    let successor = Some(by).filter(|by| by.id != account);
    let bots = app.store.read().bots_of(account).await?;
    let gone = Vec::from_iter(bots.iter().map(|bot| bot.id).chain([account]));
    for &account in &gone {
        queue::leave(app, account).await?;
        challenges::settle_all(app, account).await?;
        for table in app.store.read().tables_of(account, Status::Open).await? {
            app.tables.vacate(table.id, account).await?;
        }
        let leave = if successor.is_some() { TableCall::Expel } else { TableCall::Resign };
        let games = app.store.read().tables_of(account, Status::Playing).await?;
        ask_each(app, games.iter().map(|game| game.id).collect(), &leave(account)).await?;
        // A table refuses this unless it is a solo game, or only built-in bots play on.
        let hosted = games.iter().filter(|game| game.host == account);
        ask_each(app, hosted.map(|game| game.id).collect(), &TableCall::Close(account)).await?;
        leave_tournaments(app, account, &gone, by).await?;
        lobby::hand_over(app, account, successor).await?;
        season::hand_over(app, account, successor.map(|successor| successor.id)).await?;
    }
    Ok(())
}

/// Deletes all that `account` has said, at tables and in lobbies. An earlier release's lines are
/// known only by their names, so this comes before the account loses its own.
pub(crate) async fn delete_chat(app: &App, account: &Account) -> Result<()> {
    let tables = app.store.read().tables_spoken_at(account).await?;
    let delete = TableCall::DeleteLines(LineFilter::SaidBy(account.clone()));
    ask_each(app, Vec::from_iter(tables), &delete).await?;
    for lobby in app.store.read().lobbies_spoken_in(account.id).await? {
        lobby::delete_lines(app, lobby, |line| line.speaker.id == account.id).await?;
    }
    Ok(())
}

async fn leave_tournaments(
    app: &App,
    account: AccountId,
    gone: &[AccountId],
    by: &Account,
) -> Result<()> {
    for status in [Status::Open, Status::Playing] {
        let mut query = TournamentQuery::default().with_status(Some(status));
        loop {
            let page = app.store.read().tournaments(Some(account), query.clone()).await?;
            let Some(last) = page.last() else { break };
            query.before = Some(last.id);
            for event in page {
                let (by, gone) = (by.clone(), gone.to_vec());
                let edit = move |editor: &mut TournamentEditor| editor.remove_accounts(&by, &gone);
                tournament::change(app, event.id, edit).await.or_else(unless_retryable)?;
            }
        }
    }
    Ok(())
}

async fn ask_each(app: &App, tables: Vec<TableId>, call: &TableCall) -> Result<()> {
    let asked = stream::iter(tables).map(|table| async move {
        app.tables.ask(table, call.clone()).await.map(drop).or_else(unless_retryable)
    });
    asked.buffer_unordered(TABLES_AT_ONCE).try_collect().await
}

/// Any other refusal means that there is nothing left to do there.
fn unless_retryable(refusal: RequestError) -> Result<()> {
    if refusal.retryable { Err(refusal) } else { Ok(()) }
}
