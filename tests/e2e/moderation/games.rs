//! Annulling a rating, and closing a table, a lobby or a tournament.

use serde_json::{Value, json};
use twister_rules::{Ending, Seat};

use super::REASON;
use crate::harness::{NO_BODY, Nodes, Store, Table, column, eventually, id, rated_arena};

on_both_stores!(
    annulling_a_game_gives_back_its_points_once,
    an_administrator_sees_what_goes_on_and_closes_it,
);

async fn annulling_a_game_gives_back_its_points_once(store: Store) {
    let nodes = Nodes::start(store).await;
    let (near, far) = nodes.both();
    let (root, ada, bo) =
        (near.administrator("Root").await, far.person("Ada").await, far.person("Bo").await);
    let mut games = Vec::new();
    for _ in 0..2 {
        let mut table = Table::between(far, rated_arena(), &[&ada, &bo]).await;
        table.play_a_turn_each().await;
        table.request(Seat(1), "resign").await;
        games.push(table.id);
    }
    let leaders = async || far.public("/leaderboard").await["leaders"].take();
    assert_eq!(column(&leaders().await, "/rating/rating"), json!([1739, 1261]));

    root.moderate(near, "annul", json!({"table": games[1]})).await;
    assert_eq!(root.try_to(near, "annul", json!({"table": games[1]})).await, "400 bad_request");
    assert_eq!(column(&leaders().await, "/rating/rating"), json!([1658, 1342]));
    assert_eq!(column(&leaders().await, "/rating/games"), json!([1, 1]));
    let past = far.public(&format!("/accounts/{}/games", bo.account.id)).await;
    assert_eq!(column(&past["games"], "/change/after"), json!([null, 1342]));
    let table = far.public(&format!("/tables/{}", games[1])).await;
    assert_eq!(json!([table["unrated"], table["result"]["winners"]]), json!(["moderator", [0]]));

    root.moderate(near, "annul", json!({"table": games[0]})).await;
    assert_eq!(leaders().await, json!([]));
}

async fn an_administrator_sees_what_goes_on_and_closes_it(store: Store) {
    let nodes = Nodes::start(store).await;
    let (near, far) = nodes.both();
    let (root, ada, bo) =
        (near.administrator("Root").await, far.person("Ada").await, far.person("Bo").await);
    let mut game = Table::between(far, rated_arena().with_private(true), &[&ada, &bo]).await;
    let overview = async || root.ok(near, "GET /administration", NO_BODY).await;
    eventually("both to be online", async || overview().await["online"] == 2).await;
    let seen = overview().await;
    assert_eq!(column(&seen["people"], "/name"), json!(["Ada", "Bo"]));
    assert_eq!(json!([seen["running"], seen["games"][0]["id"]]), json!([1, game.id]));

    root.moderate(near, "close", json!({"table": game.id})).await;
    let ended = game.wires[1].until(|update| update.result.is_some()).await;
    assert_eq!(ended.result.as_ref().unwrap().reason, Ending::Abandoned);
    assert_eq!(root.try_to(near, "close", json!({"table": game.id})).await, "409 not_open");

    let (open, lobby) = (ada.ok(far, "POST /tables", NO_BODY).await, ada.open_lobby(far).await);
    let cup = ada.ok(far, "POST /tournaments", json!({"name": "Cup"})).await;
    let mut follower = bo.online(far).await;
    follower.ask(json!({"type": "follow_lobby", "lobby": lobby})).await;
    for place in
        [json!({"table": id(&open)}), json!({"lobby": lobby}), json!({"tournament": id(&cup)})]
    {
        root.moderate(near, "close", place).await;
    }
    assert_eq!(follower.next_of("lobby").await["lobby"]["closed"], true);
    assert_eq!(far.public("/tables").await["tables"], json!([]));
    assert_eq!(far.public(&format!("/tournaments/{}", id(&cup))).await["called_off"], true);
    let told = ada.ok(far, "GET /me/sanctions", NO_BODY).await;
    assert_eq!(column(&told["acts"], "/reason"), json!(vec![REASON; 3]));

    // The routes that ask for no reason are recorded too.
    let open = ada.ok(far, "POST /tables", NO_BODY).await;
    let cup = ada.ok(far, "POST /tournaments", json!({"name": "Cup"})).await;
    let account = format!("/accounts/{}", bo.account.id);
    for (route, kind) in [
        (format!("DELETE /tables/{}", id(&open)), "close"),
        (format!("DELETE /tournaments/{}", id(&cup)), "close"),
        (format!("PUT {account}/ban"), "ban"),
        (format!("DELETE {account}/ban"), "lift_ban"),
        (format!("POST {account}/password"), "reset_password"),
    ] {
        root.ok(near, &route, NO_BODY).await;
        let last = root.ok(far, "GET /moderation?limit=1", NO_BODY).await["acts"][0].take();
        assert_eq!([&last["kind"], &last["reason"]], [&json!(kind), &Value::Null]);
    }
    assert_eq!(root.record(far, "", "/kind").await.as_array().unwrap().len(), 9);
}
