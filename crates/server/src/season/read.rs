//! A season's events and standings, as one reader may see them.

use std::sync::Arc;

use twister_protocol::{
    AccountId, SeasonEvent, SeasonId, SeasonInfo, SeasonResult, SeasonStanding, SeasonSummary,
    SeasonTerms, TournamentId,
};
use twister_tournament::SeasonScoring;

use super::competitors::competitors;
use crate::{
    app::App,
    error::{RequestError, Result, request_error},
    store::StoreError,
    tournament::{self, ShownTournament},
    util::workers,
};

/// A season as its founder sees it, and the versions of the tournaments that it was made from.
pub(crate) struct CachedSeason {
    info: SeasonInfo,
    versions: Vec<(TournamentId, i64)>,
}

pub(super) fn unknown_season() -> RequestError {
    request_error!(UnknownSeason, "season-unknown")
}

pub(super) async fn find(app: &App, id: SeasonId) -> Result<SeasonSummary> {
    app.store.read().season(id).await?.ok_or_else(unknown_season)
}

pub(crate) async fn info(app: &App, id: SeasonId, reader: Option<AccountId>) -> Result<SeasonInfo> {
    let mut info = current(app, id).await?.info.clone();
    let own = match reader {
        Some(reader) if reader == info.season.founder.id => return Ok(info),
        Some(reader) => app.store.read().season_events_of(id, reader).await?,
        None => Vec::new(),
    };
    // A private tournament's id is the key to it.
    for event in info.events.iter_mut().filter(|event| event.private) {
        event.id.take_if(|id| !own.contains(id));
    }
    Ok(info)
}

/// Worked out again only when the season or one of its tournaments has changed.
async fn current(app: &App, id: SeasonId) -> Result<Arc<CachedSeason>> {
    let (season, versions) = (find(app, id).await?, app.store.read().season_events(id).await?);
    let is_current = |it: &Arc<CachedSeason>| it.info.season == season && it.versions == versions;
    if let Some(cached) = app.seasons.get(&id).filter(is_current) {
        return Ok(cached);
    }
    let mut events = Vec::new();
    for &(event, _) in &versions {
        events.push(tournament::info(app, event).await?);
    }
    let info = workers::TOURNAMENTS.run(move || {
        SeasonInfo::builder()
            .events(events.iter().map(|event| listed(event)).collect())
            .standings(standings(&season.terms, &events))
            .season(season)
            .build()
    });
    let cached = Arc::new(CachedSeason { info: info.await.map_err(StoreError::record)?, versions });
    app.seasons.insert(id, Arc::clone(&cached));
    Ok(cached)
}

fn listed(event: &ShownTournament) -> SeasonEvent {
    SeasonEvent::builder()
        .id(event.id)
        .name(event.terms.name.clone())
        .status(event.status)
        .called_off(event.called_off)
        .private(event.is_private)
        .build()
}

fn standings(terms: &SeasonTerms, events: &[Arc<ShownTournament>]) -> Vec<SeasonStanding> {
    let competitors = competitors(events);
    let places = competitors.iter().map(|placings| placings.iter().map(|it| it.place).collect());
    let scoring = SeasonScoring { points: &terms.points, best: terms.best.map(|n| n as usize) };
    let lines = scoring.standings(&Vec::from_iter(places)).into_iter().filter_map(|line| {
        let placings = &competitors[line.competitor];
        let results = placings.iter().zip(line.results).map(|(placing, result)| {
            SeasonResult::builder()
                .event(placing.event as u32)
                .place(result.place as u32)
                .points(result.points)
                .counts(result.counts)
                .build()
        });
        let latest = placings.last()?.entrant;
        let standing = SeasonStanding::builder()
            .place(line.place as u32)
            .name(latest.name.clone())
            .members(latest.members.clone())
            .points(line.points as u32)
            .results(results.collect());
        Some(standing.build())
    });
    lines.collect()
}
