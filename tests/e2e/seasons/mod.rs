//! What a club does from one event to the next: seasons, copies and announcements.

mod announcements;
mod copies;
mod editing;
mod standings;

use serde_json::{Value, json};

use crate::harness::{Holder, NO_BODY, OpenApi, TestServer, id};

/// An organiser with a season.
struct Club {
    server: TestServer,
    olga: Holder,
    /// The season's path.
    season: String,
}

/// How someone comes into an event.
enum Comes<'a> {
    Alone(&'a Holder),
    ByName(&'a str),
}

impl Club {
    async fn new(server: TestServer, terms: Value) -> Self {
        let olga = Holder::guest(&server, "Olga").await;
        let founded = olga.ok(&server, "POST /seasons", terms).await;
        Self { season: format!("/seasons/{}", id(&founded["season"])), server, olga }
    }

    async fn order(&self, method: &str, path: &str, body: Value) -> Value {
        self.olga.ok(&self.server, &format!("{method} {path}"), body).await
    }

    /// The path of a new event of the season, with one round and these entrants.
    async fn event(&self, private: bool, people: &[Comes<'_>]) -> String {
        let terms = json!({"name": "Night", "scenario": "arena", "rounds": 1, "private": private});
        let event = self.order("POST", "/tournaments", terms).await;
        self.order("PUT", &format!("{}/events/{}", self.season, id(&event)), NO_BODY).await;
        let path = format!("/tournaments/{}", id(&event));
        for person in people {
            let (by, body) = match person {
                Comes::Alone(holder) => (*holder, json!({})),
                Comes::ByName(name) => (&self.olga, json!({"name": name})),
            };
            by.ok(&self.server, &format!("POST {path}/entrants"), body).await;
        }
        path
    }

    /// A finished event of two, with their ranks.
    async fn duel(&self, people: [Comes<'_>; 2], ranks: [u8; 2]) -> String {
        let event = self.event(false, &people).await;
        self.order("POST", &format!("{event}/start"), NO_BODY).await;
        self.rule(&event, ranks).await;
        event
    }

    /// Sets the result of an event of two. `ranks` are in their order of entry.
    async fn rule(&self, event: &str, mut ranks: [u8; 2]) {
        if self.order("GET", event, NO_BODY).await["rounds"][0]["tables"][0]["entrants"][0] == 2 {
            ranks.reverse();
        }
        let ruling = json!({"table": 1, "ranks": ranks});
        let info = self.order("POST", &format!("{event}/rounds/1/result"), ruling).await;
        assert_eq!(info["status"], "finished");
    }

    /// Each line as its place, name and points.
    async fn table(&self) -> Vec<String> {
        let season = self.server.public(&self.season).await;
        let line = |it: &Value| {
            format!("{} {} {}", it["place"], it["name"].as_str().unwrap(), it["points"])
        };
        season["standings"].as_array().unwrap().iter().map(line).collect()
    }
}

pub(crate) async fn try_each(server: &TestServer, openapi: &mut OpenApi) {
    let olga = Holder::guest(server, "Founder").await;
    let event = olga.ok(server, "POST /tournaments", json!({"name": "Night"})).await;
    let terms = json!({"name": "Winter", "points": [3, 1], "best": 2});
    let founded = olga.ok(server, "POST /seasons", terms.clone()).await;
    let ids = [("id", id(&founded["season"]).into()), ("tournament", id(&event).into())];
    for (operation, body) in [
        ("post /api/v1/seasons", terms.clone()),
        ("put /api/v1/seasons/{id}", terms),
        ("put /api/v1/seasons/{id}/events/{tournament}", NO_BODY),
        ("get /api/v1/seasons", NO_BODY),
        ("get /api/v1/seasons/{id}", NO_BODY),
        ("get /api/v1/me/seasons", NO_BODY),
        ("get /api/v1/me/announcements", NO_BODY),
        ("delete /api/v1/seasons/{id}/events/{tournament}", NO_BODY),
        ("delete /api/v1/seasons/{id}", NO_BODY),
    ] {
        let token = openapi.needs_token(operation).then_some(olga.token.as_str());
        let (status, answer) = openapi.try_out(server, operation, &ids, token, &body).await;
        assert_eq!(status, 200, "{operation} gave {answer}");
    }
}
