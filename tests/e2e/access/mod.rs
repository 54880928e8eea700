//! Tries every route and socket message as each kind of caller. `table.txt` says what each should
//! get, and `fixtures.txt` how to make what its rows refer to.

mod request;
mod world;

use std::collections::BTreeSet;

use futures_util::future::join_all;

use self::{request::Request, world::World};
use crate::harness::{Store, TestServer};

on_both_stores!(every_caller_gets_what_the_table_says);

const TABLE: &str = include_str!("table.txt");

/// The table's columns.
const CALLERS: [&str; 10] = [
    "nobody",
    "guest",
    "person",
    "blocked",
    "muted",
    "banned",
    "removed",
    "host",
    "organiser",
    "administrator",
];

struct Row {
    /// For each caller, the code of the refusal, if any.
    expected: [Option<&'static str>; CALLERS.len()],
    request: &'static str,
}

/// The lines of a file, without comments.
fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().filter(|line| !line.is_empty() && !line.starts_with('#'))
}

fn sections() -> Vec<Vec<Row>> {
    let mut parts = TABLE.split("\n== ");
    let legend = parts.next().unwrap();
    let code = |cell: &str| {
        let entry = lines(legend).find_map(|line| line.strip_prefix(cell));
        entry.unwrap_or_else(|| panic!("the legend lacks {cell}")).trim()
    };
    let row = |line: &'static str| {
        let mut words = line.splitn(CALLERS.len() + 1, ' ');
        let expected = CALLERS.map(|_| words.next().filter(|&cell| cell != "..").map(code));
        Row { expected, request: words.next().expect(line).trim() }
    };
    // Each starts with its title and the names of the columns.
    parts.map(|section| lines(section).skip(2).map(row).collect()).collect()
}

async fn every_caller_gets_what_the_table_says(store: Store) {
    let faults = join_all(sections().into_iter().map(|rows| faults(store, rows))).await.concat();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

async fn faults(store: Store, rows: Vec<Row>) -> Vec<String> {
    let mut world = World::new(store).await;
    let mut faults = Vec::new();
    for Row { expected, request } in rows {
        for (caller, expected) in CALLERS.into_iter().zip(expected) {
            let answer = world.send(caller, request).await;
            if answer.as_ref().err().and_then(|error| error["code"].as_str()) != expected {
                let got = answer.map_or_else(|error| error.to_string(), |_| "success".into());
                let expected = expected.unwrap_or("success");
                faults.push(format!("{request} as {caller}: expected {expected}, got {got}"));
            }
        }
    }
    faults
}

#[tokio::test]
async fn every_route_and_socket_message_has_a_row_and_every_row_a_route() {
    let server = TestServer::start(Store::Sqlite).await;
    let document = server.public("/openapi.json").await;
    let mut served = BTreeSet::new();
    for (path, methods) in document["paths"].as_object().unwrap() {
        let methods = methods.as_object().unwrap().keys();
        served.extend(methods.map(|method| request::operation(method, path)));
    }
    for message in document["components"]["schemas"]["ClientMessage"]["oneOf"].as_array().unwrap() {
        served.insert(message["properties"]["type"]["const"].as_str().unwrap().into());
    }
    let rows = sections().into_iter().flatten();
    let listed = BTreeSet::from_iter(rows.map(|row| Request::parse(row.request).operation()));
    let unmatched = Vec::from_iter(served.symmetric_difference(&listed));
    assert!(unmatched.is_empty(), "only one of the server and access/table.txt has {unmatched:#?}");
}
