//! Rate limits and limits on open connections. It calls `accounts` to look up a token, and `pubsub`
//! for the outboxes' memory budget.

pub(super) mod concurrency;
mod sign_ins;
mod token_lookups;

use std::{hash::Hash, net::IpAddr, sync::Arc, time::Duration};

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use twister_protocol::{AccountId, EntrantId, ErrorCode, LobbyId, TableId, TournamentId};
pub(crate) use twister_server_core::util::request_limiter::ClientKey;
use twister_server_core::util::request_limiter::RequestLimiter;
use twister_text::{Text, text};

use self::{
    concurrency::{ConcurrencyLimit, Permit},
    sign_ins::SignInLimiter,
    token_lookups::TokenLookupLimiter,
};
use crate::{
    config::Limits,
    error::{RequestError, Result, request_error},
    pubsub::outbox::MemoryBudget,
};

/// Actions that notify other people or cost much work, and can be repeated.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum RepeatableAction {
    JoinTable(TableId),
    FollowLobby(LobbyId),
    Enter(TournamentId),
    /// Checking in, withdrawing, reinstating or renaming.
    EditEntrant(TournamentId, EntrantId),
    /// Pausing, resuming or adding time, at one table or at all.
    Clock(TournamentId, Option<u32>),
    /// Changing the terms, reopening, or replacing all links.
    Terms(TournamentId),
    Export,
    /// Posting or deleting an announcement.
    Announce(TournamentId),
}

pub(crate) type SocketPermits = (Permit<IpAddr>, Permit<()>);

pub(crate) struct Limiters {
    pub(crate) sign_ins: SignInLimiter,
    pub(crate) token_lookups: TokenLookupLimiter,
    pub(crate) requests: RequestLimiter,
    guests: DefaultKeyedRateLimiter<IpAddr>,
    chat: DefaultKeyedRateLimiter<ClientKey>,
    repeats: DefaultKeyedRateLimiter<(AccountId, RepeatableAction)>,
    lobby_changes: DefaultKeyedRateLimiter<AccountId>,
    hints: DefaultKeyedRateLimiter<AccountId>,
    mail_requests: DefaultKeyedRateLimiter<IpAddr>,
    pub(crate) backlogs: Arc<MemoryBudget>,
    sockets: ConcurrencyLimit<()>,
    sockets_by_address: ConcurrencyLimit<IpAddr>,
    sockets_by_account: ConcurrencyLimit<AccountId>,
    analyses: ConcurrencyLimit<()>,
    analyses_by_client: ConcurrencyLimit<ClientKey>,
}

impl Limiters {
    pub(crate) fn new(limits: &Limits) -> Self {
        Self {
            sign_ins: SignInLimiter::new(limits),
            token_lookups: TokenLookupLimiter::new(limits),
            requests: RequestLimiter::new(limits.requests_per_second),
            guests: RateLimiter::keyed(Quota::per_minute(limits.guests_per_minute)),
            chat: RateLimiter::keyed(Quota::per_minute(limits.chat_per_minute)),
            repeats: RateLimiter::keyed(Quota::per_minute(limits.repeats_per_minute)),
            lobby_changes: RateLimiter::keyed(Quota::per_minute(limits.lobby_changes_per_minute)),
            hints: RateLimiter::keyed(Quota::per_minute(limits.hints_per_minute)),
            mail_requests: RateLimiter::keyed(Quota::per_hour(limits.mail_requests_per_hour)),
            backlogs: MemoryBudget::new(limits.all_backlogs_bytes.get() as usize),
            sockets: ConcurrencyLimit::new(limits.sockets),
            sockets_by_address: ConcurrencyLimit::new(limits.sockets_per_address),
            sockets_by_account: ConcurrencyLimit::new(limits.sockets_per_account),
            analyses: ConcurrencyLimit::new(limits.analyses),
            analyses_by_client: ConcurrencyLimit::new(limits.analyses_per_account),
        }
    }

    pub(crate) fn guest(&self, address: IpAddr) -> Result<()> {
        check(&self.guests, address, text!("limit-guests"))
    }

    pub(crate) fn chat(&self, client: ClientKey) -> Result<()> {
        check(&self.chat, client, text!("limit-chat"))
    }

    pub(crate) fn repeat(&self, account: AccountId, what: RepeatableAction) -> Result<()> {
        check(&self.repeats, (account, what), text!("limit-repeats"))
    }

    pub(crate) fn lobby_change(&self, account: AccountId) -> Result<()> {
        check(&self.lobby_changes, account, text!("limit-lobby-changes"))
    }

    pub(crate) fn hint(&self, account: AccountId) -> Result<(), RequestError> {
        check(&self.hints, account, text!("limit-hints"))
    }

    pub(crate) fn mail_request(&self, address: IpAddr) -> Result<()> {
        check(&self.mail_requests, address, text!("limit-mail-requests"))
    }

    /// Permits for one more socket of `address`, and one more in all.
    pub(crate) fn socket(&self, address: IpAddr) -> Result<SocketPermits> {
        let own = self
            .sockets_by_address
            .take(address)
            .map_err(|most| request_error!(LimitReached, "limit-address-sockets", most))?;
        let full = |_| request_error!(Unavailable, "limit-sockets");
        Ok((own, self.sockets.take(()).map_err(full)?))
    }

    /// A permit for one more socket of `account`.
    pub(crate) fn socket_of(&self, account: AccountId) -> Result<Permit<AccountId>> {
        self.sockets_by_account
            .take(account)
            .map_err(|most| request_error!(LimitReached, "limit-account-sockets", most))
    }

    /// Permits for one more analysis of `client`, and one more in all.
    pub(crate) fn analysis(&self, client: ClientKey) -> Result<(Permit<ClientKey>, Permit<()>)> {
        let too_many = |most| request_error!(LimitReached, "limit-account-analyses", most);
        let own = self.analyses_by_client.take(client).map_err(too_many)?;
        let full = |_| request_error!(Unavailable, "limit-analyses");
        Ok((own, self.analyses.take(()).map_err(full)?))
    }

    /// Frees what is kept about inactive clients, once a minute. It never returns.
    pub(crate) async fn prune(&self) {
        loop {
            tokio::time::sleep(Duration::from_secs(60)).await;
            self.requests.prune();
            self.guests.retain_recent();
            self.sign_ins.prune();
            self.chat.retain_recent();
            self.repeats.retain_recent();
            self.lobby_changes.retain_recent();
            self.hints.retain_recent();
            self.mail_requests.retain_recent();
            self.token_lookups.prune();
        }
    }
}

fn check<K>(limiter: &DefaultKeyedRateLimiter<K>, key: K, cause: Text) -> Result<()>
where
    K: Clone + Eq + Hash,
{
    limiter.check_key(&key).map_err(|_| RequestError::new(ErrorCode::RateLimited, cause))
}
