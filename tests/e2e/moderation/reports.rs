//! Reports, and the administrators' queue.

use std::time::Duration;

use serde_json::{Value, json};

use super::say;
use crate::harness::{
    DAY, Holder, NO_BODY, Nodes, Store, Table, TestServer, Wire, arena, column, eventually, id,
};

on_both_stores!(
    a_report_keeps_the_chat_that_its_reporter_could_see,
    reports_are_checked_bounded_and_forgotten,
    only_the_same_line_within_a_minute_is_a_repeat,
    someone_who_was_unseated_or_removed_can_still_attach_the_chat,
);

async fn a_report_keeps_the_chat_that_its_reporter_could_see(store: Store) {
    let nodes = Nodes::start(store).await;
    let (near, far) = nodes.both();
    let (root, cy) = (near.administrator("Root").await, Holder::guest(far, "Cy").await);
    let (ada, bo) = (Holder::guest(far, "Ada").await, Holder::guest(far, "Bo").await);
    let mut table = Table::between(far, arena(), &[&ada, &bo]).await;
    say(&mut table.wires[0], table.id, "Hello").await;
    say(&mut table.wires[1], table.id, "Idiot").await;
    let mut spectator = Wire::watching(far, Some(&cy.token), table.id).await;
    say(&mut spectator, table.id, "Blue will win").await;
    let report = async |by: &Holder, mut body: Value| {
        (body["account"], body["reason"]) = (json!(bo.account.id), "Rude".into());
        let sent = by.ok(far, "POST /reports", body).await;
        format!("/reports/{}", id(&sent))
    };
    let lines = async |path: &str, field| {
        column(&root.ok(near, &format!("GET {path}"), NO_BODY).await["lines"], field)
    };

    let hers = report(&ada, json!({"table": table.id, "line": 2})).await;
    assert_eq!(report(&ada, json!({"table": table.id, "line": 2})).await, hers);
    root.moderate(near, "delete_line", json!({"table": table.id, "line": 2})).await;
    assert_eq!(lines(&hers, "/text").await, json!(["Hello", "Idiot"]));
    assert_eq!(lines(&hers, "/speaker/name").await, json!(["Ada", "Bo"]));
    for mark in ["/reported", "/deleted"] {
        assert_eq!(lines(&hers, mark).await, json!([false, true]));
    }
    let his = report(&cy, json!({"table": table.id})).await;
    assert_eq!(lines(&his, "/text").await, json!(["Blue will win"]));

    let queue = async |query: &str| {
        let page = root.ok(near, &format!("GET /reports?{query}"), NO_BODY).await;
        column(&page["reports"], "/reporter/name")
    };
    assert_eq!(queue("").await, json!(["Cy", "Ada"]));
    for _ in 0..2 {
        root.ok(near, &format!("DELETE {hers}"), NO_BODY).await;
    }
    assert_eq!([queue("").await, queue("closed=true").await], [json!(["Cy"]), json!(["Ada"])]);
    assert_eq!(root.record(far, "", "/kind").await, json!(["close_report", "delete_line"]));
    assert_eq!(root.ok(far, "GET /administration", NO_BODY).await["open_reports"], 1);

    let placeless = report(&ada, json!({})).await;
    assert_eq!(lines(&placeless, "/text").await, json!(["Hello"]));
    let lobby = ada.open_lobby(far).await;
    bo.ok(far, &format!("POST /lobbies/{lobby}/chat"), json!({"text": "Fools"})).await;
    let in_lobby = report(&ada, json!({"lobby": lobby, "line": 1})).await;
    assert_eq!(lines(&in_lobby, "/text").await, json!(["Fools"]));
}

async fn reports_are_checked_bounded_and_forgotten(store: Store) {
    let mut server = TestServer::start(store).await;
    let (root, ada, bo) =
        (server.administrator("Root").await, server.person("Ada").await, server.person("Bo").await);
    let private = bo.ok(&server, "POST /lobbies", json!({"name": "Den", "private": true})).await;
    for (more, expected) in [
        (json!({"account": ada.account.id}), "400 bad_request"),
        (json!({"reason": "x".repeat(501)}), "400 bad_request"),
        (json!({"line": 1}), "404 not_found"),
        (json!({"lobby": id(&private)}), "403 not_invited"),
    ] {
        let mut body = json!({"account": bo.account.id, "reason": "Rude"});
        body.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
        assert_eq!(ada.verdict(&server, "POST /reports", body).await, expected);
    }
    for number in 1..=11 {
        let body = json!({"account": bo.account.id, "reason": format!("Rude {number}")});
        let expected = if number <= 10 { "200" } else { "429 limit_reached" };
        assert_eq!(ada.verdict(&server, "POST /reports", body).await, expected);
    }

    root.moderate(&server, "lift_ban", json!({"account": ada.account.id})).await;
    root.moderate(&server, "ban", json!({"account": bo.account.id})).await;
    server.kill().await;
    server.pass(366 * DAY).await;
    server.revive().await;
    let reports = async || root.ok(&server, "GET /reports", NO_BODY).await["reports"].take();
    eventually("old reports to be deleted", async || reports().await == json!([])).await;
    assert_eq!(root.record(&server, "", "/kind").await, json!(["ban"]));
}

async fn only_the_same_line_within_a_minute_is_a_repeat(store: Store) {
    let server = &TestServer::start(store).await;
    let (ada, bo) = (server.person("Ada").await, server.person("Bo").await);
    let lobby = ada.open_lobby(server).await;
    for text in ["Idiot", "Fool"] {
        bo.ok(server, &format!("POST /lobbies/{lobby}/chat"), json!({"text": text})).await;
    }
    let report = async |line: u32| {
        let body =
            json!({"account": bo.account.id, "reason": "Rude", "lobby": lobby, "line": line});
        ada.ok(server, "POST /reports", body).await["id"].take()
    };
    let first = report(1).await;
    assert_ne!(report(2).await, first);
    assert_eq!(report(1).await, first);
    server.pass(Duration::from_secs(60)).await;
    assert_ne!(report(1).await, first);
}

async fn someone_who_was_unseated_or_removed_can_still_attach_the_chat(store: Store) {
    let server = &TestServer::start(store).await;
    let (root, ada, bo) =
        (server.administrator("Root").await, server.person("Ada").await, server.person("Bo").await);
    let attached = async |mut body: Value| {
        (body["account"], body["reason"]) = (json!(bo.account.id), "Rude".into());
        let sent = ada.ok(server, "POST /reports", body).await;
        let report = root.ok(server, &format!("GET /reports/{}", id(&sent)), NO_BODY).await;
        column(&report["lines"], "/text")
    };
    let lobby = bo.open_lobby(server).await;
    ada.ok(server, &format!("POST /lobbies/{lobby}/join"), NO_BODY).await;
    bo.ok(server, &format!("POST /lobbies/{lobby}/chat"), json!({"text": "Fool"})).await;
    bo.ok(server, &format!("PUT /lobbies/{lobby}/removed/{}", ada.account.id), NO_BODY).await;
    for body in [json!({"lobby": lobby, "line": 1}), json!({})] {
        assert_eq!(attached(body).await, json!(["Fool"]));
    }

    let table = bo.ok(server, "POST /tables", json!({"scenario": "three-way"})).await;
    let table = id(&table);
    ada.ok(server, &format!("POST /tables/{table}/join"), NO_BODY).await;
    let mut wire = Wire::watching(server, Some(&bo.token), table.parse().unwrap()).await;
    say(&mut wire, table, "Idiot").await;
    bo.ok(server, &format!("POST /tables/{table}/leave"), json!({"seat": 1})).await;
    assert_eq!(attached(json!({"table": table})).await, json!(["Idiot"]));
    bo.ok(server, &format!("DELETE /tables/{table}"), NO_BODY).await;
    let line = json!({"table": table, "line": 1, "channel": "players"});
    assert_eq!(attached(line).await, json!(["Idiot"]));
}
