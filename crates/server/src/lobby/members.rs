//! Joining, leaving, and being removed by the host.

use sha2::{Digest, Sha256};
use twister_protocol::{Account, AccountId, LobbyId};

use super::access::{admit, admit_host, find_open};
use crate::{
    accounts,
    app::App,
    error::{Result, request_error},
    store::{Change, Lobby, LobbyChange, LobbyMembership},
};

/// Joining twice does no harm, and a member needs no key.
pub(crate) async fn join(
    app: &App,
    id: LobbyId,
    account: AccountId,
    key: Option<&str>,
) -> Result<Lobby> {
    let (lobby, membership) = find_open(app, id, Some(account)).await?;
    if membership == LobbyMembership::Member {
        return Ok(lobby);
    }
    match key {
        _ if !lobby.private => {}
        None => return admit(app, id, Some(account)).await,
        // Digests are compared, so that the time taken tells nothing about the key.
        Some(key) if Sha256::digest(key) == Sha256::digest(&lobby.settings.key) => {}
        Some(_) => return Err(request_error!(NotInvited, "lobby-old-invitation")),
    }
    app.store.commit(vec![Change::Lobby(id, LobbyChange::Join(account))]).await?;
    Ok(lobby)
}

pub(crate) async fn leave(app: &App, id: LobbyId, account: AccountId) -> Result<Lobby> {
    let lobby = admit(app, id, Some(account)).await?;
    if lobby.host.id == account {
        return Err(request_error!(BadRequest, "lobby-host-leaves"));
    }
    app.store.commit(vec![Change::Lobby(id, LobbyChange::Leave(account))]).await?;
    if lobby.private {
        app.pubsub.force_reconnect(account);
    }
    Ok(lobby)
}

/// Their games that have started go on. If this fails halfway, doing it again does the rest.
pub(crate) async fn remove(
    app: &App,
    id: LobbyId,
    host: AccountId,
    account: AccountId,
) -> Result<Account> {
    admit_host(app, id, host).await?;
    if account == host {
        return Err(request_error!(BadRequest, "lobby-host-removed"));
    }
    let removed = accounts::by_id(&app.store, account).await?;
    let was = app.store.read().lobby_membership(id, account).await?;
    app.store.commit(vec![Change::Lobby(id, LobbyChange::Remove(account))]).await?;
    // Anyone can host a lobby, so removal must not be a way to disconnect any account again and
    // again.
    if was == LobbyMembership::Member {
        app.pubsub.force_reconnect(account);
    } else {
        app.pubsub.force_follower_to_reconnect(id, account);
    }
    let waiting = app.store.read().open_tables_in(id, account).await?;
    for &table in &waiting {
        app.tables.vacate(table, account).await?;
    }
    // A socket that came back while it still had its seat would watch on without one.
    if was == LobbyMembership::Member && !waiting.is_empty() {
        app.pubsub.force_reconnect(account);
    }
    Ok(removed)
}

/// Makes a removed account a non-member again. It still needs the link to join a private lobby.
pub(crate) async fn readmit(
    app: &App,
    id: LobbyId,
    host: AccountId,
    account: AccountId,
) -> Result<Account> {
    admit_host(app, id, host).await?;
    let readmitted = accounts::by_id(&app.store, account).await?;
    app.store.commit(vec![Change::Lobby(id, LobbyChange::Readmit(account))]).await?;
    Ok(readmitted)
}
