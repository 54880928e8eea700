//! The background job that empties the outbox. Every node runs it, and locks the notices that it
//! sends, so that no other sends them too.

use std::sync::Arc;

use tokio::time::Instant;
use twister_protocol::AccountId;

use super::{
    compose::Draft,
    notices,
    relevance::{self, BATCH_WINDOW, Item, Relevance},
    smtp::{Mailer, Outcome, SENDING_TIME},
};
use crate::{
    app::App,
    language::find_or_english,
    store::{AddressChange, Change, MailKind, MailOutboxChange, QueuedNotice, StoreError},
    util::{
        metrics::METRICS,
        secret,
        time::{HOUR, MINUTE, Millis, wall_time},
    },
};

/// When the mail of a node that died while sending it is sent again. Well above `SENDING_TIME`.
const LOCK_TIME: Millis = 5 * MINUTE;

/// What one node remembers between rounds.
#[derive(Default)]
pub(crate) struct Delivery {
    pruned_at: Millis,
    scanned_at: Millis,
    /// The end of an attempt, until it is stored. Losing it would send the mail again.
    unsaved: Option<Arc<[Change]>>,
}

/// An account, and the kind of its notices that share a mail.
type Group = (AccountId, MailKind);

impl Delivery {
    pub(crate) async fn round(&mut self, app: &App) -> Result<(), StoreError> {
        let (began, now) = (Instant::now(), wall_time());
        if now - self.pruned_at >= HOUR {
            app.store.commit(vec![Change::MailOutbox(MailOutboxChange::Prune(now))]).await?;
            self.pruned_at = now;
        }
        let Some(mailer) = &app.mailer else { return Ok(()) };
        self.save(app).await?;
        if now - self.scanned_at >= MINUTE && !notices::queue_turns(app).await? {
            self.scanned_at = now;
        }
        while began.elapsed() < SENDING_TIME
            && let Some(group) = app.store.read().next_mail(wall_time()).await?
        {
            let Some((draft, notices)) = prepare_mail(app, group).await? else { continue };
            // A mail server that is down is tried once a round, not once a mail.
            if self.send(app, mailer, group.0, &draft, &notices).await? == Outcome::Failed {
                break;
            }
        }
        Ok(())
    }

    async fn send(
        &mut self,
        app: &App,
        mailer: &Mailer,
        account: AccountId,
        draft: &Draft,
        notices: &[QueuedNotice],
    ) -> Result<Outcome, StoreError> {
        let (key_hash, until) = (secret::hash(&draft.key), wall_time() + LOCK_TIME);
        let lock = |&QueuedNotice { id, attempts, .. }| {
            Change::MailOutbox(MailOutboxChange::Lock {
                id,
                attempts,
                key_hash: key_hash.clone(),
                until,
            })
        };
        app.store.commit(notices.iter().map(lock).collect()).await?;

        let outcome = match draft.message(mailer) {
            Ok(message) => mailer.send(message).await,
            Err(error) => {
                tracing::error!(%account, %error, "a mail cannot be made");
                Outcome::Refused
            }
        };
        METRICS.mails.with_label_values(&[<&str>::from(outcome)]).inc();

        let attempts = notices.iter().map(|notice| notice.attempts).max().unwrap_or_default();
        let (now, failed) = (wall_time(), outcome == Outcome::Failed);
        let (sent_at, retry_at) =
            ((!failed).then_some(now), failed.then(|| now + retry_delay(attempts)));
        let mut changes =
            vec![Change::MailOutbox(MailOutboxChange::Unlock { key_hash, sent_at, retry_at })];
        if !failed {
            let refused = AddressChange::SetRefused(outcome == Outcome::Refused);
            changes.push(Change::Address(account, refused));
        }
        self.unsaved = Some(changes.into());
        self.save(app).await?;
        Ok(outcome)
    }

    async fn save(&mut self, app: &App) -> Result<(), StoreError> {
        if let Some(changes) = self.unsaved.clone() {
            app.store.commit_shared(changes).await?;
            self.unsaved = None;
        }
        Ok(())
    }
}

/// The mail for those of a group's notices that are to be sent now. It drops or postpones the rest.
async fn prepare_mail(
    app: &App,
    group: Group,
) -> Result<Option<(Draft, Vec<QueuedNotice>)>, StoreError> {
    let ((account, kind), read, now) = (group, app.store.read(), wall_time());
    // The notices come first. If the address changes after this, locking them fails.
    let notices = read.notices(group, now, now + BATCH_WINDOW).await?;
    let mailbox = read.mailbox(account).await?;
    let mailbox = mailbox.filter(|(settings, _)| relevance::is_wanted(kind, settings));
    let person = read.stored_account(account).await?.filter(|stored| !stored.banned);
    let recipient = mailbox.zip(person);
    let next_mail = read.last_mailed(group).await?.map(|last| last + interval(kind));
    let next_mail = next_mail.filter(|&next| next > now);
    let is_online = read.is_online(account).await?;

    let (mut due, mut changes) = (Vec::<(QueuedNotice, Item)>::new(), Vec::new());
    for notice in notices {
        let relevance = match recipient {
            Some(_) => relevance::judge(read, group, &notice, now).await,
            None => Ok(Relevance::Stale),
        };
        let due_at = match relevance {
            Ok(Relevance::Due(_)) if next_mail.is_some() => next_mail,
            Ok(Relevance::Due(item)) if is_online && !item.is_urgent => Some(now + BATCH_WINDOW),
            Ok(Relevance::Due(item)) => {
                due.push((notice, item));
                continue;
            }
            Ok(Relevance::Early(until)) => Some(until),
            Ok(Relevance::Stale) => None,
            Err(error) if error.is_database_failure() => return Err(error),
            // One damaged row must not hold up everyone's mail.
            Err(error) => {
                tracing::error!(about = notice.about, %error, "a notice is dropped");
                None
            }
        };
        changes.push(Change::MailOutbox(MailOutboxChange::Postpone { id: notice.id, due_at }));
    }
    if !changes.is_empty() {
        app.store.commit(changes).await?;
    }

    let Some(((settings, language), person)) = recipient else { return Ok(None) };
    let (notices, mut items): (Vec<_>, Vec<_>) = due.into_iter().unzip();
    items.sort_by_key(|item| item.time_left.unwrap_or(Millis::MAX));
    let draft = Draft {
        kind,
        name: person.account.name,
        address: settings.address.unwrap_or_default(),
        language: find_or_english(Some(&language)),
        items,
        key: secret::new_key(),
    };
    Ok((!notices.is_empty()).then_some((draft, notices)))
}

/// The least time between two mails of a kind to one account.
const fn interval(kind: MailKind) -> Millis {
    match kind {
        MailKind::Confirmation | MailKind::Reset => 0,
        MailKind::Clock | MailKind::Round => BATCH_WINDOW,
        MailKind::Turn | MailKind::Challenge => HOUR,
    }
}

/// From half a minute, doubling up to an hour.
fn retry_delay(earlier_attempts: u32) -> Millis {
    ((MINUTE / 2) << earlier_attempts.min(7)).min(HOUR)
}
