//! Keeps a flood of bad tokens away from the database, without delaying tokens known to be good.

use std::{
    collections::HashMap,
    hash::{BuildHasher, RandomState},
    net::IpAddr,
    time::{Duration, Instant},
};

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use parking_lot::Mutex;
use tokio::{sync::Semaphore, time::timeout};
use twister_protocol::{AccountId, ErrorCode};

use crate::{
    accounts::{self, Bearer},
    config::Limits,
    error::{Result, request_error},
    store::Store,
};

/// How long an unused token is still known to be some account's.
const MEMORY: Duration = Duration::from_secs(15 * 60);
/// How many tokens not known to be good are looked up at a time, and how long the rest may wait.
const AT_ONCE: usize = 16;
const TIMEOUT: Duration = Duration::from_secs(20);

pub(crate) struct TokenLookupLimiter {
    failures: DefaultKeyedRateLimiter<IpAddr>,
    /// How long the rate takes to allow one more failure.
    pause: Duration,
    permits: Semaphore,
    hasher: RandomState,
    recent: Mutex<RecentLookups>,
}

#[derive(Default)]
struct RecentLookups {
    /// The last known account of each token, by its hash. It only picks a rate limit, and never
    /// signs anyone in.
    good: HashMap<u64, (AccountId, Instant)>,
    /// When each address last failed beyond its rate.
    blocked: HashMap<IpAddr, Instant>,
}

impl TokenLookupLimiter {
    pub(crate) fn new(limits: &Limits) -> Self {
        let quota = Quota::per_minute(limits.bad_tokens_per_minute);
        Self {
            failures: RateLimiter::keyed(quota),
            pause: quota.replenish_interval(),
            permits: Semaphore::new(AT_ONCE),
            hasher: RandomState::new(),
            recent: Mutex::default(),
        }
    }

    /// The account that `token` belonged to when it was last looked up.
    pub(crate) fn holder(&self, token: &str) -> Option<AccountId> {
        self.recent.lock().good.get(&self.hasher.hash_one(token)).map(|&(account, _)| account)
    }

    /// Looks `token` up, unless it is new and `address` has sent too many bad ones.
    pub(crate) async fn run(&self, store: &Store, token: &str, address: IpAddr) -> Result<Bearer> {
        let mut _permit = None;
        if self.holder(token).is_none() {
            let busy = |_| request_error!(Unavailable, "limit-token-lookups");
            _permit = Some(timeout(TIMEOUT, self.permits.acquire()).await.map_err(busy)?);
            if self.recent.lock().blocked.get(&address).is_some_and(|at| at.elapsed() < self.pause)
            {
                return Err(request_error!(RateLimited, "limit-bad-tokens"));
            }
        }
        let found = accounts::bearer(store, token).await;
        let (key, mut recent) = (self.hasher.hash_one(token), self.recent.lock());
        match &found {
            Ok(found) => drop(recent.good.insert(key, (found.account.id, Instant::now()))),
            // A banned player's page keeps asking, which must not lock out the rest of their club.
            Err(error) if error.retryable || error.is(ErrorCode::Banned) => {}
            Err(_) => {
                recent.good.remove(&key);
                if self.failures.check_key(&address).is_err() {
                    recent.blocked.insert(address, Instant::now());
                }
            }
        }
        found
    }

    pub(crate) fn prune(&self) {
        self.failures.retain_recent();
        let mut recent = self.recent.lock();
        recent.good.retain(|_, (_, used)| used.elapsed() < MEMORY);
        recent.blocked.retain(|_, at| at.elapsed() < self.pause);
    }
}
