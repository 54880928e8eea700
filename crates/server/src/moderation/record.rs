//! Writing, reading and pruning the moderation record.

use twister_protocol::{Account, ModerationAct, ModerationActId, ModerationKind, ModerationQuery};

use super::places;
use crate::{
    accounts::sanctions,
    app::App,
    error::Result,
    store::{Change, ModerationChange, Place, ReportChange, StoreError},
    util::time::{DAY, Millis, wall_time},
};

const ACTS_KEPT: Millis = 365 * DAY;
const REPORTS_KEPT: Millis = 180 * DAY;

/// An act that has yet to be recorded.
pub(crate) struct RecordEntry {
    pub(super) act: ModerationAct,
    /// What is committed just before it.
    changes: Vec<Change>,
    /// For a ban: when a job withdraws its account.
    pub(super) withdraw_at: Option<Millis>,
}

impl RecordEntry {
    pub(crate) fn new(kind: ModerationKind, by: &Account, reason: Option<String>) -> Self {
        let act = ModerationAct::builder().id(ModerationActId::random()).created_at(wall_time());
        let act = act.kind(kind).moderator(by.clone()).maybe_reason(reason).in_force(false);
        Self {
            act: act.by_administrator(by.administrator).build(),
            changes: Vec::new(),
            withdraw_at: None,
        }
    }

    pub(crate) fn about(mut self, account: Option<Account>) -> Self {
        self.act.account = account;
        self
    }

    pub(crate) const fn at(mut self, place: Option<Place>) -> Self {
        match place {
            Some(Place::Table(id)) => self.act.table = Some(id),
            Some(Place::Lobby(id)) => self.act.lobby = Some(id),
            Some(Place::Tournament(id)) => self.act.tournament = Some(id),
            None => {}
        }
        self
    }

    pub(crate) fn deleting(mut self, text: String) -> Self {
        self.act.deleted_text = Some(text);
        self
    }

    /// Puts it among its account's sanctions, until it ends or has been read.
    pub(super) const fn in_force(mut self) -> Self {
        self.act.in_force = self.act.account.is_some();
        self
    }

    pub(crate) fn with(mut self, change: Change) -> Self {
        self.changes.push(change);
        self
    }

    pub(crate) async fn commit(self, app: &App) -> Result<ModerationAct, StoreError> {
        let Self { act, mut changes, withdraw_at } = self;
        changes.push(Change::Moderation(ModerationChange::Record(Box::new(act.clone()))));
        if withdraw_at.is_some() {
            changes.push(Change::Moderation(ModerationChange::WithdrawAt(act.id, withdraw_at)));
        }
        app.store.commit(changes).await?;
        let [moderator, account] = [&act.moderator, &act.account].map(Option::as_ref);
        if let Some(moderator) = moderator.filter(|moderator| moderator.administrator) {
            let (administrator, kind, act) = (moderator.id, act.kind, act.id);
            tracing::info!(%administrator, %kind, %act, "an administrator acted");
            // Anyone can be a host, and must not reach any account's screen that way.
            account.inspect(|account| sanctions::announce(app, account.id));
        }
        Ok(act)
    }
}

/// A page of the record, as `reader` may see it.
pub(crate) async fn list(
    app: &App,
    reader: &Account,
    page: &ModerationQuery,
) -> Result<Vec<ModerationAct>> {
    let place = places::at_most_one(page.table, page.lobby, page.tournament)?;
    places::authorise(app, reader, place).await?;
    let mut acts = app.store.read().moderation_acts(page, place).await?;
    acts.iter_mut().for_each(|act| redact(act, reader));
    Ok(acts)
}

/// A deleted line may be from a channel that a host cannot hear, and an administrator's reason may
/// quote it. An administrator who was named would be pestered.
pub(super) fn redact(act: &mut ModerationAct, reader: &Account) {
    if reader.administrator {
        return;
    }
    act.deleted_text = None;
    if act.by_administrator {
        act.moderator = None;
        act.reason.take_if(|_| act.kind != ModerationKind::Close);
    }
}

/// Deletes old acts and reports.
pub(crate) async fn prune(app: &App) -> Result<(), StoreError> {
    let acts = Change::Moderation(ModerationChange::Prune(wall_time() - ACTS_KEPT));
    let reports = Change::Report(ReportChange::Prune(wall_time() - REPORTS_KEPT));
    app.store.commit(vec![acts, reports]).await
}
