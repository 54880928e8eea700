//! Letting in a person who has forgotten their password.

use std::net::IpAddr;

use twister_protocol::{AccountId, Credentials, NewPassword};

use super::{language::with_language, names, passwords, sanctions, tokens, unknown_account};
use crate::{
    app::App,
    error::Result,
    store::{AccountChange, Change, StoreError},
};

/// Sets the password, signs the account out everywhere, and signs the caller in. All of it is
/// committed with `proof`, and none of it if that conflicts.
pub(crate) async fn recover(
    app: &App,
    address: IpAddr,
    account: AccountId,
    form: &NewPassword,
    proof: Change,
) -> Result<Option<Credentials>> {
    let label = names::of_token(&form.label)?;
    let stored = app.store.read().stored_account(account).await?.ok_or_else(unknown_account)?;
    if stored.banned {
        return Err(sanctions::banned(&app.store, account).await?);
    }
    app.limiters.sign_ins.allow(&names::key(&stored.account.name), address)?;
    let new = passwords::hash(&form.password).await?;
    let (token, first_token) = tokens::generate(account, Some(new.clone()), label);
    let changes = vec![
        AccountChange::SetPassword { account, old: stored.password_hash, new }.into(),
        AccountChange::RevokeTokens { account, except: None }.into(),
        AccountChange::AddToken(first_token).into(),
    ];
    let account = with_language(&app.store, stored.account).await?;
    let committed = app.store.commit([proof].into_iter().chain(changes).collect()).await;
    if matches!(committed, Err(StoreError::Conflict)) {
        return Ok(None);
    }
    app.pubsub.force_reconnect(account.id);
    committed?;
    tracing::info!(account = %account.id, "a forgotten password was replaced");
    Ok(Some(Credentials::builder().token(token).account(account).build()))
}
