//! Carries a change of name, or a deletion, to the records that hold a copy of the name.
//!
//! The change is committed with a row in `renames`, which stays until all is done, so any node can
//! finish it after a crash. Every step may be repeated. All are repeated a minute later, since a
//! request that was under way may have written the old name again.

use std::{collections::BTreeSet, time::Duration};

use futures_util::{StreamExt, stream};
use tokio::time::timeout;
use twister_protocol::{Account, TableId};

use super::{delete_chat, withdraw};
use crate::{
    app::App,
    error::Result,
    store::{
        ChallengeChange, Change, LobbyChange, QueueChange, Rename, RenameChange, SeasonChange,
        StoreError,
    },
    table::TableCall,
    tournament,
    util::{
        name_replacer::NameReplacer,
        time::{Millis, wall_time},
    },
};

const SECOND_PASS_AFTER: Millis = 60_000;
const RETRY_AFTER: Millis = 30_000;
/// How long a request waits for the copies, before it leaves the rest to the job.
const REQUEST_WAIT: Duration = Duration::from_secs(20);
const TABLES_AT_ONCE: usize = 32;
const CHANGES_PER_COMMIT: usize = 64;

/// Makes the first pass for what was committed at `moment`. The change stands even if this fails.
pub(super) async fn replace_now(app: &App, moment: Millis) {
    let passes = async {
        while let Some(rename) = app.store.read().rename_made_at(moment).await? {
            pass(app, &rename).await?;
        }
        Result::<()>::Ok(())
    };
    if let Ok(Err(error)) = timeout(REQUEST_WAIT, passes).await {
        tracing::warn!(%error, "an old name is left for later");
    }
}

/// Makes the passes that are due.
pub(crate) async fn finish_renames(app: &App) -> Result<(), StoreError> {
    while let Some(rename) = app.store.read().rename_due(wall_time()).await? {
        let (account, changed_at) = (rename.account.id, rename.changed_at);
        let until = wall_time() + RETRY_AFTER;
        let postpone = RenameChange::Postpone { account, changed_at, until };
        app.store.commit(vec![postpone.into()]).await?;
        if let Err(error) = pass(app, &rename).await {
            tracing::warn!(%account, %error, "an old name is left for later");
        }
    }
    Ok(())
}

async fn pass(app: &App, rename: &Rename) -> Result<()> {
    let (account, changed_at) = (rename.account.id, rename.changed_at);
    let until = changed_at + SECOND_PASS_AFTER;
    let is_last = rename.old_name.is_none() && wall_time() >= until;
    // Tournaments come first: they pass names on to new tables, and forget who has withdrawn. Titles
    // come before they are handed over. One step's failure must not keep games from being resigned.
    let mut steps = vec![
        in_tournaments(app, rename).await,
        in_titles(app, &rename.account, rename.old_name.clone()).await,
    ];
    if rename.deleted {
        app.pubsub.force_reconnect(account);
        steps.push(withdraw(app, account, &rename.account).await);
        steps.push(delete_chat(app, &rename.speaker()).await);
    }
    steps.push(at_tables(app, rename).await);
    steps.push(in_lobbies_and_matchmaking(app, rename).await);
    steps.into_iter().collect::<Result<()>>()?;

    let mut changes = match is_last {
        true => vec![RenameChange::Finish { account, changed_at }],
        false => vec![
            RenameChange::ForgetOldName { account, changed_at },
            RenameChange::Postpone { account, changed_at, until },
        ],
    };
    changes.extend(rename.deleted.then_some(RenameChange::Erase { account, at: changed_at }));
    Ok(app.store.commit(changes.into_iter().map(Change::from).collect()).await?)
}

async fn in_tournaments(app: &App, rename: &Rename) -> Result<()> {
    let mut outcome = Ok(());
    for id in app.store.read().tournaments_naming(rename.account.id).await? {
        outcome = outcome.and(tournament::rename_account(app, id, rename).await);
    }
    outcome
}

async fn at_tables(app: &App, rename: &Rename) -> Result<()> {
    let mut tables: BTreeSet<_> = app.store.read().tables_spoken_at(&rename.speaker()).await?;
    tables.extend(app.store.read().table_ids_of(rename.account.id).await?);
    let outcomes = stream::iter(tables).map(|table| at_table(app, table, rename));
    outcomes.buffer_unordered(TABLES_AT_ONCE).fold(Ok(()), async |all, one| all.and(one)).await
}

/// A table that no node owns is changed in the store, since loading its game would cost far more.
async fn at_table(app: &App, id: TableId, rename: &Rename) -> Result<()> {
    let Some(mut table) = app.store.read().table(id).await? else { return Ok(()) };
    let mut lines = app.store.read().chat(&table.meta).await?;
    lines.retain_mut(|message| rename.update_line(message));
    if !rename.update_seats(&mut table.meta) && lines.is_empty() {
        return Ok(());
    }
    if table.owner.is_none() {
        let lines = lines.iter().map(|message| Change::chat(id, message));
        let changes = [Change::rewrite_meta(&table.meta, table.epoch)].into_iter().chain(lines);
        match app.store.commit(changes.collect::<Result<_, _>>()?).await {
            Err(StoreError::Conflict) => {}
            committed => return Ok(committed?),
        }
    }
    app.tables.ask(id, TableCall::Rename(Box::new(rename.clone()))).await.map(drop)
}

async fn in_lobbies_and_matchmaking(app: &App, rename: &Rename) -> Result<()> {
    let (read, account) = (app.store.read(), rename.account.id);
    let mut changes = Vec::new();
    for lobby in read.lobbies_spoken_in(account).await? {
        for mut line in read.lobby_lines(lobby).await? {
            if rename.update_account(&mut line.speaker) {
                changes.push(Change::Lobby(lobby, LobbyChange::rewrite(line)?));
            }
        }
    }
    for mut challenge in read.all_challenges(account).await? {
        if rename.update_account(&mut challenge.from) | rename.update_account(&mut challenge.to) {
            changes.push(Change::Challenge(ChallengeChange::Rewrite(Box::new(challenge))));
        }
    }
    if let Some(mut ticket) = read.ticket(account).await?
        && rename.update_account(&mut ticket.account)
    {
        changes.push(Change::Queue(QueueChange::Rewrite(Box::new(ticket))));
    }
    while !changes.is_empty() {
        let rest = changes.len().saturating_sub(CHANGES_PER_COMMIT);
        app.store.commit(changes.split_off(rest)).await?;
    }
    Ok(())
}

/// An account's seasons and lobbies may be named after it. Its old name is not kept, so a later
/// deletion could not take it out.
pub(super) async fn in_titles(app: &App, owner: &Account, old_name: Option<String>) -> Result<()> {
    let (read, account) = (app.store.read(), owner.id);
    let names = NameReplacer::new(Vec::from_iter(old_name), &owner.name, Vec::new());
    for id in read.seasons_founded(account).await? {
        let Some(mut season) = read.season(id).await? else { continue };
        if names.replace_in(&mut season.terms.name) {
            app.store
                .commit(vec![Change::Season(id, SeasonChange::SetTerms(season.terms))])
                .await?;
        }
    }
    for id in read.all_lobbies_hosted(account).await? {
        let Some(mut lobby) = read.lobby(id).await? else { continue };
        if names.replace_in(&mut lobby.settings.name) {
            lobby.revision += 1;
            app.store.commit(vec![Change::Lobby(id, LobbyChange::revise(&lobby)?)]).await?;
        }
    }
    Ok(())
}
