//! Who may use a lobby.

use twister_protocol::{AccountId, ApiError, ErrorCode, LobbyId};

use crate::{
    app::App,
    record::Sheet,
    store::{Lobby, Standing},
};

/// The lobby, if `account` may read and use it: a public one admits all who were not removed.
pub(crate) async fn admit(
    app: &App,
    id: LobbyId,
    account: Option<AccountId>,
) -> Result<Lobby, ApiError> {
    let (lobby, standing) = knock(app, id, account).await?;
    if lobby.private && standing == Standing::Stranger {
        let cause = "This lobby is by invitation. Ask its host for the link.";
        return Err(ErrorCode::NotInvited.because(cause));
    }
    Ok(lobby)
}

pub(crate) async fn admit_host(app: &App, id: LobbyId, host: AccountId) -> Result<Lobby, ApiError> {
    let lobby = admit(app, id, Some(host)).await?;
    if lobby.host.id != host {
        return Err(ErrorCode::NotHost.because("Only the lobby's host may do that."));
    }
    Ok(lobby)
}

/// Refuses a seat at a lobby's table to someone whom the lobby does not admit.
pub(crate) async fn admit_to_table(
    app: &App,
    sheet: &Sheet,
    account: AccountId,
) -> Result<(), ApiError> {
    match sheet.lobby {
        Some(lobby) if sheet.seat_of(account).is_none() => {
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
) -> Result<(), ApiError> {
    match admit(app, id, Some(account)).await {
        Err(error) if !error.retryable => {
            Err(ErrorCode::NotInvited.because(format!("{name} is not in this lobby.")))
        }
        admitted => admitted.map(drop),
    }
}

/// A rematch is a new table in the lobby, which must still admit every player. Whatever else is
/// wrong with the offer is for the table to say.
pub(crate) async fn admit_to_rematch(
    app: &App,
    sheet: &Sheet,
    account: Option<AccountId>,
) -> Result<(), ApiError> {
    let is_seated = account.is_some_and(|account| sheet.seat_of(account).is_some());
    let is_agreed = sheet.rematch.is_some();
    let Some(lobby) = sheet.lobby.filter(|_| is_seated && !is_agreed) else { return Ok(()) };
    admit(app, lobby, account).await?;
    for player in sheet.players.iter().flatten() {
        if let Some(other) = player.account.filter(|&other| Some(other) != account) {
            admit_opponent(app, lobby, (other, &player.name)).await?;
        }
    }
    Ok(())
}

/// Refuses a look at a table to someone removed from its lobby, unless they have a seat there.
pub(crate) async fn bar_the_removed(
    app: &App,
    sheet: &Sheet,
    account: Option<AccountId>,
) -> Result<(), ApiError> {
    if let (Some(lobby), Some(account)) = (sheet.lobby, account)
        && sheet.seat_of(account).is_none()
        && app.store.read().lobby_standing(lobby, account).await? == Standing::Removed
    {
        return Err(removed());
    }
    Ok(())
}

/// An open lobby, and how someone stands with it who was not removed.
pub(super) async fn knock(
    app: &App,
    id: LobbyId,
    account: Option<AccountId>,
) -> Result<(Lobby, Standing), ApiError> {
    let lobby = find(app, id).await?;
    if lobby.closed {
        return Err(ErrorCode::UnknownLobby.because("The host has closed this lobby."));
    }
    let standing = match account {
        Some(account) => app.store.read().lobby_standing(id, account).await?,
        None => Standing::Stranger,
    };
    if standing == Standing::Removed { Err(removed()) } else { Ok((lobby, standing)) }
}

pub(super) async fn find(app: &App, id: LobbyId) -> Result<Lobby, ApiError> {
    let lobby = app.store.read().lobby(id).await?;
    lobby.ok_or_else(|| ErrorCode::UnknownLobby.because("There is no such lobby."))
}

fn removed() -> ApiError {
    ErrorCode::Removed.because("The host has removed you from this lobby.")
}
