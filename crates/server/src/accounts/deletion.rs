//! Deleting an account.
//!
//! One commit takes its name, password, tokens and private data, and those of its bots. Its row
//! stays, as a former player, for the games that refer to it. `name_copies` does the rest.

use std::net::IpAddr;

use twister_protocol::{Account, AccountId, AccountKind, FORMER_PLAYER};

use super::{name_copies, names, people::verify, tokens::unknown_token};
use crate::{
    app::App,
    error::{Result, request_error},
    store::{OnConflict, RenameChange},
    util::time::wall_time,
};

/// Returns what others see of the account from now on.
pub(crate) async fn delete(
    app: &App,
    address: IpAddr,
    account: AccountId,
    password: Option<&str>,
) -> Result<Account> {
    let stored = app.store.read().stored_account(account).await?.ok_or_else(unknown_token)?;
    app.limiters.sign_ins.allow(&names::key(&stored.account.name), address)?;
    let password_hash = match (stored.account.kind, password) {
        (AccountKind::Guest, _) => None,
        (AccountKind::Person, Some(password)) => Some(verify(&stored, password).await?),
        (AccountKind::Person, None) => {
            return Err(request_error!(WrongPassword, "delete-password"));
        }
        _ => return Err(request_error!(Forbidden, "delete-bot")),
    };
    let (bots, at) = (app.store.read().bots_of(account).await?, wall_time());
    let change = RenameChange::Delete { account, password_hash, at };
    let deleted = app.store.commit(vec![change.into()]).await;
    for account in bots.iter().map(|bot| bot.id).chain([account]) {
        app.pubsub.force_reconnect(account);
    }
    // It was deleted, has registered or has changed its password meanwhile.
    deleted.refuse_conflict(|| request_error!(Unavailable, "delete-changed"))?;
    tracing::info!(%account, "an account was deleted");
    name_copies::replace_now(app, at).await;
    let former = Account::builder().id(account).name(FORMER_PLAYER.into());
    Ok(former.kind(stored.account.kind).administrator(false).build())
}
