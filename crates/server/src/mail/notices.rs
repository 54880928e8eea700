//! Putting notices in the outbox, and how many one account may cause.

use twister_protocol::{AccountId, AccountKind, Challenge};

use crate::{
    app::App,
    store::{Change, MailKind, MailOutboxChange, Notice, StoreError, TableMeta},
    util::time::wall_time,
};

/// Confirmations, and again resets, for one account.
const REQUESTS_PER_DAY: u32 = 5;
/// Further challenges are made, but not mailed.
const CHALLENGES_PER_DAY: u32 = 20;

/// The changes that queue a confirmation or a reset. They conflict if it is one too many.
pub(super) fn requested(account: AccountId, kind: MailKind) -> [Change; 2] {
    let now = wall_time();
    let (about, caused_by) = (String::new(), Some(account));
    [
        MailOutboxChange::ExpectFewer { account, kind, than: REQUESTS_PER_DAY, now },
        MailOutboxChange::Queue(Notice { account, kind, about, occasion: now, caused_by }),
    ]
    .map(Change::MailOutbox)
}

/// The change to commit with a new challenge, if it is to be mailed.
pub(crate) async fn of_challenge(
    app: &App,
    challenge: &Challenge,
) -> Result<Option<Change>, StoreError> {
    let (kind, from, now) = (MailKind::Challenge, challenge.from.id, challenge.created_at);
    if app.mailer.is_none()
        || app.store.read().notices_caused(from, kind, now).await? >= CHALLENGES_PER_DAY
    {
        return Ok(None);
    }
    let (account, about) = (challenge.to.id, challenge.id.to_string());
    let notice = Notice { account, kind, about, occasion: now, caused_by: Some(from) };
    Ok(Some(Change::MailOutbox(MailOutboxChange::Queue(notice))))
}

/// Queues some of the turns and clocks of slow games that have no notice yet, and says whether it
/// found any. Looking for them keeps mail out of the path of an action.
pub(super) async fn queue_turns(app: &App) -> Result<bool, StoreError> {
    let notices = app.store.read().turns_without_notice().await?;
    if notices.is_empty() {
        return Ok(false);
    }
    let changes =
        notices.into_iter().map(|notice| Change::MailOutbox(MailOutboxChange::Queue(notice)));
    app.store.commit(changes.collect()).await.map(|()| true)
}

/// Tells the people at a tournament's new table. Doing it twice does no harm.
pub(crate) async fn queue_round(app: &App, table: &TableMeta) -> Result<(), StoreError> {
    let notice = |account| {
        let (kind, about, occasion) = (MailKind::Round, table.id.to_string(), table.created_at);
        let notice = Notice { account, kind, about, occasion, caused_by: None };
        Change::MailOutbox(MailOutboxChange::Queue(notice))
    };
    let changes = Vec::from_iter(table.accounts_of(AccountKind::Person).map(notice));
    if app.mailer.is_none() || changes.is_empty() {
        return Ok(());
    }
    app.store.commit(changes).await
}
