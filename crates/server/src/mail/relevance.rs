//! Whether a notice is still worth a mail, judged just before it would be sent.

use twister_protocol::{AccountId, AccountKind, ChallengeStatus, MailSettings, Status};

use super::links::Purpose;
use crate::{
    store::{MailKind, QueuedNotice, Reader, StoreError, TableMeta},
    util::time::{DAY, HOUR, MINUTE, Millis, seconds},
};

/// How long a turn waits, for other turns to join its mail or for the player to come.
pub(super) const BATCH_WINDOW: Millis = 10 * MINUTE;

pub(super) enum Relevance {
    Stale,
    /// It is to be judged again at this time.
    Early(Millis),
    Due(Item),
}

/// All that a mail may say of a game or a challenge. None of it is a secret.
#[derive(Default)]
pub(super) struct Item {
    /// The other players, each with whether they are a guest.
    pub(super) others: Vec<(String, bool)>,
    pub(super) time_left: Option<Millis>,
    /// The browser client's page for it.
    pub(super) page: String,
    /// Whether to tell a player who is online, since a tab that was left open must not lose a game.
    pub(super) is_urgent: bool,
}

pub(super) const fn is_wanted(kind: MailKind, settings: &MailSettings) -> bool {
    match kind {
        MailKind::Confirmation => !settings.confirmed,
        _ if !settings.confirmed => false,
        MailKind::Reset => true,
        MailKind::Turn => settings.turns,
        MailKind::Clock => settings.clocks,
        MailKind::Challenge => settings.challenges,
        MailKind::Round => settings.rounds,
    }
}

pub(super) async fn judge(
    read: Reader<'_>,
    (account, kind): (AccountId, MailKind),
    notice: &QueuedNotice,
    now: Millis,
) -> Result<Relevance, StoreError> {
    let relevance = match kind {
        MailKind::Confirmation | MailKind::Reset => {
            let is_recent = now - notice.queued_at < Purpose::of(kind).lifetime();
            is_recent.then(|| Relevance::Due(Item { is_urgent: true, ..Item::default() }))
        }
        MailKind::Challenge => challenge(read, notice, now).await?.map(Relevance::Due),
        MailKind::Round => {
            let table = table(read, notice).await?;
            table.and_then(|table| round(&table, account, now)).map(Relevance::Due)
        }
        MailKind::Turn | MailKind::Clock => turn(read, (account, kind), notice, now).await?,
    };
    Ok(relevance.unwrap_or(Relevance::Stale))
}

async fn challenge(
    read: Reader<'_>,
    notice: &QueuedNotice,
    now: Millis,
) -> Result<Option<Item>, StoreError> {
    let challenge = read.challenge(notice.about.parse().map_err(StoreError::record)?).await?;
    let open = challenge.filter(|it| it.status == ChallengeStatus::Pending && it.expires_at > now);
    Ok(open.map(|challenge| Item {
        others: vec![(challenge.from.name, challenge.from.kind == AccountKind::Guest)],
        time_left: Some(challenge.expires_at - now),
        page: format!("/mail/challenges/{}", challenge.id),
        is_urgent: false,
    }))
}

/// A player who has come to the table knows of the round.
fn round(table: &TableMeta, account: AccountId, now: Millis) -> Option<Item> {
    let has_come = table.arrived.contains(&table.seat_of(account)?);
    let waited = now - table.created_at;
    // A pause or an outage may have added to it.
    let time_left = Some(seconds(table.fixture?.show_up_seconds) - waited).filter(|&left| left > 0);
    let item = Item { is_urgent: waited >= BATCH_WINDOW, ..game(table, account, time_left) };
    (!has_come && table.status != Status::Finished).then_some(item)
}

async fn turn(
    read: Reader<'_>,
    (account, kind): (AccountId, MailKind),
    notice: &QueuedNotice,
    now: Millis,
) -> Result<Option<Relevance>, StoreError> {
    let Some(table) = table(read, notice).await? else { return Ok(None) };
    // A paused table waits for nobody, but its turns go on afterwards.
    if table.paused_at.is_some() && table.status != Status::Finished {
        return Ok(Some(Relevance::Early(now + HOUR)));
    }
    let Some(turn) = read.open_turn(table.id, account).await? else { return Ok(None) };
    let (occasion, length) = (Some(notice.occasion), table.clock.turn_seconds.map(seconds));
    let wait = match (kind, length, turn.time_left) {
        (MailKind::Turn, ..) if occasion != Some(turn.since) => return Ok(None),
        (MailKind::Clock, ..) if occasion != turn.deadline => return Ok(None),
        // The clock stands still, as on vacation.
        (_, Some(_), None) => HOUR,
        (MailKind::Clock, Some(length), Some(left)) => {
            // A turn that comes back with little time left has just had its own mail.
            let left_at_first = left + now - turn.since;
            left - (length / 4).min(DAY).min(left_at_first / 2)
        }
        _ => turn.since + BATCH_WINDOW - now,
    };
    Ok(Some(match wait {
        1.. => Relevance::Early(now + wait),
        _ => Relevance::Due(Item {
            is_urgent: kind == MailKind::Clock,
            ..game(&table, account, turn.time_left)
        }),
    }))
}

async fn table(read: Reader<'_>, notice: &QueuedNotice) -> Result<Option<TableMeta>, StoreError> {
    let table = read.table(notice.about.parse().map_err(StoreError::record)?).await?;
    Ok(table.map(|table| table.meta))
}

fn game(table: &TableMeta, account: AccountId, time_left: Option<Millis>) -> Item {
    let others = table.players.iter().flatten().filter(|player| player.account != Some(account));
    let others = others.map(|it| (it.name.clone(), it.kind == Some(AccountKind::Guest)));
    let page = format!("/mail/tables/{}", table.id);
    Item { others: others.collect(), time_left, page, is_urgent: false }
}
