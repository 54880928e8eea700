//! The Rust client on a bad network, and when it cannot go on.

use std::{sync::mpsc, time::Duration};

use twister_client::{Bot, Client, Decision, Error};
use twister_protocol::{NewTable, ReplayQuery, ServerMessage, Status, TableId};
use twister_rules::{Command, Seat};

use crate::harness::{Relay, Store, Table, TestServer, arena, brawl, build, refusal, soon};

on_both_stores!(
    no_action_is_lost_or_doubled_when_connections_keep_breaking,
    no_event_is_lost_or_doubled_when_connections_keep_breaking,
    a_bot_that_is_too_quick_for_the_rate_limit_still_plays_every_action,
    play_ends_with_an_error_that_names_the_cause,
    a_socket_gives_up_on_a_server_that_stays_away_and_works_again_when_it_is_back,
);

fn against_a_bot() -> NewTable {
    arena().with_bots(vec!["greedy".into()])
}

/// Plays seat 0 to the end, and holds the game's record against the choices that were made.
async fn assert_each_choice_counts_once(player: &Client, table: TableId, direct: &Client) {
    let (diary, chosen) = mpsc::channel();
    let bot = Bot::new(player, move |Decision { setup, seat, view, prompt, .. }| {
        let mut greedy = twister_bots::named("greedy", 1).unwrap();
        let command = greedy.choose(setup, seat, view, &prompt.options);
        diary.send(command.clone()).unwrap();
        command
    });
    let outcome = soon("the game to end", bot.await.unwrap().play(table)).await.unwrap();
    let chosen = Vec::from_iter(chosen.try_iter());

    let replay = direct.replay(table, &ReplayQuery::default()).await.unwrap();
    assert_eq!(replay.table.result, Some(outcome));
    let own = replay.steps.into_iter().filter(|step| step.seat == Some(Seat(0)));
    assert_eq!(Vec::from_iter(own.filter_map(|step| step.command)), chosen);
}

async fn no_action_is_lost_or_doubled_when_connections_keep_breaking(store: Store) {
    let server = TestServer::start(store).await;
    let (relay, ada) = (Relay::to(server.address).await, server.guest("Ada").await);
    let table = ada.create_table(&against_a_bot()).await.unwrap().id;
    let remote = Client::new(&relay.url).unwrap().with_token(ada.token().unwrap());
    assert_each_choice_counts_once(&remote, table, &ada).await;
    assert!(relay.cuts() >= 2);
}

async fn no_event_is_lost_or_doubled_when_connections_keep_breaking(store: Store) {
    let server = TestServer::start(store).await;
    let (relay, ada) = (Relay::to(server.address).await, server.guest("Ada").await);
    let table = ada.create_table(&against_a_bot()).await.unwrap().id;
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

async fn a_bot_that_is_too_quick_for_the_rate_limit_still_plays_every_action(store: Store) {
    let server = TestServer::start_with(store, "[limits]\nrequests_per_second = 6", "info").await;
    let ada = server.guest("Ada").await;
    let table = ada.create_table(&against_a_bot()).await.unwrap().id;
    assert_each_choice_counts_once(&ada, table, &server.client()).await;
}

async fn play_ends_with_an_error_that_names_the_cause(store: Store) {
    let server = TestServer::start(store).await;
    let (ada, bo) = (server.guest("Ada").await, server.guest("Bo").await);
    let stubborn = async |client: &Client| Bot::new(client, |_| Command::EndTurn {}).await;
    let (host, stranger) = (stubborn(&ada).await.unwrap(), stubborn(&bo).await.unwrap());
    assert_eq!(refusal(stubborn(&bo.clone().with_token("stale")).await), "unauthorized");

    let table = ada.create_table(&against_a_bot()).await.unwrap().id;
    assert_eq!(refusal(stranger.play(table).await), "not_seated");

    let table = ada.create_table(&arena()).await.unwrap().id;
    let (played, closed) = tokio::join!(host.play(table), ada.close_table(table));
    assert!(closed.is_ok() && matches!(played, Err(Error::TableClosed)), "{played:?}");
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

#[tokio::test]
async fn the_guides_example_plays_a_whole_duel() {
    let example = include_str!("../../crates/client/examples/runner.rs");
    assert!(
        include_str!("../../docs/writing-a-bot.md").contains(&format!("```rust\n{example}```"))
    );

    let mut runner = tokio::process::Command::new(build("example", "runner"));
    let server = TestServer::start(Store::Sqlite).await;
    let running = runner.env("TWISTER_URL", server.url()).kill_on_drop(true).output();
    let output = soon("the example to finish", running).await.unwrap();
    assert!(output.status.success(), "{output:?}");
    let printed = String::from_utf8(output.stdout).unwrap();
    let table = printed.lines().next().unwrap().rsplit('/').next().unwrap().parse().unwrap();
    let result = server.client().table(table).await.unwrap().result.unwrap();
    assert!(printed.contains(&format!("{result:?}")), "{printed}");
}
