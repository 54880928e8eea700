//! Quick match.

use serde_json::{Value, json};
use twister_rules::Seat;

use super::{NO_BODY, column, guest, id, ok, online, refused, tables_of};
use crate::harness::{Holder, Store, Table, TestServer, arena, eventually};

on_both_stores!(
    people_meet_people_and_bots_meet_bots_and_a_wait_outlasts_a_restart,
    players_far_apart_meet_only_once_their_windows_have_widened,
    the_place_of_someone_who_has_gone_lapses_and_that_of_someone_there_does_not,
    a_seek_can_be_repeated_changed_and_given_up,
);

async fn seek(server: &TestServer, holder: &Holder, scenario: &str) -> Value {
    ok(server, holder, "POST /queue", json!({"scenario": scenario})).await["entry"].take()
}

async fn place(server: &TestServer, holder: &Holder) -> Value {
    ok(server, holder, "GET /queue", NO_BODY).await["entry"].take()
}

fn names(seated: &Value) -> Vec<&str> {
    let mut names = column(&seated["table"]["players"], "name");
    names.sort_unstable();
    names
}

async fn people_meet_people_and_bots_meet_bots_and_a_wait_outlasts_a_restart(store: Store) {
    let mut server = TestServer::start(store).await;
    let (ada, bo) = (server.person("Ada").await, guest(&server, "Bo").await);
    let (golem, imp) = (server.bot_of(&ada, "Golem").await, server.bot_of(&ada, "Imp").await);
    seek(&server, &ada, "arena").await;
    seek(&server, &golem, "arena").await;
    server.restart().await;

    let mut waiting = [online(&server, &ada).await, online(&server, &golem).await];
    for (wire, (newcomer, expected)) in
        waiting.iter_mut().zip([(&bo, ["Ada", "Bo"]), (&imp, ["Golem", "Imp"])])
    {
        let mut own = online(&server, newcomer).await;
        seek(&server, newcomer, "arena").await;
        let seated = wire.next_of("seated").await;
        assert_eq!(names(&seated), expected);
        assert_eq!(own.next_of("seated").await, seated);
        assert_eq!(tables_of(&server, newcomer).await, [id(&seated["table"])]);
        assert_eq!(place(&server, newcomer).await, Value::Null);
    }
}

async fn players_far_apart_meet_only_once_their_windows_have_widened(store: Store) {
    let server = TestServer::start(store).await;
    let (ada, bo, cy) =
        (server.person("Ada").await, server.person("Bo").await, guest(&server, "Cy").await);
    let clients = vec![ada.client(&server), bo.client(&server)];
    let mut game = Table::start_with(&server, arena().with_seed(None), clients).await;
    game.request(Seat(1), "resign").await;

    let mut wires = [online(&server, &ada).await, online(&server, &cy).await];
    let (winner, novice) = (seek(&server, &ada, "arena").await, seek(&server, &cy, "arena").await);
    assert_eq!(novice["rating"], 1500);
    let gap = winner["rating"].as_i64().unwrap() - 1500;
    assert!(gap > 140, "{winner}");
    let seated = wires[0].next_of("seated").await;
    let waited =
        seated["table"]["created_at"].as_i64().unwrap() - novice["since"].as_i64().unwrap();
    assert!(100 + 20 * (waited / 1000) >= gap, "matched after {waited} ms");
}

async fn the_place_of_someone_who_has_gone_lapses_and_that_of_someone_there_does_not(store: Store) {
    let server = TestServer::start(store).await;
    let (ada, bo) = (guest(&server, "Ada").await, guest(&server, "Bo").await);
    let (_stays, goes) = (online(&server, &ada).await, online(&server, &bo).await);
    let entry = seek(&server, &ada, "three-way").await;
    seek(&server, &bo, "three-way").await;
    drop(goes);
    eventually("the place to lapse", async || place(&server, &bo).await.is_null()).await;
    let kept = place(&server, &ada).await;
    assert_eq!(kept["since"], entry["since"]);
    assert!(kept["window"].as_u64() >= Some(400), "{kept}");

    let (cy, dee) = (guest(&server, "Cy").await, guest(&server, "Dee").await);
    let mut wires = [online(&server, &cy).await, online(&server, &dee).await];
    seek(&server, &cy, "three-way").await;
    seek(&server, &dee, "three-way").await;
    assert_eq!(names(&wires[0].next_of("seated").await), ["Ada", "Cy", "Dee"]);
}

async fn a_seek_can_be_repeated_changed_and_given_up(store: Store) {
    let server = TestServer::start(store).await;
    let ada = guest(&server, "Ada").await;
    let mut wire = online(&server, &ada).await;
    let first = seek(&server, &ada, "arena").await;
    wire.next_of("queue_changed").await;
    let spelled_out =
        ok(&server, &ada, "POST /queue", json!({"scenario": "arena", "seats": 2})).await;
    assert_eq!(spelled_out["entry"]["since"], first["since"]);
    let cases = [
        (json!({"clock": {"turn_seconds": null}}), "400 bad_request"),
        (json!({"scenario": "chess"}), "400 unknown_scenario"),
        (json!({"seats": 0}), "400 bad_settings"),
    ];
    for (body, expected) in cases {
        assert_eq!(refused(&server, &ada, "POST /queue", body).await, expected);
    }
    assert_eq!(place(&server, &ada).await["seek"]["scenario"], "arena");
    seek(&server, &ada, "duel").await;
    assert_eq!(place(&server, &ada).await["seek"]["scenario"], "duel");
    ok(&server, &ada, "DELETE /queue", NO_BODY).await;
    assert_eq!(place(&server, &ada).await, Value::Null);
}
