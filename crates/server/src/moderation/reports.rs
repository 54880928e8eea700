//! Reporting an account, and the administrators' queue of reports.

use twister_protocol::{
    Account, AccountId, Channel, ErrorCode, LobbyId, ModerationKind, NewReport, Report, ReportId,
    ReportLine, Status, TableId,
};
use twister_text::text;

use super::{chat_lines::unknown_line, places, record::RecordEntry};
use crate::{
    accounts,
    api::{limits::ClientKey, table_access},
    app::App,
    error::{Result, request_error},
    lobby,
    store::{Change, ChatGroup, ChatMessage, OnConflict, Place, ReportChange},
    table, tournament,
    util::{
        text::line,
        time::{Millis, wall_time},
    },
};

const LONGEST_REASON: usize = 500;
const OPEN_PER_REPORTER: usize = 10;
/// A repeat within this time is taken for a double click.
const REPEAT: Millis = 60_000;

/// Lines of chat, each with its speaker.
type Chat = Vec<(Option<AccountId>, ReportLine)>;

/// Sending the same report again at once returns the first.
pub(crate) async fn add(app: &App, reporter: Account, new: NewReport) -> Result<Report> {
    app.limiters.chat(ClientKey::Account(reporter.id))?;
    let (read, reason) =
        (app.store.read(), line(text!("a-reason"), &new.reason, 1..=LONGEST_REASON)?);
    let account = accounts::by_id(&app.store, new.account).await?;
    if account.id == reporter.id {
        return Err(request_error!(BadRequest, "report-self"));
    }
    let place = match places::at_most_one(new.table, new.lobby, None)? {
        None => read.last_shared_place(reporter.id, account.id).await?,
        named => named,
    };
    let (table, lobby, mut chat) = match place {
        Some(Place::Table(id)) => {
            (Some(id), None, heard_at_table(app, reporter.id, id, new.channel).await?)
        }
        Some(Place::Lobby(id)) => (None, Some(id), heard_in_lobby(app, reporter.id, id).await?),
        _ => (None, None, Vec::new()),
    };
    if let Some(number) = new.line {
        let found = chat.iter_mut().find(|(speaker, line)| {
            (*speaker, line.number) == (Some(account.id), number)
                && new.channel.is_none_or(|channel| line.channel == Some(channel))
        });
        found.ok_or_else(unknown_line)?.1.reported = true;
    }
    let open = read.open_reports_by(reporter.id).await?;
    let is_same = |it: &&Report| {
        (it.account.id, &it.reason, it.table, it.lobby) == (account.id, &reason, table, lobby)
            && wall_time() < it.created_at + REPEAT
    };
    let reported = reported_line(chat.iter().map(|(_, line)| line));
    for earlier in open.iter().filter(is_same) {
        if reported_line(read.report_lines(earlier.id).await?.iter()) == reported {
            return Ok(earlier.clone());
        }
    }
    if open.len() >= OPEN_PER_REPORTER {
        return Err(request_error!(LimitReached, "report-limit", most = OPEN_PER_REPORTER));
    }
    let report = Report::builder()
        .id(ReportId::random())
        .created_at(wall_time())
        .reporter(reporter)
        .account(account)
        .reason(reason)
        .maybe_table(table)
        .maybe_lobby(lobby)
        .lines(Vec::new())
        .build();
    app.store
        .commit(vec![Change::Report(ReportChange::Add(Box::new(report.clone()), chat))])
        .await?;
    Ok(report)
}

fn reported_line<'a>(
    mut lines: impl Iterator<Item = &'a ReportLine>,
) -> Option<(Option<Channel>, u32)> {
    lines.find(|line| line.reported).map(|line| (line.channel, line.number))
}

/// A report with its chat.
pub(crate) async fn find(app: &App, id: ReportId) -> Result<Report> {
    let read = app.store.read();
    let mut report =
        read.report(id).await?.ok_or_else(|| request_error!(NotFound, "report-unknown"))?;
    let chat = match (report.table, report.lobby) {
        (Some(table), _) => at_table(read.chat(&table::stored(read, table).await?.meta).await?),
        (None, Some(lobby)) => in_lobby(app, lobby).await?,
        (None, None) => Vec::new(),
    };
    report.lines = read.report_lines(id).await?;
    let key = |line: &ReportLine| (line.channel, line.number, line.at);
    for line in &mut report.lines {
        line.deleted = !chat.iter().any(|(_, kept)| key(kept) == key(line));
    }
    Ok(report)
}

/// Closing twice does no harm.
pub(crate) async fn close(app: &App, by: &Account, id: ReportId) -> Result<Report> {
    let about = find(app, id).await?.account;
    let entry = RecordEntry::new(ModerationKind::CloseReport, by, None).about(Some(about));
    let entry = entry.with(Change::Report(ReportChange::Close(id, wall_time())));
    entry.commit(app).await.ignore_conflict()?;
    find(app, id).await
}

/// It includes the lines of those whom the reporter has blocked since. Who had a seat earlier
/// is not stored, so it also includes any channel that they spoke in or name. Only administrators
/// read the copy.
async fn heard_at_table(
    app: &App,
    reporter: AccountId,
    table: TableId,
    named: Option<Channel>,
) -> Result<Chat> {
    let meta = table::stored(app.store.read(), table).await?.meta;
    let mut chat = app.store.read().chat(&meta).await?;
    let own = chat.iter().filter(|message| message.line.account == Some(reporter));
    let mut heard = Vec::from_iter(own.map(|message| message.group));
    if heard.is_empty() {
        even_if_removed(table_access::check(app, &meta, Some(reporter)).await)?;
        tournament::may_watch(app, &meta, Some(reporter)).await?;
    }
    heard.extend(match meta.seat_of(reporter) {
        Some(seat) => vec![ChatGroup::Players, ChatGroup::Team(meta.teams[seat.index()])],
        None if meta.status == Status::Open => vec![ChatGroup::Spectators, ChatGroup::Players],
        None => vec![ChatGroup::Spectators],
    });
    heard.extend(match named {
        Some(Channel::Players) => Some(ChatGroup::Players),
        Some(Channel::Spectators) => Some(ChatGroup::Spectators),
        _ => None,
    });
    chat.retain(|message| heard.contains(&message.group));
    Ok(at_table(chat))
}

async fn heard_in_lobby(app: &App, reporter: AccountId, lobby: LobbyId) -> Result<Chat> {
    let chat = in_lobby(app, lobby).await?;
    if !chat.iter().any(|(speaker, _)| *speaker == Some(reporter)) {
        even_if_removed(lobby::admit(app, lobby, Some(reporter)).await.map(drop))?;
    }
    Ok(chat)
}

/// A host must not be able to keep the evidence back by removing the victim.
fn even_if_removed(admitted: Result<()>) -> Result<()> {
    admitted.or_else(|refusal| if refusal.is(ErrorCode::Removed) { Ok(()) } else { Err(refusal) })
}

fn at_table(mut chat: Vec<ChatMessage>) -> Chat {
    chat.retain(|message| !message.is_deleted());
    let copied = |ChatMessage { line, .. }| {
        let mut copy = copy(line.number, line.text, line.at);
        copy.channel = Some(line.channel);
        (line.account, copy)
    };
    chat.into_iter().map(copied).collect()
}

async fn in_lobby(app: &App, lobby: LobbyId) -> Result<Chat> {
    let lines = app.store.read().lobby_lines(lobby).await?.into_iter();
    Ok(lines.map(|line| (Some(line.speaker.id), copy(line.number, line.text, line.at))).collect())
}

fn copy(number: u32, text: String, at: i64) -> ReportLine {
    ReportLine::builder().number(number).text(text).at(at).reported(false).deleted(false).build()
}
