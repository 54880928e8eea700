//! A request as the table writes it, and sending one.

use serde_json::{Value, json};

use crate::harness::{TestServer, Wire};

/// The routes that are not under `/api/v1`.
const OUTSIDE: [&str; 2] = ["/healthz", "/readyz"];

/// What the server gave, or the error with which it refused.
pub(super) type Answer = Result<Value, Value>;

pub(super) enum Request<'a> {
    /// Such as `POST /tables {"undo":false}`.
    Http { method: &'a str, path: &'a str, body: &'a str },
    /// Such as `resign {"table":"ID"}`.
    Socket { kind: &'a str, fields: &'a str },
}

/// Names a route by its method and path, whatever its parameters are called.
pub(super) fn operation(method: &str, path: &str) -> String {
    let path = path.trim_start_matches("/api/v1").split('?').next().unwrap();
    let parts = path.split('/').map(|part| if part.starts_with('{') { "*" } else { part });
    format!("{} {}", method.to_uppercase(), Vec::from_iter(parts).join("/"))
}

impl<'a> Request<'a> {
    pub(super) fn parse(text: &'a str) -> Self {
        let split = |text: &'a str| text.split_once(' ').unwrap_or((text, ""));
        let (first, rest) = split(text);
        if rest.starts_with('/') {
            let (path, body) = split(rest);
            Self::Http { method: first, path, body }
        } else {
            Self::Socket { kind: first, fields: rest }
        }
    }

    pub(super) fn operation(&self) -> String {
        match *self {
            Self::Http { method, path, .. } => operation(method, path),
            Self::Socket { kind, .. } => kind.into(),
        }
    }

    pub(super) async fn send(&self, server: &TestServer, token: Option<&str>) -> Answer {
        match *self {
            Self::Http { method, path, body } => {
                let root = if OUTSIDE.contains(&path) { "" } else { "/api/v1" };
                let route = format!("{method} {root}{path}");
                let (status, text) = server.call_for_text(&route, token, body).await;
                let answer = serde_json::from_str(&text).unwrap_or(Value::Null);
                if status < 400 { Ok(answer) } else { Err(answer) }
            }
            Self::Socket { kind, fields } => over_socket(server, token, kind, fields).await,
        }
    }
}

/// Most messages get no answer if they succeed, so a second is sent, whose answer comes later.
async fn over_socket(server: &TestServer, token: Option<&str>, kind: &str, fields: &str) -> Answer {
    let mut wire = Wire::connect(server).await;
    wire.send(json!({"type": "hello", "token": token})).await;
    let mut message: Value = serde_json::from_str(fields).unwrap();
    message["type"] = kind.into();
    let last = match message.get("table") {
        Some(table) => {
            let pass = json!({"type": "pass"});
            json!({"type": "preview", "table": table, "prompt": 0, "command": pass, "tag": 1})
        }
        None => json!({"type": "ping"}),
    };
    if kind != "hello" {
        wire.send(message).await;
    }
    wire.send(last).await;
    loop {
        let answer = wire.next().await;
        if answer["type"] == "pong" || answer["tag"] == 1 {
            return Ok(Value::Null);
        }
        if answer["type"] == "error" && answer["request"] == kind {
            return Err(answer);
        }
    }
}
