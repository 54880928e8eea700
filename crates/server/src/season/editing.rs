//! Founding and changing a season. Two nodes may each let the last one past a limit, which is
//! bounded enough.

use twister_protocol::{
    Account, AccountId, ModerationKind, SeasonId, SeasonSummary, SeasonTerms, TournamentId,
};
use twister_text::text;

use super::read::{find, unknown_season};
use crate::{
    accounts::permissions,
    app::App,
    error::{Result, request_error},
    moderation::{RecordEntry, checked_reason},
    store::{Change, OnConflict, SeasonChange},
    tournament,
    util::{text::line, time::wall_time},
};

const MAX_FOUNDED: usize = 100;
const MAX_EVENTS: usize = 64;
const MAX_PLACES: usize = 512;

pub(crate) async fn create(app: &App, by: &Account, terms: SeasonTerms) -> Result<SeasonId> {
    permissions::may_open(app, by, terms.private).await?;
    let (founder, terms) = (by.id, checked(terms)?);
    let _permit = app.saves.acquire(founder).await;
    if app.store.read().seasons_founded(founder).await?.len() >= MAX_FOUNDED {
        return Err(request_error!(LimitReached, "season-limit", most = MAX_FOUNDED));
    }
    let id = SeasonId::random();
    commit(app, id, SeasonChange::Add { founder, terms, at: wall_time() }).await?;
    Ok(id)
}

pub(crate) async fn change_terms(
    app: &App,
    id: SeasonId,
    by: &Account,
    terms: SeasonTerms,
) -> Result<()> {
    let season = find(app, id).await?;
    check_founder(&season, by.id)?;
    if season.terms.private {
        permissions::may_open(app, by, terms.private).await?;
    }
    commit(app, id, SeasonChange::SetTerms(checked(terms)?)).await
}

/// Its tournaments stay. An administrator may do this too, with a `reason` for the record.
pub(crate) async fn delete(
    app: &App,
    id: SeasonId,
    by: &Account,
    reason: &str,
) -> Result<SeasonSummary> {
    let season = find(app, id).await?;
    if by.administrator && season.founder.id != by.id {
        let entry =
            RecordEntry::new(ModerationKind::DeleteSeason, by, Some(checked_reason(reason)?));
        // A deleted founder is left out, like the rest of their record.
        let entry = entry.about(app.store.read().account_by_id(season.founder.id).await?);
        let entry = entry.deleting(season.terms.name.clone());
        entry.with(Change::Season(id, SeasonChange::Delete)).commit(app).await?;
    } else {
        check_founder(&season, by.id)?;
        commit(app, id, SeasonChange::Delete).await?;
    }
    Ok(season)
}

/// The season's founder must be an organiser of the event.
pub(crate) async fn add_event(
    app: &App,
    id: SeasonId,
    by: AccountId,
    event: TournamentId,
) -> Result<()> {
    check_founder(&find(app, id).await?, by)?;
    tournament::info(app, event).await?.check_organiser(by)?;
    let _permit = app.saves.acquire(by).await;
    let events = app.store.read().season_events(id).await?;
    if events.iter().filter(|(other, _)| *other != event).count() >= MAX_EVENTS {
        return Err(request_error!(LimitReached, "season-event-limit", most = MAX_EVENTS));
    }
    commit(app, id, SeasonChange::AddEvent(event)).await
}

/// For the season's founder, or an organiser of the event.
pub(crate) async fn remove_event(
    app: &App,
    id: SeasonId,
    by: AccountId,
    event: TournamentId,
) -> Result<()> {
    if find(app, id).await?.founder.id != by {
        tournament::info(app, event).await?.check_organiser(by)?;
    }
    commit(app, id, SeasonChange::RemoveEvent(event)).await
}

fn check_founder(season: &SeasonSummary, account: AccountId) -> Result<()> {
    let refusal = || request_error!(NotOrganiser, "season-founder-only");
    (season.founder.id == account).then_some(()).ok_or_else(refusal)
}

fn checked(mut terms: SeasonTerms) -> Result<SeasonTerms> {
    terms.name = line(text!("a-season-name"), &terms.name, 1..=80)?;
    if !(1..=MAX_PLACES).contains(&terms.points.len()) {
        return Err(request_error!(BadRequest, "season-places", most = MAX_PLACES));
    }
    if let Some(index) = terms.points.windows(2).position(|pair| pair[0] < pair[1]) {
        return Err(request_error!(BadRequest, "season-points-rise", place = index + 2));
    }
    if terms.best.is_some_and(|best| !(1..=MAX_EVENTS).contains(&(best as usize))) {
        return Err(request_error!(BadRequest, "season-best", most = MAX_EVENTS));
    }
    Ok(terms)
}

async fn commit(app: &App, id: SeasonId, change: SeasonChange) -> Result<()> {
    app.store.commit(vec![Change::Season(id, change)]).await.refuse_conflict(unknown_season)
}
