//! Staying among the nodes: heartbeats, outages, retiring the dead, and leaving in good order.

use std::{collections::HashMap, time::Duration};

use futures_util::StreamExt;
use tokio::time::{sleep, timeout};
use twister_protocol::ServerMessage;
use uuid::Uuid;

use crate::{
    app::App,
    bus::{Address, Bus},
    clock::Millis,
    hub::Topic,
    store::{Change, NodeChange, StoreError},
};

const HEARTBEAT: Duration = Duration::from_millis(500);
/// A heartbeat that takes longer means an outage.
const PATIENCE: Duration = Duration::from_secs(4);
/// How long a node may go without a heartbeat, in the time of the node that looks.
const SILENCE: Millis = 5_000;

const NO_DATABASE: &str = "The server cannot reach its database. Clocks stand still until it can.";
const NO_BUS: &str = "The server cannot reach the other servers. Clocks stand still until it can.";
const RETIRED: &str = "Another server has taken over this one's tables.";
const STOPPING: &str = "This server is stopping. Games go on where they were.";

/// Runs for good among other nodes. Alone, it returns once another server has taken over.
pub(crate) async fn keep(app: &App, nats: Option<&str>) {
    let Some(url) = nats else { return serve_alone(app).await };
    while let Some(bus) = app.node.term().bus.clone() {
        let cause = tokio::select! {
            cause = serve_together(app, &bus) => cause,
            () = read_post(app, &bus) => NO_BUS,
        };
        tracing::warn!(cause, "this node lets go of its tables and sockets");
        app.node.end_term(cause);
        app.hub.hang_up_all(cause);
        bus.close();
        while let Err(cause) = rejoin(app, url).await {
            app.node.set_outage(Some(cause));
            sleep(HEARTBEAT).await;
        }
        tracing::info!(node = %app.node.id(), "this node serves again");
    }
}

/// Finishes the writes in hand, gives up the tables and sends the clients elsewhere.
pub(crate) async fn leave(app: &App) {
    app.node.end_term(STOPPING);
    timeout(PATIENCE, app.tables.finish()).await.ok();
    let retire = NodeChange::Retire { node: app.node.id(), silent_since: None };
    let retire = async {
        app.node.beat().await?;
        app.store.commit(vec![Change::Node(retire)]).await
    };
    if let Err(error) = timeout(PATIENCE, retire).await.unwrap_or(Err(StoreError::Silent)) {
        tracing::warn!(%error, "the tables are not handed over, so they wait to be taken");
    }
    app.hub.hang_up_all(STOPPING);
    // For the last words to reach the sockets.
    sleep(HEARTBEAT).await;
}

/// Its sockets have nowhere else to go, so they stay through an outage.
async fn serve_alone(app: &App) {
    loop {
        sleep(HEARTBEAT).await;
        let beat = timeout(PATIENCE, app.node.beat()).await.unwrap_or(Err(StoreError::Silent));
        if let Err(StoreError::Conflict) = beat {
            return;
        }
        let outage = beat.is_err().then_some(NO_DATABASE);
        if app.node.set_outage(outage) {
            match beat {
                Ok(()) => tracing::info!("the database is back: clocks run again"),
                Err(error) => tracing::error!(%error, "no database: clocks stand still"),
            }
            app.hub.publish(Topic::Node, ServerMessage::Outage { cause: outage.map(Into::into) });
        }
    }
}

/// Returns why the term is over.
async fn serve_together(app: &App, bus: &Bus) -> &'static str {
    let mut last_heard = HashMap::new();
    loop {
        // Clocks must not run at tables that players on other nodes cannot reach.
        if bus.echo().await.is_err() {
            return NO_BUS;
        }
        let round = async {
            app.node.beat().await?;
            retire_the_silent(app, &mut last_heard).await
        };
        match timeout(PATIENCE, round).await.unwrap_or(Err(StoreError::Silent)) {
            Ok(()) => sleep(HEARTBEAT).await,
            Err(StoreError::Conflict) => return RETIRED,
            Err(error) => {
                tracing::error!(%error, "no database");
                return NO_DATABASE;
            }
        }
    }
}

/// `last_heard` holds each node's latest heartbeat, and when this node first saw it. No two
/// machines' clocks are compared.
async fn retire_the_silent(
    app: &App,
    last_heard: &mut HashMap<Uuid, (Millis, Millis)>,
) -> Result<(), StoreError> {
    let (peers, now) = (app.node.call_roll().await?, app.node.now());
    last_heard.retain(|&id, (beat, _)| peers.iter().any(|p| (p.id, p.heartbeat) == (id, *beat)));
    for peer in peers {
        let &mut (beat, since) = last_heard.entry(peer.id).or_insert((peer.heartbeat, now));
        if now - since >= SILENCE {
            tracing::warn!(node = %peer.id, "a silent node is retired");
            let retire = NodeChange::Retire { node: peer.id, silent_since: Some(beat) };
            // Its heartbeat or another node's retiring it may be in the way. Both settle it.
            app.store.commit(vec![Change::Node(retire)]).await.ok();
            app.node.call_roll().await?;
        }
    }
    Ok(())
}

/// Returns if the bus closes.
async fn read_post(app: &App, bus: &Bus) {
    let (parcels, bulletins) =
        (bus.listen(Address::One(app.node.id())).await, bus.listen(Address::Hubs).await);
    let (Ok(parcels), Ok(bulletins)) = (parcels, bulletins) else { return };
    tokio::select! {
        () = parcels.for_each(|parcel| app.tables.receive(parcel)) => {}
        () = bulletins.for_each(|bulletin| async move { app.hub.receive(&bulletin) }) => {}
    }
}

async fn rejoin(app: &App, url: &str) -> Result<(), &'static str> {
    let bus = Bus::connect(url).await.map_err(|error| {
        tracing::debug!(%error, "still no NATS");
        NO_BUS
    })?;
    app.node.enrol_again(Some(bus)).await.map_err(|error| {
        tracing::debug!(%error, "still no database");
        NO_DATABASE
    })
}
