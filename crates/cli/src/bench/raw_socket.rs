//! A bare socket. The client crate decodes every update, which costs more than serving it.

use anyhow::{Context, bail};
use futures_util::{SinkExt, StreamExt};
use tokio::net::TcpStream;
use tokio_tungstenite::{
    MaybeTlsStream, WebSocketStream, connect_async_with_config,
    tungstenite::{Error, Message, Utf8Bytes, protocol::WebSocketConfig},
};
use twister_client::protocol::ClientMessage;

/// It is zeroed before each read, so it is kept near the size of an update.
const READ_BUFFER_BYTES: usize = 8 * 1024;

pub(super) struct RawSocket(WebSocketStream<MaybeTlsStream<TcpStream>>);

impl RawSocket {
    pub(super) async fn open(server: &str, token: Option<&str>) -> anyhow::Result<Self> {
        let (_, rest) = server.split_at("http".len());
        let url = format!("ws{}/api/v1/ws", rest.trim_end_matches('/'));
        let config = WebSocketConfig::default().read_buffer_size(READ_BUFFER_BYTES);
        let mut socket = match connect_async_with_config(url, Some(config), true).await {
            Ok((socket, _)) => Self(socket),
            Err(Error::Http(answer)) => {
                let cause = String::from_utf8_lossy(answer.body().as_deref().unwrap_or_default());
                bail!("the server refused a socket with {}: {cause}", answer.status())
            }
            Err(error) => return Err(error).context("cannot open a socket"),
        };
        socket
            .send_message(&ClientMessage::Hello { token: token.map(Into::into), language: None })
            .await?;
        socket.receive().await?;
        Ok(socket)
    }

    pub(super) async fn send_message(&mut self, message: &ClientMessage) -> anyhow::Result<()> {
        self.send(serde_json::to_string(message)?).await
    }

    pub(super) async fn send(&mut self, json: String) -> anyhow::Result<()> {
        Ok(self.0.send(Message::text(json)).await?)
    }

    /// The next message, unless it is a refusal. Cancelling this loses none.
    pub(super) async fn receive(&mut self) -> anyhow::Result<Utf8Bytes> {
        loop {
            match self.0.next().await.context("the server closed a socket")?? {
                Message::Text(text) if text.starts_with(r#"{"type":"error""#) => {
                    bail!("the server refused: {text}")
                }
                Message::Text(text) => return Ok(text),
                _ => {}
            }
        }
    }
}
