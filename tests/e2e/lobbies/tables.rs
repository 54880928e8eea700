//! A lobby's own tables.

use serde_json::json;

use super::{Club, NO_BODY, column, guest, id, ok, refused};
use crate::harness::{Store, TestServer, Wire};

on_both_stores!(
    a_table_takes_the_lobbys_defaults_for_what_it_leaves_out,
    a_lobbys_list_follows_its_tables_and_the_public_list_does_not,
);

async fn a_table_takes_the_lobbys_defaults_for_what_it_leaves_out(store: Store) {
    let server = TestServer::start(store).await;
    let club = Club::open(&server, false).await;
    let defaults = json!({"scenario": "arena", "settings": {"target": 4}, "clock": {"turn_seconds": 45}, "undo": false});
    club.as_host(&server, "PATCH", json!({"defaults": defaults})).await;
    let cases = [
        (json!({}), json!(["arena", 4, 45, false])),
        (json!({"clock": {"turn_seconds": null}, "undo": true}), json!(["arena", 4, null, true])),
        (json!({"scenario": "duel"}), json!(["duel", null, 45, false])),
    ];
    for (chosen, expected) in cases {
        let table = club.as_host(&server, "POST /tables", chosen).await;
        let (target, clock) = (&table["settings"]["target"], &table["clock"]["turn_seconds"]);
        assert_eq!(json!([table["scenario"], target, clock, table["undo"]]), expected);
    }
    for odd in [json!({"scenrio": "duel"}), json!({"private": true}), json!([])] {
        assert_eq!(
            refused(&server, &club.host, &club.at("POST /tables"), odd).await,
            "400 bad_request"
        );
    }
}

async fn a_lobbys_list_follows_its_tables_and_the_public_list_does_not(store: Store) {
    let server = TestServer::start(store).await;
    let club = Club::open(&server, true).await;
    let (bo, stranger) = (club.member(&server, "Bo").await, guest(&server, "Cy").await);
    let mut wire = club.followed_by(&server, &bo).await;
    let table = club.as_host(&server, "POST /tables", NO_BODY).await;
    assert_eq!(wire.next_of("listed").await["table"], table);
    let listed = ok(&server, &bo, &club.at("GET /tables"), NO_BODY).await;
    assert_eq!(column(&listed["tables"], "id"), [id(&table)]);
    assert_eq!(ok(&server, &bo, "GET /tables", NO_BODY).await["tables"], json!([]));

    let sit = format!("POST /tables/{}/join", id(&table));
    assert_eq!(refused(&server, &stranger, &sit, NO_BODY).await, "403 not_invited");
    ok(&server, &bo, &sit, NO_BODY).await;
    while wire.next_of("listed").await["table"]["status"] != "playing" {}

    // A game that has started outlives its lobby.
    club.as_host(&server, "DELETE", NO_BODY).await;
    assert_eq!(ok(&server, &bo, &sit, NO_BODY).await["seat"], 1);
    let mut player = Wire::watching(&server, Some(&bo.token), id(&table).parse().unwrap()).await;
    player.send(json!({"type": "resign", "table": id(&table)})).await;
    while wire.next_of("listed").await["table"]["status"] != "finished" {}
}
