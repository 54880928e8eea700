//! Tokens, and bot accounts, which have no password.

use futures_util::future::join_all;
use serde_json::json;
use twister_protocol::AccountKind;

use super::standing;
use crate::harness::{Holder, NO_BODY, PASSWORD, Store, TestServer, Wire, column, verdict};

on_both_stores!(
    a_revoked_token_loses_its_sockets_and_the_others_go_on,
    only_its_owner_makes_sees_and_revokes_a_bots_tokens,
    only_a_person_has_bots_and_no_more_than_the_limit,
    an_account_keeps_a_hundred_tokens,
);

async fn a_revoked_token_loses_its_sockets_and_the_others_go_on(store: Store) {
    let server = TestServer::start(store).await;
    let here = server.person("Ada").await;
    let form = json!({"name": "Ada", "password": PASSWORD, "label": "Club laptop"});
    let there = Holder::of(server.api("POST /sessions", None, form).await);
    let wire = there.online(&server).await;
    let tokens = format!("/accounts/{}/tokens", here.account.id);
    let (_, list) = here.call(&server, &format!("GET {tokens}"), NO_BODY).await;
    assert_eq!(column(&list["tokens"], "/label"), json!(["Club laptop", ""]));
    assert_eq!(column(&list["tokens"], "/current"), json!([false, true]));

    let revoke = format!("DELETE {tokens}/{}", list["tokens"][0]["id"].as_str().unwrap());
    let (_, left) = here.call(&server, &revoke, NO_BODY).await;
    assert_eq!(column(&left["tokens"], "/current"), json!([true]));
    wire.closes().await;
    let hello = json!({"type": "hello", "token": there.token});
    assert_eq!(Wire::connect(&server).await.ask(hello).await["code"], "unauthorized");

    let wire = here.online(&server).await;
    assert_eq!(here.verdict(&server, "DELETE /sessions/current", NO_BODY).await, "200");
    wire.closes().await;
    assert_eq!(standing(&server, &here).await, "401 unauthorized");
}

async fn only_its_owner_makes_sees_and_revokes_a_bots_tokens(store: Store) {
    let server = TestServer::start(store).await;
    let (ada, bo) = (server.person("Ada").await, server.person("Bo").await);
    let bot = server.bot_of(&ada, "Golem").await;
    assert_eq!(bot.account.kind, AccountKind::Bot);
    let path = format!("/accounts/{}", bot.account.id);
    assert_eq!(server.public(&path).await["owner"]["name"], "Ada");
    assert_eq!(verdict(server.sign_in("Golem", "").await), "401 wrong_password");

    let (list, add) = (format!("GET {path}/tokens"), format!("POST {path}/tokens"));
    let (_, tokens) = ada.call(&server, &list, NO_BODY).await;
    let first = tokens["tokens"][0]["id"].as_str().unwrap();
    let revoke = format!("DELETE {path}/tokens/{first}");
    let owners = format!("GET /accounts/{}/tokens", ada.account.id);
    for (caller, route) in
        [(&bo, &list), (&bo, &add), (&bo, &revoke), (&bot, &add), (&bot, &owners)]
    {
        assert_eq!(caller.verdict(&server, route, NO_BODY).await, "403 forbidden");
    }
    bo.call(&server, &format!("DELETE /accounts/{}/tokens/{first}", bo.account.id), NO_BODY).await;
    assert_eq!(standing(&server, &bot).await, "200");

    let again = Holder::of(ada.call(&server, &add, json!({"label": "Second"})).await);
    ada.ok(&server, &revoke, NO_BODY).await;
    assert_eq!(standing(&server, &bot).await, "401 unauthorized");
    assert_eq!(standing(&server, &again).await, "200");
}

async fn only_a_person_has_bots_and_no_more_than_the_limit(store: Store) {
    let server = TestServer::start_with(store, "[limits]\nbots_per_account = 3").await;
    let ada = server.person("Ada").await;
    let (bot, guest) = (server.bot_of(&ada, "Golem").await, server.guest("Bo").await);
    let add = async |token, name: String| {
        verdict(server.api("POST /me/bots", token, json!({"name": name})).await)
    };
    assert_eq!(add(guest.token(), "Imp".into()).await, "403 forbidden");
    assert_eq!(add(Some(&bot.token), "Imp".into()).await, "403 forbidden");
    assert_eq!(add(Some(&ada.token), "ADA".into()).await, "409 name_taken");
    let mut verdicts = join_all((0..4).map(|n| add(Some(&ada.token), format!("Imp {n}")))).await;
    verdicts.sort();
    assert_eq!(verdicts, ["200", "200", "429 limit_reached", "429 limit_reached"]);
}

async fn an_account_keeps_a_hundred_tokens(store: Store) {
    let server = TestServer::start(store).await;
    let ada = server.person("Ada").await;
    let oldest = server.bot_of(&ada, "Golem").await;
    let wire = oldest.online(&server).await;
    let tokens = format!("/accounts/{}/tokens", oldest.account.id);
    for _ in 0..100 {
        Holder::of(ada.call(&server, &format!("POST {tokens}"), NO_BODY).await);
    }
    let (_, list) = ada.call(&server, &format!("GET {tokens}"), NO_BODY).await;
    assert_eq!(list["tokens"].as_array().unwrap().len(), 100);
    assert_eq!(standing(&server, &oldest).await, "401 unauthorized");
    wire.closes().await;
}
