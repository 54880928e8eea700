//! Who is an administrator, and the password resets that they make.

use twister_protocol::{Account, AccountId, AccountKind};

use super::{by_id, passwords};
use crate::{
    app::App,
    error::{Result, request_error},
    store::{AccountChange, Store},
};

pub(crate) fn check_administrator(account: &Account) -> Result<()> {
    let refusal = || request_error!(Forbidden, "account-not-administrator");
    account.administrator.then_some(()).ok_or_else(refusal)
}

/// Signs the account out everywhere, and returns its new password.
pub(crate) async fn reset_password(app: &App, by: &Account, account: AccountId) -> Result<String> {
    check_administrator(by)?;
    if subject(&app.store, account).await?.kind != AccountKind::Person {
        return Err(request_error!(BadRequest, "account-no-password"));
    }
    let password = passwords::generate();
    let new = passwords::hash(&password).await?;
    let changes = vec![
        AccountChange::SetPassword { account, old: None, new }.into(),
        AccountChange::RevokeTokens { account, except: None }.into(),
    ];
    let reset = app.store.commit(changes).await;
    app.pubsub.force_reconnect(account);
    reset?;
    tracing::info!(administrator = %by.id, %account, "a password was reset");
    Ok(password)
}

/// Administrators have no power over each other.
pub(crate) async fn subject(store: &Store, id: AccountId) -> Result<Account> {
    let account = by_id(store, id).await?;
    if account.administrator {
        return Err(request_error!(Forbidden, "account-is-administrator"));
    }
    Ok(account)
}
