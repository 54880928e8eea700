//! An account's bank of vacation days. A change is stored first and then delivered to the account's
//! slow tables, by a background job if the request fails to.

use futures_util::{StreamExt, stream};
use twister_protocol::{AccountId, Status, TableInfo, Vacation};

use crate::{
    app::App,
    error::{Result, request_error},
    store::{Change, OnConflict, StoreError, StoredVacation, VacationChange},
    table::TableCall,
    util::time::{DAY, Millis, wall_time},
};

const BANK_DAYS: u32 = 30;
/// How long the bank takes to regain a day, which makes 30 a year.
const REFILL: Millis = 12 * DAY;
const TABLES_AT_ONCE: usize = 8;

fn shown(last: StoredVacation, now: Millis) -> Vacation {
    let used = (last.full_at - now).max(0).unsigned_abs().div_ceil(REFILL.unsigned_abs());
    let ends_at = Some(last.ends_at).filter(|&end| end > now);
    Vacation::builder()
        .days_left(BANK_DAYS.saturating_sub(used as u32))
        .maybe_ends_at(ends_at)
        .build()
}

fn begun(last: StoredVacation, days: u32, now: Millis) -> Result<StoredVacation> {
    let Vacation { days_left, ends_at, .. } = shown(last, now);
    if ends_at.is_some() {
        return Err(request_error!(LimitReached, "vacation-running"));
    }
    if days == 0 {
        return Err(request_error!(BadRequest, "vacation-no-days"));
    }
    if days > days_left {
        return Err(request_error!(LimitReached, "vacation-too-long", left = days_left));
    }
    let days = Millis::from(days);
    let full_at = last.full_at.max(now) + days * REFILL;
    Ok(StoredVacation { ends_at: now + days * DAY, full_at, version: last.version + 1 })
}

/// A day that has begun is spent, which bounds how often an account can stop its clocks.
fn cut_short(last: StoredVacation, now: Millis) -> Option<StoredVacation> {
    let unused_days = (last.ends_at > now).then(|| (last.ends_at - now - 1) / DAY)?;
    let full_at = last.full_at - unused_days * REFILL;
    Some(StoredVacation { ends_at: now, full_at, version: last.version + 1 })
}

pub(crate) async fn show(app: &App, account: AccountId) -> Result<Vacation> {
    Ok(shown(app.store.read().vacation(account).await?, wall_time()))
}

pub(crate) async fn begin(app: &App, account: AccountId, days: u32) -> Result<Vacation> {
    let begun = begun(app.store.read().vacation(account).await?, days, wall_time())?;
    save(app, account, begun).await
}

/// Ending it twice does no harm.
pub(crate) async fn end(app: &App, account: AccountId) -> Result<Vacation> {
    match cut_short(app.store.read().vacation(account).await?, wall_time()) {
        Some(ended) => save(app, account, ended).await,
        None => show(app, account).await,
    }
}

/// Of two changes at once the first counts, and both are answered with what it made.
async fn save(app: &App, account: AccountId, new: StoredVacation) -> Result<Vacation> {
    let save = Change::Vacation(account, VacationChange::Save(new));
    app.store.commit(vec![save]).await.ignore_conflict()?;
    let stored = app.store.read().vacation(account).await?;
    deliver(app, account, stored.version).await?;
    Ok(shown(stored, wall_time()))
}

pub(crate) async fn deliver_pending(app: &App) -> Result<(), StoreError> {
    for (account, version) in app.store.read().undelivered_vacations().await? {
        deliver(app, account, version).await?;
    }
    Ok(())
}

/// A table that is damaged reads the vacation when it is next loaded.
async fn deliver(app: &App, account: AccountId, version: i64) -> Result<(), StoreError> {
    let plays_slowly = |table: &TableInfo| {
        table.clock.is_slow()
            && table.players.iter().flatten().any(|it| it.account == Some(account))
    };
    let mut ids = Vec::new();
    // In this order, so that a table that starts meanwhile is not missed.
    for status in [Status::Open, Status::Playing] {
        let tables = app.store.read().tables_of(account, status).await?;
        ids.extend(tables.into_iter().filter(plays_slowly).map(|table| table.id));
    }
    let replies = stream::iter(ids).map(|id| app.tables.ask(id, TableCall::Vacation));
    let replies: Vec<_> = replies.buffer_unordered(TABLES_AT_ONCE).collect().await;
    if replies.iter().any(|reply| reply.as_ref().is_err_and(|error| error.retryable)) {
        return Ok(());
    }
    app.store.commit(vec![Change::Vacation(account, VacationChange::Delivered { version })]).await
}
