//! The queue as others see it: who is looking for which game, and taking up one of those searches.

use twister_protocol::{Account, AccountId, AccountKind, Player, Search, SearchId, TableInfo};

use super::queue::{MATCHED_FOR, announce, prepare_table};
use crate::{
    accounts::permissions,
    app::App,
    error::{Result, request_error},
    store::{Change, OnConflict, QueueChange, Ticket},
    util::time::wall_time,
};

const MOST_LISTED: u32 = 50;

/// Leaves out those whom `viewer` has blocked, or is blocked by.
pub(crate) async fn list(app: &App, viewer: Option<AccountId>) -> Result<Vec<Search>> {
    let search = |Ticket { id, account, seek, rating, .. }| {
        let id = SearchId::from_u128(id.as_u128());
        Search::builder().id(id).account(account).seek(seek).rating(rating).build()
    };
    let read = app.store.read();
    let mut tickets = read.searches(wall_time() - MATCHED_FOR, MOST_LISTED).await?;
    if let Some(viewer) = viewer.filter(|_| !tickets.is_empty()) {
        let hidden = [read.blocked_ids(viewer).await?, read.blockers_of(viewer).await?].concat();
        tickets.retain(|ticket| !hidden.contains(&ticket.account.id));
    }
    Ok(tickets.into_iter().map(search).collect())
}

/// Opens a table for `account` and whoever is searching, whatever their ratings. Of several who try
/// at once, one succeeds.
pub(crate) async fn accept(app: &App, id: SearchId, account: &Account) -> Result<TableInfo> {
    let gone = || request_error!(NotPending, "search-gone");
    let ticket = app.store.read().search(id, wall_time() - MATCHED_FOR).await?.ok_or_else(gone)?;
    let seeker = &ticket.account;
    if seeker.id == account.id {
        return Err(request_error!(BadRequest, "search-own"));
    }
    if account.kind == AccountKind::Bot {
        return Err(request_error!(Forbidden, "search-bot"));
    }
    if app.store.read().has_blocked(account.id, seeker.id).await? {
        return Err(request_error!(AccountBlocked, "blocked-by-you", name = seeker.name));
    }
    let (mut meta, deal) = prepare_table(app, seeker, &ticket.seek)?;
    permissions::may_join(app, account, &meta).await?;
    permissions::may_seat(app, account, seeker, &meta).await?;
    let [_, second] = meta.players.as_mut_slice() else {
        return Err(request_error!(BadSettings, "search-seats", seats = meta.players.len()));
    };
    *second = Some(Player::from(account));
    // It counts against the limit of whoever asks for it.
    meta.host = account.id;

    let _permit = app.openings.acquire(account.id).await;
    if app.tables_left(account.id).await? == 0 {
        let most = app.limits.tables_per_account;
        return Err(request_error!(LimitReached, "table-limit", most));
    }
    let take = Change::Queue(QueueChange::Take { account: seeker.id, ticket: ticket.id });
    app.store.commit(vec![take, Change::open(&meta, &deal)?]).await.refuse_conflict(gone)?;
    app.notify_players(&meta);
    announce(app, seeker.id);
    Ok(meta.info(0))
}
