//! The Rust client, and `twister bot`, which is built on it.

mod bots;
mod calls;
mod command;
mod diary;
mod sockets;

use serde_json::json;
use twister_client::Client;
use twister_protocol::{
    Challenge, EntrantStatus, GameTerms, NewChallenge, TableId, TimeControl, TournamentInfo,
};

use crate::harness::{TestServer, Tournament, arena};

async fn against_greedy(client: &Client) -> TableId {
    client.create_table(&arena().with_bots(vec!["greedy".into()])).await.unwrap().id
}

async fn challenge(from: &Client, to: &str) -> Challenge {
    let terms = GameTerms::default().with_scenario("arena".into()).with_clock(TimeControl::OFF);
    let challenge = NewChallenge::default().with_to(to.into()).with_terms(Some(terms));
    from.send_challenge(&challenge).await.unwrap()
}

/// A tournament of two rounds, whose entrants must check in.
async fn cup(server: &TestServer) -> Tournament {
    Tournament::found(server, json!({"rounds": 2, "check_in": true, "bot_pace_ms": 0})).await
}

async fn start_with(server: &TestServer, cup: &Tournament, checked_in: usize) {
    let active = |info: &TournamentInfo| {
        info.entrants.iter().filter(|entrant| entrant.status == EntrantStatus::Active).count()
    };
    cup.until(server, |info| active(info) == checked_in).await;
    cup.order(server, "POST /start", json!({})).await;
}
