//! Keeps this node in the cluster: it sends heartbeats, detects outages, retires dead nodes, and
//! hands its tables over at shutdown.

use std::{sync::Arc, time::Duration};

use futures_util::{StreamExt, TryFutureExt};
use tokio::{
    sync::watch,
    time::{sleep, timeout},
};
use twister_protocol::ServerMessage;
use twister_text::Language;

use super::{
    admission::NotAdmitted,
    bus::{Address, Bus},
    node::Node,
    outage::Outage,
    peers::{HEARTBEAT, Peers},
};
use crate::{
    pubsub::{PubSub, Topic, frame::Frame},
    store::{Change, Store, StoreError},
    table::TableRegistry,
};

/// A heartbeat that takes longer means an outage.
const TIMEOUT: Duration = Duration::from_secs(4);

/// The parts of a node that serve only while it holds its lease.
pub struct MembershipLoop<'a> {
    pub store: &'a Store,
    pub node: &'a Node,
    pub pubsub: &'a PubSub,
    pub tables: &'a Arc<TableRegistry>,
}

impl MembershipLoop<'_> {
    /// Never returns in a cluster. A single server returns once another has taken over.
    pub async fn run(&self, nats: Option<&str>) {
        self.node.set_outage(None);
        let Some(url) = nats else { return self.serve_alone().await };
        while let Some(bus) = self.node.lease().bus.clone() {
            let cause = tokio::select! {
                () = bus.closed() => Outage::NoBus,
                cause = self.serve_in_cluster(&bus) => cause,
                () = self.receive_from_bus(&bus) => Outage::NoBus,
            };
            tracing::warn!(
                cause = cause.to_string(),
                "this node lets go of its tables and sockets"
            );
            self.node.end_lease(cause);
            self.pubsub.force_all_to_reconnect(&cause.text());
            bus.close();
            while let Err((cause, error)) = self.rejoin(url).await {
                if self.node.set_outage(Some(cause)) {
                    tracing::error!(error, "this node cannot serve");
                }
                sleep(HEARTBEAT).await;
            }
            tracing::info!(node = %self.node.id(), "this node serves again");
        }
    }

    /// Finishes the writes in progress, releases the tables and tells the clients to reconnect.
    pub async fn leave(&self) {
        self.node.end_lease(Outage::Stopping);
        timeout(TIMEOUT, self.tables.finish()).await.ok();
        let retire = async {
            self.node.heartbeat().await?;
            self.node.retire().await
        };
        if let Err(error) = timeout(TIMEOUT, retire).await.unwrap_or(Err(StoreError::Timeout)) {
            tracing::warn!(%error, "the tables are not handed over, so they wait to be taken");
        }
        self.pubsub.force_all_to_reconnect(&Outage::Stopping.text());
        // Time for the `reconnect` messages to reach the sockets.
        sleep(HEARTBEAT).await;
    }

    /// A single server keeps its sockets through an outage, since they have no other node to go to.
    async fn serve_alone(&self) {
        let (reads, latest) = watch::channel(Ok(()));
        tokio::select! {
            () = self.watch_reads(reads) => {}
            () = self.heartbeat_alone(latest) => {}
        }
    }

    /// Players cannot join a table unless the database can be read. One failure may be only load, so a
    /// read is tried twice.
    async fn watch_reads(&self, verdict: watch::Sender<Result<(), StoreError>>) {
        loop {
            let read = || self.node.refresh_members().map_ok(drop);
            drop(verdict.send_replace(read().or_else(|_| read()).await));
            sleep(HEARTBEAT).await;
        }
    }

    async fn heartbeat_alone(&self, reads: watch::Receiver<Result<(), StoreError>>) {
        loop {
            sleep(HEARTBEAT).await;
            let reads = reads.borrow().clone();
            let heartbeat = match reads {
                Ok(()) => timeout(TIMEOUT, self.node.heartbeat())
                    .await
                    .unwrap_or(Err(StoreError::Timeout)),
                failed => failed,
            };
            if let Err(StoreError::Conflict) = heartbeat {
                return;
            }
            let outage = heartbeat.as_ref().err().map(Outage::of);
            if self.node.set_outage(outage) {
                match heartbeat {
                    Ok(()) => tracing::info!("the database is back: clocks run again"),
                    Err(error) => tracing::error!(%error, "no database: clocks stand still"),
                }
                let cause = |language: &Language| outage.map(|outage| language.say(&outage.text()));
                let frame =
                    Frame::worded(&|language| ServerMessage::Outage { cause: cause(language) });
                self.pubsub.publish(Topic::Node, frame);
            }
        }
    }

    /// Returns why the lease has ended.
    async fn serve_in_cluster(&self, bus: &Bus) -> Outage {
        let mut peers = Peers::default();
        loop {
            // Clocks must not run at tables that players on other nodes cannot reach.
            if bus.echo().await.is_err() {
                return Outage::NoBus;
            }
            let round = async {
                self.node.heartbeat().await?;
                self.check_peers(bus, &mut peers).await
            };
            match timeout(TIMEOUT, round).await.unwrap_or(Err(StoreError::Timeout)) {
                Ok(()) => {}
                Err(StoreError::Conflict) => return Outage::Retired,
                Err(error) => {
                    tracing::error!(%error, "no database");
                    return Outage::of(&error);
                }
            }
            if let Some(other_node) = peers.unheard() {
                tracing::error!(error = %NotAdmitted::by(other_node), "this node cannot serve");
                return Outage::Unheard;
            }
            sleep(HEARTBEAT).await;
        }
    }

    async fn check_peers(&self, bus: &Bus, peers: &mut Peers) -> Result<(), StoreError> {
        let mut members = self.node.refresh_members().await?;
        members.retain(|peer| peer.id != bus.id);
        peers.observe(members, |peer| bus.last_ping(peer));
        self.node.set_quiet(peers.quiet());
        for dead in peers.dead(None) {
            tracing::warn!(node = %dead.id, "a silent node is retired");
            // This fails if it sends a heartbeat or another node retires it first. Either outcome is
            // fine.
            self.store.commit(vec![Change::Node(dead.retirement())]).await.ok();
            self.node.refresh_members().await?;
        }
        Ok(())
    }

    /// Returns if the bus closes.
    async fn receive_from_bus(&self, bus: &Bus) {
        let (requests, broadcasts) =
            (bus.listen(Address::One(self.node.id())).await, bus.listen(Address::PubSub).await);
        let (Ok(requests), Ok(broadcasts)) = (requests, broadcasts) else { return };
        tokio::select! {
            () = requests.for_each(|forwarded| self.tables.receive(forwarded)) => {}
            () = broadcasts.for_each(|broadcast| async move { self.pubsub.receive(&broadcast) }) => {}
        }
    }

    /// Fails with a cause for players, and one for the operator.
    async fn rejoin(&self, url: &str) -> Result<(), (Outage, String)> {
        self.node.retire().await.map_err(|error| (Outage::of(&error), error.to_string()))?;
        let bus = Bus::connect(url).await.map_err(|error| (Outage::NoBus, error.to_string()))?;
        self.node.register_again(bus).await.map_err(|error| match &error {
            NotAdmitted::Store(cause) => (Outage::of(cause), error.to_string()),
            NotAdmitted::Alone(_) => (Outage::Retired, error.to_string()),
            NotAdmitted::Unheard(_) => (Outage::Unheard, error.to_string()),
        })
    }
}
