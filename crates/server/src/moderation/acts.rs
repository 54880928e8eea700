//! Checks a moderator's request, carries it out, and records it.

use twister_protocol::{
    Account, AccountId, Channel, ModerationAct,
    ModerationKind::{Annul, Ban, Close, DeleteLine, LiftBan, Mute, Rename, Unmute, Warn},
    NewModerationAct,
};
use twister_text::text;

use super::{
    bans, chat_lines, places,
    record::{RecordEntry, redact},
};
use crate::{
    accounts::{self, check_administrator},
    app::App,
    error::{Result, request_error},
    store::{Change, ModerationChange, Place},
    table::TableCall,
    util::{
        text::line,
        time::{self, DAY, DAY_SECONDS, Millis, wall_time},
    },
};

const LONGEST_REASON: usize = 200;
const LONGEST_SECONDS: u32 = 365 * DAY_SECONDS;
/// For a host or an organiser, which anyone can be.
const ACTS_PER_DAY: u32 = 200;

pub(crate) async fn perform(
    app: &App,
    by: &Account,
    new: NewModerationAct,
) -> Result<ModerationAct> {
    let place = places::at_most_one(new.table, new.lobby, new.tournament)?;
    authorise(app, by, &new, place).await?;
    let reason = checked_reason(&new.reason)?;
    let mut entry = RecordEntry::new(new.kind, by, Some(reason.clone())).at(place);
    entry.act.ends_at = end(&new)?;
    let entry = match (new.kind, new.account, place, new.line) {
        (Warn, Some(id), None, None) => entry.about(subject(app, by, id).await?).in_force(),
        (Mute | Unmute, Some(id), _, None) => {
            let entry = entry.about(subject(app, by, id).await?);
            let by_administrator = by.administrator;
            if new.kind == Unmute
                && !by_administrator
                && app.store.read().is_muted_by_administrator(id, place).await?
            {
                return Err(request_error!(Forbidden, "moderation-administrators-mute"));
            }
            let unmute = ModerationChange::Unmute { account: id, place, by_administrator };
            let entry = entry.with(Change::Moderation(unmute));
            if new.kind == Mute { entry.in_force() } else { entry }
        }
        (Ban, Some(id), None, None) => {
            return bans::ban(app, by, id, entry.about(subject(app, by, id).await?)).await;
        }
        (LiftBan, Some(id), None, None) => {
            return bans::lift(app, id, entry.about(subject(app, by, id).await?)).await;
        }
        (Rename, Some(id), None, None) => {
            let account = accounts::subject(&app.store, id).await?;
            let name = new.name.unwrap_or_default();
            entry.about(Some(accounts::rename(app, account, &name).await?)).in_force()
        }
        (DeleteLine, speaker, Some(Place::Table(table)), Some(number)) => {
            let line = (new.channel.unwrap_or(Channel::Players), number, speaker);
            deleted(entry, chat_lines::delete_at_table(app, by, table, line).await?)
        }
        (DeleteLine, _, Some(Place::Lobby(lobby)), Some(number)) => {
            deleted(entry, chat_lines::delete_in_lobby(app, by, lobby, number).await?)
        }
        (Annul, None, Some(Place::Table(table)), None) => {
            app.tables.ask(table, TableCall::Annul).await?;
            entry
        }
        (Close, None, Some(place), None) => {
            entry.about(places::close(app, by, place, reason).await?).in_force()
        }
        (kind, ..) => {
            return Err(request_error!(BadRequest, "moderation-fields", kind = kind.to_string()));
        }
    };
    let mut act = entry.commit(app).await?;
    redact(&mut act, by);
    Ok(act)
}

pub(crate) fn checked_reason(reason: &str) -> Result<String> {
    line(text!("a-reason"), reason, 1..=LONGEST_REASON)
}

async fn authorise(
    app: &App,
    by: &Account,
    new: &NewModerationAct,
    place: Option<Place>,
) -> Result<()> {
    if !matches!(new.kind, Mute | Unmute | DeleteLine) {
        check_administrator(by)?;
    }
    places::authorise(app, by, place).await?;
    if !by.administrator
        && app.store.read().acts_since(by.id, wall_time() - DAY).await? >= ACTS_PER_DAY
    {
        return Err(request_error!(LimitReached, "moderation-limit", most = ACTS_PER_DAY));
    }
    Ok(())
}

/// A mute always has an end, and a ban may have one.
fn end(new: &NewModerationAct) -> Result<Option<Millis>> {
    match (new.kind, new.seconds) {
        (Mute | Ban, Some(seconds @ 1..=LONGEST_SECONDS)) => {
            Ok(Some(wall_time() + time::seconds(seconds)))
        }
        (Mute, None) | (_, Some(_)) => Err(request_error!(BadRequest, "moderation-seconds")),
        (_, None) => Ok(None),
    }
}

async fn subject(app: &App, by: &Account, id: AccountId) -> Result<Option<Account>> {
    let account = accounts::subject(&app.store, id).await?;
    if id == by.id {
        return Err(request_error!(Forbidden, "moderation-self"));
    }
    Ok(Some(account))
}

fn deleted(entry: RecordEntry, (speaker, text): (Option<Account>, String)) -> RecordEntry {
    entry.deleting(text).about(speaker)
}
