//! Founding a tournament like an earlier one.

use serde_json::json;

use crate::harness::{Holder, NO_BODY, Store, TestServer, column, id};

on_both_stores!(a_copy_has_the_terms_the_organisers_and_the_organisers_own_list);

async fn a_copy_has_the_terms_the_organisers_and_the_organisers_own_list(store: Store) {
    let server = &TestServer::start(store).await;
    let (olga, helper) = (Holder::guest(server, "Olga").await, server.person("Hal").await);
    let ada = Holder::guest(server, "Ada").await;
    let terms = json!({"name": "Night", "rounds": 2, "check_in": true, "starts_at": 1_i64 << 45});
    let mut original = olga.ok(server, "POST /tournaments", terms).await;
    let path = format!("POST /tournaments/{}", id(&original));
    olga.ok(server, &format!("{path}/organisers"), json!({"account": helper.account.id})).await;
    ada.ok(server, &format!("{path}/entrants"), json!({})).await;
    let mut entered = Vec::new();
    for body in [json!({"name": "Bo"}), json!({"name": "Cheat"}), json!({"bot": "greedy"})] {
        entered.push(olga.ok(server, &format!("{path}/entrants"), body).await);
    }
    let bo = server.person("Bob").await;
    bo.ok(server, &format!("{path}/claim"), json!({"key": entered[0]["link"]["key"]})).await;
    olga.ok(server, &format!("{path}/entrants/3/disqualify"), json!({})).await;

    let copy = format!("{path}/copy");
    let bare = olga.ok(server, &copy, json!({})).await["tournament"].take();
    original["terms"]["starts_at"].take();
    assert_eq!((&bare["terms"], &bare["entrants"]), (&original["terms"], &json!([])));

    let copied = helper.ok(server, &copy, json!({"entrants": true})).await;
    let event = &copied["tournament"];
    assert_eq!(column(&event["organisers"], "/name"), json!(["Hal", "Olga"]));
    assert_eq!(column(&event["entrants"], "/name"), json!(["Bo", "greedy"]));
    assert_eq!(column(&event["entrants"], "/status"), json!(["registered", "active"]));
    let own = async || bo.ok(server, "GET /me/tournaments", NO_BODY).await["tournaments"].take();
    assert_eq!(column(&own().await, "/id"), json!([id(&original)]), "no account is entered");
    let key = json!({"key": copied["links"][0]["key"]});
    bo.ok(server, &format!("POST /tournaments/{}/claim", id(event)), key).await;
    assert_eq!(column(&own().await, "/id"), json!([id(event), id(&original)]));

    let acts = server.public(&format!("/tournaments/{}/acts", id(event))).await;
    assert_eq!(acts["acts"][0]["text"], "entered Bo and Medium computer");

    let in_teams = json!({"entrants": true, "terms": {"name": "Teams", "scenario": "two-floors"}});
    assert_eq!(olga.verdict(server, &copy, in_teams).await, "400 bad_request");
    let all = server.public("/tournaments").await;
    assert_eq!(column(&all["tournaments"], "/name"), json!(["Night", "Night", "Night"]));
}
