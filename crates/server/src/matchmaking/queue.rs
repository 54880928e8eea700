//! Quick match. Every node matches tickets from the one stored queue, and a ticket can be taken
//! only once.

use tokio::task::spawn_blocking;
use twister_protocol::{
    Account, AccountId, AccountKind, NewTable, Player, QueueEntry, Seek, ServerMessage,
};
use twister_rules::Settings;
use uuid::Uuid;

use super::matching;
use crate::{
    accounts::permissions,
    app::App,
    error::{Result, request_error},
    pubsub::Topic,
    ratings,
    store::{Change, Deal, QueueChange, StoreError, TableMeta, Ticket},
    table,
    util::time::{DAY, Millis, wall_time},
};

/// Searches for slow games are counted apart, so that they cannot keep out the others.
const LONGEST_QUEUE: i64 = 2000;
/// A guest costs nothing to make and a slow search stays for days, so guests cannot fill that queue.
const LONGEST_SLOW_QUEUE_FOR_GUESTS: i64 = LONGEST_QUEUE / 2;
/// How long after an account was last seen its ticket is still matched.
pub(super) const MATCHED_FOR: Millis = 3000;
/// How long its place is kept, which is time enough to reconnect.
const RECONNECT_GRACE: Millis = 15_000;
/// A ticket for a slow game is both kept and matched for this long.
const KEPT_IF_SLOW: Millis = 7 * DAY;
/// How often the account of such a ticket is noted as seen.
const SEEN_EVERY_IF_SLOW: Millis = 60_000;

/// Seeking the same game again keeps the place, and seeking another gives it up.
pub(crate) async fn enter(app: &App, account: Account, seek: Seek) -> Result<QueueEntry> {
    if seek.clock.turn_seconds.is_none() {
        return Err(request_error!(BadRequest, "queue-needs-clock"));
    }
    let (meta, _) = prepare_table(app, &account, &seek)?;
    permissions::may_open(app, &account, meta.private).await?;
    let seek = seek.with_seats(Some(meta.players.len() as u8));
    let store = app.store.read();
    let is_slow = seek.clock.is_slow();
    let longest = match account.kind {
        AccountKind::Guest if is_slow => LONGEST_SLOW_QUEUE_FOR_GUESTS,
        _ => LONGEST_QUEUE,
    };
    match store.ticket(account.id).await? {
        Some(held) if held.seek == seek => return Ok(entry(&held)),
        _ if store.queue_length(is_slow).await? >= longest => {
            return Err(request_error!(Unavailable, "queue-full"));
        }
        _ => {}
    }
    let rating = store.rating(account.id, ratings::ladder(&meta.teams)).await?.round() as i32;
    let ticket = Ticket { id: Uuid::new_v4(), account, seek, rating, since: wall_time() };
    let (account, entry) = (ticket.account.id, entry(&ticket));
    app.store.commit(vec![Change::Queue(QueueChange::Enter(Box::new(ticket)))]).await?;
    announce(app, account);
    Ok(entry)
}

pub(crate) async fn leave(app: &App, account: AccountId) -> Result<()> {
    app.store.commit(vec![Change::Queue(QueueChange::Leave(account))]).await?;
    announce(app, account);
    Ok(())
}

pub(crate) fn entry(ticket: &Ticket) -> QueueEntry {
    let window = matching::window(ticket, wall_time());
    QueueEntry::builder()
        .seek(ticket.seek.clone())
        .rating(ticket.rating)
        .window(window)
        .since(ticket.since)
        .build()
}

/// Opens tables for the tickets that match, and drops the tickets of those who have gone offline.
pub(crate) async fn round(app: &App) -> Result<(), StoreError> {
    for account in app.store.read().ended_searches().await? {
        app.store.commit(vec![Change::Queue(QueueChange::Clear(account))]).await?;
        announce(app, account);
    }
    let now = wall_time();
    let (mut seen, mut waiting) = (Vec::new(), Vec::new());
    for (ticket, seen_at) in app.store.read().tickets(2 * LONGEST_QUEUE).await? {
        let (unseen, is_slow) = (now - seen_at, ticket.is_slow());
        let (fresh, kept) =
            if is_slow { (KEPT_IF_SLOW, KEPT_IF_SLOW) } else { (MATCHED_FOR, RECONNECT_GRACE) };
        if app.pubsub.has_local_subscriber(Topic::Account(ticket.account.id)) {
            seen.extend((!is_slow || unseen >= SEEN_EVERY_IF_SLOW).then_some(ticket.account.id));
            waiting.push(ticket);
        } else if unseen <= fresh {
            waiting.push(ticket);
        } else if unseen > kept {
            take(app, &[ticket], None).await?;
        }
    }
    if waiting.is_empty() {
        return Ok(());
    }
    // Rows are always locked in this order, so that two nodes cannot wait for each other.
    seen.sort();
    let see = |account| Change::Queue(QueueChange::MarkSeen { account, at: now });
    if !seen.is_empty() {
        app.store.commit(seen.into_iter().map(see).collect()).await?;
    }

    let owned = |table: Vec<&Ticket>| table.into_iter().cloned().collect::<Vec<_>>();
    let blocks = app.store.read().blocks_in_queue().await?.into_iter().collect();
    let tables =
        move || Vec::from_iter(matching::tables(&waiting, &blocks, now).into_iter().map(owned));
    for tickets in spawn_blocking(tables).await.map_err(StoreError::record)? {
        open_table(app, tickets).await?;
    }
    Ok(())
}

/// Seats the accounts as they are now: while one waited, it may have registered, been banned, or
/// been shut out as a guest.
async fn open_table(app: &App, mut tickets: Vec<Ticket>) -> Result<(), StoreError> {
    for ticket in &mut tickets {
        match app.store.read().stored_account(ticket.account.id).await? {
            Some(stored)
                if !stored.banned
                    && !permissions::is_barred_from_public(app, stored.account.kind).await? =>
            {
                ticket.account = stored.account;
            }
            _ => return take(app, std::slice::from_ref(ticket), None).await,
        }
    }
    // If the server has restarted without the scenario, the tickets are just dropped.
    take(app, &tickets, seat(app, &tickets).ok()).await
}

/// Takes `tickets` from the queue and opens their table in one transaction, unless one has gone.
async fn take(
    app: &App,
    tickets: &[Ticket],
    game: Option<(TableMeta, Deal)>,
) -> Result<(), StoreError> {
    let mut taken: Vec<_> = tickets.iter().map(|ticket| (ticket.account.id, ticket.id)).collect();
    taken.sort();
    let take = |&(account, ticket)| Change::Queue(QueueChange::Take { account, ticket });
    let mut changes: Vec<_> = taken.iter().map(take).collect();
    changes.extend(game.as_ref().map(|(meta, deal)| Change::open(meta, deal)).transpose()?);
    match app.store.commit(changes).await {
        Err(StoreError::Conflict) => return Ok(()),
        committed => committed?,
    }
    if let Some((meta, _)) = &game {
        app.notify_players(meta);
    }
    taken.into_iter().for_each(|(account, _)| announce(app, account));
    Ok(())
}

/// Seats them in order of rating, which in a game of teams joins the strongest with the weakest.
fn seat(app: &App, tickets: &[Ticket]) -> Result<(TableMeta, Deal)> {
    let (meta, deal) = prepare_table(app, &tickets[0].account, &tickets[0].seek)?;
    let players = tickets.iter().map(|ticket| Some(Player::from(&ticket.account))).collect();
    Ok((TableMeta { players, ..meta }, deal))
}

pub(super) fn prepare_table(app: &App, host: &Account, seek: &Seek) -> Result<(TableMeta, Deal)> {
    let mut settings = Settings::default();
    settings.seats = seek.seats;
    let (scenario, clock) = (seek.scenario.clone(), seek.clock);
    table::prepare_table(
        &app.library,
        host,
        NewTable::default().with_scenario(scenario).with_settings(settings).with_clock(clock),
    )
}

/// Messages from two nodes may overtake each other, so this one says only that something changed.
pub(super) fn announce(app: &App, account: AccountId) {
    app.pubsub.publish(Topic::Account(account), ServerMessage::QueueChanged);
}
