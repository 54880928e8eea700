//! Messages as a WebSocket's text frames.

use std::pin::Pin;

use futures_util::{FutureExt, SinkExt, StreamExt};
use tokio::{io::AsyncWriteExt, net::TcpStream};
use tokio_io_timeout::TimeoutStream;
use tokio_tungstenite::{
    WebSocketStream,
    tungstenite::{
        Error, Message,
        protocol::{
            CloseFrame, Role, WebSocketConfig,
            frame::{
                FrameHeader,
                coding::{CloseCode, Data, OpCode},
            },
        },
    },
};
use twister_text::text;

use super::{
    NewSocket,
    connection::{self, CloseReason, Incoming, Transport},
};
use crate::pubsub::frame::Frame;

const LONGEST_HEADER: usize = 10;
/// Room for any usual command.
const READ_BUFFER_BYTES: usize = 512;
/// Only pings, pongs and the close frame go through tungstenite's write buffer.
const WRITE_BUFFER_BYTES: usize = 1024;

/// The stream under an HTTP connection.
pub type Stream = Pin<Box<TimeoutStream<TcpStream>>>;

/// Takes over after the handshake, with what has been `read` past it.
pub fn spawn(stream: Stream, read: Vec<u8>, new: NewSocket) {
    let largest = Some(new.session.limits().message_bytes.get() as usize);
    let config = WebSocketConfig::default()
        .read_buffer_size(READ_BUFFER_BYTES)
        .write_buffer_size(0)
        .max_write_buffer_size(WRITE_BUFFER_BYTES)
        .max_frame_size(largest)
        .max_message_size(largest);
    let opening =
        Box::pin(WebSocketStream::from_partially_read(stream, read, Role::Server, Some(config)));
    tokio::spawn(opening.then(|socket| connection::serve(new, Box::new(socket))));
}

impl Transport for WebSocketStream<Stream> {
    const NAME: &str = "websocket";
    const CAN_HALF_CLOSE: bool = false;

    async fn receive(&mut self) -> Incoming {
        match self.next().await {
            Some(Ok(Message::Text(text))) => Incoming::Message(text),
            Some(Ok(Message::Binary(_))) => Incoming::NotText(text!("socket-not-text")),
            Some(Ok(Message::Ping(_) | Message::Pong(_) | Message::Frame(_))) => {
                Incoming::KeepAlive
            }
            Some(Err(Error::Capacity(_))) => Incoming::TooLarge,
            Some(Ok(Message::Close(_)) | Err(_)) | None => Incoming::End,
        }
    }

    /// Goes past tungstenite's buffer, which would keep the size of the largest write for good.
    async fn write(&mut self, frames: Vec<Frame>) -> bool {
        let header = FrameHeader { opcode: OpCode::Data(Data::Text), ..FrameHeader::default() };
        let size = frames.iter().map(|frame| LONGEST_HEADER + frame.text.len()).sum();
        let mut bytes = Vec::with_capacity(size);
        for Frame { text, .. } in frames {
            header.format(text.len() as u64, &mut bytes).expect("memory can be written to");
            bytes.extend_from_slice(text.as_bytes());
        }
        // A pong may be half written.
        self.flush().await.is_ok() && self.get_mut().write_all(&bytes).await.is_ok()
    }

    async fn ping(&mut self) -> bool {
        self.send(Message::Ping(Default::default())).await.is_ok()
    }

    async fn close(&mut self, close_reason: CloseReason) -> bool {
        let (code, reason) = match close_reason {
            CloseReason::ClientLeft => return SinkExt::close(self).await.is_ok(),
            CloseReason::Reconnect => (CloseCode::Restart, "reconnect"),
            CloseReason::Dropped(reason) => (CloseCode::Policy, reason),
        };
        self.send(Message::Close(Some(CloseFrame { code, reason: reason.into() }))).await.is_ok()
    }
}
