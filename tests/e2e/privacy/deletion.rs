//! `DELETE /me`.

use std::time::Duration;

use serde_json::{Value, json};
use twister_protocol::FORMER_PLAYER;
use twister_rules::Seat;

use super::{
    club::{BOT, CATCHPHRASE, COPIES, Club, NAME},
    search::Contents,
};
use crate::{
    harness::{Holder, NO_BODY, Nodes, PASSWORD, Store, TestServer, column, eventually, id},
    languages::read_in,
};

on_both_stores!(
    a_deleted_account_leaves_no_trace_and_its_opponents_lose_nothing,
    a_deletion_that_a_crash_cuts_short_is_finished_after_the_restart,
    a_deleted_name_leaves_the_copies_of_a_tournament,
    titles_lose_a_deleted_name_after_a_change_of_name_and_a_hand_over,
    a_banned_person_signs_in_only_to_export_and_delete,
);

/// The tables in which a deleted account's id may stay.
const SHARED: [&str; 14] = [
    "accounts",
    "renames",
    "tables",
    "members",
    "past_games",
    "ratings",
    "meetings",
    "challenges",
    "lobbies",
    "tournaments",
    "tournament_members",
    "tournament_mentions",
    "seasons",
    "online",
];

async fn leave(server: &TestServer, leaver: &Holder) -> Value {
    leaver.ok(server, "DELETE /me", json!({"password": PASSWORD})).await
}

async fn a_deleted_account_leaves_no_trace_and_its_opponents_lose_nothing(store: Store) {
    let nodes = Nodes::start(store).await;
    let (one, two) = nodes.both();
    let Club { member, bot, rival, finished, mut running, lobby, cup } = Club::found(one).await;
    for route in ["POST /lobbies", "POST /seasons", "POST /tournaments"] {
        member.ok(one, route, json!({"name": format!("{NAME}'s own")})).await;
    }
    let rivals = format!("/accounts/{}", rival.account.id);
    let (profile, replay) = (one.public(&rivals).await, format!("/tables/{finished}/replay"));
    let steps = one.public(&replay).await["steps"].take();
    let before = Contents::of(one).await;
    before.assert_holds(NAME, &COPIES);
    before.assert_holds(BOT, &["accounts.name", "tables.sheet"]);
    before.assert_holds(CATCHPHRASE, &["chat.remark", "lobby_chat.line", "report_lines.text"]);
    before.assert_holds("elevations", &["log.page"]);
    let sockets = [member.online(one).await, bot.online(one).await];

    assert_eq!(leave(two, &member).await["name"], FORMER_PLAYER);
    let after = Contents::of(one).await;
    after.assert_lacks(&[NAME, BOT, CATCHPHRASE, "Too much jam"]);
    let referring = after.find(&[&member.account.id.to_string()]);
    let tables = referring.iter().filter_map(|place| Some(place.split_once('.')?.0));
    let private = Vec::from_iter(tables.filter(|table| !SHARED.contains(table)));
    assert!(private.is_empty(), "{private:?}");
    for (holder, socket) in [&member, &bot].into_iter().zip(sockets) {
        socket.closes().await;
        assert_eq!(holder.verdict(one, "GET /me", NO_BODY).await, "401 unauthorized");
        let profile = format!("GET /accounts/{}", holder.account.id);
        assert_eq!(rival.verdict(one, &profile, NO_BODY).await, "404 unknown_account");
    }

    let is_former = |name: &String| name == FORMER_PLAYER;
    let wire = running.wire(Seat(1));
    let end =
        wire.until(|it| it.seats[0].player.as_ref().is_some_and(|p| is_former(&p.name))).await;
    assert_eq!(end.result.as_ref().unwrap().ranks, [2, 1]);
    let rematch = json!({"type": "offer_rematch", "table": running.id});
    assert_eq!(running.wire(Seat(1)).ask(rematch).await["code"], "declined");
    assert_eq!(one.public(&rivals).await, profile);
    let replay = one.public(&replay).await;
    assert!(steps.is_array() && replay["steps"] == steps);
    assert_eq!(column(&replay["table"]["players"], "/name"), json!([FORMER_PLAYER, "Rival"]));
    let leaders = one.public("/leaderboard").await;
    assert_eq!(column(&leaders["leaders"], "/account/name"), json!(["Rival"]));
    let chat = rival.ok(one, &format!("GET {lobby}/chat"), NO_BODY).await;
    assert_eq!(column(&chat["lines"], "/text"), json!(["porridge"]));

    let acts = read_in(one, "fr", &format!("{cup}/acts")).await;
    let ruling = acts["acts"][0]["text"].as_str().unwrap();
    assert!(ruling.contains("un ancien joueur") && ruling.contains("Rival"), "{ruling}");
    assert_ne!(one.person(NAME).await.account.id, member.account.id);
}

async fn a_deletion_that_a_crash_cuts_short_is_finished_after_the_restart(store: Store) {
    let mut server = TestServer::start(store).await;
    let Club { member, running, .. } = Club::found(&server).await;
    // She cannot resign, so the deletion stops halfway.
    server.refuse_steps(&format!("NEW.table_id = '{}'", running.id)).await;
    let is_halfway = async || !Contents::of(&server).await.find(&[FORMER_PLAYER]).is_empty();
    tokio::select! {
        () = eventually("the deletion to begin", is_halfway) => {}
        _ = leave(&server, &member) => {}
    }
    server.kill().await;
    Contents::of(&server).await.assert_holds(NAME, &["tables.sheet"]);

    server.accept_steps().await;
    server.pass(Duration::from_secs(60)).await;
    server.revive().await;
    assert_eq!(member.verdict(&server, "GET /me", NO_BODY).await, "401 unauthorized");
    let is_clean = async || Contents::of(&server).await.find(&[NAME, BOT, CATCHPHRASE]).is_empty();
    eventually("the deletion to be finished", is_clean).await;
    let table = server.public(&format!("/tables/{}", running.id)).await;
    assert_eq!(table["result"]["ranks"], json!([2, 1]));
}

#[tokio::test]
async fn only_its_owner_deletes_an_account_even_a_banned_one() {
    let server = TestServer::start(Store::Sqlite).await;
    let (root, ada) = (server.administrator("Root").await, server.person("Ada").await);
    let (bot, guest) = (server.bot_of(&ada, "Golem").await, Holder::guest(&server, "Gus").await);
    for (caller, body, verdict) in [
        (&ada, NO_BODY, "401 wrong_password"),
        (&ada, json!({"password": "wrong horse"}), "401 wrong_password"),
        (&bot, json!({"password": PASSWORD}), "403 forbidden"),
    ] {
        assert_eq!(caller.verdict(&server, "DELETE /me", body).await, verdict);
    }
    guest.ok(&server, "DELETE /me", NO_BODY).await;
    assert_eq!(guest.verdict(&server, "DELETE /me", NO_BODY).await, "401 unauthorized");

    root.ok(&server, &format!("PUT /accounts/{}/ban", ada.account.id), NO_BODY).await;
    let export = ada.ok(&server, "GET /me/export", NO_BODY).await;
    assert_eq!(export["records"]["profile"][0]["banned"], 1);
    leave(&server, &ada).await;
    assert_eq!(root.ok(&server, "GET /bans", NO_BODY).await["accounts"], json!([]));
}

#[tokio::test]
async fn every_name_that_an_organiser_gave_someone_goes_and_a_namesake_keeps_hers() {
    let server = TestServer::start(Store::Sqlite).await;
    let (olga, leaver) = (server.person("Olga").await, Holder::guest(&server, "Xavi").await);
    let olgas = async |route: String, body| olga.ok(&server, &route, body).await;
    let cup = olgas("POST /tournaments".into(), json!({"name": "Cup"})).await;
    let cup = format!("/tournaments/{}", id(&cup));
    let entered = olgas(format!("POST {cup}/entrants"), json!({"name": "Quilon"})).await;
    olgas(format!("POST {cup}/entrants"), json!({"name": "Quillon King"})).await;
    leaver.ok(&server, &format!("POST {cup}/claim"), json!({"key": entered["link"]["key"]})).await;
    let correction = json!({"name": "Quillon", "reason": "Quillon has two Ls"});
    olgas(format!("POST {cup}/entrants/1/name"), correction).await;
    Contents::of(&server).await.assert_holds("Quilon", &["accounts.name", "tournament_acts.act"]);

    leaver.ok(&server, "DELETE /me", NO_BODY).await;
    Contents::of(&server).await.assert_lacks(&["Xavi", "Quilon"]);
    let acts = server.public(&format!("{cup}/acts")).await["acts"].take();
    let renamed = "renamed a former player to a former player";
    let texts = json!([renamed, "entered Quillon King", "entered a former player"]);
    assert_eq!(column(&acts, "/text"), texts);
    assert_eq!(acts[0]["reason"], "a former player has two Ls");
}

async fn a_deleted_name_leaves_the_copies_of_a_tournament(store: Store) {
    let server = &TestServer::start(store).await;
    let (olga, leaver) = (server.person("Olga").await, server.person("Xavi").await);
    let cup = olga.ok(server, "POST /tournaments", json!({"name": "Cup"})).await;
    let mut cup = format!("/tournaments/{}", id(&cup));
    let entered = olga.ok(server, &format!("POST {cup}/entrants"), json!({"name": "Quilon"})).await;
    olga.ok(server, &format!("POST {cup}/entrants"), json!({"name": "Bo"})).await;
    leaver.ok(server, &format!("POST {cup}/claim"), json!({"key": entered["link"]["key"]})).await;
    for _ in 0..2 {
        let copy = olga.ok(server, &format!("POST {cup}/copy"), json!({"entrants": true})).await;
        cup = format!("/tournaments/{}", id(&copy["tournament"]));
    }

    leave(server, &leaver).await;
    Contents::of(server).await.assert_lacks(&["Xavi", "Quilon"]);
    let entrants = server.public(&cup).await["entrants"].take();
    assert_eq!(column(&entrants, "/name"), json!([FORMER_PLAYER, "Bo"]));
    assert_eq!(column(&entrants, "/status"), json!(["withdrawn", "active"]));
}

async fn titles_lose_a_deleted_name_after_a_change_of_name_and_a_hand_over(store: Store) {
    let server = &TestServer::start(store).await;
    let (root, ada) = (server.administrator("Root").await, server.person("Ada").await);
    let leaver = server.person("Quilon").await;
    let found = async |route| leaver.ok(server, route, json!({"name": "Quilon's own"})).await;
    let (lobby, cup) = (found("POST /lobbies").await, found("POST /tournaments").await);
    let season = found("POST /seasons").await["season"].take();
    ada.ok(server, &format!("POST /lobbies/{}/join", id(&lobby)), NO_BODY).await;
    let path = format!("/tournaments/{}", id(&cup));
    leaver.ok(server, &format!("POST {path}/organisers"), json!({"account": ada.account.id})).await;
    leaver.ok(server, &format!("PUT /seasons/{}/events/{}", id(&season), id(&cup)), NO_BODY).await;
    ada.ok(server, &format!("POST {path}/copy"), NO_BODY).await;

    leaver.ok(server, "PUT /me/name", json!({"name": "Xanthe"})).await;
    assert_eq!(server.public(&path).await["terms"]["name"], "Xanthe's own");
    root.ok(server, &format!("PUT /accounts/{}/ban", leaver.account.id), NO_BODY).await;
    leave(server, &leaver).await;
    Contents::of(server).await.assert_lacks(&["Quilon", "Xanthe"]);
}

#[tokio::test]
async fn titles_lose_the_name_that_a_deleted_person_had_as_a_guest() {
    let server = &TestServer::start(Store::Sqlite).await;
    let guest = Holder::guest(server, "Quilon").await;
    guest.ok(server, "POST /lobbies", json!({"name": "Quilon's own"})).await;
    let form = json!({"name": "Xanthe", "password": PASSWORD});
    leave(server, &Holder::of(guest.call(server, "POST /accounts", form).await)).await;
    Contents::of(server).await.assert_lacks(&["Quilon", "Xanthe"]);
}

async fn a_banned_person_signs_in_only_to_export_and_delete(store: Store) {
    let server = &TestServer::start(store).await;
    let (root, ada) = (server.administrator("Root").await, server.person("Ada").await);
    root.ok(server, &format!("PUT /accounts/{}/ban", ada.account.id), NO_BODY).await;
    let sign_in = async |password: &str| {
        let form = json!({"name": "Ada", "password": password, "even_if_banned": true});
        server.api("POST /sessions", None, form).await
    };
    assert_eq!(sign_in("wrong horse").await.0, 401);
    let ada = Holder::of(sign_in(PASSWORD).await);
    assert_eq!(ada.verdict(server, "POST /tables", NO_BODY).await, "403 banned");
    ada.ok(server, "GET /me/export", NO_BODY).await;
    leave(server, &ada).await;
}
