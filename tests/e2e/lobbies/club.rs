//! A lobby of the test's own.

use serde_json::{Value, json};

use crate::harness::{Holder, NO_BODY, TestServer, Wire, id};

/// A lobby of Ada's, whose usual game is the arena without a clock.
pub(super) struct Club {
    pub(super) id: String,
    pub(super) host: Holder,
}

impl Club {
    pub(super) async fn open(server: &TestServer, private: bool) -> Self {
        let host = Holder::guest(server, "Ada").await;
        let defaults = json!({"scenario": "arena", "clock": {"turn_seconds": null}});
        let new = json!({"name": "Tuesday club", "private": private, "defaults": defaults});
        Self { id: id(&host.ok(server, "POST /lobbies", new).await).into(), host }
    }

    /// A route such as `"GET /chat"`, under this lobby's path.
    pub(super) fn at(&self, route: &str) -> String {
        let (method, rest) = route.split_once(' ').unwrap_or((route, ""));
        format!("{method} /lobbies/{}{rest}", self.id)
    }

    pub(super) async fn as_host(&self, server: &TestServer, route: &str, body: Value) -> Value {
        self.host.ok(server, &self.at(route), body).await
    }

    /// A new guest who has come by the invitation.
    pub(super) async fn member(&self, server: &TestServer, name: &str) -> Holder {
        let member = Holder::guest(server, name).await;
        let invitation = self.as_host(server, "GET /invitation", NO_BODY).await;
        member.ok(server, &self.at("POST /join"), invitation).await;
        member
    }

    pub(super) async fn followed_by(&self, server: &TestServer, holder: &Holder) -> Wire {
        let mut wire = holder.online(server).await;
        wire.send(json!({"type": "follow_lobby", "lobby": self.id})).await;
        assert_eq!(wire.next_of("lobby").await["lobby"]["id"], self.id);
        wire
    }
}
