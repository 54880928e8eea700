//! This process as a node: its lease, its clock and what it knows of the other nodes.
//!
//! A lease is a row in `nodes` under a fresh id, with one unbroken connection to NATS. If the node
//! may have lost a message or a table, it ends the lease, drops its tables and sockets, and
//! registers again under a new id. So the others have only one failure to detect: an id has left
//! `nodes`.

use std::{collections::BTreeSet, sync::Arc};

use tokio::sync::{Mutex, watch};
use twister_protocol::ErrorCode;
use uuid::Uuid;

use super::{
    admission::{self, NotAdmitted},
    bus::Bus,
    outage::Outage,
    time::NodeTime,
};
use crate::{
    error::{RequestError, Result, request_error},
    store::{Change, NodeChange, Peer, Store, StoreError},
    util::{metrics::METRICS, time::Millis},
};

pub struct Node {
    store: Store,
    /// Its machine's name and its address.
    server: String,
    time: NodeTime,
    status: watch::Sender<NodeStatus>,
    /// Keeps an earlier read of the members from overwriting a later one.
    refreshing: Mutex<()>,
    stalled_jobs: watch::Sender<BTreeSet<&'static str>>,
}

pub(crate) struct NodeLease {
    pub id: Uuid,
    /// None for a node that serves alone.
    pub bus: Option<Bus>,
}

#[derive(Clone)]
pub struct NodeStatus {
    pub(crate) lease: Arc<NodeLease>,
    pub(crate) lease_ended: bool,
    /// The nodes that were registered at the last refresh.
    pub members: Vec<Uuid>,
    /// Those of them that have missed a few pings, and may be unreachable.
    pub(crate) quiet: Vec<Uuid>,
    /// This node's time when another last stopped answering and was retired.
    pub(crate) peer_died_at: Option<Millis>,
    /// Why nothing can be played at the moment.
    pub(crate) outage: Option<Outage>,
}

impl Node {
    pub async fn register(
        store: Store,
        bus: Option<Bus>,
        server: String,
    ) -> Result<Self, NotAdmitted> {
        let time = NodeTime::default();
        let status = watch::Sender::new(acquire_lease(&store, &time, bus, &server).await?);
        let (refreshing, stalled_jobs) = Default::default();
        Ok(Self { store, server, time, status, refreshing, stalled_jobs })
    }

    /// Frees the tables of the last lease, if no other node has yet.
    pub(crate) async fn retire(&self) -> Result<(), StoreError> {
        let retire = NodeChange::Retire { node: self.id(), silent_since: None };
        self.store.commit(vec![Change::Node(retire)]).await
    }

    pub(crate) async fn register_again(&self, bus: Bus) -> Result<(), NotAdmitted> {
        let status = acquire_lease(&self.store, &self.time, Some(bus), &self.server).await?;
        self.status.send_replace(status);
        self.set_outage(None);
        Ok(())
    }

    pub fn id(&self) -> Uuid {
        self.status.borrow().lease.id
    }

    pub(crate) fn lease(&self) -> Arc<NodeLease> {
        Arc::clone(&self.status.borrow().lease)
    }

    pub fn now(&self) -> Millis {
        self.time.now()
    }

    /// Moves time on for a test, and wakes the tables so that they set their timers anew.
    pub fn skip(&self, span: Millis) {
        self.time.skip(span);
        self.status.send_modify(|_| {});
    }

    pub fn status(&self) -> watch::Receiver<NodeStatus> {
        self.status.subscribe()
    }

    /// Refuses at once what would otherwise wait for a database that is known to be away.
    pub fn check_ready(&self) -> Result<()> {
        let outage = self.status.borrow().outage;
        outage.map_or(Ok(()), |cause| Err(RequestError::new(ErrorCode::Unavailable, cause.text())))
    }

    /// Stalled background work is a reason to prefer another node, but none to stop the games.
    pub fn check_jobs(&self) -> Result<()> {
        let stalled = Vec::from_iter(self.stalled_jobs.borrow().iter().copied()).join(", ");
        if stalled.is_empty() {
            return Ok(());
        }
        Err(request_error!(Unavailable, "jobs-stalled", stalled))
    }

    /// Returns whether this is a change.
    pub fn set_stalled(&self, job: &'static str, stalled: bool) -> bool {
        METRICS.job_stalled.with_label_values(&[job]).set(stalled.into());
        let jobs = &self.stalled_jobs;
        jobs.send_if_modified(|jobs| if stalled { jobs.insert(job) } else { jobs.remove(job) })
    }

    /// Returns whether this is a change.
    pub(crate) fn set_outage(&self, outage: Option<Outage>) -> bool {
        if outage.is_some() {
            self.time.stop();
        }
        METRICS.outage.set(outage.is_some().into());
        self.status.send_if_modified(|now| std::mem::replace(&mut now.outage, outage) != outage)
    }

    pub(crate) fn end_lease(&self, cause: Outage) {
        self.status.send_modify(|now| (now.lease_ended, now.outage) = (true, Some(cause)));
        self.set_outage(Some(cause));
    }

    pub(crate) fn set_quiet(&self, quiet: Vec<Uuid>) {
        self.status.send_if_modified(|now| std::mem::replace(&mut now.quiet, quiet) != now.quiet);
    }

    /// Stores this node's time, and lets it run a little further. A conflict if the node has been
    /// retired.
    pub async fn heartbeat(&self) -> Result<(), StoreError> {
        let heartbeat = NodeChange::Heartbeat { node: self.id(), now: self.now() };
        self.store.commit(vec![Change::Node(heartbeat)]).await?;
        self.time.extend();
        Ok(())
    }

    pub(crate) async fn refresh_members(&self) -> Result<Vec<Peer>, StoreError> {
        let _alone = self.refreshing.lock().await;
        let peers = self.store.read().nodes().await?;
        let members: Vec<Uuid> = peers.iter().map(|peer| peer.id).collect();
        self.status.send_if_modified(|now| {
            if now.quiet.iter().any(|peer| now.members.contains(peer) && !members.contains(peer)) {
                now.peer_died_at = Some(self.now());
            }
            std::mem::replace(&mut now.members, members) != now.members
        });
        Ok(peers)
    }

    /// Whether `peer` is a known member, so that its leaving will be noticed.
    pub(crate) async fn knows(&self, peer: Uuid) -> bool {
        let listed = || self.status.borrow().members.contains(&peer);
        listed() || (self.refresh_members().await.is_ok() && listed())
    }
}

impl NodeStatus {
    pub(crate) fn holds(&self, lease: &NodeLease) -> bool {
        self.lease.id == lease.id && !self.lease_ended
    }

    pub(crate) fn hears(&self, node: Uuid) -> bool {
        self.members.contains(&node) && !self.quiet.contains(&node)
    }
}

async fn acquire_lease(
    store: &Store,
    time: &NodeTime,
    bus: Option<Bus>,
    server: &str,
) -> Result<NodeStatus, NotAdmitted> {
    let lease = NodeLease { id: bus.as_ref().map_or_else(Uuid::new_v4, |bus| bus.id), bus };
    time.stop();
    admission::register(store, &lease, server, time.now())
        .await
        .inspect_err(|_| lease.bus.iter().for_each(Bus::close))?;
    time.extend();
    let (members, quiet) = (vec![lease.id], Vec::new());
    let lease = Arc::new(lease);
    Ok(NodeStatus { lease, lease_ended: false, members, quiet, peer_died_at: None, outage: None })
}
