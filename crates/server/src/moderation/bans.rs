//! Banning an account, and lifting a ban.

use twister_protocol::{Account, AccountId, ModerationAct, ModerationKind};

use super::record::Entry;
use crate::{
    accounts::{self, Administrator},
    app::App,
    error::Result,
    store::AccountChange,
};

/// A ban without a reason or an end, or the lifting of any ban.
pub(crate) async fn set_banned(app: &App, by: Account, id: AccountId, banned: bool) -> Result<()> {
    Administrator::try_from(by.clone())?;
    let kind = if banned { ModerationKind::Ban } else { ModerationKind::LiftBan };
    let entry = Entry::new(kind, &by, None).about(Some(accounts::subject(&app.store, id).await?));
    if banned { ban(app, &by, id, entry).await } else { lift(app, id, entry).await }.map(drop)
}

/// It replaces any earlier ban. The account keeps its tokens, so they work again afterwards.
pub(super) async fn ban(
    app: &App,
    by: &Account,
    account: AccountId,
    entry: Entry,
) -> Result<ModerationAct> {
    let entry = entry.in_force().with(AccountChange::SetBanned { account, banned: true }.into());
    let recorded = entry.commit(app).await;
    // Even a commit that reports a failure may have been made.
    app.pubsub.force_reconnect(account);
    for bot in app.store.read().bots_of(account).await? {
        app.pubsub.force_reconnect(bot.id);
    }
    let act = recorded?;
    accounts::withdraw(app, account, by).await?;
    Ok(act)
}

pub(super) async fn lift(app: &App, account: AccountId, entry: Entry) -> Result<ModerationAct> {
    Ok(entry.with(AccountChange::SetBanned { account, banned: false }.into()).commit(app).await?)
}
