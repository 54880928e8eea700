//! This server process as one of the nodes that own tables.
//!
//! A node serves in terms. A term has an id of its own in the database, and one unbroken connection
//! to the other nodes. Whatever may have lost a message or a table ends the term: the node drops
//! its tables and sockets, and enrols again as a stranger. So the others need to notice only one
//! kind of fault, that an id has left the roll.

mod time;

use std::sync::Arc;

use tokio::sync::{Mutex, watch};
use twister_protocol::{ApiError, ErrorCode};
use uuid::Uuid;

use self::time::NodeTime;
use crate::{
    bus::Bus,
    clock::Millis,
    store::{Change, NodeChange, Peer, Store, StoreError},
};

pub(crate) struct Node {
    store: Store,
    time: NodeTime,
    standing: watch::Sender<Standing>,
    /// Keeps an earlier reading of the roll from overwriting a later one.
    calling: Mutex<()>,
}

pub(crate) struct Term {
    pub(crate) id: Uuid,
    /// None for a node that serves alone.
    pub(crate) bus: Option<Bus>,
}

#[derive(Clone)]
pub(crate) struct Standing {
    pub(crate) term: Arc<Term>,
    pub(crate) term_over: bool,
    /// The nodes that were enrolled at the last roll call.
    pub(crate) roll: Vec<Uuid>,
    /// Why nothing can be played at the moment.
    pub(crate) outage: Option<&'static str>,
}

impl Node {
    pub(crate) async fn enrol(store: Store, bus: Option<Bus>) -> Result<Self, StoreError> {
        let time = NodeTime::default();
        let standing = watch::Sender::new(begin_term(&store, &time, bus, None).await?);
        Ok(Self { store, time, standing, calling: Mutex::default() })
    }

    /// Retires the last term, if no other node has yet, and begins another.
    pub(crate) async fn enrol_again(&self, bus: Option<Bus>) -> Result<(), StoreError> {
        let standing = begin_term(&self.store, &self.time, bus, Some(self.id())).await?;
        self.standing.send_replace(standing);
        Ok(())
    }

    pub(crate) fn id(&self) -> Uuid {
        self.standing.borrow().term.id
    }

    pub(crate) fn term(&self) -> Arc<Term> {
        Arc::clone(&self.standing.borrow().term)
    }

    pub(crate) fn now(&self) -> Millis {
        self.time.now()
    }

    pub(crate) fn standing(&self) -> watch::Receiver<Standing> {
        self.standing.subscribe()
    }

    /// Refuses at once what would otherwise wait for a database that is known to be away.
    pub(crate) fn check_ready(&self) -> Result<(), ApiError> {
        let outage = self.standing.borrow().outage;
        outage.map_or(Ok(()), |cause| Err(ErrorCode::Unavailable.because(cause)))
    }

    /// Returns whether this is news.
    pub(crate) fn set_outage(&self, outage: Option<&'static str>) -> bool {
        self.standing.send_if_modified(|now| std::mem::replace(&mut now.outage, outage) != outage)
    }

    pub(crate) fn end_term(&self, cause: &'static str) {
        self.standing.send_modify(|now| (now.term_over, now.outage) = (true, Some(cause)));
    }

    /// Stores the time, and lets it run a little further. A conflict if the node has been retired.
    pub(crate) async fn beat(&self) -> Result<(), StoreError> {
        let beat = NodeChange::Heartbeat { node: self.id(), now: self.now() };
        self.store.commit(vec![Change::Node(beat)]).await?;
        self.time.extend();
        Ok(())
    }

    pub(crate) async fn call_roll(&self) -> Result<Vec<Peer>, StoreError> {
        let _alone = self.calling.lock().await;
        let peers = self.store.read().nodes().await?;
        let roll: Vec<Uuid> = peers.iter().map(|peer| peer.id).collect();
        self.standing.send_if_modified(|now| std::mem::replace(&mut now.roll, roll) != now.roll);
        Ok(peers)
    }

    /// Whether `peer` is on the roll, so that its leaving will be noticed.
    pub(crate) async fn knows(&self, peer: Uuid) -> bool {
        let listed = || self.standing.borrow().roll.contains(&peer);
        listed() || (self.call_roll().await.is_ok() && listed())
    }
}

impl Standing {
    pub(crate) fn is_in(&self, term: &Term) -> bool {
        self.term.id == term.id && !self.term_over
    }
}

async fn begin_term(
    store: &Store,
    time: &NodeTime,
    bus: Option<Bus>,
    after: Option<Uuid>,
) -> Result<Standing, StoreError> {
    let (id, alone) = (Uuid::new_v4(), bus.is_none());
    let retire = after.map(|node| NodeChange::Retire { node, silent_since: None });
    let enrol = NodeChange::Enrol { node: id, alone, now: time.now() };
    store.commit(retire.into_iter().chain([enrol]).map(Change::Node).collect()).await?;
    time.extend();
    Ok(Standing {
        term: Arc::new(Term { id, bus }),
        term_over: false,
        roll: vec![id],
        outage: None,
    })
}
