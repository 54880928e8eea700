//! Opening, changing and closing a lobby.

use twister_protocol::{Account, AccountId, GameTerms, LobbyEdit, LobbyId, NewLobby};
use twister_rules::Library;
use twister_text::text;

use super::{files::content_of, revision::revise};
use crate::{
    accounts::permissions,
    app::App,
    error::{Result, request_error},
    store::{Change, Lobby, LobbyChange, LobbySettings},
    table,
    util::{text, time::wall_time},
};

const LONGEST_NAME: usize = 60;
const LOBBIES_PER_HOST: i64 = 20;

pub(crate) async fn create(app: &App, host: Account, new: NewLobby) -> Result<Lobby> {
    permissions::may_open(app, &host, new.private).await?;
    let name = checked_name(&new.name)?;
    check_defaults(&app.library, &host, &new.defaults)?;
    if app.store.read().lobbies_hosted(host.id).await? >= LOBBIES_PER_HOST {
        return Err(request_error!(LimitReached, "lobby-limit", most = LOBBIES_PER_HOST));
    }
    let lobby = Lobby {
        id: LobbyId::random(),
        host,
        private: new.private,
        closed: false,
        created_at: wall_time(),
        revision: 0,
        present: 0,
        settings: LobbySettings { name, defaults: new.defaults, key: fresh_key() },
    };
    let changes = [LobbyChange::create(&lobby)?, LobbyChange::Join(lobby.host.id)];
    app.store.commit(changes.map(|change| Change::Lobby(lobby.id, change)).into()).await?;
    Ok(lobby)
}

pub(crate) async fn edit(
    app: &App,
    id: LobbyId,
    host: AccountId,
    edit: &LobbyEdit,
) -> Result<Lobby> {
    revise(app, id, host, |mut lobby| async move {
        if let Some(name) = &edit.name {
            lobby.settings.name = checked_name(name)?;
        }
        if let Some(defaults) = &edit.defaults {
            check_defaults(&content_of(app, &lobby).await?.library, &lobby.host, defaults)?;
            lobby.settings.defaults = defaults.clone();
        }
        Ok((lobby, Vec::new()))
    })
    .await
}

/// The old link stops working, and those who came by it stay.
pub(crate) async fn renew_invitation(app: &App, id: LobbyId, host: AccountId) -> Result<Lobby> {
    revise(app, id, host, |mut lobby| async move {
        lobby.settings.key = fresh_key();
        Ok((lobby, Vec::new()))
    })
    .await
}

/// Games that have started go on to their end.
pub(crate) async fn close(app: &App, id: LobbyId, host: AccountId) -> Result<Lobby> {
    revise(app, id, host, |lobby| async move { Ok((Lobby { closed: true, ..lobby }, Vec::new())) })
        .await
}

fn checked_name(name: &str) -> Result<String> {
    text::line(text!("a-lobby-name"), name, 1..=LONGEST_NAME)
}

fn check_defaults(library: &Library, host: &Account, terms: &GameTerms) -> Result<()> {
    table::prepare_table(library, host, terms.clone().into()).map(drop)
}

fn fresh_key() -> String {
    hex::encode(rand::random::<[u8; 16]>())
}
