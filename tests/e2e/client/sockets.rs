//! The Rust client's `Socket` on a bad network, and when it cannot go on.

use std::time::Duration;

use twister_client::{Client, Error};
use twister_protocol::{ReplayQuery, ServerMessage, Status};

use super::against_greedy;
use crate::harness::{Relay, Store, Table, TestServer, arena, brawl, soon};

on_both_stores!(
    no_event_is_lost_or_doubled_when_connections_keep_breaking,
    a_socket_gives_up_on_a_server_that_stays_away_and_works_again_when_it_is_back,
);

async fn no_event_is_lost_or_doubled_when_connections_keep_breaking(store: Store) {
    let server = TestServer::start(store).await;
    let (relay, ada) = (Relay::to(server.address).await, server.guest("Ada").await);
    let table = against_greedy(&ada).await;
    let remote = Client::new(&relay.url).unwrap().with_token(ada.token().unwrap());
    let mut socket = remote.connect().await.unwrap();
    socket.watch(table).await.unwrap();

    let (mut events, mut answered) = (Vec::new(), None);
    loop {
        let message = soon("a message", socket.receive()).await.unwrap();
        let ServerMessage::Update(update) = message else { continue };
        events.extend_from_slice(&update.events);
        match &update.prompt {
            Some(prompt) if answered.replace(prompt.id) != Some(prompt.id) => {
                socket.act(table, prompt.id, brawl(&update)).await.unwrap();
            }
            _ if update.status == Status::Finished => break,
            _ => {}
        }
    }
    let steps = ada.replay(table, &ReplayQuery::default()).await.unwrap().steps;
    assert_eq!(events, Vec::from_iter(steps.into_iter().flat_map(|step| step.events)));
    assert!(relay.cuts() >= 2);
}

async fn a_socket_gives_up_on_a_server_that_stays_away_and_works_again_when_it_is_back(
    store: Store,
) {
    let mut server = TestServer::start(store).await;
    let table = Table::start(&server, arena()).await;
    let impatient = table.clients[0].clone().with_patience(Duration::from_millis(500));
    let mut socket = impatient.connect().await.unwrap();
    server.kill().await;

    socket.watch(table.id).await.unwrap();
    let gave_up = soon("the socket to give up", socket.receive()).await;
    assert!(matches!(gave_up, Err(Error::Connection(_))), "{gave_up:?}");
    server.revive().await;
    assert!(matches!(socket.receive().await, Ok(ServerMessage::Welcome { .. })));
    assert!(matches!(socket.receive().await, Ok(ServerMessage::Update(_))));
}

#[tokio::test]
async fn a_socket_leaves_a_server_that_has_frozen() {
    let server = TestServer::start(Store::Sqlite).await;
    let impatient = server.guest("Ada").await.with_patience(Duration::ZERO);
    let mut socket = impatient.connect().await.unwrap();
    server.freeze();
    let gave_up = soon("the socket to give up", socket.receive()).await;
    assert!(matches!(gave_up, Err(Error::Connection(_))), "{gave_up:?}");
    server.thaw();
    assert!(matches!(socket.receive().await, Ok(ServerMessage::Welcome { .. })));
}
