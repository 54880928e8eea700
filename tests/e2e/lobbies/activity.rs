//! What the home page shows of a quiet server. On Postgres, it happens on two nodes.

use futures_util::future::join_all;
use serde_json::{Value, json};
use twister_rules::Seat;

use super::{names, tables_of};
use crate::harness::{
    DAY, Holder, NO_BODY, Nodes, Store, Table, TestServer, arena, column, eventually, id,
    rated_arena,
};

on_both_stores!(
    people_are_counted_once_wherever_their_sockets_are_and_bots_not_at_all,
    of_several_who_take_up_a_search_at_once_one_gets_the_game,
    a_slow_search_needs_no_socket_for_a_week,
    a_game_against_the_computer_leaves_a_live_search_in_place,
    the_latest_public_games_are_listed_as_they_ended,
);

async fn seek(server: &TestServer, holder: &Holder, scenario: &str, turn_seconds: u32) {
    let seek = json!({"scenario": scenario, "clock": {"turn_seconds": turn_seconds}});
    holder.ok(server, "POST /queue", seek).await;
}

async fn searches(server: &TestServer) -> Value {
    server.public("/activity").await["searches"].take()
}

async fn until_searching(server: &TestServer, expected: Value) {
    let names = async || column(&searches(server).await, "/account/name");
    eventually("the searches", async || names().await == expected).await;
}

fn accept(search: &Value) -> String {
    format!("POST /queue/{}/accept", id(search))
}

async fn until_online(server: &TestServer, count: u32) {
    eventually("the count", async || server.public("/activity").await["online"] == count).await;
}

async fn people_are_counted_once_wherever_their_sockets_are_and_bots_not_at_all(store: Store) {
    let nodes = Nodes::start(store).await;
    let (near, far) = nodes.both();
    let (ada, bo) = (near.person("Ada").await, Holder::guest(near, "Bo").await);
    let _bots = near.bot_of(&ada, "Golem").await.online(near).await;
    let (first, second, bos) =
        (ada.online(near).await, ada.online(far).await, bo.online(far).await);
    until_online(near, 2).await;
    drop((first, bos));
    until_online(near, 1).await;
    drop(second);
    until_online(near, 0).await;
}

async fn of_several_who_take_up_a_search_at_once_one_gets_the_game(store: Store) {
    let nodes = Nodes::start(store).await;
    let (near, far) = nodes.both();
    let (ada, bo) = (near.person("Ada").await, Holder::guest(near, "Bo").await);
    let golem = near.bot_of(&ada, "Golem").await;
    let mut wires = [ada.online(near).await, golem.online(near).await];
    seek(near, &bo, "three-way", 86_400).await;
    seek(near, &golem, "arena", 120).await;
    seek(near, &ada, "arena", 120).await;
    until_searching(far, json!(["Ada", "Bo"])).await;
    let listed = searches(far).await;
    let (duel, three_way) = (accept(&listed[0]), accept(&listed[1]));
    assert_eq!(ada.verdict(far, &duel, NO_BODY).await, "400 bad_request");
    assert_eq!(golem.verdict(far, &duel, NO_BODY).await, "403 forbidden");
    assert_eq!(ada.verdict(far, &three_way, NO_BODY).await, "400 bad_settings");
    ada.ok(near, &format!("PUT /me/blocks/{}", bo.account.id), NO_BODY).await;
    assert_eq!(bo.verdict(far, &duel, NO_BODY).await, "403 account_blocked");

    let cy = Holder::guest(near, "Cy").await;
    let tries = [(&cy, near), (&cy, far), (&cy, far)];
    let mut verdicts = join_all(tries.map(|(who, at)| who.verdict(at, &duel, NO_BODY))).await;
    verdicts.sort();
    assert_eq!(verdicts, ["200", "409 not_pending", "409 not_pending"]);
    let table = wires[0].next_of("seated").await["table"].take();
    assert_eq!(names(&table["players"]), ["Ada", "Cy"]);
    assert_eq!(tables_of(far, &cy).await, json!([table["id"]]));

    let root = near.administrator("Root").await;
    root.ok(far, &format!("PUT /accounts/{}/ban", bo.account.id), NO_BODY).await;
    assert_eq!(searches(far).await, json!([]));
}

async fn a_slow_search_needs_no_socket_for_a_week(store: Store) {
    let mut server = TestServer::start(store).await;
    let mut guests = Vec::new();
    for name in ["Ada", "Bo", "Cy", "Di"] {
        guests.push(Holder::guest(&server, name).await);
    }
    let [ada, bo, cy, di] = &guests[..] else { unreachable!() };
    seek(&server, ada, "arena", 86_400).await;
    seek(&server, bo, "duel", 86_400).await;
    seek(&server, cy, "duel", 120).await;
    Table::between(&server, rated_arena(), &[ada, di]).await.request(Seat(0), "resign").await;
    let _bos = bo.online(&server).await;
    until_online(&server, 1).await;
    server.restart().await;
    server.pass(6 * DAY).await;
    until_searching(&server, json!(["Ada", "Bo"])).await;
    until_online(&server, 0).await;

    let mut wire = cy.online(&server).await;
    seek(&server, cy, "arena", 86_400).await;
    assert_eq!(names(&wire.next_of("seated").await["table"]["players"]), ["Ada", "Cy"]);
    server.pass(2 * DAY).await;
    until_searching(&server, json!([])).await;
}

async fn a_game_against_the_computer_leaves_a_live_search_in_place(store: Store) {
    let server = TestServer::start(store).await;
    let (ada, bo) = (Holder::guest(&server, "Ada").await, Holder::guest(&server, "Bo").await);
    let mut wires = [ada.online(&server).await, bo.online(&server).await];
    seek(&server, &ada, "arena", 120).await;
    let practice = ada.ok(&server, "POST /tables", json!({"bots": ["random"]})).await;
    assert_eq!(practice["status"], "playing");
    assert!(ada.ok(&server, "GET /queue", NO_BODY).await["entry"].is_object());
    seek(&server, &bo, "arena", 120).await;
    assert_eq!(names(&wires[0].next_of("seated").await["table"]["players"]), ["Ada", "Bo"]);
}

async fn the_latest_public_games_are_listed_as_they_ended(store: Store) {
    let server = TestServer::start(store).await;
    let mut tables = Vec::new();
    for private in [false, false, true] {
        tables.push(Table::start(&server, arena().with_private(private)).await);
    }
    for table in tables.iter_mut().rev() {
        table.request(Seat(0), "resign").await;
        server.pass(DAY).await;
    }
    let finished = server.public("/activity").await["finished"].take();
    assert_eq!(column(&finished, "/id"), json!([tables[0].id, tables[1].id]));
}
