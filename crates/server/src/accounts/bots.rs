//! Accounts that a person makes for their programs.

use twister_protocol::{Account, AccountId, AccountKind, Credentials};

use super::{blocks, lookalikes::check_free, names, tokens};
use crate::{
    app::App,
    error::{Result, request_error},
    store::{AccountChange, OnConflict, StoredAccount},
    util::time::wall_time,
};

pub(crate) async fn add_bot(app: &App, owner: &Account, name: &str) -> Result<Credentials> {
    if owner.kind != AccountKind::Person {
        return Err(request_error!(Forbidden, "bot-needs-person"));
    }
    let mut stored = StoredAccount::new(names::registered(name)?, AccountKind::Bot, wall_time());
    (stored.name_key, stored.owner) = (Some(names::key(name)), Some(owner.id));
    let account = stored.account.clone();
    check_free(&app.store, &account.name).await?;
    let (token, first_token) = tokens::generate(account.id, None, String::new());
    let most = app.limits.bots_per_account.get();
    let changes = vec![
        AccountChange::ExpectFewerBots { owner: owner.id, than: most }.into(),
        AccountChange::Add(stored, Some(first_token)).into(),
    ];
    let added = app.store.commit(changes).await;
    if added.is_err() && app.store.read().bots_of(owner.id).await?.len() >= most as usize {
        return Err(request_error!(LimitReached, "bot-limit", most));
    }
    added.refuse_conflict(names::just_taken)?;
    blocks::extend_to_new_bot(app, owner.id).await?;
    Ok(Credentials::builder().token(token).account(account).build())
}

/// Only its owner makes a bot's tokens, so that a stolen one cannot outlive its revocation.
pub(crate) async fn add_bot_token(
    app: &App,
    owner: &Account,
    bot: AccountId,
    label: &str,
) -> Result<Credentials> {
    let stored = app.store.read().stored_account(bot).await?;
    let stored = stored
        .filter(|bot| bot.owner == Some(owner.id))
        .ok_or_else(|| request_error!(Forbidden, "bot-not-yours"))?;
    let (token, new) = tokens::generate(bot, None, names::of_token(label)?);
    tokens::add(app, new).await?;
    Ok(Credentials::builder().token(token).account(stored.account).build())
}
