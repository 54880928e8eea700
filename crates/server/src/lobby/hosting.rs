//! Opening, changing and closing a lobby.

use twister_protocol::{Account, AccountId, GameTerms, LobbyEdit, LobbyId, MemberQuery, NewLobby};
use twister_rules::Library;
use twister_text::text;

use super::{
    files::content_of,
    revision::{revise, revise_any},
};
use crate::{
    accounts::permissions,
    app::App,
    error::{Result, request_error},
    store::{Change, Lobby, LobbyChange, LobbySettings},
    table,
    util::{name_replacer::remove_from_title, secret, text, time::wall_time},
};

const LONGEST_NAME: usize = 60;
const LOBBIES_PER_HOST: usize = 20;

pub(crate) async fn create(app: &App, host: Account, new: NewLobby) -> Result<Lobby> {
    permissions::may_open(app, &host, new.private).await?;
    let name = checked_name(&new.name)?;
    check_defaults(&app.library, &host, &new.defaults)?;
    if app.store.read().lobbies_hosted(host.id).await?.len() >= LOBBIES_PER_HOST {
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
        settings: LobbySettings { name, defaults: new.defaults, key: secret::new_key() },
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
        lobby.settings.key = secret::new_key();
        Ok((lobby, Vec::new()))
    })
    .await
}

/// Games that have started go on to their end.
pub(crate) async fn close(app: &App, id: LobbyId, host: AccountId) -> Result<Lobby> {
    revise(app, id, host, |lobby| async move { Ok((Lobby { closed: true, ..lobby }, Vec::new())) })
        .await
}

/// The same for an administrator, whoever hosts it.
pub(crate) async fn close_any(app: &App, id: LobbyId) -> Result<Lobby> {
    let closed = |lobby| async move { Ok((Lobby { closed: true, ..lobby }, Vec::new())) };
    revise_any(app, id, None, closed).await
}

/// Gives `successor` each of `host`'s lobbies that has other members, and closes the rest.
pub(crate) async fn hand_over(
    app: &App,
    host: AccountId,
    successor: Option<&Account>,
) -> Result<()> {
    for id in app.store.read().lobbies_hosted(host).await? {
        let page = MemberQuery::default().with_limit(Some(2));
        let members = app.store.read().lobby_members(id, page).await?;
        let Some(successor) = successor.filter(|_| members.len() > 1) else {
            close_any(app, id).await?;
            continue;
        };
        let handed_over = |mut lobby: Lobby| async move {
            remove_from_title(&mut lobby.settings.name, &lobby.host.name);
            let changes = vec![LobbyChange::Readmit(successor.id), LobbyChange::Join(successor.id)];
            Ok((Lobby { host: successor.clone(), ..lobby }, changes))
        };
        revise_any(app, id, None, handed_over).await?;
    }
    Ok(())
}

fn checked_name(name: &str) -> Result<String> {
    text::line(text!("a-lobby-name"), name, 1..=LONGEST_NAME)
}

fn check_defaults(library: &Library, host: &Account, terms: &GameTerms) -> Result<()> {
    table::prepare_table(library, host, terms.clone().into()).map(drop)
}
