//! Deleting one line of chat.

use twister_protocol::{Account, AccountId, Channel, LobbyId, TableId};

use crate::{
    app::App,
    error::{RequestError, Result, request_error},
    lobby,
    store::LineFilter,
    table::{self, TableCall},
};

/// The speaker and the text of a line that has been deleted.
type Deleted = (Option<Account>, String);

/// Each team numbers its own lines, so `speaker` tells them apart.
pub(super) async fn delete_at_table(
    app: &App,
    by: &Account,
    table: TableId,
    (channel, number, speaker): (Channel, u32, Option<AccountId>),
) -> Result<Deleted> {
    // A host could otherwise wipe out the other team's plans.
    if channel == Channel::Team && (!by.administrator || speaker.is_none()) {
        return Err(request_error!(Forbidden, "moderation-team-line"));
    }
    let read = app.store.read();
    let chat = read.chat(&table::stored(read, table).await?.meta).await?;
    let found = chat.into_iter().find(|message| {
        let line = &message.line;
        (line.channel, line.number) == (channel, number)
            && speaker.is_none_or(|speaker| line.account == Some(speaker))
            && !message.is_deleted()
    });
    let message = found.ok_or_else(unknown_line)?;
    let speaker = check_speaker(app, by, message.line.account).await?;
    app.tables.ask(table, TableCall::DeleteLines(LineFilter::One(message.group, number))).await?;
    Ok((speaker, message.line.text))
}

pub(super) async fn delete_in_lobby(
    app: &App,
    by: &Account,
    lobby: LobbyId,
    number: u32,
) -> Result<Deleted> {
    let lines = app.store.read().lobby_lines(lobby).await?;
    let line = lines.into_iter().find(|line| line.number == number).ok_or_else(unknown_line)?;
    let speaker = check_speaker(app, by, Some(line.speaker.id)).await?;
    lobby::delete_lines(app, lobby, |line| line.number == number).await?;
    Ok((speaker, line.text))
}

/// Only an administrator deletes an administrator's line.
async fn check_speaker(app: &App, by: &Account, id: Option<AccountId>) -> Result<Option<Account>> {
    let Some(id) = id else { return Ok(None) };
    match app.store.read().account_by_id(id).await? {
        Some(speaker) if speaker.administrator && !by.administrator => {
            Err(request_error!(Forbidden, "account-not-administrator"))
        }
        speaker => Ok(speaker),
    }
}

pub(super) fn unknown_line() -> RequestError {
    request_error!(NotFound, "moderation-no-line")
}
