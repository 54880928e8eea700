//! The names that outside programs are written against, spelled out as raw JSON.

use serde_json::{Value, json};

use crate::harness::{Store, TestServer, Wire};

on_both_stores!(
    a_program_that_knows_only_the_fixed_names_plays_a_whole_game,
    every_http_error_has_a_code_a_message_and_a_fitting_status,
);

async fn a_program_that_knows_only_the_fixed_names_plays_a_whole_game(store: Store) {
    let server = TestServer::start(store).await;
    assert_eq!(server.call_for_text("GET /healthz", None, "").await.0, 200);
    let mut tokens = Vec::new();
    for body in [r#"{"name":"Ada"}"#, r#"{"name":"Bo"}"#] {
        let (_, guest) = server.call("POST /api/v1/guests", None, body).await;
        tokens.push(guest["token"].as_str().unwrap().to_owned());
    }

    let terms = r#"{"scenario":"duel","clock":{"turn_seconds":300}}"#;
    let (_, created) = server.call("POST /api/v1/tables", Some(&tokens[0]), terms).await;
    let table = created["id"].as_str().unwrap();
    let show = format!("GET /api/v1/tables/{table}");
    let (_, open) = server.call(&show, Some(&tokens[0]), "").await;
    assert_eq!((&open["status"], &open["seq"]), (&json!("open"), &json!(0)));
    let join = format!("POST /api/v1/tables/{table}/join");
    assert_eq!(server.call(&join, Some(&tokens[1]), "{}").await.1["seat"], 1);
    assert_eq!(server.call(&show, Some(&tokens[0]), "").await.1["status"], "playing");

    let hellos = [
        json!({"type": "hello", "token": tokens[0]}),
        json!({"type": "hello", "token": tokens[1]}),
        json!({"type": "hello"}),
    ];
    let (mut wires, mut updates) = (Vec::new(), Vec::new());
    for (hello, seat) in hellos.into_iter().zip([json!(0), json!(1), Value::Null]) {
        let mut wire = Wire::connect(&server).await;
        assert_eq!(wire.ask(hello).await["type"], "welcome");
        wire.send(json!({"type": "watch", "table": table})).await;
        let update = wire.next().await;
        assert_eq!((&update["type"], &update["table"]), (&json!("update"), &json!(table)));
        assert_eq!(update.get("seat"), Some(&seat));
        assert_eq!(update.get("result"), Some(&Value::Null));
        assert!(update["events"].is_array() && update["view"].is_object());
        wires.push(wire);
        updates.push(update);
    }
    assert_eq!(updates[2].get("prompt"), Some(&Value::Null));
    assert_eq!(updates[0]["prompt"]["kind"], "line_up");
    assert!(updates[0]["prompt"]["expires_in_ms"].as_u64().unwrap() <= 600_000);

    // Seats that end every turn at once reach the end of a game for lack of progress.
    while updates[0]["status"] == "playing" {
        let seat = updates.iter().position(|update| !update["prompt"].is_null()).unwrap();
        let (prompt, seq) = (&updates[seat]["prompt"], updates[seat]["seq"].as_u64().unwrap());
        let options = prompt["options"].as_array().unwrap();
        let idle = options.iter().find(|option| option["type"] == "end_turn");
        let command = idle.unwrap_or(&options[0]);
        let act =
            json!({"type": "act", "table": table, "prompt": prompt["id"], "command": command});
        let ack = json!({"type": "ack", "table": table, "prompt": prompt["id"], "seq": seq + 1});
        assert_eq!(wires[seat].ask(act).await, ack);
        for (wire, update) in wires.iter_mut().zip(&mut updates) {
            *update = wire.next_of("update").await;
            assert_eq!(update["seq"], seq + 1);
        }
    }
    assert_eq!(updates[2]["status"], "finished");
    assert_eq!(updates[2]["result"]["reason"], "no_progress");
    let (_, finished) = server.call(&show, None, "").await;
    assert_eq!((&finished["status"], &finished["seq"]), (&json!("finished"), &updates[0]["seq"]));

    let late = json!({"type": "act", "table": table, "prompt": 1, "command": {"type": "end_turn"}});
    let error = wires[0].ask(late).await;
    assert_eq!((&error["type"], &error["code"]), (&json!("error"), &json!("stale_prompt")));
    assert_eq!((&error["table"], &error["prompt"]), (&json!(table), &json!(1)));
    assert!(error["message"].is_string() && error["retryable"] == false);
}

async fn every_http_error_has_a_code_a_message_and_a_fitting_status(store: Store) {
    let server = TestServer::start(store).await;
    let ada = server.guest("Ada").await;
    let (guests, tables) = ("POST /api/v1/guests", "POST /api/v1/tables");
    let nowhere = "GET /api/v1/tables/00000000-0000-4000-8000-000000000000";
    let huge = json!({"name": "x".repeat(20_000)}).to_string();
    let cases = [
        (guests, None, "{", 400, "bad_request"),
        (guests, None, r#"{"name":" "}"#, 400, "bad_request"),
        (guests, None, r#"{"name":"a\u0000b"}"#, 400, "bad_request"),
        (guests, None, &huge, 413, "too_large"),
        (tables, None, "{}", 401, "unauthorized"),
        (tables, Some("no-such-token"), "{}", 401, "unauthorized"),
        (tables, ada.token(), r#"{"scenario":"chess"}"#, 400, "unknown_scenario"),
        (tables, ada.token(), r#"{"senario":"duel"}"#, 400, "bad_request"),
        (tables, ada.token(), r#"{"clock":{"turn_seconds":0}}"#, 400, "bad_request"),
        (tables, ada.token(), r#"{"settings":{"target":99}}"#, 400, "bad_settings"),
        (tables, ada.token(), r#"{"bots":["oracle"]}"#, 400, "unknown_bot"),
        (nowhere, None, "", 404, "unknown_table"),
        ("GET /api/v1/tables/seven", None, "", 404, "unknown_table"),
        ("GET /api/v1/tables?limit=many", None, "", 400, "bad_request"),
        ("GET /api/v1/nothing", None, "", 404, "not_found"),
        ("PUT /api/v1/guests", None, "{}", 405, "method_not_allowed"),
    ];
    for (route, token, body, expected_status, code) in cases {
        let (status, error) = server.call(route, token, body).await;
        assert_eq!((status, &error["code"]), (expected_status, &json!(code)), "{route} {body:.40}");
        assert!(!error["message"].as_str().unwrap().is_empty());
    }
}
