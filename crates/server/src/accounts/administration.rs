//! Who is an administrator, and the password resets that they make.

use twister_protocol::{Account, AccountId, AccountKind};

use super::passwords;
use crate::{
    app::App,
    error::{RequestError, Result, request_error},
    store::{AccountChange, Store},
};

/// An account that is known to be an administrator's.
pub(crate) struct Administrator(pub(super) Account);

impl TryFrom<Account> for Administrator {
    type Error = RequestError;

    fn try_from(account: Account) -> Result<Self> {
        let refusal = || request_error!(Forbidden, "account-not-administrator");
        account.administrator.then_some(Self(account)).ok_or_else(refusal)
    }
}

impl Administrator {
    /// Signs the account out everywhere, and returns its new password.
    pub(crate) async fn reset_password(&self, app: &App, account: AccountId) -> Result<String> {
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
        tracing::info!(administrator = %self.0.id, %account, "a password was reset");
        Ok(password)
    }
}

/// Administrators have no power over each other.
pub(crate) async fn subject(store: &Store, id: AccountId) -> Result<Account> {
    let account = by_id(store, id).await?;
    if account.administrator {
        return Err(request_error!(Forbidden, "account-is-administrator"));
    }
    Ok(account)
}

pub(crate) async fn by_id(store: &Store, id: AccountId) -> Result<Account> {
    store.read().account_by_id(id).await?.ok_or_else(unknown_account)
}

pub(crate) fn unknown_account() -> RequestError {
    request_error!(UnknownAccount, "account-unknown")
}
