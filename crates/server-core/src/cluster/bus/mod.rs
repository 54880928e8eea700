//! Messages between nodes, over NATS. It calls nothing else in the server.
//!
//! NATS keeps a sender's messages in order, but may drop some. So a [`Bus`] lasts for one
//! connection, numbers its messages, and closes as soon as it may have lost one. It also pings all
//! other nodes, so that each knows which it can hear.

mod sequence;

use std::{
    collections::HashMap,
    fmt,
    sync::Arc,
    time::{Duration, Instant},
};

use async_nats::{Client, ConnectOptions, Event, HeaderMap, PublishError, ServerAddr};
use futures_util::{Stream, StreamExt, future::ready};
use parking_lot::Mutex;
use percent_encoding::percent_decode_str;
use serde::{Serialize, de::DeserializeOwned};
use tokio::{
    sync::mpsc,
    time::{MissedTickBehavior, interval, timeout},
};
use tokio_util::sync::CancellationToken;
use uuid::Uuid;

use self::sequence::{Gap, Header, Numbering, Reassembly};
use crate::{util::codec, util::metrics::METRICS};

const TIMEOUT: Duration = Duration::from_secs(3);
const PING: Duration = Duration::from_millis(500);
const HEADER: &str = "Twister";
/// NATS counts the header towards its `max_payload`.
const HEADER_BYTES: usize = 100;

/// It displays as its NATS subject.
#[derive(Clone, Copy, PartialEq, Eq, Hash, strum::Display)]
pub enum Address {
    /// Every node's `PubSub`.
    #[strum(to_string = "twister.hubs")]
    PubSub,
    /// Every node's bus.
    #[strum(to_string = "twister.pings")]
    Pings,
    /// One node, or one `RemoteTable`.
    #[strum(to_string = "twister.{0}")]
    One(Uuid),
}

#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct BusError(String);

#[derive(Clone)]
pub struct Bus {
    /// Its node's id, for as long as the bus lasts.
    pub id: Uuid,
    client: Client,
    outgoing: mpsc::UnboundedSender<(Address, Vec<u8>)>,
    broken: CancellationToken,
    last_pings: Arc<Mutex<HashMap<Uuid, Instant>>>,
}

impl Bus {
    pub async fn connect(url: &str) -> Result<Self, BusError> {
        let server: ServerAddr = url.parse().map_err(BusError::of)?;
        let broken = CancellationToken::new();
        let on_fault = broken.clone();
        let mut options = ConnectOptions::new().name("twister").event_callback(move |event| {
            // NATS answers with an error, and stays connected, when it refuses a subject.
            if let Event::Disconnected | Event::SlowConsumer(_) | Event::ServerError(_) = event {
                tracing::warn!(%event, "the connection to NATS is given up");
                on_fault.cancel();
            }
            ready(())
        });
        let decoded = |text| percent_decode_str(text).decode_utf8_lossy().into_owned();
        options = match (server.username().map(decoded), server.password().map(decoded)) {
            (Some(user), Some(password)) => options.user_and_password(user, password),
            (Some(token), None) => options.token(token),
            (None, _) => options,
        };
        // The inner limit is for each of a host's addresses.
        let connecting = options.connection_timeout(TIMEOUT).max_reconnects(1).connect(server);
        let connected = timeout(3 * TIMEOUT, connecting).await;
        let client = connected.map_err(BusError::of)?.map_err(BusError::of)?;
        let (outgoing, queue) = mpsc::unbounded_channel();
        let bus = Self { id: Uuid::new_v4(), client, outgoing, broken, last_pings: Arc::default() };
        tokio::spawn(bus.clone().run(queue));
        Ok(bus)
    }

    /// Never waits, so that a slow bus holds up no table.
    pub fn post(&self, to: Address, message: &impl Serialize) {
        match codec::encode(message) {
            Ok(bytes) => drop(self.outgoing.send((to, bytes))),
            Err(error) => tracing::error!(%error, "a message for another node cannot be written"),
        }
    }

    /// The messages posted to `address` from now on. If one is lost, the stream ends and the bus
    /// closes.
    pub async fn listen<T: DeserializeOwned>(
        &self,
        address: Address,
    ) -> Result<impl Stream<Item = T> + Unpin + use<T>, BusError> {
        let packets = self.client.subscribe(address.to_string()).await.map_err(BusError::of)?;
        let broken = self.broken.clone();
        let messages = packets.scan(Reassembly::new(address), move |reassembly, packet| {
            let header = packet.headers.as_ref().and_then(|headers| headers.get(HEADER));
            let message = match header.and_then(|header| Header::parse(header.as_str())) {
                Some(header) => reassembly.add(header, &packet.payload),
                None => Ok(Some(packet.payload.into())),
            };
            let note_loss = |_: &Gap| {
                tracing::error!(%address, "NATS has lost a message");
                METRICS.nats_losses.inc();
                broken.cancel();
            };
            ready(message.inspect_err(note_loss).ok())
        });
        Ok(messages.filter_map(|message| {
            let complain = |error: &_| tracing::error!(%error, "another node is not understood");
            ready(message.and_then(|bytes| codec::decode(&bytes).inspect_err(complain).ok()))
        }))
    }

    /// Sends a message to itself and waits for it, behind all that was posted before.
    pub(crate) async fn echo(&self) -> Result<(), BusError> {
        let address = Address::One(Uuid::new_v4());
        let echo = async {
            let mut heard = self.listen::<()>(address).await.ok()?;
            self.post(address, &());
            heard.next().await
        };
        let heard = self.broken.run_until_cancelled(timeout(TIMEOUT, echo)).await;
        heard.and_then(Result::ok).flatten().ok_or_else(|| BusError::of("NATS does not answer"))
    }

    /// When `node` was last heard.
    pub(crate) fn last_ping(&self, node: Uuid) -> Option<Instant> {
        self.last_pings.lock().get(&node).copied()
    }

    pub fn close(&self) {
        self.broken.cancel();
    }

    pub async fn closed(&self) {
        self.broken.cancelled().await;
    }

    async fn run(self, queue: mpsc::UnboundedReceiver<(Address, Vec<u8>)>) {
        tokio::select! {
            biased;
            () = self.closed() => {}
            _ = self.note_pings() => {}
            Err(error) = self.send(queue) => tracing::error!(%error, "NATS refuses a message"),
        }
        self.close();
    }

    async fn note_pings(&self) -> Result<(), BusError> {
        let mut pings = self.listen(Address::Pings).await?;
        while let Some(node) = pings.next().await {
            self.last_pings.lock().insert(node, Instant::now());
        }
        Ok(())
    }

    async fn send(
        &self,
        mut queue: mpsc::UnboundedReceiver<(Address, Vec<u8>)>,
    ) -> Result<(), PublishError> {
        let (mut numbering, mut ticks) = (Numbering::new(self.id), interval(PING));
        ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            tokio::select! {
                Some((to, message)) = queue.recv() => {
                    let size = self.client.max_payload().saturating_sub(HEADER_BYTES).max(1);
                    for (header, bytes) in numbering.split(to, &message, size) {
                        self.publish(to, header, bytes).await?;
                    }
                }
                _ = ticks.tick() => {
                    for (to, close) in numbering.tick() {
                        self.publish(to, close, &[]).await?;
                    }
                    // A fault that loses both a message and its closing packet loses a ping too.
                    self.post(Address::Pings, &self.id);
                }
            }
        }
    }

    async fn publish(&self, to: Address, header: Header, bytes: &[u8]) -> Result<(), PublishError> {
        let mut headers = HeaderMap::new();
        headers.insert(HEADER, header.to_string());
        self.client.publish_with_headers(to.to_string(), headers, bytes.to_vec().into()).await
    }
}

impl BusError {
    fn of(cause: impl fmt::Display) -> Self {
        Self(cause.to_string())
    }
}
