//! What becomes of a banned or deleted account's seasons.

use twister_protocol::{Account, AccountId, SeasonId};

use crate::{
    app::App,
    error::Result,
    store::{Change, SeasonChange},
    tournament,
    util::name_replacer::remove_from_title,
};

/// A season that nobody takes over stays, and is not listed. `administrator` is the one who bans.
pub(crate) async fn hand_over(
    app: &App,
    founder: AccountId,
    administrator: Option<AccountId>,
) -> Result<()> {
    for id in app.store.read().seasons_founded(founder).await? {
        let Some(mut season) = app.store.read().season(id).await? else { continue };
        let Some(successor) = successor(app, id, administrator).await? else { continue };
        remove_from_title(&mut season.terms.name, &season.founder.name);
        let changes = [SeasonChange::SetFounder(successor), SeasonChange::SetTerms(season.terms)];
        app.store.commit(changes.map(|change| Change::Season(id, change)).into()).await?;
    }
    Ok(())
}

/// An organiser of the latest event, or else the administrator if others have entered any. A founder
/// gets the links to the private events, so an organiser must have those already.
async fn successor(
    app: &App,
    id: SeasonId,
    administrator: Option<AccountId>,
) -> Result<Option<AccountId>> {
    let mut events = Vec::new();
    for (event, _) in app.store.read().season_events(id).await? {
        events.push(tournament::info(app, event).await?);
    }
    let Some(latest) = events.last() else { return Ok(None) };
    let has_links = |organiser: &&Account| {
        events.iter().all(|event| !event.is_private || event.check_organiser(organiser.id).is_ok())
    };
    let organisers = Vec::from_iter(latest.organisers.iter().filter(has_links).map(|it| it.id));
    if let Some(organiser) = first_remaining(app, organisers).await? {
        return Ok(Some(organiser));
    }
    let mut entrants = Vec::new();
    for entrant in events.iter().flat_map(|event| &event.entrants) {
        entrants.extend(entrant.members.iter().filter_map(|member| member.account));
    }
    Ok(first_remaining(app, entrants).await?.and(administrator))
}

async fn first_remaining(app: &App, accounts: Vec<AccountId>) -> Result<Option<AccountId>> {
    let departed = app.store.read().banned_or_deleted_among(&accounts).await?;
    Ok(accounts.into_iter().find(|account| !departed.contains(account)))
}
