//! What counts for a season, and for whom.

use serde_json::json;

use super::{
    Club,
    Comes::{Alone, ByName},
};
use crate::harness::{Holder, NO_BODY, PASSWORD, Store, TestServer, column, eventually};

on_both_stores!(
    the_best_results_count_and_follow_every_correction,
    a_competitor_is_known_by_account_or_else_by_name,
    only_those_who_came_to_a_finished_event_earn_points,
    renamed_and_deleted_accounts_keep_their_own_lines,
);

async fn club(store: Store) -> Club {
    Club::new(TestServer::start(store).await, json!({"name": "Winter", "points": [10, 6]})).await
}

async fn the_best_results_count_and_follow_every_correction(store: Store) {
    let mut club = club(store).await;
    let first = club.duel([ByName("Ada"), ByName("Bo")], [1, 2]).await;
    club.duel([ByName("Ada"), ByName("Bo")], [2, 1]).await;
    assert_eq!(club.table().await, ["1 Ada 16", "1 Bo 16"]);
    let drawn = club.duel([ByName("Bo"), ByName("Cy")], [1, 1]).await;
    assert_eq!(club.table().await, ["1 Bo 26", "2 Ada 16", "3 Cy 10"]);

    club.order("PUT", &club.season, json!({"name": "Winter", "points": [10, 6], "best": 2})).await;
    assert_eq!(club.table().await, ["1 Bo 20", "2 Ada 16", "3 Cy 10"]);
    let results = &club.server.public(&club.season).await["standings"][0]["results"];
    assert_eq!(column(results, "/place"), json!([2, 1, 1]));
    assert_eq!(column(results, "/counts"), json!([false, true, true]));

    club.rule(&first, [2, 1]).await;
    assert_eq!(club.table().await, ["1 Bo 20", "2 Ada 12", "3 Cy 10"]);
    club.order("POST", &format!("{drawn}/entrants/2/disqualify"), json!({})).await;
    assert_eq!(club.table().await, ["1 Bo 20", "2 Ada 12"]);
    club.order("POST", &format!("{first}/reopen"), json!({})).await;
    club.server.restart().await;
    assert_eq!(club.table().await, ["1 Bo 20", "2 Ada 6"]);
}

async fn a_competitor_is_known_by_account_or_else_by_name(store: Store) {
    let club = club(store).await;
    let server = &club.server;
    let ada = Holder::guest(server, "Ada").await;
    club.duel([Alone(&ada), ByName("Zoé")], [1, 2]).await;
    let form = json!({"name": "Lovelace", "password": PASSWORD});
    let ada = Holder::of(ada.call(server, "POST /accounts", form).await);
    // Zoé comes by herself this time, and so under another account.
    let zoe = Holder::guest(server, "zoé").await;
    club.duel([Alone(&ada), Alone(&zoe)], [1, 2]).await;
    assert_eq!(club.table().await, ["1 Lovelace 20", "2 zoé 12"]);

    let misspelt = club.duel([ByName("Zoey"), ByName("Lovelace")], [1, 2]).await;
    assert_eq!(club.table().await, ["1 Lovelace 26", "2 zoé 12", "3 Zoey 10"]);
    club.order("POST", &format!("{misspelt}/entrants/1/name"), json!({"name": "Zoé"})).await;
    assert_eq!(club.table().await, ["1 Lovelace 26", "2 Zoé 22"]);

    // Another person has registered the name that Lovelace had as a guest.
    let (namesake, guest) = (server.person("Ada").await, Holder::guest(server, "Cy").await);
    club.duel([Alone(&namesake), Alone(&guest)], [1, 2]).await;
    assert_eq!(club.table().await, ["1 Lovelace 26", "2 Zoé 22", "3 Ada 10", "4 Cy 6"]);
}

async fn renamed_and_deleted_accounts_keep_their_own_lines(store: Store) {
    let club = club(store).await;
    let server = &club.server;
    let ada = server.person("Ada").await;
    let (bo, cy) = (Holder::guest(server, "Bo").await, Holder::guest(server, "Cy").await);
    club.duel([Alone(&ada), Alone(&bo)], [1, 2]).await;
    club.duel([Alone(&ada), Alone(&cy)], [2, 1]).await;
    assert_eq!(club.table().await, ["1 Ada 16", "2 Cy 10", "3 Bo 6"]);

    ada.ok(server, "PUT /me/name", json!({"name": "Lovelace"})).await;
    for leaver in [&bo, &cy, &club.olga] {
        leaver.ok(server, "DELETE /me", json!({})).await;
    }
    let expected = ["1 Lovelace 16", "2 a former player 10", "3 a former player 6"];
    eventually("the new names", async || club.table().await == expected).await;
    assert_eq!(server.public(&club.season).await["season"]["founder"]["name"], "a former player");
}

async fn only_those_who_came_to_a_finished_event_earn_points(store: Store) {
    let club = club(store).await;
    let called_off = club.event(false, &[ByName("Ada"), ByName("Bo")]).await;
    club.order("POST", &format!("{called_off}/start"), NO_BODY).await;
    club.rule(&called_off, [1, 2]).await;
    club.order("POST", &format!("{called_off}/reopen"), json!({})).await;
    let info = club.order("DELETE", &called_off, json!({})).await;
    assert_eq!(info["standings"][0]["games"], 1);

    let running = club.event(false, &[ByName("Ada"), ByName("Bo")]).await;
    club.order("POST", &format!("{running}/start"), NO_BODY).await;

    let missed = club.event(false, &[ByName("Ada")]).await;
    let mut terms = club.order("GET", &missed, NO_BODY).await["terms"].take();
    terms["show_up_seconds"] = json!(1);
    club.order("PUT", &missed, terms).await;
    club.order("POST", &format!("{missed}/entrants"), json!({"bot": "random"})).await;
    club.order("POST", &format!("{missed}/start"), NO_BODY).await;
    eventually("the no-show", async || !club.table().await.is_empty()).await;

    assert_eq!(club.table().await, ["1 random 10"]);
    let events = &club.server.public(&club.season).await["events"];
    assert_eq!(column(events, "/called_off"), json!([true, false, false]));
}
