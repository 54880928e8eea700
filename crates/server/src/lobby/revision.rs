//! A host's changes to a lobby, as a compare-and-swap on its revision.

use twister_protocol::{AccountId, LobbyId};

use super::{
    access::{admit_host, find_open},
    defaults::info,
};
use crate::{
    app::App,
    error::{Result, request_error},
    pubsub::Topic,
    store::{Change, Lobby, LobbyChange, StoreError},
};

const ATTEMPTS: usize = 10;

/// Stores the lobby that `amend` makes, with the other changes that it asks for, and tells those
/// who follow it. If the lobby changes meanwhile, `amend` is given the new one.
pub(super) async fn revise<Amended>(
    app: &App,
    id: LobbyId,
    host: AccountId,
    amend: impl Fn(Lobby) -> Amended,
) -> Result<Lobby>
where
    Amended: Future<Output = Result<(Lobby, Vec<LobbyChange>)>>,
{
    app.limiters.lobby_change(host)?;
    revise_any(app, id, Some(host), amend).await
}

/// The same, which without a `host` does not check who asks.
pub(super) async fn revise_any<Amended>(
    app: &App,
    id: LobbyId,
    host: Option<AccountId>,
    amend: impl Fn(Lobby) -> Amended,
) -> Result<Lobby>
where
    Amended: Future<Output = Result<(Lobby, Vec<LobbyChange>)>>,
{
    for _ in 0..ATTEMPTS {
        let lobby = match host {
            Some(host) => admit_host(app, id, host).await?,
            None => find_open(app, id, None).await?.0,
        };
        let (mut lobby, others) = amend(lobby).await?;
        lobby.revision += 1;
        let changes = [LobbyChange::revise(&lobby)?].into_iter().chain(others);
        match app.store.commit(changes.map(|change| Change::Lobby(id, change)).collect()).await {
            Err(StoreError::Conflict) => continue,
            committed => committed?,
        }
        app.pubsub.publish(Topic::Lobby(id), info(app, &lobby).await?.frame());
        return Ok(lobby);
    }
    Err(request_error!(Unavailable, "lobby-busy"))
}
