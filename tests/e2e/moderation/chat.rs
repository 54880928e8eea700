//! Warnings, mutes, renames and deleted lines.

use serde_json::{Value, json};

use super::{REASON, act, say};
use crate::harness::{
    HOUR, Holder, NO_BODY, Nodes, Store, Table, TestServer, Wire, arena, column, id,
};

on_both_stores!(
    a_warning_a_mute_and_a_new_name_reach_the_player_and_the_record,
    a_deleted_line_leaves_every_screen_and_its_number_is_not_used_again,
    hosts_and_organisers_moderate_their_own_places_and_no_other,
    a_host_learns_neither_which_administrator_acted_nor_what_they_quoted,
    a_host_can_neither_end_nor_shorten_an_administrators_mute,
);

async fn a_warning_a_mute_and_a_new_name_reach_the_player_and_the_record(store: Store) {
    let nodes = Nodes::start(store).await;
    let (near, far) = nodes.both();
    let (root, ada, bo) =
        (near.administrator("Root").await, far.person("Ada").await, far.person("Bo").await);
    let (bot, lobby) = (far.bot_of(&bo, "Golem").await, ada.open_lobby(far).await);
    let mut table = Table::between(far, arena(), &[&ada, &bo]).await;
    let (wire, about) = (&mut table.wires[1], json!({"account": bo.account.id}));
    let sanctions = async || bo.ok(far, "GET /me/sanctions", NO_BODY).await["acts"].take();

    let warning = root.moderate(near, "warn", about.clone()).await;
    wire.next_of("sanctions_changed").await;
    let told = &sanctions().await[0];
    assert_eq!(
        json!([told["kind"], told["reason"], told["moderator"]]),
        json!(["warn", REASON, null])
    );
    bo.ok(far, &format!("DELETE /me/sanctions/{}", id(&warning)), NO_BODY).await;
    assert_eq!(sanctions().await, json!([]));

    let for_an_hour = json!({"account": bo.account.id, "seconds": 3600});
    let mute = root.moderate(near, "mute", for_an_hour.clone()).await;
    bo.ok(far, &format!("DELETE /me/sanctions/{}", id(&mute)), NO_BODY).await;
    assert_eq!(say(wire, table.id, "One").await, "muted");
    let chat = format!("POST /lobbies/{lobby}/chat");
    let (_, refusal) = bot.call(far, &chat, json!({"text": "Two"})).await;
    let cause = "You cannot chat here for another 60 minutes. The reason given: Insults";
    assert_eq!(refusal["message"], cause);
    root.moderate(near, "unmute", about).await;
    assert_eq!(say(wire, table.id, "Three").await, Value::Null);

    root.moderate(near, "rename", json!({"account": bo.account.id, "name": "Player 7"})).await;
    assert_eq!(bo.ok(far, "GET /me", NO_BODY).await["name"], "Player 7");
    let seats = far.public(&format!("/tables/{}", table.id)).await["players"].take();
    assert_eq!(column(&seats, "/name"), json!(["Ada", "Player 7"]));
    assert_eq!(column(&sanctions().await, "/kind"), json!(["rename"]));

    root.moderate(near, "mute", for_an_hour).await;
    let mut wire = bo.online(far).await;
    nodes.pass(HOUR).await;
    while sanctions().await[0]["kind"] == "mute" {
        wire.next_of("sanctions_changed").await;
    }
    bo.ok(far, &chat, json!({"text": "Four"})).await;

    let of_bo = format!("account={}", bo.account.id);
    let kinds = json!(["mute", "rename", "unmute", "mute", "warn"]);
    assert_eq!(root.record(far, &of_bo, "/kind").await, kinds);
    assert_eq!(root.record(far, "", "/reason").await, json!(vec![REASON; 5]));
    let older = format!("before={}", id(&mute));
    assert_eq!(root.record(far, &older, "/moderator/name").await, json!(["Root"]));

    for wrong in [
        act("mute", json!({"account": bo.account.id})),
        act("ban", json!({"account": bo.account.id, "seconds": 0})),
        act("ban", json!({"account": bo.account.id, "lobby": lobby})),
        act("close", json!({"table": table.id, "lobby": lobby})),
        act("shout", json!({"account": bo.account.id})),
        json!({"kind": "warn", "account": bo.account.id, "reason": " "}),
    ] {
        assert_eq!(root.verdict(near, "POST /moderation", wrong).await, "400 bad_request");
    }
}

async fn a_deleted_line_leaves_every_screen_and_its_number_is_not_used_again(store: Store) {
    let nodes = Nodes::start(store).await;
    let (near, far) = nodes.both();
    let (root, ada, bo) =
        (near.administrator("Root").await, far.person("Ada").await, far.person("Bo").await);
    let mut table = Table::between(far, arena(), &[&ada, &bo]).await;
    // The last of these is still held back from Ada when it is deleted.
    let texts = ["1", "2", "3", "4", "5", "6", "Idiot"];
    for text in texts {
        say(&mut table.wires[1], table.id, text).await;
    }
    let line = json!({"table": table.id, "line": 7});
    let deleted = root.moderate(near, "delete_line", line.clone()).await;
    assert_eq!([&deleted["deleted_text"], &deleted["account"]["name"]], ["Idiot", "Bo"]);
    for wire in &mut table.wires {
        let history = loop {
            let chat = wire.next_of("chat").await;
            if chat["history"] == true {
                break chat;
            }
        };
        assert_eq!(column(&history["lines"], "/text"), json!(texts[..6]));
    }
    say(&mut table.wires[0], table.id, "Well").await;
    assert_eq!(table.wires[0].chat.last().unwrap().number, 8);
    assert!(table.wires[0].chat.iter().all(|line| line.text != "Idiot"));
    assert_eq!(root.try_to(near, "delete_line", line).await, "404 not_found");

    let lobby = ada.open_lobby(far).await;
    let chat = format!("/lobbies/{lobby}/chat");
    bo.ok(far, &format!("POST {chat}"), json!({"text": "Idiot"})).await;
    let mut follower = ada.online(far).await;
    follower.ask(json!({"type": "follow_lobby", "lobby": lobby})).await;
    root.moderate(near, "delete_line", json!({"lobby": lobby, "line": 1})).await;
    assert_eq!(follower.next_of("lobby_chat_deleted").await["numbers"], json!([1]));
    assert_eq!(far.public(&chat).await["lines"], json!([]));
}

async fn hosts_and_organisers_moderate_their_own_places_and_no_other(store: Store) {
    let nodes = Nodes::start(store).await;
    let (near, far) = nodes.both();
    let (host, organiser) = (Holder::guest(near, "Hal").await, Holder::guest(near, "Olga").await);
    let (ada, bo) = (Holder::guest(far, "Ada").await, Holder::guest(far, "Bo").await);
    let lobby = host.open_lobby(near).await;
    let in_lobby = ada.ok(far, &format!("POST /lobbies/{lobby}/tables"), NO_BODY).await;
    let elsewhere = ada.ok(far, "POST /tables", NO_BODY).await;
    let cup = organiser.ok(near, "POST /tournaments", json!({"name": "Cup"})).await;
    for entrant in [&ada, &bo] {
        entrant.ok(far, &format!("POST /tournaments/{}/entrants", id(&cup)), NO_BODY).await;
    }
    let cup = organiser.ok(near, &format!("POST /tournaments/{}/start", id(&cup)), NO_BODY).await;
    let tables = [&in_lobby, &cup["rounds"][0]["tables"][0], &elsewhere].map(id);
    let mut wires = Vec::new();
    for table in tables {
        let mut wire = Wire::watching(far, Some(&bo.token), table.parse().unwrap()).await;
        say(&mut wire, table, "Idiot").await;
        wires.push(wire);
    }

    let places = [
        (&host, "lobby", &*lobby, "spectators"),
        (&organiser, "tournament", id(&cup), "players"),
        (&ada, "table", tables[2], "spectators"),
    ];
    for (index, (moderator, kind, place, channel)) in places.into_iter().enumerate() {
        let other = if kind == "lobby" { &organiser } else { &host };
        let line = json!({"table": tables[index], "line": 1, "channel": channel});
        let mute = json!({"account": bo.account.id, "seconds": 60, kind: place});
        for (kind, fields) in [("delete_line", line), ("mute", mute)] {
            assert_eq!(other.try_to(near, kind, fields.clone()).await, "403 forbidden");
            assert_eq!(moderator.moderate(near, kind, fields).await["deleted_text"], Value::Null);
        }
        for (at, wire) in wires.iter_mut().enumerate() {
            let answer = say(wire, tables[at], &format!("Again {index}")).await;
            assert_eq!(answer == "muted", at <= index, "table {at} after the {kind}'s mute");
        }
        let own = moderator.record(near, &format!("{kind}={place}"), "/kind").await;
        assert_eq!(own[0], "mute");
    }
    let chat = format!("POST /lobbies/{lobby}/chat");
    assert_eq!(bo.verdict(far, &chat, json!({"text": "Hi"})).await, "403 muted");
    assert_eq!(bo.ok(far, "GET /me/sanctions", NO_BODY).await["acts"], json!([]));
    host.moderate(near, "unmute", json!({"account": bo.account.id, "lobby": lobby})).await;
    bo.ok(far, &chat, json!({"text": "Hi"})).await;

    for (kind, fields) in [
        ("mute", json!({"account": bo.account.id, "seconds": 60})),
        ("unmute", json!({"account": host.account.id, "lobby": lobby})),
        ("delete_line", json!({"table": tables[0], "line": 1, "channel": "team"})),
        ("warn", json!({"account": bo.account.id})),
        ("close", json!({"lobby": lobby})),
    ] {
        assert_eq!(host.try_to(near, kind, fields).await, "403 forbidden", "{kind}");
    }
}

async fn a_host_learns_neither_which_administrator_acted_nor_what_they_quoted(store: Store) {
    let server = &TestServer::start(store).await;
    let (root, ada, bo) =
        (server.administrator("Root").await, server.person("Ada").await, server.person("Bo").await);
    let table = ada.ok(server, "POST /tables", NO_BODY).await;
    let table = id(&table);
    let mut spectator = Wire::watching(server, Some(&bo.token), table.parse().unwrap()).await;
    say(&mut spectator, table, "Idiot").await;
    let line = json!({"table": table, "line": 1, "channel": "spectators"});
    root.moderate(server, "delete_line", line).await;
    let mute = json!({"table": table, "account": bo.account.id, "seconds": 60});
    root.moderate(server, "mute", mute).await;

    let here = format!("table={table}");
    for field in ["/moderator", "/reason", "/deleted_text"] {
        assert_eq!(ada.record(server, &here, field).await, json!([null, null]), "{field}");
    }
    assert_eq!(ada.record(server, &here, "/by_administrator").await, json!([true, true]));
    assert_eq!(root.record(server, &here, "/reason").await, json!([REASON, REASON]));
}

async fn a_host_can_neither_end_nor_shorten_an_administrators_mute(store: Store) {
    let server = &TestServer::start(store).await;
    let (root, ada, bo) =
        (server.administrator("Root").await, server.person("Ada").await, server.person("Bo").await);
    let lobby = ada.open_lobby(server).await;
    let mute = |seconds: u32| json!({"account": bo.account.id, "lobby": lobby, "seconds": seconds});
    let unmute = json!({"account": bo.account.id, "lobby": lobby});
    let chat = format!("POST /lobbies/{lobby}/chat");
    root.moderate(server, "mute", mute(3600)).await;
    assert_eq!(ada.try_to(server, "unmute", unmute.clone()).await, "403 forbidden");
    ada.moderate(server, "mute", mute(60)).await;
    let (_, refusal) = bo.call(server, &chat, json!({"text": "Hi"})).await;
    assert!(refusal["message"].as_str().unwrap().contains("60 minutes"), "{refusal}");
    root.moderate(server, "unmute", unmute).await;
    bo.ok(server, &chat, json!({"text": "Hi"})).await;
}
