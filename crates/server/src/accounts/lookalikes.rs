//! Keeping new names from passing for registered ones.

use twister_protocol::{Account, AccountId};

use super::names;
use crate::{
    error::{Result, request_error},
    store::{AccountChange, OnConflict, Store, StoreError},
    util::confusable::skeleton,
};

/// Refuses a name that could be taken for a person's or a bot account's. Between two who register
/// at once, the database's unique indexes decide.
pub(super) async fn check_free(store: &Store, name: &str) -> Result<()> {
    check_free_for(store, name, None).await
}

/// The same, where the name may look like the one that `owner` has now.
pub(super) async fn check_free_for(
    store: &Store,
    name: &str,
    owner: Option<AccountId>,
) -> Result<()> {
    match lookalike(store, name, owner).await? {
        None => Ok(()),
        Some(taken) if names::key(&taken) == names::key(name) => {
            Err(request_error!(NameTaken, "name-taken"))
        }
        Some(taken) => Err(request_error!(NameTaken, "name-lookalike", taken)),
    }
}

/// An organiser may enter anyone by name, but the guest that the link signs in must not keep a
/// registered person's name.
pub(crate) async fn number_if_taken(store: &Store, guest: &mut Account) -> Result<(), StoreError> {
    if lookalike(store, &guest.name, None).await?.is_none() {
        return Ok(());
    }
    // No registered name has brackets.
    guest.name.push_str(" (2)");
    store.commit(vec![AccountChange::RenameGuest(guest.clone()).into()]).await
}

async fn lookalike(
    store: &Store,
    name: &str,
    except: Option<AccountId>,
) -> Result<Option<String>, StoreError> {
    store.read().registered_name_like(&names::key(name), &skeleton(name), except).await
}

/// Gives a skeleton to each account that an earlier release has registered.
pub(crate) async fn fill_skeletons(store: &Store) -> Result<(), StoreError> {
    loop {
        let accounts = store.read().accounts_without_skeleton().await?;
        if accounts.is_empty() {
            return Ok(());
        }
        let changes =
            accounts.into_iter().map(|account| AccountChange::FillSkeleton(account).into());
        // Another node may just have stored one of these skeletons.
        store.commit(changes.collect()).await.ignore_conflict()?;
    }
}
