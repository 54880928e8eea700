//! A lobby's chat.

use twister_protocol::{Account, LobbyId, LobbyLine, ServerMessage};
use uuid::Uuid;

use super::access::admit;
use crate::{
    accounts::permissions,
    api::limits::ClientKey,
    app::App,
    error::{Result, request_error},
    pubsub::Topic,
    store::{Change, LobbyChange, LobbyMessage, Place},
    table::one_line,
    util::time::wall_time,
};

pub(crate) async fn say(
    app: &App,
    lobby: LobbyId,
    speaker: Account,
    text: &str,
) -> Result<LobbyLine> {
    app.limiters.chat(ClientKey::Account(speaker.id))?;
    admit(app, lobby, Some(speaker.id)).await?;
    permissions::may_chat(app, &speaker, [Some(Place::Lobby(lobby)), None, None]).await?;
    let message = LobbyMessage { speaker, text: one_line(text)?.into(), at: wall_time() };
    let id = Uuid::new_v4();
    app.store.commit(vec![Change::Lobby(lobby, LobbyChange::say(id, &message)?)]).await?;
    let line = app.store.read().lobby_line(lobby, id).await?;
    let line = line.ok_or_else(|| request_error!(RateLimited, "lobby-chat-busy"))?;
    app.pubsub.publish(Topic::Lobby(lobby), ServerMessage::LobbyChat { lobby, line: line.clone() });
    Ok(line)
}

/// Deletes the lines that are `wanted`, also from the screens of those in the lobby.
pub(crate) async fn delete_lines(
    app: &App,
    lobby: LobbyId,
    wanted: impl Fn(&LobbyLine) -> bool,
) -> Result<()> {
    let mut lines = app.store.read().lobby_lines(lobby).await?;
    lines.retain(wanted);
    let numbers = Vec::from_iter(lines.iter().map(|line| line.number));
    if !numbers.is_empty() {
        let delete = |&number| Change::Lobby(lobby, LobbyChange::DeleteLine(number));
        app.store.commit(numbers.iter().map(delete).collect()).await?;
        app.pubsub.publish(Topic::Lobby(lobby), ServerMessage::LobbyChatDeleted { lobby, numbers });
    }
    Ok(())
}
