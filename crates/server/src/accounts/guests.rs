//! Accounts that are only a name and a token.

use twister_protocol::{Account, AccountId, AccountKind, Credentials};

use super::{lookalikes::check_free, names, tokens};
use crate::{
    app::App,
    error::Result,
    store::{AccountChange, Change, Store, StoreError, StoredAccount},
    util::time::{DAY, Millis, wall_time},
};

/// Any guests left over wait for the next sweep, so that a long one does not count as stalled.
const LONGEST_SWEEP: Millis = 30_000;

pub(crate) async fn add_guest(store: &Store, name: &str) -> Result<Credentials> {
    let stored = StoredAccount::new(names::of_guest(name)?, AccountKind::Guest, wall_time());
    let account = stored.account.clone();
    check_free(store, &account.name).await?;
    let (token, first_token) = tokens::generate(account.id, None, String::new());
    store.commit(vec![AccountChange::Add(stored, Some(first_token)).into()]).await?;
    Ok(Credentials::builder().token(token).account(account).build())
}

/// A guest without a token, who exists once the change is committed.
pub(crate) fn prepare_guest(name: &str) -> Result<(Account, Change)> {
    let stored = StoredAccount::new(names::of_guest(name)?, AccountKind::Guest, wall_time());
    Ok((stored.account.clone(), AccountChange::Add(stored, None).into()))
}

/// A token for a guest. The change is a conflict if the guest has registered since.
pub(crate) fn prepare_guest_token(guest: AccountId) -> (String, Change) {
    let (token, stored) = tokens::generate(guest, None, String::new());
    (token, AccountChange::AddToken(stored).into())
}

/// Removes the guests who have long been unused.
pub(crate) async fn expire_guests(app: &App) -> Result<(), StoreError> {
    let now = wall_time();
    let cutoff = now - DAY * Millis::from(app.limits.unused_guest_days.get());
    loop {
        let guests = app.store.read().unused_guests(cutoff).await?;
        if guests.is_empty() || wall_time() - now > LONGEST_SWEEP {
            return Ok(());
        }
        // One guest per commit, so that games never wait long behind it and two nodes cannot
        // deadlock.
        for guest in guests {
            app.store.commit(vec![AccountChange::Expire { guest, cutoff, now }.into()]).await?;
            app.pubsub.force_reconnect(guest);
        }
    }
}
