//! What organisers tell their entrants. It is stored beside the tournament, and changes no version.

use twister_protocol::{
    Account, AccountId, Announcement, AnnouncementId, Entrant, EntrantStatus, ServerMessage,
    TournamentId, TournamentInfo,
};
use twister_text::text;

use super::read::info;
use crate::{
    accounts::permissions,
    app::App,
    error::{Result, request_error},
    pubsub::{Topic, frame::Frame},
    store::{AnnouncementChange, Change, Place},
    util::{
        text::line,
        time::{DAY, Millis, wall_time},
    },
};

const MAX_ANNOUNCEMENTS: usize = 100;
/// For how long an entrant who has been away is still shown one.
const RECENT: Millis = 14 * DAY;
/// A repeat within this time is taken for a double click.
const REPEAT: Millis = 60_000;

pub(crate) async fn post(app: &App, id: TournamentId, by: &Account, text: &str) -> Result<()> {
    let event = info(app, id).await?;
    event.check_organiser(by.id)?;
    permissions::may_chat(app, by, [Some(Place::Tournament(id)), None, None]).await?;
    let text = line(text!("an-announcement"), text, 1..=500)?;
    let _permit = app.saves.acquire(by.id).await;
    let (earlier, now) = (app.store.read().announcements(id).await?, wall_time());
    let latest = earlier.first();
    if latest.is_some_and(|latest| latest.text == text && now < latest.at + REPEAT) {
        return Ok(());
    }
    if earlier.len() >= MAX_ANNOUNCEMENTS {
        return Err(request_error!(LimitReached, "announcement-limit", most = MAX_ANNOUNCEMENTS));
    }
    // Their order holds even if the nodes' clocks differ.
    let at = latest.map_or(now, |latest| now.max(latest.at + 1));
    let post = AnnouncementChange::Post { id: AnnouncementId::random(), author: by.id, at, text };
    commit(app, &event, post).await
}

/// An administrator may do this too. Returns the announcement, unless it had gone already.
pub(crate) async fn delete(
    app: &App,
    id: TournamentId,
    by: &Account,
    announcement: AnnouncementId,
) -> Result<Option<Announcement>> {
    let event = info(app, id).await?;
    if !by.administrator {
        event.check_organiser(by.id)?;
    }
    let all = app.store.read().announcements(id).await?;
    let Some(found) = all.into_iter().find(|it| it.id == announcement) else { return Ok(None) };
    commit(app, &event, AnnouncementChange::Delete(announcement)).await?;
    Ok(Some(found))
}

/// All of a tournament's, the newest first.
pub(crate) async fn list(
    app: &App,
    id: TournamentId,
    reader: Option<AccountId>,
) -> Result<Vec<Announcement>> {
    info(app, id).await?;
    unless_blocked(app, reader, app.store.read().announcements(id).await?).await
}

/// The recent ones of the tournaments that `account` is still in, the newest first.
pub(crate) async fn recent_for(app: &App, account: AccountId) -> Result<Vec<Announcement>> {
    let mut recent = app.store.read().announcements_for(account, wall_time() - RECENT).await?;
    let mut tournaments = Vec::from_iter(recent.iter().map(|it| it.tournament));
    tournaments.sort();
    tournaments.dedup();
    for id in tournaments {
        if !audience(&*info(app, id).await?).any(|member| member == account) {
            recent.retain(|announcement| announcement.tournament != id);
        }
    }
    unless_blocked(app, Some(account), recent).await
}

async fn unless_blocked(
    app: &App,
    reader: Option<AccountId>,
    mut announcements: Vec<Announcement>,
) -> Result<Vec<Announcement>> {
    if let Some(reader) = reader.filter(|_| !announcements.is_empty()) {
        let blocked = app.store.read().blocked_ids(reader).await?;
        announcements.retain(|announcement| !blocked.contains(&announcement.by.id));
    }
    Ok(announcements)
}

async fn commit(app: &App, event: &TournamentInfo, change: AnnouncementChange) -> Result<()> {
    app.store.commit(vec![Change::Announcement(event.id, change)]).await?;
    let notice = Frame::from(ServerMessage::AnnouncementsChanged { tournament: event.id });
    for topic in audience(event).map(Topic::Account).chain([Topic::Tournament(event.id)]) {
        app.pubsub.publish(topic, notice.clone());
    }
    Ok(())
}

/// Withdrawing is how an entrant stops hearing from the organisers.
fn audience(event: &TournamentInfo) -> impl Iterator<Item = AccountId> {
    let is_in =
        |it: &&Entrant| matches!(it.status, EntrantStatus::Registered | EntrantStatus::Active);
    let members = event.entrants.iter().filter(is_in).flat_map(|entrant| &entrant.members);
    members.filter_map(|member| member.account)
}
