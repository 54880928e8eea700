//! Playing at any table, as whoever sits there.

use futures_util::future::join_all;
use serde::de::DeserializeOwned;
use serde_json::Value;
use twister_bots::Bot;
use twister_client::Decision;
use twister_protocol::{Status, TableId};

use crate::harness::{Holder, Table, TestServer};

/// The answer to a call that must succeed.
pub(super) async fn ok<T: DeserializeOwned>(
    server: &TestServer,
    caller: &Holder,
    route: &str,
    body: Value,
) -> T {
    let (status, answer) = caller.call(server, route, body).await;
    assert_eq!(status, 200, "{route} gave {answer}");
    serde_json::from_value(answer).unwrap()
}

pub(super) fn greedy() -> Box<dyn Bot> {
    twister_bots::named("greedy", 1).unwrap()
}

/// Those of `holders` who sit at a table, in the order of their seats.
pub(super) async fn players<'a>(
    server: &TestServer,
    holders: &'a [Holder],
    id: TableId,
) -> Vec<&'a Holder> {
    let seats = server.client().table(id).await.unwrap().players;
    let accounts = seats.into_iter().filter_map(|player| player?.account);
    accounts.map(|id| holders.iter().find(|holder| holder.account.id == id).unwrap()).collect()
}

/// Gives each player a socket, and waits until the game is on.
pub(super) async fn sit(server: &TestServer, holders: &[Holder], id: TableId) -> Table {
    let clients = players(server, holders, id).await.into_iter().map(|it| it.client(server));
    let mut table = Table { id, clients: clients.collect(), wires: Vec::new() };
    table.reconnect(server).await;
    for wire in &mut table.wires {
        wire.until(|update| update.status == Status::Playing).await;
    }
    table
}

/// Lets `greedy` play for everyone until the game is over.
pub(super) async fn play_out(server: &TestServer, holders: &[Holder], id: TableId) {
    let chooser = |_| {
        let mut bot = greedy();
        move |asked: Decision<'_>| {
            bot.choose(asked.setup, asked.seat, asked.view, &asked.prompt.options)
        }
    };
    let play = async |player: &Holder| {
        let bot = twister_client::Bot::per_table(&player.client(server), chooser).await.unwrap();
        bot.play(id).await.unwrap()
    };
    let outcomes = join_all(players(server, holders, id).await.into_iter().map(play)).await;
    let result = server.client().table(id).await.unwrap().result.unwrap();
    assert!(!result.ranks.is_empty() && outcomes.iter().all(|outcome| *outcome == result));
}
