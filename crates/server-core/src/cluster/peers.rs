//! Failure detection, from the other nodes' heartbeats in the database and their pings on NATS.
//!
//! It counts its own checks instead of elapsed time. So a node that was frozen does not take the
//! others for dead, and no two machines' clocks are compared.

use std::time::{Duration, Instant};

use uuid::Uuid;

use crate::store::Peer;

/// The pause between two heartbeats, and between two checks of the other nodes'.
pub(crate) const HEARTBEAT: Duration = Duration::from_millis(500);
const CHECKS_UNTIL_DEAD: u32 = 10;
/// For a node that had our own address. It has gone, unless two machines have one name.
const CHECKS_UNTIL_REPLACED: u32 = 2;
const CHECKS_UNTIL_QUIET: u32 = 3;
const HEARTBEATS_UNTIL_UNHEARD: u32 = 5;

#[derive(Default)]
pub(crate) struct Peers(Vec<PeerState>);

struct PeerState {
    peer: Peer,
    last_ping: Option<Instant>,
    /// Whether its heartbeat has moved since it was first seen.
    heartbeat_moved: bool,
    checks_since_heartbeat: u32,
    checks_since_ping: u32,
    heartbeats_since_ping: u32,
}

impl PeerState {
    const fn first(peer: Peer, last_ping: Option<Instant>) -> Self {
        Self {
            peer,
            last_ping,
            heartbeat_moved: false,
            checks_since_heartbeat: 0,
            checks_since_ping: 0,
            heartbeats_since_ping: 0,
        }
    }

    fn again(&self, peer: Peer, last_ping: Option<Instant>) -> Self {
        let moved = peer.heartbeat != self.peer.heartbeat;
        let mut seen =
            Self { heartbeat_moved: self.heartbeat_moved || moved, ..Self::first(peer, last_ping) };
        if !moved {
            seen.checks_since_heartbeat = self.checks_since_heartbeat + 1;
        }
        if last_ping == self.last_ping {
            seen.checks_since_ping = self.checks_since_ping + 1;
            seen.heartbeats_since_ping = self.heartbeats_since_ping + u32::from(moved);
        }
        seen
    }
}

impl Peers {
    pub(crate) fn observe(
        &mut self,
        members: Vec<Peer>,
        last_ping: impl Fn(Uuid) -> Option<Instant>,
    ) {
        let see = |peer: Peer| {
            let last_ping = last_ping(peer.id);
            match self.0.iter().find(|seen| seen.peer.id == peer.id) {
                Some(before) => before.again(peer, last_ping),
                None => PeerState::first(peer, last_ping),
            }
        };
        self.0 = members.into_iter().map(see).collect();
    }

    pub(super) fn all(&self) -> impl Iterator<Item = &Peer> {
        self.0.iter().map(|seen| &seen.peer)
    }

    pub(super) fn alive(&self) -> impl Iterator<Item = &Peer> {
        self.0.iter().filter(|seen| seen.heartbeat_moved).map(|seen| &seen.peer)
    }

    pub(super) fn any_is_heard(&self) -> bool {
        self.0.iter().any(|seen| seen.last_ping.is_some())
    }

    /// Those that have stopped their heartbeats. A node that is starting gives its `own` server.
    pub(crate) fn dead<'a>(&'a self, own: Option<&'a str>) -> impl Iterator<Item = &'a Peer> {
        let is_dead = move |seen: &&PeerState| {
            let replaced = own == Some(&seen.peer.server);
            let time_limit = match seen.last_ping {
                None if replaced => CHECKS_UNTIL_REPLACED,
                _ => CHECKS_UNTIL_DEAD,
            };
            seen.checks_since_heartbeat >= time_limit
        };
        self.0.iter().filter(is_dead).map(|seen| &seen.peer)
    }

    /// Those that have missed a few pings.
    pub(crate) fn quiet(&self) -> Vec<Uuid> {
        let quiet = self.0.iter().filter(|seen| seen.checks_since_ping >= CHECKS_UNTIL_QUIET);
        quiet.map(|seen| seen.peer.id).collect()
    }

    /// One that is serving, and whose pings do not arrive.
    pub(crate) fn unheard(&self) -> Option<&Peer> {
        let unheard = |seen: &&PeerState| seen.heartbeats_since_ping >= HEARTBEATS_UNTIL_UNHEARD;
        self.0.iter().find(unheard).map(|seen| &seen.peer)
    }
}
