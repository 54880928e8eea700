//! How whoever runs a server appoints its administrators.

use std::collections::HashMap;

use futures_util::future::LocalBoxFuture;
use twister_protocol::{AccountId, AccountKind};

use super::{
    lookalikes::{check_free, fill_skeletons},
    names, passwords, unknown_account,
};
use crate::{
    app::App,
    error::{Error, ErrorKind, RequestError, request_error},
    store::{AccountChange, Role, Store, StoreError, StoredAccount},
    util::time::wall_time,
};

/// Appoints and dismisses administrators, straight in a database. Servers may be running on it.
pub struct AdminCommands(Store);

impl AdminCommands {
    /// Connects to `sqlite:PATH` or `postgres://…`, and brings its schema up to date. A SQLite file
    /// must exist.
    pub fn open(database: &str) -> LocalBoxFuture<'_, Result<Self, Error>> {
        Box::pin(
            async move { Store::open(database, Role::Command).await.map(Self).map_err(failed) },
        )
    }

    /// Makes `name` an administrator with this password, and says whether the account is new.
    ///
    /// A person who has the name already loses their old password, their tokens and any ban. So
    /// nobody gains anything by registering the name first.
    pub fn appoint<'a>(
        &'a self,
        name: &'a str,
        password: &'a str,
    ) -> LocalBoxFuture<'a, Result<bool, Error>> {
        Box::pin(async move {
            let new = passwords::hash(password).await.map_err(refused)?;
            let known = self.person(name).await?;
            let changes = if let Some(account) = known {
                vec![
                    AccountChange::SetPassword { account, old: None, new },
                    AccountChange::RevokeTokens { account, except: None },
                    AccountChange::SignOut(account),
                    AccountChange::SetBanned { account, banned: false },
                    AccountChange::SetAdministrator { account, administrator: true },
                ]
            } else {
                let name = names::registered(name).map_err(refused)?;
                fill_skeletons(&self.0).await.map_err(failed)?;
                check_free(&self.0, &name).await.map_err(refused)?;
                let name_key = names::key(&name);
                let mut stored = StoredAccount::new(name, AccountKind::Person, wall_time());
                (stored.name_key, stored.password_hash) = (Some(name_key), Some(new));
                stored.account.administrator = true;
                vec![AccountChange::Add(stored, None)]
            };
            self.0.commit(changes.into_iter().map(Into::into).collect()).await.map_err(failed)?;
            Ok(known.is_none())
        })
    }

    /// Leaves `name` an ordinary person.
    pub fn dismiss<'a>(&'a self, name: &'a str) -> LocalBoxFuture<'a, Result<(), Error>> {
        Box::pin(async move {
            let account = self.person(name).await?;
            let account = account.ok_or_else(|| refused(unknown_account()))?;
            let change = AccountChange::SetAdministrator { account, administrator: false };
            self.0.commit(vec![change.into()]).await.map_err(failed)
        })
    }

    /// Leaves a SQLite database whole in its one file, if no server is using it.
    pub async fn close(self) {
        // A running server may be in the way, and does the same when it stops.
        self.0.close().await.ok();
    }

    async fn person(&self, name: &str) -> Result<Option<AccountId>, Error> {
        let stored = self.0.read().registered_as(&names::key(name)).await.map_err(failed)?;
        match stored.map(|stored| stored.account) {
            Some(account) if account.kind != AccountKind::Person => {
                Err(refused(request_error!(NameTaken, "name-of-bot")))
            }
            account => Ok(account.map(|account| account.id)),
        }
    }
}

/// Closes this node's sockets of the accounts that an operator has signed out since `known`.
pub(crate) async fn apply_sign_outs(
    app: &App,
    known: &mut HashMap<AccountId, i64>,
) -> Result<(), StoreError> {
    for (account, count) in app.store.read().sign_outs().await? {
        if known.insert(account, count) != Some(count) {
            app.pubsub.force_local_reconnect(account);
        }
    }
    Ok(())
}

fn failed(error: StoreError) -> Error {
    match error {
        StoreError::Conflict => refused(names::just_taken()),
        other => ErrorKind::Database(other.to_string()).into(),
    }
}

fn refused(error: RequestError) -> Error {
    ErrorKind::Refused(error.message()).into()
}
