//! Who may use a lobby.

use twister_protocol::{AccountId, LobbyId};

use crate::{
    app::App,
    error::{RequestError, Result, request_error},
    store::{Lobby, LobbyMembership, TableMeta},
};

/// The lobby, if `account` may read and use it: a public one admits all who were not removed.
pub(crate) async fn admit(app: &App, id: LobbyId, account: Option<AccountId>) -> Result<Lobby> {
    let (lobby, membership) = find_open(app, id, account).await?;
    if lobby.private && membership == LobbyMembership::NonMember {
        return Err(request_error!(NotInvited, "lobby-private"));
    }
    Ok(lobby)
}

pub(crate) async fn admit_host(app: &App, id: LobbyId, host: AccountId) -> Result<Lobby> {
    let lobby = admit(app, id, Some(host)).await?;
    if lobby.host.id != host {
        return Err(request_error!(NotHost, "lobby-not-host"));
    }
    Ok(lobby)
}

/// Refuses a seat at a lobby's table to someone whom the lobby does not admit.
pub(crate) async fn admit_to_table(app: &App, meta: &TableMeta, account: AccountId) -> Result<()> {
    match meta.lobby {
        Some(lobby) if meta.seat_of(account).is_none() => {
            admit(app, lobby, Some(account)).await.map(drop)
        }
        _ => Ok(()),
    }
}

/// Refuses a game against someone whom the lobby does not admit, without telling why it does not.
pub(crate) async fn admit_opponent(
    app: &App,
    id: LobbyId,
    (account, name): (AccountId, &str),
) -> Result<()> {
    match admit(app, id, Some(account)).await {
        Err(error) if !error.retryable => Err(request_error!(NotInvited, "lobby-not-member", name)),
        admitted => admitted.map(drop),
    }
}

/// A rematch is a new table in the lobby, which must still admit every player. Whatever else is
/// wrong with the offer is for the table to say.
pub(crate) async fn admit_to_rematch(
    app: &App,
    meta: &TableMeta,
    account: Option<AccountId>,
) -> Result<()> {
    let is_seated = account.is_some_and(|account| meta.seat_of(account).is_some());
    let is_agreed = meta.rematch.is_some();
    let Some(lobby) = meta.lobby.filter(|_| is_seated && !is_agreed) else { return Ok(()) };
    admit(app, lobby, account).await?;
    for player in meta.players.iter().flatten() {
        if let Some(other) = player.account.filter(|&other| Some(other) != account) {
            admit_opponent(app, lobby, (other, &player.name)).await?;
        }
    }
    Ok(())
}

/// Hides a table from those removed from its lobby, and from non-members of a private one, unless
/// they have a seat there. It applies after the lobby has closed too.
pub(crate) async fn admit_spectator(
    app: &App,
    meta: &TableMeta,
    account: Option<AccountId>,
) -> Result<()> {
    let is_seated = account.is_some_and(|account| meta.seat_of(account).is_some());
    let Some(lobby) = meta.lobby.filter(|_| !is_seated) else { return Ok(()) };
    match membership(app, lobby, account).await? {
        LobbyMembership::Removed => Err(removed()),
        LobbyMembership::NonMember if meta.private && account != Some(meta.host) => {
            Err(request_error!(NotInvited, "lobby-private-game"))
        }
        _ => Ok(()),
    }
}

/// An open lobby and the account's membership of it. Refuses an account that was removed.
pub(super) async fn find_open(
    app: &App,
    id: LobbyId,
    account: Option<AccountId>,
) -> Result<(Lobby, LobbyMembership)> {
    let lobby = find(app, id).await?;
    if lobby.closed {
        return Err(request_error!(UnknownLobby, "lobby-closed"));
    }
    let membership = membership(app, id, account).await?;
    if membership == LobbyMembership::Removed { Err(removed()) } else { Ok((lobby, membership)) }
}

pub(crate) async fn find(app: &App, id: LobbyId) -> Result<Lobby> {
    let lobby = app.store.read().lobby(id).await?;
    lobby.ok_or_else(|| request_error!(UnknownLobby, "lobby-unknown"))
}

async fn membership(app: &App, id: LobbyId, who: Option<AccountId>) -> Result<LobbyMembership> {
    let Some(account) = who else { return Ok(LobbyMembership::NonMember) };
    Ok(app.store.read().lobby_membership(id, account).await?)
}

fn removed() -> RequestError {
    request_error!(Removed, "lobby-removed")
}
