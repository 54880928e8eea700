//! Lobbies, challenges and the quick-match queue.

mod challenges;
mod files;
mod nodes;
mod people;
mod queue;
mod routes;
mod tables;

use serde_json::{Value, json};

pub(crate) use self::routes::try_routes;
use crate::harness::{Holder, TestServer, Wire};

const NO_BODY: Value = Value::Null;

async fn guest(server: &TestServer, name: &str) -> Holder {
    Holder::of(server.api("POST /guests", None, json!({"name": name})).await)
}

/// The answer to a call that must succeed.
async fn ok(server: &TestServer, caller: &Holder, route: &str, body: Value) -> Value {
    let (status, answer) = caller.call(server, route, body).await;
    assert_eq!(status, 200, "{route} gave {answer}");
    answer
}

/// The status and code of a call, such as `403 not_host`.
async fn refused(server: &TestServer, caller: &Holder, route: &str, body: Value) -> String {
    let (status, answer) = caller.call(server, route, body).await;
    format!("{status} {}", answer["code"].as_str().unwrap_or("without a code"))
}

fn id(of: &Value) -> &str {
    of["id"].as_str().unwrap()
}

/// One text field of each entry of a list.
fn column<'a>(list: &'a Value, field: &str) -> Vec<&'a str> {
    list.as_array().unwrap().iter().map(|entry| entry[field].as_str().unwrap()).collect()
}

async fn online(server: &TestServer, holder: &Holder) -> Wire {
    Wire::greeted(server, Some(&holder.token)).await
}

/// The ids of all the tables that `holder` hosts or plays at.
async fn tables_of(server: &TestServer, holder: &Holder) -> Vec<String> {
    let own = ok(server, holder, "GET /me/tables", NO_BODY).await;
    column(&own["tables"], "id").into_iter().map(String::from).collect()
}

/// Reads until exactly those called `names`, which are in order, are said to be in the lobby.
async fn until_present(wire: &mut Wire, names: &[&str]) {
    loop {
        let roll = wire.next_of("lobby_presence").await;
        let mut present = column(&roll["people"], "name");
        present.sort_unstable();
        if present == names {
            return assert_eq!(roll["present"], names.len());
        }
    }
}

/// A lobby of Ada's, whose usual game is the arena without a clock.
struct Club {
    id: String,
    host: Holder,
}

impl Club {
    async fn open(server: &TestServer, private: bool) -> Self {
        let host = guest(server, "Ada").await;
        let defaults = json!({"scenario": "arena", "clock": {"turn_seconds": null}});
        let new = json!({"name": "Tuesday club", "private": private, "defaults": defaults});
        Self { id: id(&ok(server, &host, "POST /lobbies", new).await).into(), host }
    }

    /// A route such as `"GET /chat"`, under this lobby's path.
    fn at(&self, route: &str) -> String {
        let (method, rest) = route.split_once(' ').unwrap_or((route, ""));
        format!("{method} /lobbies/{}{rest}", self.id)
    }

    async fn as_host(&self, server: &TestServer, route: &str, body: Value) -> Value {
        ok(server, &self.host, &self.at(route), body).await
    }

    /// A new guest who has come by the invitation.
    async fn member(&self, server: &TestServer, name: &str) -> Holder {
        let member = guest(server, name).await;
        let invitation = self.as_host(server, "GET /invitation", NO_BODY).await;
        ok(server, &member, &self.at("POST /join"), invitation).await;
        member
    }

    async fn followed_by(&self, server: &TestServer, holder: &Holder) -> Wire {
        let mut wire = online(server, holder).await;
        wire.send(json!({"type": "follow_lobby", "lobby": self.id})).await;
        assert_eq!(wire.next_of("lobby").await["lobby"]["id"], self.id);
        wire
    }
}
