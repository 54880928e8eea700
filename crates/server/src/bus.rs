//! Messages between nodes, carried by NATS.
//!
//! NATS keeps a sender's messages in order, but drops those that fall into a broken connection. So
//! a bus lasts for one connection, and says when it may have lost something.

use std::{fmt, time::Duration};

use async_nats::{Client, ConnectOptions, Event, ServerAddr};
use futures_util::{Stream, StreamExt, future::ready};
use percent_encoding::percent_decode_str;
use serde::{Serialize, de::DeserializeOwned};
use tokio::{sync::mpsc, time::timeout};
use tokio_util::sync::CancellationToken;
use uuid::Uuid;

use crate::codec;

const PATIENCE: Duration = Duration::from_secs(3);

#[derive(Clone, Copy)]
pub(crate) enum Address {
    /// Every node's hub.
    Hubs,
    /// A node, or a table's branch on one.
    One(Uuid),
}

#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub(crate) struct BusError(String);

#[derive(Clone)]
pub(crate) struct Bus {
    client: Client,
    outgoing: mpsc::UnboundedSender<(Address, Vec<u8>)>,
    broken: CancellationToken,
}

impl Bus {
    pub(crate) async fn connect(url: &str) -> Result<Self, BusError> {
        let server: ServerAddr = url.parse().map_err(BusError::of)?;
        let broken = CancellationToken::new();
        let alarm = broken.clone();
        let mut options = ConnectOptions::new().name("twister").event_callback(move |event| {
            if matches!(event, Event::Disconnected | Event::SlowConsumer(_) | Event::Closed) {
                alarm.cancel();
            }
            ready(())
        });
        if let Some((user, password)) = server.username().zip(server.password()) {
            let decoded = |text| percent_decode_str(text).decode_utf8_lossy().into_owned();
            options = options.user_and_password(decoded(user), decoded(password));
        }
        let connected = timeout(PATIENCE, options.max_reconnects(1).connect(server)).await;
        let client = connected.map_err(BusError::of)?.map_err(BusError::of)?;
        let (outgoing, queue) = mpsc::unbounded_channel();
        tokio::spawn(broken.clone().run_until_cancelled_owned(send(client.clone(), queue)));
        Ok(Self { client, outgoing, broken })
    }

    /// Never waits, so that a slow bus holds up no table.
    pub(crate) fn post(&self, to: Address, message: &impl Serialize) {
        match codec::encode(message) {
            Ok(bytes) => drop(self.outgoing.send((to, bytes))),
            Err(error) => tracing::error!(%error, "a message for another node cannot be written"),
        }
    }

    /// What is posted to `address` from now on.
    pub(crate) async fn listen<T: DeserializeOwned>(
        &self,
        address: Address,
    ) -> Result<impl Stream<Item = T> + Unpin + use<T>, BusError> {
        let messages = self.client.subscribe(address.to_string()).await.map_err(BusError::of)?;
        Ok(messages.filter_map(|message| {
            let complain = |error: &_| tracing::error!(%error, "another node is not understood");
            ready(codec::decode(&message.payload).inspect_err(complain).ok())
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
        let heard = self.broken.run_until_cancelled(timeout(PATIENCE, echo)).await;
        heard.and_then(Result::ok).flatten().ok_or_else(|| BusError::of("NATS does not answer"))
    }

    pub(crate) fn close(&self) {
        self.broken.cancel();
    }
}

async fn send(client: Client, mut queue: mpsc::UnboundedReceiver<(Address, Vec<u8>)>) {
    while let Some((to, bytes)) = queue.recv().await {
        if let Err(error) = client.publish(to.to_string(), bytes.into()).await {
            tracing::error!(%error, "a message for another node is not sent");
        }
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Hubs => f.write_str("twister.hubs"),
            Self::One(id) => write!(f, "twister.{id}"),
        }
    }
}

impl BusError {
    fn of(cause: impl fmt::Display) -> Self {
        Self(cause.to_string())
    }
}
