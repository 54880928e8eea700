//! Blocking an account, a table's chat, or challenges from guests and bots. `permissions` refuses
//! what is blocked, and each socket's [`ChatFilter`] leaves out the lines.

use twister_protocol::{AccountId, Blocks, Status};

use super::by_id;
use crate::{
    app::App,
    error::{Result, request_error},
    pubsub::chat_filter::ChatFilter,
    store::{BlockChange, Change, OnConflict, Store, StoreError},
    table::TableCall,
    util::time::wall_time,
};

const BLOCKS_PER_ACCOUNT: u32 = 500;

pub(crate) async fn list(store: &Store, by: AccountId) -> Result<Blocks, StoreError> {
    let read = store.read();
    Ok(Blocks::builder()
        .accounts(read.blocked_accounts(by).await?)
        .chat_off(read.chats_off(by).await?)
        .registered_challengers_only(read.registered_challengers_only(by).await?)
        .build())
}

/// If this fails halfway, doing it again does the rest.
pub(crate) async fn block(app: &App, by: AccountId, account: AccountId) -> Result<()> {
    if account == by {
        return Err(request_error!(BadRequest, "block-self"));
    }
    by_id(&app.store, account).await?;
    let most = BLOCKS_PER_ACCOUNT;
    let blocked = change(app, by, BlockChange::Block { account, most, at: wall_time() }).await;
    blocked.refuse_conflict(|| request_error!(LimitReached, "block-limit", most))?;
    free_seats(app, by).await
}

pub(crate) async fn change(
    app: &App,
    by: AccountId,
    change: BlockChange,
) -> Result<(), StoreError> {
    app.store.commit(vec![Change::Blocks(by, change)]).await?;
    update_chat_filters(app, by).await
}

/// A new bot is blocked by all who have blocked its owner.
pub(super) async fn extend_to_new_bot(app: &App, owner: AccountId) -> Result<(), StoreError> {
    for blocker in app.store.read().blockers_of(owner).await? {
        update_chat_filters(app, blocker).await?;
    }
    Ok(())
}

/// None for the many accounts that have never blocked anything.
pub(crate) async fn chat_filter(
    store: &Store,
    account: AccountId,
) -> Result<Option<ChatFilter>, StoreError> {
    let read = store.read();
    // Read first, so that the rest is at least as new.
    let version = read.blocks_version(account).await?;
    if version == 0 {
        return Ok(None);
    }
    let (speakers, tables) = (read.blocked_ids(account).await?, read.chats_off(account).await?);
    Ok(Some(ChatFilter { version, speakers, tables }))
}

async fn update_chat_filters(app: &App, account: AccountId) -> Result<(), StoreError> {
    if let Some(filter) = chat_filter(&app.store, account).await? {
        app.pubsub.set_chat_filter(account, filter);
    }
    Ok(())
}

/// Takes those whom `host` has blocked from the tables of `host` that have not started.
async fn free_seats(app: &App, host: AccountId) -> Result<()> {
    let blocked = app.store.read().blocked_ids(host).await?;
    for table in app.store.read().tables_of(host, Status::Open).await? {
        if table.host != host || table.fixture.is_some() {
            continue;
        }
        for player in table.players.into_iter().flatten() {
            if let Some(account) = player.account.filter(|account| blocked.contains(account))
                && let Err(error) = app.tables.ask(table.id, TableCall::Leave(account)).await
                // Otherwise the game has started meanwhile.
                && error.retryable
            {
                return Err(error);
            }
        }
    }
    Ok(())
}
