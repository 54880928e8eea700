//! The served JSON Schema and OpenAPI document, checked against the server's real responses.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use twister_protocol::TimeControl;
use twister_rules::{PromptKind, Seat};

use crate::harness::{NO_BODY, OpenApi, Store, Table, TestServer, Wire, arena, check};

on_both_stores!(
    every_kind_of_socket_message_fits_the_served_schema,
    every_route_answers_as_the_served_openapi_document_says,
);

async fn every_kind_of_socket_message_fits_the_served_schema(store: Store) {
    let server = TestServer::start(store).await;
    let schema = server.public("/schema.json").await;
    let from_server = check(&schema, "/$defs/ServerMessage");
    let from_client = check(&schema, "/$defs/ClientMessage");
    assert!(from_server(&json!({"type": "ack", "seq": "one"})).is_err());

    let terms = arena().with_clock(TimeControl::default());
    let mut table = Table::start(&server, terms).await;
    let seat = table.play_to(PromptKind::Action).await;
    for option in table.prompt(seat).options.clone() {
        let mut preview = table.answer(seat, &option);
        from_client(&preview).unwrap();
        preview["type"] = json!("preview");
        table.wire(seat).ask(preview).await;
    }
    table.wire(seat).ask(json!({"type": "ping"})).await;
    table.wires[0].send(json!({"type": "chat", "table": table.id, "text": "Hello"})).await;
    table.play_until(|table| table.view().seats.iter().any(|seat| seat.score > 0)).await;
    table.request(seat, "resign").await;
    table.wires.push(Wire::watching(&server, None, table.id).await);

    let mut kinds = BTreeSet::new();
    for text in table.wires.iter().flat_map(|wire| &wire.transcript) {
        let message: Value = serde_json::from_str(text).unwrap();
        from_server(&message).unwrap();
        kinds.insert(message["type"].as_str().unwrap().to_owned());
    }
    for kind in ["welcome", "update", "ack", "preview", "presence", "chat", "error", "pong"] {
        assert!(kinds.contains(kind), "{kind}");
    }
}

async fn every_route_answers_as_the_served_openapi_document_says(store: Store) {
    let server = TestServer::start(store).await;
    let mut openapi = OpenApi::served_by(&server).await;
    let mut finished = Table::start(&server, arena()).await;
    finished.play_to(PromptKind::CombatCard).await;
    finished.request(Seat(0), "resign").await;
    let host = &finished.clients[0];
    let open = host.create_table(&arena()).await.unwrap().id;

    let against_a_bot = json!({"bots": ["random"], "clock": {"turn_seconds": null}});
    let practice = host.create_table(&arena().with_bots(vec!["random".into()])).await.unwrap().id;
    let from = json!({"from": {"table": finished.id, "seq": 1}, "solo": true});
    let case = format!("GET /api/v1/tables/{}/case", finished.id);
    let (status, case) = server.call_for_text(&case, None, "").await;
    openapi.assert_describes("get /api/v1/tables/{id}/case", &NO_BODY, status, &json!(case));
    let calls = [
        ("get /healthz", open, NO_BODY, 200),
        ("get /readyz", open, NO_BODY, 200),
        ("post /api/v1/guests", open, json!({"name": "Cy"}), 200),
        ("get /api/v1/me", open, NO_BODY, 200),
        ("get /api/v1/me/tables", open, NO_BODY, 200),
        ("get /api/v1/tables", open, NO_BODY, 200),
        ("post /api/v1/tables", open, against_a_bot, 200),
        ("get /api/v1/tables/{id}", finished.id, NO_BODY, 200),
        ("post /api/v1/tables/{id}/join", open, json!({"seat": 1}), 200),
        ("post /api/v1/tables/{id}/leave", open, NO_BODY, 200),
        ("get /api/v1/tables/{id}/setup", open, NO_BODY, 200),
        ("get /api/v1/tables/{id}/replay", finished.id, NO_BODY, 200),
        ("get /api/v1/tables/{id}/replay", open, NO_BODY, 409),
        ("get /api/v1/tables/{id}/analysis", finished.id, NO_BODY, 202),
        ("get /api/v1/tables/{id}/hint", practice, NO_BODY, 200),
        ("post /api/v1/tables", open, from, 200),
        ("post /api/v1/tables", open, json!({"case": case}), 200),
        ("delete /api/v1/tables/{id}", open, NO_BODY, 200),
        ("get /api/v1/catalog", open, NO_BODY, 200),
        ("get /api/v1/schema.json", open, NO_BODY, 200),
        ("get /api/v1/openapi.json", open, NO_BODY, 200),
        ("get /api/v1/ws", open, NO_BODY, 400),
    ];
    for (operation, table, body, expected) in calls {
        let token = host.token().filter(|_| openapi.needs_token(operation));
        let ids = [("id", table.to_string())];
        let (status, answer) = openapi.try_out(&server, operation, &ids, token, &body).await;
        assert_eq!(status, expected, "{operation} gave {answer}");
    }
    crate::lobbies::routes::try_each(&server, &mut openapi).await;
    crate::accounts::routes::try_each(&server, &mut openapi).await;
    crate::blocks::try_each(&server, &mut openapi).await;
    crate::slow::try_each(&server, &mut openapi).await;
    crate::privacy::try_each(&server, &mut openapi).await;
    crate::moderation::routes::try_each(&server, &mut openapi).await;
    crate::mail::try_each(&server, &mut openapi).await;
    crate::exercises::try_each(&server, &mut openapi).await;
    crate::saved::try_each(&server, &mut openapi).await;
    crate::seasons::try_each(&server, &mut openapi).await;
    // `tournaments::routes` tries the rest.
    openapi.assert_all_tried(|operation| !operation.contains("/tournaments"));
}
