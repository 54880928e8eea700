//! The limit on how often a client may ask anything, over sockets and HTTP together.

use std::{net::IpAddr, num::NonZeroU32};

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use twister_protocol::AccountId;

use crate::error::{Result, request_error};

/// Limits go by account where there is one, because a club shares an address.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum ClientKey {
    Account(AccountId),
    Address(IpAddr),
}

pub struct RequestLimiter(DefaultKeyedRateLimiter<ClientKey>);

impl RequestLimiter {
    pub fn new(per_second: NonZeroU32) -> Self {
        Self(RateLimiter::keyed(Quota::per_second(per_second)))
    }

    pub fn check(&self, client: ClientKey) -> Result<()> {
        self.0.check_key(&client).map_err(|_| request_error!(RateLimited, "limit-requests"))
    }

    /// Forgets the clients that have been quiet.
    pub fn prune(&self) {
        self.0.retain_recent();
    }
}
