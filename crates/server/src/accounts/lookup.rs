//! Finding accounts by id or by name.

use twister_protocol::{Account, AccountId, AccountQuery};

use super::names;
use crate::{
    error::{RequestError, Result, request_error},
    store::{Store, StoreError},
};

pub(crate) async fn by_id(store: &Store, id: AccountId) -> Result<Account> {
    store.read().account_by_id(id).await?.ok_or_else(unknown_account)
}

/// The person or bot who has `name`, in any letter case.
pub(crate) async fn named(store: &Store, name: &str) -> Result<Option<Account>, StoreError> {
    Ok(store.read().registered_as(&names::key(name)).await?.map(|stored| stored.account))
}

/// A page of the people and bots with certain names.
pub(crate) async fn find(store: &Store, page: &AccountQuery) -> Result<Vec<Account>, StoreError> {
    let (prefix, after) = (names::key(&page.name), names::key(&page.after));
    store.read().accounts_named(&prefix, &after, page.limit).await
}

pub(crate) fn unknown_account() -> RequestError {
    request_error!(UnknownAccount, "account-unknown")
}
