//! What administrators do to accounts, and how the operator appoints them.

use twister_protocol::{Account, AccountId, AccountKind, ApiError, ErrorCode};

use super::{names, passwords, people::name_taken};
use crate::{
    app::App,
    node::wall_time,
    store::{AccountChange, Store, StoreError, StoredAccount},
};

/// An account that is known to be an administrator's.
pub(crate) struct Administrator(Account);

impl TryFrom<Account> for Administrator {
    type Error = ApiError;

    fn try_from(account: Account) -> Result<Self, ApiError> {
        let refusal = || ErrorCode::Forbidden.because("Only an administrator may do that.");
        account.administrator.then_some(Self(account)).ok_or_else(refusal)
    }
}

impl Administrator {
    /// A ban keeps the account's tokens and games, so lifting it restores everything.
    pub(crate) async fn set_banned(
        &self,
        app: &App,
        account: AccountId,
        banned: bool,
    ) -> Result<(), ApiError> {
        subject(&app.store, account).await?;
        let set = app.store.commit(vec![AccountChange::SetBanned { account, banned }.into()]).await;
        if banned {
            app.hub.hang_up(account);
            for bot in app.store.read().bots_of(account).await? {
                app.hub.hang_up(bot.id);
            }
        }
        set?;
        tracing::info!(administrator = %self.0.id, %account, banned, "a ban was set or lifted");
        Ok(())
    }

    /// Signs the account out everywhere, and returns its new password.
    pub(crate) async fn reset_password(
        &self,
        app: &App,
        account: AccountId,
    ) -> Result<String, ApiError> {
        if subject(&app.store, account).await?.kind != AccountKind::Person {
            return Err(ErrorCode::BadRequest.because("Only a registered person has a password."));
        }
        let password = passwords::invent();
        let new = passwords::hash(&password).await?;
        let changes = vec![
            AccountChange::SetPassword { account, old: None, new }.into(),
            AccountChange::RevokeTokens { account, except: None }.into(),
        ];
        let reset = app.store.commit(changes).await;
        app.hub.hang_up(account);
        reset?;
        tracing::info!(administrator = %self.0.id, %account, "a password was reset");
        Ok(password)
    }
}

/// Administrators have no power over each other.
async fn subject(store: &Store, id: AccountId) -> Result<Account, ApiError> {
    let account = store.read().account_by_id(id).await?.ok_or_else(unknown_account)?;
    if account.administrator {
        let cause = "An administrator can be changed only from the server's command line.";
        return Err(ErrorCode::Forbidden.because(cause));
    }
    Ok(account)
}

pub(crate) fn unknown_account() -> ApiError {
    ErrorCode::UnknownAccount.because("There is no such account.")
}

/// Appoints and dismisses administrators, straight in a database. Servers may be running on it.
pub struct Operator(Store);

/// Why an [`Operator`] could not do something.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum OperatorError {
    #[error("cannot use the database: {0}")]
    Database(String),
    #[error("{}", .0.message)]
    Refused(ApiError),
}

impl Operator {
    /// Connects to `sqlite:PATH` or `postgres://…`, and brings its schema up to date.
    pub async fn open(database: &str) -> Result<Self, OperatorError> {
        Store::open(database).await.map(Self).map_err(failed)
    }

    /// Makes `name` an administrator with this password, and says whether the account is new.
    ///
    /// A person who has the name already loses their old password, their tokens and any ban. So
    /// nobody gains anything by registering the name first.
    pub async fn appoint(&self, name: &str, password: &str) -> Result<bool, OperatorError> {
        let name = names::registered(name).map_err(OperatorError::Refused)?;
        let new = passwords::hash(password).await.map_err(OperatorError::Refused)?;
        let known = self.person(&name).await?;
        let changes = if let Some(account) = known {
            vec![
                AccountChange::SetPassword { account, old: None, new },
                AccountChange::RevokeTokens { account, except: None },
                AccountChange::SetBanned { account, banned: false },
                AccountChange::SetAdministrator { account, administrator: true },
            ]
        } else {
            let name_key = names::key(&name);
            let mut stored = StoredAccount::new(name, AccountKind::Person, wall_time());
            (stored.name_key, stored.password_hash) = (Some(name_key), Some(new));
            stored.account.administrator = true;
            vec![AccountChange::Add(stored, None)]
        };
        self.0.commit(changes.into_iter().map(Into::into).collect()).await.map_err(failed)?;
        Ok(known.is_none())
    }

    /// Leaves `name` an ordinary person.
    pub async fn dismiss(&self, name: &str) -> Result<(), OperatorError> {
        let account = self.person(name).await?;
        let account = account.ok_or_else(|| OperatorError::Refused(unknown_account()))?;
        let change = AccountChange::SetAdministrator { account, administrator: false };
        self.0.commit(vec![change.into()]).await.map_err(failed)
    }

    async fn person(&self, name: &str) -> Result<Option<AccountId>, OperatorError> {
        let stored = self.0.read().registered_as(&names::key(name)).await.map_err(failed)?;
        match stored.map(|stored| stored.account) {
            Some(account) if account.kind != AccountKind::Person => {
                Err(OperatorError::Refused(ErrorCode::NameTaken.because("A bot has that name.")))
            }
            account => Ok(account.map(|account| account.id)),
        }
    }
}

fn failed(error: StoreError) -> OperatorError {
    match error {
        StoreError::Conflict => OperatorError::Refused(name_taken(error)),
        other => OperatorError::Database(other.to_string()),
    }
}
