//! Accounts, their administration and their ratings.

mod administration;
mod documents;
mod expiry;
mod nodes;
mod people;
mod ratings;
mod settling;
mod tokens;

use serde_json::Value;
use twister_protocol::NewTable;
use twister_rules::Seat;

pub(crate) use self::documents::try_routes;
use crate::harness::{Holder, Table, TestServer, Wire, arena};

/// The status and code of an answer, such as `"403 forbidden"`.
fn verdict((status, answer): (u16, Value)) -> String {
    answer["code"].as_str().map_or_else(|| status.to_string(), |code| format!("{status} {code}"))
}

/// What `GET /me` makes of the holder's token.
async fn standing(server: &TestServer, holder: &Holder) -> String {
    verdict(holder.call(server, "GET /me", Value::Null).await)
}

/// Returns once the server has closed the socket.
async fn closes(mut wire: Wire) {
    while wire.skip().await.is_some() {}
}

/// The answer to a GET that needs no token.
async fn public(server: &TestServer, path: &str) -> Value {
    let (status, answer) = server.api(&format!("GET {path}"), None, Value::Null).await;
    assert_eq!(status, 200, "{answer}");
    answer
}

fn rated_arena() -> NewTable {
    arena().with_seed(None)
}

async fn seat(server: &TestServer, terms: NewTable, players: &[&Holder]) -> Table {
    let clients = players.iter().map(|player| player.client(server)).collect();
    Table::start_with(server, terms, clients).await
}

/// A duel that the first of `players` wins.
async fn duel(server: &TestServer, terms: NewTable, players: [&Holder; 2]) -> Table {
    let mut table = seat(server, terms, &players).await;
    assert_eq!(table.request(Seat(1), "resign").await, None);
    table
}

/// One field of each entry of a list.
fn column(list: &Value, pointer: &str) -> Value {
    let field = |entry: &Value| entry.pointer(pointer).cloned().unwrap_or_default();
    list.as_array().unwrap().iter().map(field).collect()
}

/// An account's past games, as anyone sees them.
async fn games(server: &TestServer, holder: &Holder) -> Value {
    public(server, &format!("/accounts/{}/games", holder.account.id)).await["games"].take()
}

async fn ratings(server: &TestServer, holder: &Holder) -> Value {
    public(server, &format!("/accounts/{}", holder.account.id)).await["ratings"].take()
}
