//! Making, checking and revoking tokens. Only a token's hash is stored.

use twister_protocol::{AccessToken, AccessTokenId, Account, AccountId};

use super::sanctions;
use crate::{
    app::App,
    error::{RequestError, Result, request_error},
    store::{AccountChange, NewToken, OnConflict, Store, StoreError},
    util::{
        secret,
        time::{HOUR, Millis, wall_time},
    },
};

/// Lets people and secret scanners recognise a token.
const PREFIX: &str = "twister_";
/// A token's use is noted this often at most, so that reading seldom writes.
const USE_NOTED_EVERY: Millis = HOUR;

/// The account of a request's token.
#[derive(Clone)]
pub(crate) struct Bearer {
    pub(crate) account: Account,
    pub(crate) token: AccessTokenId,
}

/// A new token, and the row to store for it.
pub(super) fn generate(
    account: AccountId,
    password_hash: Option<String>,
    label: String,
) -> (String, NewToken) {
    let token = format!("{PREFIX}{}", hex::encode(rand::random::<[u8; 32]>()));
    let (hash, at) = (secret::hash(&token), wall_time());
    (token, NewToken { account, password_hash, hash, label, at })
}

/// Stores one more token. If it replaces an old one, that one's sockets must not outlive it.
pub(super) async fn add(app: &App, token: NewToken) -> Result<(), StoreError> {
    let account = token.account;
    app.store.commit(vec![AccountChange::AddToken(token).into()]).await?;
    // The token is shown only now, so a failed count must not lose it.
    if app.store.read().tokens_at_limit(account).await.unwrap_or(true) {
        app.pubsub.force_reconnect(account);
    }
    Ok(())
}

pub(crate) async fn bearer(store: &Store, token: &str) -> Result<Bearer> {
    let (hash, at) = (secret::hash(token), wall_time());
    let stored = store.read().token(&hash).await?.ok_or_else(unknown_token)?;
    if stored.banned {
        return Err(sanctions::banned(store, stored.account.id).await?);
    }
    if at - stored.used_at > USE_NOTED_EVERY {
        let used = AccountChange::UseToken { account: stored.account.id, hash, at };
        store.commit(vec![used.into()]).await.refuse_conflict(unknown_token)?;
    }
    Ok(Bearer { account: stored.account, token: stored.id })
}

pub(crate) async fn list_tokens(
    store: &Store,
    caller: &Bearer,
    account: AccountId,
) -> Result<Vec<AccessToken>> {
    manages(store, &caller.account, account).await?;
    Ok(store.read().tokens(account, caller.token).await?)
}

/// Revoking twice does no harm.
pub(crate) async fn revoke_token(
    app: &App,
    caller: &Account,
    account: AccountId,
    token: AccessTokenId,
) -> Result<()> {
    manages(&app.store, caller, account).await?;
    let revoked =
        app.store.commit(vec![AccountChange::RevokeToken { account, token }.into()]).await;
    // Even a commit that reports a failure may have been made.
    app.pubsub.force_reconnect(account);
    Ok(revoked?)
}

async fn manages(store: &Store, caller: &Account, account: AccountId) -> Result<()> {
    let owner = store.read().stored_account(account).await?.and_then(|stored| stored.owner);
    if account == caller.id || owner == Some(caller.id) {
        return Ok(());
    }
    Err(request_error!(Forbidden, "account-not-yours"))
}

pub(super) fn unknown_token() -> RequestError {
    request_error!(Unauthorized, "token-unknown")
}
