//! Who moderates a table, a lobby or a tournament, and how an administrator closes one.

use twister_protocol::{Account, AccountId, LobbyId, Status, TableId, TournamentId};

use crate::{
    accounts::check_administrator,
    app::App,
    error::{Result, request_error},
    lobby,
    store::{Place, TableMeta},
    table::{self, TableCall},
    tournament::{self, Requester, TournamentEditor},
};

pub(super) fn at_most_one(
    table: Option<TableId>,
    lobby: Option<LobbyId>,
    tournament: Option<TournamentId>,
) -> Result<Option<Place>> {
    let named =
        [table.map(Place::Table), lobby.map(Place::Lobby), tournament.map(Place::Tournament)];
    let mut named = named.into_iter().flatten();
    match (named.next(), named.next()) {
        (place, None) => Ok(place),
        _ => Err(request_error!(BadRequest, "moderation-one-place")),
    }
}

/// Refuses all but administrators and the place's own moderators.
pub(super) async fn authorise(app: &App, by: &Account, place: Option<Place>) -> Result<()> {
    let Some(place) = place else { return check_administrator(by) };
    if moderators(app, place).await?.contains(&by.id) || by.administrator {
        return Ok(());
    }
    Err(request_error!(Forbidden, "moderation-not-yours"))
}

/// A table is also moderated by its lobby's host and its tournament's organisers.
async fn moderators(app: &App, place: Place) -> Result<Vec<AccountId>> {
    let (table_host, lobby, tournament) = match place {
        Place::Table(id) => {
            let TableMeta { host, lobby, fixture, .. } =
                table::stored(app.store.read(), id).await?.meta;
            (fixture.is_none().then_some(host), lobby, fixture.map(|fixture| fixture.tournament))
        }
        Place::Lobby(id) => (None, Some(id), None),
        Place::Tournament(id) => (None, None, Some(id)),
    };
    let mut moderators = Vec::from_iter(table_host);
    if let Some(id) = lobby {
        moderators.push(lobby::find(app, id).await?.host.id);
    }
    if let Some(id) = tournament {
        moderators.extend(tournament::info(app, id).await?.organisers.iter().map(|it| it.id));
    }
    Ok(moderators)
}

/// Returns whose place it was. A game is no one player's.
pub(super) async fn close(
    app: &App,
    by: &Account,
    place: Place,
    reason: String,
) -> Result<Option<Account>> {
    match place {
        Place::Table(id) => {
            let was_open = table::stored(app.store.read(), id).await?.meta.status == Status::Open;
            let host = app.tables.ask(id, TableCall::Abort).await?.host;
            Ok(app.store.read().account_by_id(host).await?.filter(|_| was_open))
        }
        Place::Lobby(id) => Ok(Some(lobby::close_any(app, id).await?.host)),
        Place::Tournament(id) => {
            let by = Requester { account: by.clone(), seen: None };
            let call_off = move |editor: &mut TournamentEditor| {
                editor.call_off(&editor.authorise_with_administrators(&by)?, Some(&reason))
            };
            tournament::change(app, id, call_off).await?;
            Ok(tournament::info(app, id).await?.organisers.first().cloned())
        }
    }
}
