//! The served JSON Schema and OpenAPI document, held against what the server really says.

use std::collections::BTreeSet;

use boon::{Compiler, Draft, Schemas};
use serde_json::{Value, json};
use twister_protocol::TimeControl;
use twister_rules::{PromptKind, Seat};

use crate::harness::{Store, Table, TestServer, Wire, arena};

on_both_stores!(
    every_kind_of_socket_message_fits_the_served_schema,
    every_route_answers_as_the_served_openapi_document_says,
);

/// Compiles the schema at `pointer` into a check that tells why a value does not fit.
pub(crate) fn check(
    document: &Value,
    pointer: &str,
) -> impl Fn(&Value) -> Result<(), String> + use<> {
    let (mut compiler, mut schemas) = (Compiler::new(), Schemas::new());
    compiler.set_default_draft(Draft::V2020_12);
    compiler.add_resource("urn:served", document.clone()).unwrap();
    let schema = compiler.compile(&format!("urn:served#{pointer}"), &mut schemas).unwrap();
    move |value| schemas.validate(value, schema).map_err(|fault| format!("{fault:#}"))
}

/// The check of one part of an operation, such as `requestBody` of `post /api/v1/guests`.
fn described(
    openapi: &Value,
    operation: &str,
    part: &str,
) -> impl Fn(&Value) -> Result<(), String> + use<> {
    let (method, path) = operation.split_once(' ').unwrap();
    let path = path.replace('/', "~1").replace('{', "%7B").replace('}', "%7D");
    check(openapi, &format!("/paths/{path}/{method}/{part}/content/application~1json/schema"))
}

async fn every_kind_of_socket_message_fits_the_served_schema(store: Store) {
    let server = TestServer::start(store).await;
    let (_, schema) = server.call("GET /api/v1/schema.json", None, "").await;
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
    let (_, openapi) = server.call("GET /api/v1/openapi.json", None, "").await;
    let mut finished = Table::start(&server, arena()).await;
    finished.play_to(PromptKind::CombatCard).await;
    finished.request(Seat(0), "resign").await;
    let host = &finished.clients[0];
    let open = host.create_table(&arena()).await.unwrap().id;

    let calls = [
        ("get /healthz", open, "", 200),
        ("get /readyz", open, "", 200),
        ("post /api/v1/guests", open, r#"{"name":"Cy"}"#, 200),
        ("get /api/v1/me", open, "", 200),
        ("get /api/v1/me/tables", open, "", 200),
        ("get /api/v1/tables", open, "", 200),
        ("post /api/v1/tables", open, r#"{"bots":["random"],"clock":{"turn_seconds":null}}"#, 200),
        ("get /api/v1/tables/{id}", finished.id, "", 200),
        ("post /api/v1/tables/{id}/join", open, r#"{"seat":1}"#, 200),
        ("post /api/v1/tables/{id}/leave", open, "", 200),
        ("get /api/v1/tables/{id}/setup", open, "", 200),
        ("get /api/v1/tables/{id}/replay", finished.id, "", 200),
        ("get /api/v1/tables/{id}/replay", open, "", 409),
        ("delete /api/v1/tables/{id}", open, "", 200),
        ("get /api/v1/catalog", open, "", 200),
        ("get /api/v1/schema.json", open, "", 200),
        ("get /api/v1/openapi.json", open, "", 200),
        ("get /api/v1/ws", open, "", 400),
    ];
    for (operation, table, body, expected) in calls {
        let (method, path) = operation.split_once(' ').unwrap();
        let described = |part: &str| described(&openapi, operation, part);
        if !body.is_empty() {
            described("requestBody")(&serde_json::from_str(body).unwrap()).unwrap();
        }
        let route =
            format!("{} {}", method.to_uppercase(), path.replace("{id}", &table.to_string()));
        let needs_token = openapi["paths"][path][method].get("security").is_some();
        if needs_token {
            assert_eq!(server.call(&route, None, body).await.0, 401, "{operation}");
        }
        let (status, answer) =
            server.call(&route, host.token().filter(|_| needs_token), body).await;
        assert_eq!(status, expected, "{operation} gave {answer}");
        described(if status == 200 { "responses/200" } else { "responses/default" })(&answer)
            .unwrap();
    }

    let mut tried: Vec<_> = calls.iter().map(|call| call.0).collect();
    let areas =
        [crate::accounts::try_routes(&server).await, crate::lobbies::try_routes(&server).await];
    for (operation, body, answer) in areas.into_iter().flatten() {
        if !body.is_null() {
            described(&openapi, operation, "requestBody")(&body).unwrap();
        }
        described(&openapi, operation, "responses/200")(&answer).unwrap();
        tried.push(operation);
    }
    for (path, methods) in openapi["paths"].as_object().unwrap() {
        if path.contains("/tournaments") {
            continue; // `tournaments::routes` tries these.
        }
        for method in methods.as_object().unwrap().keys() {
            let operation = format!("{method} {path}");
            assert!(tried.contains(&&*operation), "{operation} is not tried");
        }
    }
}
