//! A TCP connection on which a test writes the bytes itself.

use std::net::SocketAddr;

use serde_json::Value;
use tokio::{
    io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader},
    net::TcpStream,
};

use super::{server::TestServer, waiting::soon};

pub(crate) struct Raw(pub(crate) BufReader<TcpStream>);

/// An HTTP response, with its status line and headers in lower case.
pub(crate) struct Answer {
    pub(crate) status: u16,
    pub(crate) head: String,
    pub(crate) body: String,
}

impl Answer {
    /// The status, and the code of the error in the body.
    pub(crate) fn refusal(&self) -> (u16, String) {
        let error: Value = serde_json::from_str(&self.body).expect(&self.head);
        (self.status, error["code"].as_str().expect(&self.body).into())
    }
}

impl Raw {
    pub(crate) async fn connect(address: SocketAddr) -> Self {
        let stream = TcpStream::connect(address).await.unwrap();
        stream.set_nodelay(true).unwrap();
        Self(BufReader::new(stream))
    }

    /// A socket on the server's plain TCP listener.
    pub(crate) async fn plain(server: &TestServer) -> Self {
        Self::connect(server.logged_address("plain sockets are at tcp://")).await
    }

    /// Asks for a WebSocket, with further `headers`.
    pub(crate) async fn upgrade(server: &TestServer, headers: &[&str]) -> (Self, Answer) {
        let handshake = [
            "Connection: Upgrade",
            "Upgrade: websocket",
            "Sec-WebSocket-Version: 13",
            "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==",
        ];
        let mut raw = Self::connect(server.address).await;
        let answer = raw.call("GET /api/v1/ws", &[&handshake, headers].concat(), "").await;
        (raw, answer)
    }

    /// A server that has refused may already have hung up, so a failed write fails no test.
    pub(crate) async fn write(&mut self, bytes: impl AsRef<[u8]>) -> bool {
        soon("a write", self.0.write_all(bytes.as_ref())).await.is_ok()
    }

    /// The next line, or none once the connection is closed.
    pub(crate) async fn line(&mut self) -> Option<String> {
        let mut line = String::new();
        (soon("a line", self.0.read_line(&mut line)).await.ok()? > 0).then_some(line)
    }

    pub(crate) async fn send(&mut self, message: Value) {
        assert!(self.write(format!("{message}\n")).await);
    }

    pub(crate) async fn next(&mut self) -> Value {
        serde_json::from_str(&self.line().await.expect("the socket should stay open")).unwrap()
    }

    pub(crate) async fn ask(&mut self, message: Value) -> Value {
        self.send(message).await;
        self.next().await
    }

    /// Waits for the server to hang up, and returns what it sent until then.
    pub(crate) async fn rest(&mut self) -> String {
        let mut rest = Vec::new();
        soon("the server to hang up", self.0.read_to_end(&mut rest)).await.ok();
        String::from_utf8_lossy(&rest).into()
    }

    /// An HTTP call, such as `"GET /healthz"`, to the host `twister.test`.
    pub(crate) async fn call(&mut self, route: &str, headers: &[&str], body: &str) -> Answer {
        let headers: String = headers.iter().map(|header| format!("{header}\r\n")).collect();
        let head = format!("Host: twister.test\r\nContent-Length: {}\r\n{headers}", body.len());
        self.write(format!("{route} HTTP/1.1\r\n{head}\r\n{body}")).await;
        self.answer().await
    }

    pub(crate) async fn answer(&mut self) -> Answer {
        let mut head = String::new();
        while !head.ends_with("\r\n\r\n") {
            head += &self.line().await.expect("the server should answer").to_lowercase();
        }
        let length = head.lines().find_map(|line| line.strip_prefix("content-length: "));
        let mut body = vec![0; length.map_or(0, |length| length.parse().unwrap())];
        soon("a body", self.0.read_exact(&mut body)).await.unwrap();
        let status = head.split(' ').nth(1).unwrap().parse().unwrap();
        Answer { status, head, body: String::from_utf8(body).unwrap() }
    }
}

impl TestServer {
    /// One HTTP call, with `headers`, on a connection of its own.
    pub(crate) async fn call_with(&self, route: &str, headers: &[&str], body: &str) -> Answer {
        Raw::connect(self.address).await.call(route, headers, body).await
    }
}
