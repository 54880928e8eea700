//! What an account is told of the bans, mutes and warnings against it, and how they end.

use twister_protocol::{
    AccountId, ErrorCode, ModerationAct, ModerationActId, ModerationKind, Sanctions, ServerMessage,
};
use twister_text::{Text, text};

use super::unknown_account;
use crate::{
    app::App,
    error::{RequestError, Result, request_error},
    pubsub::Topic,
    store::{Change, ModerationChange, Store, StoreError},
    util::time::{Millis, wall_time},
};

/// They do not name their moderators, who would be pestered.
pub(crate) async fn of(store: &Store, account: AccountId) -> Result<Sanctions> {
    let stored = store.read().stored_account(account).await?.ok_or_else(unknown_account)?;
    let mut acts = store.read().sanctions(account).await?;
    acts.iter_mut().for_each(|act| act.moderator = None);
    Ok(Sanctions::builder().banned(stored.banned).acts(acts).build())
}

/// Reading twice does no harm, and ends no ban or mute.
pub(crate) async fn mark_read(app: &App, account: AccountId, act: ModerationActId) -> Result<()> {
    app.store.commit(vec![Change::Moderation(ModerationChange::Read(account, act))]).await?;
    announce(app, account);
    Ok(())
}

/// Ends the bans and mutes whose time is up.
pub(crate) async fn expire_due(app: &App) -> Result<(), StoreError> {
    for (act, account) in app.store.read().expired_sanctions(wall_time()).await? {
        app.store.commit(vec![Change::Moderation(ModerationChange::Expire(act))]).await?;
        announce(app, account);
    }
    Ok(())
}

pub(crate) fn announce(app: &App, account: AccountId) {
    app.pubsub.publish(Topic::Account(account), ServerMessage::SanctionsChanged);
}

/// The refusal of a banned account, with the ban's reason and its end.
pub(super) async fn banned(store: &Store, account: AccountId) -> Result<RequestError> {
    let acts = store.read().sanctions(account).await?;
    let bans = acts.into_iter().filter(|act| act.kind == ModerationKind::Ban);
    let ban = bans.max_by_key(|ban| ban.ends_at.unwrap_or(Millis::MAX));
    let text = match ban.and_then(|ban| Some((ban.reason?, ban.ends_at))) {
        Some((reason, Some(end))) => text!("banned-for-a-time", reason, left = time_until(end)),
        Some((reason, None)) => text!("banned-until-lifted", reason),
        None => text!("account-banned"),
    };
    Ok(RequestError::new(ErrorCode::Banned, text))
}

pub(super) fn muted(mute: ModerationAct) -> RequestError {
    let (reason, left) = (mute.reason.unwrap_or_default(), time_until(mute.ends_at.unwrap_or(0)));
    request_error!(Muted, "muted", reason, left)
}

/// A span and not a date, since the server does not know the reader's time zone.
fn time_until(end: Millis) -> Text {
    let minutes = (end - wall_time()).max(1).unsigned_abs().div_ceil(60_000);
    match minutes.div_ceil(60) {
        ..=2 => text!("span-minutes", minutes),
        hours @ ..=48 => text!("span-hours", hours),
        hours => text!("span-days", days = hours.div_ceil(24)),
    }
}
