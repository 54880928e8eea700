//! Giving an account another name.

use twister_protocol::{Account, AccountKind};

use super::{lookalikes::check_free_for, name_copies, names};
use crate::{
    app::App,
    error::{Result, request_error},
    store::{OnConflict, RenameChange},
    util::time::{DAY, Millis, wall_time},
};

/// Changes an account's name everywhere, however lately it last changed. The owner must then wait
/// as long as after a change of their own.
pub(crate) async fn rename(app: &App, account: Account, name: &str) -> Result<Account> {
    rename_if_unchanged(app, account, name, Millis::MAX).await
}

/// The same at its owner's wish, which is granted only so often.
pub(crate) async fn change_own_name(app: &App, account: Account, name: &str) -> Result<Account> {
    if account.kind == AccountKind::Bot {
        return Err(request_error!(Forbidden, "rename-bot"));
    }
    let every = app.limits.rename_days.get();
    let since = wall_time() - DAY * Millis::from(every);
    let last = app.store.read().renamed_at(account.id).await?.unwrap_or(Millis::MIN);
    if last > since && name.trim() != account.name {
        let days = (last - since).unsigned_abs().div_ceil(DAY.unsigned_abs());
        return Err(request_error!(LimitReached, "rename-too-soon", days));
    }
    rename_if_unchanged(app, account, name, since.max(0)).await
}

async fn rename_if_unchanged(
    app: &App,
    mut account: Account,
    name: &str,
    unchanged_since: Millis,
) -> Result<Account> {
    let is_guest = account.kind == AccountKind::Guest;
    let name = if is_guest { names::of_guest(name)? } else { names::registered(name)? };
    if name == account.name {
        return Ok(account);
    }
    check_free_for(&app.store, &name, Some(account.id)).await?;
    let (name_key, at) = ((!is_guest).then(|| names::key(&name)), wall_time());
    account.name = name;
    let change = RenameChange::Rename { account: account.clone(), name_key, at, unchanged_since };
    let renamed = app.store.commit(vec![change.into()]).await;
    // A socket speaks under the name that its account had when it connected.
    app.pubsub.force_reconnect(account.id);
    renamed.refuse_conflict(names::just_taken)?;
    name_copies::replace_now(app, at).await;
    Ok(account)
}
