//! How much one client may ask. Limits go by account where there is one, because a club shares an
//! address.

use std::{
    collections::HashMap,
    hash::Hash,
    net::IpAddr,
    sync::{Arc, Mutex, PoisonError},
    time::Duration,
};

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use twister_protocol::{AccountId, ApiError, ErrorCode};

use crate::{attempts::Attempts, config::Limits};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Client {
    Account(AccountId),
    Address(IpAddr),
}

pub(crate) struct Rates {
    pub(crate) attempts: Attempts,
    requests: DefaultKeyedRateLimiter<Client>,
    guests: DefaultKeyedRateLimiter<IpAddr>,
    chat: DefaultKeyedRateLimiter<Client>,
    sockets: Arc<Semaphore>,
    sockets_by_account: Mutex<HashMap<AccountId, Arc<Semaphore>>>,
    sockets_per_account: usize,
}

impl Rates {
    pub(crate) fn new(limits: &Limits) -> Self {
        Self {
            attempts: Attempts::new(limits),
            requests: RateLimiter::keyed(Quota::per_second(limits.requests_per_second)),
            guests: RateLimiter::keyed(Quota::per_minute(limits.guests_per_minute)),
            chat: RateLimiter::keyed(Quota::per_minute(limits.chat_per_minute)),
            sockets: Arc::new(Semaphore::new(limits.sockets.get() as usize)),
            sockets_by_account: Mutex::default(),
            sockets_per_account: limits.sockets_per_account.get() as usize,
        }
    }

    pub(crate) fn request(&self, client: Client) -> Result<(), ApiError> {
        check(&self.requests, client, "Too many requests. Slow down.")
    }

    pub(crate) fn guest(&self, address: IpAddr) -> Result<(), ApiError> {
        check(&self.guests, address, "Too many new guests from this address. Wait a moment.")
    }

    pub(crate) fn chat(&self, client: Client) -> Result<(), ApiError> {
        check(&self.chat, client, "Too many chat lines. Wait a moment.")
    }

    /// A place among all sockets, held until the permit is dropped.
    pub(crate) fn socket(&self) -> Result<OwnedSemaphorePermit, ApiError> {
        let full = |_| ErrorCode::Unavailable.because("The server has no room for another socket.");
        Arc::clone(&self.sockets).try_acquire_owned().map_err(full)
    }

    /// A place among the sockets of `account`.
    pub(crate) fn socket_of(&self, account: AccountId) -> Result<OwnedSemaphorePermit, ApiError> {
        let most = self.sockets_per_account;
        let mut all = self.sockets_by_account.lock().unwrap_or_else(PoisonError::into_inner);
        let own = all.entry(account).or_insert_with(|| Arc::new(Semaphore::new(most)));
        Arc::clone(own).try_acquire_owned().map_err(|_| {
            ErrorCode::LimitReached.because(format!("An account may have {most} sockets open."))
        })
    }

    /// Frees, once a minute and for ever, what is kept about clients who have gone quiet.
    pub(crate) async fn forget_the_quiet(&self) {
        loop {
            tokio::time::sleep(Duration::from_secs(60)).await;
            self.requests.retain_recent();
            self.guests.retain_recent();
            self.attempts.forget_the_quiet();
            self.chat.retain_recent();
            let mut all = self.sockets_by_account.lock().unwrap_or_else(PoisonError::into_inner);
            all.retain(|_, own| Arc::strong_count(own) > 1);
        }
    }
}

fn check<K>(limiter: &DefaultKeyedRateLimiter<K>, key: K, cause: &str) -> Result<(), ApiError>
where
    K: Clone + Eq + Hash,
{
    limiter.check_key(&key).map_err(|_| ErrorCode::RateLimited.because(cause))
}
