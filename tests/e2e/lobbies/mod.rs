//! Lobbies, challenges and the quick-match queue.

mod activity;
mod challenges;
mod club;
mod files;
mod nodes;
mod people;
mod queue;
pub(crate) mod routes;
mod searches;
mod tables;
mod visibility;

use serde_json::Value;

use crate::harness::{Holder, NO_BODY, TestServer, Wire, column};

/// The ids of all the tables that `holder` hosts or plays at.
async fn tables_of(server: &TestServer, holder: &Holder) -> Value {
    column(&holder.ok(server, "GET /me/tables", NO_BODY).await["tables"], "/id")
}

/// The names in a list, in the order of the alphabet.
fn names(list: &Value) -> Vec<&str> {
    let entries = list.as_array().unwrap().iter();
    let mut names = Vec::from_iter(entries.map(|entry| entry["name"].as_str().unwrap()));
    names.sort_unstable();
    names
}

/// Reads until exactly those `expected`, which are in order, are said to be in the lobby.
async fn until_present(wire: &mut Wire, expected: &[&str]) {
    loop {
        let presence = wire.next_of("lobby_presence").await;
        if names(&presence["people"]) == expected {
            return assert_eq!(presence["present"], expected.len());
        }
    }
}
