//! Messages over plain TCP, one a line.

use std::{net::SocketAddr, sync::Arc};

use futures_util::StreamExt;
use tokio::{
    io::{self, AsyncWriteExt},
    net::TcpStream,
    sync::Semaphore,
    time::timeout,
};
use tokio_util::codec::{AnyDelimiterCodec, AnyDelimiterCodecError, FramedRead};
use twister_protocol::ServerMessage;
use twister_text::text;

use super::connection::{self, CLOSE_TIMEOUT, CloseReason, Incoming, Transport, refusal};
use crate::{
    api::limits::concurrency::REFUSALS_AT_ONCE, app::App, config::trust::client_network,
    pubsub::frame::Frame,
};

const BUFFER_BYTES: usize = 1024;

/// The sockets of the plain listener.
pub(crate) struct TcpServer {
    app: Arc<App>,
    refusals: Semaphore,
}

struct TcpTransport(FramedRead<TcpStream, AnyDelimiterCodec>);

impl TcpServer {
    pub(crate) fn new(app: Arc<App>) -> Self {
        Self { app, refusals: Semaphore::new(REFUSALS_AT_ONCE) }
    }

    pub(crate) async fn serve(self: Arc<Self>, stream: TcpStream, peer: SocketAddr) {
        let largest = self.app.limits.message_bytes.get() as usize;
        let codec = AnyDelimiterCodec::new_with_max_length(b"\n".into(), Vec::new(), largest);
        let transport = TcpTransport(FramedRead::with_capacity(stream, codec, BUFFER_BYTES));
        let address = client_network(peer.ip());
        match self.app.limiters.socket(address) {
            Ok(_permits) => {
                connection::serve(Arc::clone(&self.app), address, Box::new(transport)).await
            }
            Err(error) => {
                let refusal = refusal(error);
                if let Ok(_permit) = self.refusals.try_acquire() {
                    timeout(CLOSE_TIMEOUT, transport.refuse(refusal)).await.ok();
                }
            }
        }
    }
}

impl TcpTransport {
    /// Reads to the end, because closing with input unread could wipe out the refusal.
    async fn refuse(mut self, refusal: Frame) -> io::Result<u64> {
        self.write(vec![refusal]).await;
        self.0.get_mut().shutdown().await?;
        io::copy(self.0.get_mut(), &mut io::sink()).await
    }
}

impl Transport for TcpTransport {
    const NAME: &str = "tcp";
    const CAN_HALF_CLOSE: bool = true;

    async fn receive(&mut self) -> Incoming {
        match self.0.next().await {
            // Some languages' text streams begin with a byte-order mark.
            Some(Ok(line)) => match str::from_utf8(&line).map(|l| l.trim_start_matches('\u{feff}'))
            {
                Ok(line) if line.trim().is_empty() => Incoming::KeepAlive,
                Ok(line) => Incoming::Message(line.into()),
                Err(_) => Incoming::NotText(text!("socket-not-utf8")),
            },
            Some(Err(AnyDelimiterCodecError::MaxChunkLengthExceeded)) => Incoming::TooLarge,
            Some(Err(AnyDelimiterCodecError::Io(_))) | None => Incoming::End,
        }
    }

    async fn write(&mut self, frames: Vec<Frame>) -> bool {
        let lines: String = frames.iter().flat_map(|frame| [frame.text.as_str(), "\n"]).collect();
        self.0.get_mut().write_all(lines.as_bytes()).await.is_ok()
    }

    async fn ping(&mut self) -> bool {
        self.write(vec![ServerMessage::Ping.into()]).await
    }

    async fn close(&mut self, close_reason: CloseReason) -> bool {
        if let CloseReason::Dropped(reason) = close_reason {
            self.write(vec![ServerMessage::Reconnect { cause: reason.into() }.into()]).await;
        }
        self.0.get_mut().shutdown().await.is_ok()
    }
}
