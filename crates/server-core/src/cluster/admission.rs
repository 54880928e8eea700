//! Whether a node may register. Players forfeit at tables that they cannot reach, so the nodes of
//! one database must all hear each other, and a server without NATS must be the only one.

use tokio::time::sleep;

use super::{
    node::NodeLease,
    peers::{HEARTBEAT, Peers},
};
use crate::{
    store::{Change, NodeChange, Peer, Store, StoreError},
    util::time::Millis,
};

#[derive(Debug, thiserror::Error)]
pub enum NotAdmitted {
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error(
        "the server on {0} is serving this database already. Stop it first, or give both \
         Postgres and the same --nats"
    )]
    Alone(String),
    #[error(
        "the node on {0} is serving this database, but cannot be heard through NATS. Give every \
         node the same --nats"
    )]
    Unheard(String),
}

impl NotAdmitted {
    pub fn by(other_node: &Peer) -> Self {
        if other_node.alone {
            Self::Alone(other_node.server.clone())
        } else {
            Self::Unheard(other_node.server.clone())
        }
    }
}

/// Watches the registered nodes until it knows whether each is dead, reachable or a reason to
/// refuse.
pub(super) async fn register(
    store: &Store,
    lease: &NodeLease,
    server: &str,
    now: Millis,
) -> Result<(), NotAdmitted> {
    let (mut peers, alone, mut has_waited) = (Peers::default(), lease.bus.is_none(), false);
    loop {
        peers.observe(store.read().nodes().await?, |peer| lease.bus.as_ref()?.last_ping(peer));
        if let Some(other_node) = peers.alive().find(|peer| alone || peer.alone) {
            return Err(NotAdmitted::Alone(other_node.server.clone()));
        }
        if let Some(other_node) = peers.unheard() {
            return Err(NotAdmitted::by(other_node));
        }
        let dead: Vec<&Peer> = peers.dead(Some(server)).collect();
        // A node that is serving hears all the others, or soon retires them.
        if dead.len() == peers.all().count() || (!alone && peers.any_is_heard()) {
            let others = peers.all().filter(|peer| dead.iter().all(|dead| dead.id != peer.id));
            let beside = others.map(|peer| peer.id).collect();
            let register =
                NodeChange::Register { node: lease.id, server: server.into(), alone, beside, now };
            let changes = dead.iter().map(|peer| peer.retirement()).chain([register]);
            match store.commit(changes.map(Change::Node).collect()).await {
                Err(StoreError::Conflict) => {}
                done => return Ok(done?),
            }
        } else if !std::mem::replace(&mut has_waited, true) {
            tracing::info!("waiting to see whether another server is using the database");
        }
        sleep(HEARTBEAT).await;
    }
}
