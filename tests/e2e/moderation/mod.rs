//! Reports and moderators' acts. On Postgres, each act is made on one node and felt on the other.

mod bans;
mod chat;
mod games;
mod reports;
pub(crate) mod routes;

use serde_json::{Value, json};

use crate::harness::{Holder, NO_BODY, TestServer, Wire, column, id};

const REASON: &str = "Insults";

/// The body of an act.
fn act(kind: &str, mut fields: Value) -> Value {
    (fields["kind"], fields["reason"]) = (kind.into(), REASON.into());
    fields
}

impl Holder {
    async fn moderate(&self, server: &TestServer, kind: &str, fields: Value) -> Value {
        self.ok(server, "POST /moderation", act(kind, fields)).await
    }

    async fn try_to(&self, server: &TestServer, kind: &str, fields: Value) -> String {
        self.verdict(server, "POST /moderation", act(kind, fields)).await
    }

    /// One field of each act in the record, the newest first.
    async fn record(&self, server: &TestServer, query: &str, pointer: &str) -> Value {
        let page = self.ok(server, &format!("GET /moderation?{query}"), NO_BODY).await;
        column(&page["acts"], pointer)
    }

    async fn open_lobby(&self, server: &TestServer) -> String {
        let club = json!({"name": "Club", "defaults": {"scenario": "arena"}});
        id(&self.ok(server, "POST /lobbies", club).await).into()
    }
}

/// Says a line at a table that `wire` watches. Returns the code of the refusal, if any.
async fn say(wire: &mut Wire, table: impl ToString, text: &str) -> Value {
    wire.send(json!({"type": "chat", "table": table.to_string(), "text": text})).await;
    loop {
        let mut message = wire.next().await;
        let is_echo = message["history"] == false && message["lines"][0]["text"] == text;
        if is_echo || message["type"] == "error" {
            return message["code"].take();
        }
    }
}
