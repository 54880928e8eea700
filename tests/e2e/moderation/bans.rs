//! What a ban tells the banned player, and what it does to everyone else's games.

use std::time::Duration;

use serde_json::{Value, json};
use twister_rules::Seat;

use super::REASON;
use crate::harness::{
    DAY, Holder, NO_BODY, Nodes, PASSWORD, Store, Table, TestServer, Wire, arena, column,
    eventually, id, rated_arena,
};

on_both_stores!(
    a_ban_tells_its_reason_and_its_end_and_ends_by_itself,
    a_ban_ends_the_accounts_games_and_costs_the_others_nothing,
    a_ban_hands_over_what_others_use_and_closes_the_rest,
    a_ban_that_a_crash_cuts_short_is_finished_after_the_restart,
    a_banned_or_deleted_account_does_not_come_back_into_a_tournament,
    a_season_is_handed_over_or_stays_unlisted,
);

async fn a_ban_tells_its_reason_and_its_end_and_ends_by_itself(store: Store) {
    let nodes = Nodes::start(store).await;
    let (near, far) = nodes.both();
    let (root, bo) = (near.administrator("Root").await, far.person("Bo").await);
    let (wire, cy) = (bo.online(far).await, far.person("Cy").await);
    let for_days = |who: &Holder| json!({"account": who.account.id, "seconds": 3 * DAY.as_secs()});
    let ban = root.moderate(near, "ban", for_days(&bo)).await;
    wire.closes().await;
    let cause = "An administrator has banned this account, or its owner. The ban ends in 3 days. \
                 The reason given: Insults";
    assert_eq!(bo.call(far, "GET /me", NO_BODY).await.1["message"], cause);
    assert_eq!(far.sign_in("Bo", PASSWORD).await.1["message"], cause);
    let told = bo.ok(far, "GET /me/sanctions", NO_BODY).await;
    let told = json!([told["banned"], told["acts"][0]["reason"], told["acts"][0]["ends_at"]]);
    assert_eq!(told, json!([true, REASON, ban["ends_at"].as_i64().unwrap()]));

    // A second ban replaces the first, whose end no longer counts.
    root.moderate(near, "ban", for_days(&cy)).await;
    root.moderate(near, "ban", json!({"account": cy.account.id})).await;
    nodes.pass(3 * DAY).await;
    eventually("the ban to end", async || bo.verdict(far, "GET /me", NO_BODY).await == "200").await;
    assert_eq!(cy.verdict(far, "GET /me", NO_BODY).await, "403 banned");
    root.moderate(near, "lift_ban", json!({"account": cy.account.id})).await;
    let told = cy.ok(far, "GET /me/sanctions", NO_BODY).await;
    assert_eq!(told, json!({"banned": false, "acts": []}));
}

#[tokio::test]
async fn a_banned_page_that_keeps_asking_locks_out_nobody_at_its_address() {
    let server =
        TestServer::start_with(Store::Sqlite, "limits = { bad_tokens_per_minute = 1 }").await;
    let (root, bo) = (server.administrator("Root").await, server.person("Bo").await);
    root.moderate(&server, "ban", json!({"account": bo.account.id})).await;
    for _ in 0..3 {
        bo.ok(&server, "GET /me/sanctions", NO_BODY).await;
    }
    server.person("Ada").await.ok(&server, "GET /me", NO_BODY).await;
}

async fn a_ban_ends_the_accounts_games_and_costs_the_others_nothing(store: Store) {
    let nodes = Nodes::start(store).await;
    let (near, far) = nodes.both();
    let (root, ada, bo) =
        (near.administrator("Root").await, far.person("Ada").await, far.person("Bo").await);
    let mut game = Table::between(far, rated_arena(), &[&ada, &bo]).await;
    game.play_a_turn_each().await;
    ada.ok(far, "POST /challenges", json!({"to": "Bo"})).await;
    let slow = json!({"scenario": "arena", "clock": {"turn_seconds": DAY.as_secs()}});
    bo.ok(far, "POST /queue", slow).await;

    root.moderate(near, "ban", json!({"account": bo.account.id})).await;
    let ended = game.wires[0].until(|update| update.result.is_some()).await;
    assert_eq!(ended.result.as_ref().unwrap().winners, [Seat(0)]);
    assert_eq!(far.public(&format!("/tables/{}", game.id)).await["unrated"], "moderator");
    assert_eq!(far.public("/leaderboard").await["leaders"], json!([]));
    assert_eq!(ada.ok(far, "GET /challenges", NO_BODY).await["challenges"], json!([]));
    game.wires[0].send(json!({"type": "offer_rematch", "table": game.id})).await;
    assert_eq!(game.wires[0].next_of("error").await["code"], "declined");
    assert_eq!(ada.verdict(far, "POST /challenges", json!({"to": "Bo"})).await, "409 declined");

    root.moderate(near, "lift_ban", json!({"account": bo.account.id})).await;
    assert_eq!(bo.ok(far, "GET /queue", NO_BODY).await["entry"], Value::Null);
}

async fn a_ban_hands_over_what_others_use_and_closes_the_rest(store: Store) {
    let nodes = Nodes::start(store).await;
    let (near, far) = nodes.both();
    let (root, ada, bo) =
        (near.administrator("Root").await, far.person("Ada").await, far.person("Bo").await);
    let (cy, di) = (Holder::guest(far, "Cy").await, Holder::guest(far, "Di").await);
    let (_, club) = (bo.open_lobby(far).await, bo.open_lobby(far).await);
    ada.ok(far, &format!("POST /lobbies/{club}/join"), NO_BODY).await;
    let found = async |entrants: &[&Holder]| {
        let terms = json!({"name": "Cup", "scenario": "arena", "rounds": 2});
        let path = format!("/tournaments/{}", id(&bo.ok(far, "POST /tournaments", terms).await));
        for entrant in entrants {
            entrant.ok(far, &format!("POST {path}/entrants"), NO_BODY).await;
        }
        path
    };
    let (alone, helped) = (found(&[&bo]).await, found(&[]).await);
    bo.ok(far, &format!("POST {helped}/organisers"), json!({"account": ada.account.id})).await;
    let running = found(&[&ada, &cy, &bo, &di]).await;
    bo.ok(far, &format!("POST {running}/start"), NO_BODY).await;
    bo.ok(far, "POST /seasons", json!({"name": "League", "points": [3, 1]})).await;

    root.moderate(near, "ban", json!({"account": bo.account.id})).await;
    assert_eq!(far.public("/seasons").await["seasons"], json!([]));
    let lobbies = far.public("/lobbies").await["lobbies"].take();
    assert_eq!(column(&lobbies, "/id"), json!([club]));
    root.ok(far, &format!("PATCH /lobbies/{club}"), json!({"name": "Fridays"})).await;
    assert_eq!(far.public(&alone).await["called_off"], true);
    assert_eq!(column(&far.public(&helped).await["organisers"], "/name"), json!(["Ada"]));
    let info = far.public(&running).await;
    assert_eq!(column(&info["organisers"], "/name"), json!(["Root"]));
    let statuses = json!(["active", "active", "withdrawn", "active"]);
    assert_eq!(column(&info["entrants"], "/status"), statuses);

    // Whoever was paired with Bo wins on arriving, and does not wait for Bo's time to run out.
    let mut pairings = info["rounds"][0]["tables"].as_array().unwrap().iter();
    let pairing =
        pairings.find(|it| it["entrants"].as_array().unwrap().contains(&json!(3))).unwrap();
    let mut entrants = pairing["entrants"].as_array().unwrap().iter();
    let opponent = entrants.find(|&it| it != 3).unwrap().as_u64().unwrap() as usize;
    let token = &[&ada, &cy, &bo, &di][opponent - 1].token;
    let mut wire = Wire::watching(far, Some(token), id(pairing).parse().unwrap()).await;
    let ended = wire.until(|update| update.result.is_some()).await;
    assert_eq!(ended.result.as_ref().unwrap().winners, [ended.seat.unwrap()]);
}

async fn a_ban_that_a_crash_cuts_short_is_finished_after_the_restart(store: Store) {
    let mut server = TestServer::start(store).await;
    let (root, ada, bo) =
        (server.administrator("Root").await, server.person("Ada").await, server.person("Bo").await);
    let game = Table::between(&server, arena(), &[&ada, &bo]).await;
    bo.open_lobby(&server).await;
    // Bo cannot forfeit, so the ban stops halfway.
    server.refuse_steps(&format!("NEW.table_id = '{}'", game.id)).await;
    let is_banned = async || bo.verdict(&server, "GET /me", NO_BODY).await == "403 banned";
    tokio::select! {
        () = eventually("the ban to begin", is_banned) => {}
        _ = root.try_to(&server, "ban", json!({"account": bo.account.id})) => {}
    }
    server.kill().await;

    server.accept_steps().await;
    server.pass(Duration::from_secs(60)).await;
    server.revive().await;
    let is_closed = async || server.public("/lobbies").await["lobbies"] == json!([]);
    eventually("the ban to be finished", is_closed).await;
    let table = server.public(&format!("/tables/{}", game.id)).await;
    assert_eq!(table["result"]["ranks"], json!([1, 2]));
}

async fn a_banned_or_deleted_account_does_not_come_back_into_a_tournament(store: Store) {
    let server = &TestServer::start(store).await;
    let (root, olga) = (server.administrator("Root").await, server.person("Olga").await);
    let (ada, bo) = (server.person("Ada").await, server.person("Bo").await);
    let cy = Holder::guest(server, "Cy").await;
    let helper = json!({"account": bo.account.id});
    let found = async || {
        let cup = olga.ok(server, "POST /tournaments", json!({"name": "Cup"})).await;
        let path = format!("/tournaments/{}", id(&cup));
        for entrant in [&ada, &bo, &cy] {
            entrant.ok(server, &format!("POST {path}/entrants"), NO_BODY).await;
        }
        olga.ok(server, &format!("POST {path}/organisers"), helper.clone()).await;
        path
    };
    let (open, over) = (found().await, found().await);
    olga.ok(server, &format!("DELETE {over}"), NO_BODY).await;
    root.moderate(server, "ban", helper.clone()).await;
    cy.ok(server, "DELETE /me", NO_BODY).await;

    for entrant in [2, 3] {
        let reinstate = format!("POST {open}/entrants/{entrant}/reinstate");
        assert_eq!(olga.verdict(server, &reinstate, NO_BODY).await, "409 entry_closed");
    }
    let appoint = format!("POST {open}/organisers");
    assert_eq!(olga.verdict(server, &appoint, helper).await, "409 declined");
    let copy = olga.ok(server, &format!("POST {over}/copy"), NO_BODY).await;
    assert_eq!(column(&copy["tournament"]["organisers"], "/name"), json!(["Olga"]));
    let reopened = olga.ok(server, &format!("POST {over}/reopen"), NO_BODY).await;
    assert_eq!(column(&reopened["organisers"], "/name"), json!(["Olga"]));
    let statuses = json!(["active", "withdrawn", "withdrawn"]);
    assert_eq!(column(&reopened["entrants"], "/status"), statuses);

    root.moderate(server, "lift_ban", json!({"account": bo.account.id})).await;
    olga.ok(server, &format!("POST {open}/entrants/2/reinstate"), NO_BODY).await;
}

async fn a_season_is_handed_over_or_stays_unlisted(store: Store) {
    let server = &TestServer::start(store).await;
    let (root, ada) = (server.administrator("Root").await, server.person("Ada").await);
    let (bo, cy) = (server.person("Bo").await, server.person("Cy").await);
    let season = async |founder: &Holder, name: &str| {
        let season = founder.ok(server, "POST /seasons", json!({"name": name})).await;
        let cup = founder.ok(server, "POST /tournaments", json!({"name": "Cup"})).await;
        let add = format!("PUT /seasons/{}/events/{}", id(&season["season"]), id(&cup));
        founder.ok(server, &add, NO_BODY).await;
        format!("/tournaments/{}", id(&cup))
    };
    season(&bo, "Unused").await;
    let played = season(&bo, "Played").await;
    ada.ok(server, &format!("POST {played}/entrants"), NO_BODY).await;
    bo.ok(server, &format!("DELETE {played}"), NO_BODY).await;
    let helped = season(&cy, "Helped").await;
    cy.ok(server, &format!("POST {helped}/organisers"), json!({"account": ada.account.id})).await;

    root.moderate(server, "ban", json!({"account": bo.account.id})).await;
    for leaver in [&bo, &cy] {
        leaver.ok(server, "DELETE /me", json!({"password": PASSWORD})).await;
    }
    let seasons = server.public("/seasons").await["seasons"].take();
    assert_eq!(column(&seasons, "/terms/name"), json!(["Helped", "Played"]));
    assert_eq!(column(&seasons, "/founder/name"), json!(["Ada", "Root"]));
}
