//! Banning an account, and lifting a ban.
//!
//! The request withdraws the account from all that is open. A job does so once more, since the
//! request may have been cut short, or one of the account's own may have been under way.

use twister_protocol::{Account, AccountId, ModerationAct, ModerationKind};

use super::record::RecordEntry;
use crate::{
    accounts::{self, check_administrator},
    app::App,
    error::Result,
    store::{AccountChange, Change, ModerationChange, StoreError},
    util::time::{Millis, wall_time},
};

const AGAIN_AFTER: Millis = 30_000;

/// A ban without a reason or an end, or the lifting of any ban.
pub(crate) async fn set_banned(app: &App, by: &Account, id: AccountId, banned: bool) -> Result<()> {
    check_administrator(by)?;
    let kind = if banned { ModerationKind::Ban } else { ModerationKind::LiftBan };
    let entry =
        RecordEntry::new(kind, by, None).about(Some(accounts::subject(&app.store, id).await?));
    if banned { ban(app, by, id, entry).await } else { lift(app, id, entry).await }.map(drop)
}

/// It replaces any earlier ban. The account keeps its tokens, so they work again afterwards.
pub(super) async fn ban(
    app: &App,
    by: &Account,
    account: AccountId,
    mut entry: RecordEntry,
) -> Result<ModerationAct> {
    entry.withdraw_at = Some(wall_time() + AGAIN_AFTER);
    let entry = entry.in_force().with(AccountChange::SetBanned { account, banned: true }.into());
    let recorded = entry.commit(app).await;
    // Even a commit that reports a failure may have been made.
    disconnect(app, account).await?;
    let act = recorded?;
    accounts::withdraw(app, account, by).await?;
    Ok(act)
}

pub(super) async fn lift(
    app: &App,
    account: AccountId,
    entry: RecordEntry,
) -> Result<ModerationAct> {
    Ok(entry.with(AccountChange::SetBanned { account, banned: false }.into()).commit(app).await?)
}

/// Makes the withdrawals that are due.
pub(crate) async fn finish_bans(app: &App) -> Result<(), StoreError> {
    while let Some(ban) = app.store.read().unfinished_ban(wall_time()).await? {
        let next = |at| vec![Change::Moderation(ModerationChange::WithdrawAt(ban.id, at))];
        app.store.commit(next(Some(wall_time() + AGAIN_AFTER))).await?;
        match finish(app, &ban).await {
            Ok(()) => app.store.commit(next(None)).await?,
            Err(error) => tracing::warn!(act = %ban.id, %error, "a ban is left for later"),
        }
    }
    Ok(())
}

/// If the administrator's own account has gone since, the banned one leaves as if it were deleted.
async fn finish(app: &App, ban: &ModerationAct) -> Result<()> {
    let Some(account) = &ban.account else { return Ok(()) };
    disconnect(app, account.id).await?;
    accounts::withdraw(app, account.id, ban.moderator.as_ref().unwrap_or(account)).await
}

async fn disconnect(app: &App, account: AccountId) -> Result<()> {
    app.pubsub.force_reconnect(account);
    for bot in app.store.read().bots_of(account).await? {
        app.pubsub.force_reconnect(bot.id);
    }
    Ok(())
}
