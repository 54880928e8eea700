//! Messages over plain TCP, one a line.

use futures_util::StreamExt;
use tokio::{
    io::{self, AsyncWriteExt},
    net::TcpStream,
    time::timeout,
};
use tokio_util::codec::{AnyDelimiterCodec, AnyDelimiterCodecError, FramedRead};
use twister_protocol::ServerMessage;
use twister_text::text;

use super::{
    NewSocket,
    connection::{self, CLOSE_TIMEOUT, CloseReason, Incoming, Transport, refusal},
};
use crate::{error::RequestError, pubsub::frame::Frame};

const BUFFER_BYTES: usize = 1024;

struct TcpTransport(FramedRead<TcpStream, AnyDelimiterCodec>);

pub fn spawn(stream: TcpStream, new: NewSocket) {
    let largest = new.session.limits().message_bytes.get() as usize;
    tokio::spawn(connection::serve(new, Box::new(TcpTransport::new(stream, largest))));
}

/// Tells a client why it gets no session.
pub async fn refuse(stream: TcpStream, error: RequestError) {
    timeout(CLOSE_TIMEOUT, TcpTransport::new(stream, 0).refuse(refusal(error))).await.ok();
}

impl TcpTransport {
    fn new(stream: TcpStream, longest_line: usize) -> Self {
        let codec = AnyDelimiterCodec::new_with_max_length(b"\n".into(), Vec::new(), longest_line);
        Self(FramedRead::with_capacity(stream, codec, BUFFER_BYTES))
    }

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
