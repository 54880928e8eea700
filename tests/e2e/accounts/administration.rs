//! `twister admin`, bans and password resets.

use serde_json::json;

use super::{duel, standing};
use crate::harness::{
    Holder, NO_BODY, PASSWORD, Store, TestServer, Wire, column, id, rated_arena, verdict,
};

on_both_stores!(
    an_administrator_is_appointed_and_dismissed_beside_a_running_server,
    a_ban_shuts_out_an_account_and_its_bots_until_it_is_lifted,
    a_banned_accounts_challenge_opens_no_table,
    a_reset_signs_out_everywhere_and_only_the_new_password_works,
    only_an_administrator_has_powers_and_none_over_another,
);

async fn an_administrator_is_appointed_and_dismissed_beside_a_running_server(store: Store) {
    let server = TestServer::start(store).await;
    let squatter = server.person("Root").await;
    for (input, cause) in [("", "holds no password"), ("short\n", "from 8 to 256")] {
        let refused = server.admin(&["add", "Root"], input).await;
        let error = String::from_utf8(refused.stderr).unwrap();
        assert!(!refused.status.success() && error.contains(cause), "{error}");
    }

    let added = server.admin(&["add", "root"], "\u{feff}from a Windows file\r\n").await;
    assert_eq!(added.stdout, b"root, an account that existed, is an administrator.\n");
    assert_eq!(standing(&server, &squatter).await, "401 unauthorized");
    let root = Holder::of(server.sign_in("Root", "from a Windows file").await);
    assert_eq!(root.verdict(&server, "GET /bans", NO_BODY).await, "200");

    assert!(server.admin(&["remove", "Root"], "").await.status.success());
    assert_eq!(root.verdict(&server, "GET /bans", NO_BODY).await, "403 forbidden");
    let unknown = server.admin(&["remove", "Nobody"], "").await;
    assert_eq!(unknown.stderr, b"error: There is no such account.\n");
}

async fn a_ban_shuts_out_an_account_and_its_bots_until_it_is_lifted(store: Store) {
    let server = TestServer::start(store).await;
    let root = server.administrator("Root").await;
    let (ada, bo) = (server.person("Ada").await, server.person("Bo").await);
    let bot = server.bot_of(&ada, "Golem").await;
    duel(&server, rated_arena(), [&ada, &bo]).await;
    let leaders = async || column(&server.public("/leaderboard").await["leaders"], "/account/name");
    let mut wires = Vec::new();
    for holder in [&ada, &bot] {
        wires.push((holder, holder.online(&server).await));
    }

    let ban = format!("/accounts/{}/ban", ada.account.id);
    assert_eq!(root.call(&server, &format!("PUT {ban}"), NO_BODY).await.1["banned"], true);
    for (holder, wire) in wires {
        wire.closes().await;
        let hello = json!({"type": "hello", "token": holder.token});
        assert_eq!(Wire::connect(&server).await.ask(hello).await["code"], "banned");
        assert_eq!(standing(&server, holder).await, "403 banned");
    }
    assert_eq!(verdict(server.sign_in("Ada", PASSWORD).await), "403 banned");
    assert_eq!(leaders().await, json!(["Bo"]));
    let (_, bans) = root.call(&server, "GET /bans", NO_BODY).await;
    assert_eq!(column(&bans["accounts"], "/name"), json!(["Ada"]));

    root.ok(&server, &format!("DELETE {ban}"), NO_BODY).await;
    assert_eq!([standing(&server, &ada).await, standing(&server, &bot).await], ["200", "200"]);
    assert_eq!(leaders().await, json!(["Ada", "Bo"]));
}

async fn a_banned_accounts_challenge_opens_no_table(store: Store) {
    let server = TestServer::start(store).await;
    let root = server.administrator("Root").await;
    let (ada, bo) = (server.person("Ada").await, server.person("Bo").await);
    let challenge = ada.ok(&server, "POST /challenges", json!({"to": "Bo"})).await;
    root.ok(&server, &format!("PUT /accounts/{}/ban", ada.account.id), NO_BODY).await;

    let accept = format!("POST /challenges/{}/accept", id(&challenge));
    assert_eq!(bo.verdict(&server, &accept, NO_BODY).await, "409 not_pending");
    assert_eq!(bo.ok(&server, "GET /me/tables", NO_BODY).await["tables"], json!([]));
}

async fn a_reset_signs_out_everywhere_and_only_the_new_password_works(store: Store) {
    let server = TestServer::start(store).await;
    let (root, ada) = (server.administrator("Root").await, server.person("Ada").await);
    let bot = server.bot_of(&ada, "Golem").await;
    let wire = ada.online(&server).await;
    let reset = async |holder: &Holder| {
        let route = format!("POST /accounts/{}/password", holder.account.id);
        root.call(&server, &route, NO_BODY).await
    };
    assert_eq!(verdict(reset(&bot).await), "400 bad_request");
    let (_, answer) = reset(&ada).await;
    wire.closes().await;
    assert_eq!(standing(&server, &ada).await, "401 unauthorized");
    assert_eq!(verdict(server.sign_in("Ada", PASSWORD).await), "401 wrong_password");
    assert_eq!(verdict(server.sign_in("Ada", answer["password"].as_str().unwrap()).await), "200");
}

async fn only_an_administrator_has_powers_and_none_over_another(store: Store) {
    let server = TestServer::start(store).await;
    let (root, other) = (server.administrator("Root").await, server.administrator("Other").await);
    let (ada, bo) = (server.person("Ada").await, server.person("Bo").await);
    let roots_bot = server.bot_of(&root, "Golem").await;
    for (caller, subject) in [(&bo, &ada), (&roots_bot, &ada), (&root, &other), (&root, &root)] {
        for (method, power) in [("PUT", "ban"), ("DELETE", "ban"), ("POST", "password")] {
            let route = format!("{method} /accounts/{}/{power}", subject.account.id);
            assert_eq!(caller.verdict(&server, &route, NO_BODY).await, "403 forbidden");
        }
        assert_eq!(standing(&server, subject).await, "200");
    }
    let unknown = root.call(&server, "PUT /accounts/nobody/ban", NO_BODY).await;
    assert_eq!(verdict(unknown), "404 unknown_account");
}
