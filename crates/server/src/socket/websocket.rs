//! Messages as a WebSocket's text frames.

use axum::extract::ws::{CloseFrame, Message, WebSocket, close_code};
use futures_util::SinkExt;

use super::conversation::{Heard, Parting, Transport};
use crate::outbox::Frame;

impl Transport for WebSocket {
    const NAME: &str = "websocket";

    async fn receive(&mut self) -> Heard {
        match self.recv().await {
            Some(Ok(Message::Text(text))) => Heard::Message(text),
            Some(Ok(Message::Binary(_))) => Heard::NotText("Send JSON in text frames."),
            Some(Ok(Message::Ping(_) | Message::Pong(_) | Message::Close(_))) => Heard::SignOfLife,
            Some(Err(error)) => match error.into_inner().downcast_ref() {
                Some(tungstenite::Error::Capacity(_)) => Heard::TooLarge,
                _ => Heard::End,
            },
            None => Heard::End,
        }
    }

    async fn write(&mut self, frames: Vec<Frame>) -> bool {
        for frame in frames {
            if self.feed(Message::Text(frame.text)).await.is_err() {
                return false;
            }
        }
        self.flush().await.is_ok()
    }

    async fn ping(&mut self) -> bool {
        self.send(Message::Ping(Default::default())).await.is_ok()
    }

    async fn close(&mut self, parting: Parting) -> bool {
        let frame = |code, reason: &'static str| Some(CloseFrame { code, reason: reason.into() });
        let frame = match parting {
            Parting::ClientLeft => None,
            Parting::Reconnect => frame(close_code::RESTART, "reconnect"),
            Parting::Dropped(reason) => frame(close_code::POLICY, reason),
        };
        self.send(Message::Close(frame)).await.is_ok()
    }
}
