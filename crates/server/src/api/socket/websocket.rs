//! Messages as a WebSocket's text frames.

use futures_util::{SinkExt, StreamExt};
use tokio::io::{AsyncRead, AsyncWrite, AsyncWriteExt};
use tokio_tungstenite::{
    WebSocketStream,
    tungstenite::{
        Error, Message,
        protocol::{
            CloseFrame,
            frame::{
                FrameHeader,
                coding::{CloseCode, Data, OpCode},
            },
        },
    },
};
use twister_text::text;

use super::connection::{CloseReason, Incoming, Transport};
use crate::pubsub::frame::Frame;

const LONGEST_HEADER: usize = 10;

impl<S: AsyncRead + AsyncWrite + Send + Unpin> Transport for WebSocketStream<S> {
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
