//! The plain TCP listener.

use serde::Deserialize;
use serde_json::{Value, json};
use tokio::io::AsyncWriteExt;
use twister_protocol::{Join, TableId, Update};
use twister_rules::PromptKind;

use crate::harness::{Raw, Store, Table, TestServer, Wire, arena, brawl};

async fn start(store: Store, limits: &str) -> TestServer {
    TestServer::start_with(store, &format!("tcp = '127.0.0.1:0'\n[limits]\n{limits}")).await
}

on_both_stores!(a_whole_game_is_played_over_plain_tcp);

/// Plays a seat as a bot without a WebSocket library would, and returns the last update.
async fn play(server: &TestServer, token: Option<&str>, table: TableId) -> Value {
    let (mut socket, mut answered) = (Raw::plain(server).await, None);
    socket.send(json!({"type": "hello", "token": token})).await;
    socket.send(json!({"type": "watch", "table": table})).await;
    loop {
        let message = socket.next().await;
        match message["type"].as_str().unwrap() {
            "update" if message["status"] == "finished" => return message,
            "update" => {
                let update = Update::deserialize(&message).unwrap();
                let prompt = update.prompt.as_ref().map(|prompt| prompt.id);
                if prompt.is_some() && prompt != answered {
                    answered = prompt;
                    let command = brawl(&update);
                    let act = json!({"type": "act", "table": table, "prompt": prompt, "command": command});
                    socket.send(act).await;
                }
            }
            "ping" => socket.send(message).await,
            other => assert_ne!(other, "error", "{message}"),
        }
    }
}

async fn a_whole_game_is_played_over_plain_tcp(store: Store) {
    let server = start(store, "").await;
    let (ada, bo) = (server.guest("Ada").await, server.guest("Bo").await);
    let table = ada.create_table(&arena()).await.unwrap().id;
    bo.join(table, &Join::default()).await.unwrap();

    let (first, second) =
        tokio::join!(play(&server, ada.token(), table), play(&server, bo.token(), table));
    assert_eq!((&first["seat"], &second["seat"]), (&json!(0), &json!(1)));
    assert!(first["result"].is_object() && first["result"] == second["result"], "{first}");
    let mut spectator = Wire::watching(&server, None, table).await;
    assert_eq!(json!(spectator.look(table).await.result), first["result"]);
}

#[tokio::test]
async fn lines_are_read_however_they_are_cut_and_ended() {
    let server = start(Store::Sqlite, "").await;
    let mut socket = Raw::plain(&server).await;
    socket.write("\u{feff}{\"type\":\"hello\"}\r\n\r\n \n{\"type\":").await;
    assert_eq!(socket.next().await["type"], "welcome");
    socket.write("\"ping\"}\n{\"type\":\"ping\"}\n").await;
    for _ in 0..2 {
        assert_eq!(socket.line().await.unwrap(), "{\"type\":\"pong\"}\n");
    }
}

#[tokio::test]
async fn a_client_that_closes_its_sending_half_still_gets_its_answers() {
    let server = start(Store::Sqlite, "stall_seconds = 600").await;
    let mut table = Table::start(&server, arena()).await;
    let seat = table.play_to(PromptKind::ActionCard).await;
    let hello = json!({"type": "hello", "token": table.clients[seat.index()].token()});
    let (watch, act) = (json!({"type": "watch", "table": table.id}), table.brawling(seat));
    let mut socket = Raw::plain(&server).await;
    socket.write(format!("{hello}\n{watch}\n{act}\n")).await;
    socket.0.shutdown().await.unwrap();

    let rest = socket.rest().await;
    let answers: Vec<Value> = rest.lines().map(|line| line.parse().unwrap()).collect();
    for kind in ["ack", "update"] {
        let is_new = |answer: &Value| answer["type"] == kind && answer["seq"] == table.seq() + 1;
        assert!(answers.iter().any(is_new), "no {kind} in {rest}");
    }
}

#[tokio::test]
async fn a_bad_line_gets_an_error_and_only_an_oversized_one_ends_the_socket() {
    let server = start(Store::Sqlite, "message_bytes = 500").await;
    let mut socket = Raw::plain(&server).await;
    assert_eq!(socket.ask(json!({"type": "ping"})).await["code"], "hello_first");
    assert_eq!(socket.ask(json!({"type": "hello", "token": "no"})).await["code"], "unauthorized");
    for (line, cause) in [(&b"{"[..], "cannot be read"), (b"\xff", "UTF-8"), (&[b'['; 99], "nest")]
    {
        socket.write([line, b"\n"].concat()).await;
        let error = socket.next().await;
        assert_eq!(error["code"], "bad_request");
        assert!(error["message"].as_str().unwrap().contains(cause), "{error}");
    }
    socket.write(format!("{:500}\n", r#"{"type":"ping"}"#)).await;
    assert_eq!(socket.next().await["type"], "pong");
    socket.write([b' '; 501]).await;
    assert_eq!(socket.next().await["code"], "too_large");
    assert_eq!(socket.next().await["cause"], "message too large");
    assert_eq!(socket.line().await, None);
}

#[tokio::test]
async fn a_socket_lives_while_it_answers_pings_and_is_told_why_it_ends() {
    let server = start(Store::Sqlite, "silence_seconds = 4").await;
    let mut socket = Raw::plain(&server).await;
    socket.send(json!({"type": "hello"})).await;
    while socket.next().await["type"] != "welcome" {}
    for _ in 0..6 {
        assert_eq!(socket.next().await, json!({"type": "ping"}));
        socket.write("\n").await;
    }
    let last: Value = serde_json::from_str(socket.rest().await.lines().last().unwrap()).unwrap();
    assert_eq!(last, json!({"type": "reconnect", "cause": "no answer to pings"}));
}

#[tokio::test]
async fn plain_sockets_and_websockets_share_their_limits() {
    let server = start(Store::Sqlite, "sockets = 3\nsockets_per_account = 1").await;
    let ada = server.guest("Ada").await;
    let _open = [Wire::greeted(&server, ada.token()).await, Wire::greeted(&server, None).await];
    let mut third = Raw::plain(&server).await;
    let refusal = third.ask(json!({"type": "hello", "token": ada.token()})).await;
    assert_eq!(refusal["code"], "limit_reached");
    let mut fourth = Raw::plain(&server).await;
    assert_eq!(fourth.next().await["code"], "unavailable");
    assert_eq!(fourth.line().await, None);
}
