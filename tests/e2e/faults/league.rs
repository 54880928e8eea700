//! Tournaments of built-in bots, one after another.

use std::{net::SocketAddr, time::Duration};

use serde_json::{Value, json};
use tokio::{sync::watch, task::JoinHandle, time::sleep};

use crate::harness::TestServer;

pub(super) const ROUNDS: usize = 3;
pub(super) const ORGANISER: &str = "Organiser";

pub(super) struct League(JoinHandle<Vec<Value>>);

struct Organiser {
    http: reqwest::Client,
    address: SocketAddr,
    token: String,
}

impl League {
    pub(super) async fn open(
        server: &TestServer,
        address: SocketAddr,
        stop: watch::Receiver<bool>,
    ) -> Self {
        let token = server.person(ORGANISER).await.token;
        let organiser = Organiser { http: server.http.clone(), address, token };
        Self(tokio::spawn(async move {
            let mut finished = Vec::new();
            while !*stop.borrow() {
                finished.push(organiser.hold().await);
            }
            finished
        }))
    }

    /// Each tournament as it stood at its end.
    pub(super) async fn finish(self) -> Vec<Value> {
        self.0.await.unwrap()
    }
}

impl Organiser {
    async fn hold(&self) -> Value {
        let terms = json!({
            "name": "League", "rounds": ROUNDS, "scenario": "arena",
            "settings": {"stall_rounds": 2}, "bot_pace_ms": 200,
        });
        let id = self.call("tournaments", Some(terms)).await["id"].clone();
        let route = format!("tournaments/{}", id.as_str().unwrap());
        // An entry whose answer is lost is made twice, which is as good a field as any.
        for _ in 0..8 {
            self.call(&format!("{route}/entrants"), Some(json!({"bot": "random"}))).await;
        }
        self.call(&format!("{route}/start"), Some(json!({}))).await;
        loop {
            let tournament = self.call(&route, None).await;
            if tournament["status"] == "finished" {
                return tournament;
            }
            assert_ne!(tournament["status"], "open");
            sleep(Duration::from_secs(1)).await;
        }
    }

    /// Repeats a call until no fault is in its way.
    async fn call(&self, route: &str, body: Option<Value>) -> Value {
        loop {
            let url = format!("http://{}/api/v1/{route}", self.address);
            let request = match &body {
                Some(body) => self.http.post(url).json(body),
                None => self.http.get(url),
            };
            let answer = async { request.bearer_auth(&self.token).send().await?.json().await };
            match answer.await {
                Ok::<Value, _>(answer) if answer["retryable"] != true => return answer,
                _ => sleep(Duration::from_millis(500)).await,
            }
        }
    }
}
