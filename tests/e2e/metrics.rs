//! What Prometheus can scrape.

use serde_json::json;

use crate::harness::{Raw, Store, Table, TestServer, arena, eventually};

const CONFIG: &str = "tcp = '127.0.0.1:0'\nmetrics = '127.0.0.1:0'";

#[tokio::test]
async fn metrics_count_actions_commits_tables_sockets_and_refusals() {
    let server = TestServer::start_with(Store::Sqlite, CONFIG).await;
    let reaches = async |series: &str, value: f64| {
        eventually(series, async || server.metric(series).await == value).await;
    };
    let mut table = Table::start(&server, arena()).await;
    let commits = server.metric("twister_commit_seconds_count").await;
    for _ in 0..5 {
        table.step().await;
    }
    reaches("twister_action_seconds_count", 5.0).await;
    reaches(r#"twister_action_seconds_bucket{le="+Inf"}"#, 5.0).await;
    assert!(server.metric("twister_commit_seconds_count").await >= commits + 5.0);
    reaches("twister_tables", 1.0).await;

    let mut plain = Raw::plain(&server).await;
    assert_eq!(plain.ask(json!({"type": "ping"})).await["code"], "hello_first");
    let stale = json!({"type": "act", "table": table.id, "prompt": 0, "command": {"type": "pass"}});
    assert_eq!(table.wires[0].ask(stale).await["code"], "stale_prompt");
    for _ in 0..2 {
        assert_eq!(server.call("GET /api/v1/me", None, "").await.0, 401);
    }
    reaches(r#"twister_refusals_total{code="hello_first",via="socket"}"#, 1.0).await;
    reaches(r#"twister_refusals_total{code="stale_prompt",via="socket"}"#, 1.0).await;
    reaches(r#"twister_refusals_total{code="unauthorized",via="http"}"#, 2.0).await;

    reaches(r#"twister_sockets{transport="websocket"}"#, 2.0).await;
    reaches(r#"twister_sockets{transport="tcp"}"#, 1.0).await;
    plain.write([b' '; 20_000]).await;
    table.wires.pop();
    reaches(r#"twister_sockets{transport="websocket"}"#, 1.0).await;
    reaches(r#"twister_sockets{transport="tcp"}"#, 0.0).await;
    reaches(r#"twister_sockets_dropped_total{reason="message too large"}"#, 1.0).await;

    let page = server.metrics().await;
    for (name, kind) in [
        ("action_seconds", "histogram"),
        ("commit_seconds", "histogram"),
        ("tables", "gauge"),
        ("sockets", "gauge"),
        ("refusals_total", "counter"),
        ("sockets_dropped_total", "counter"),
    ] {
        assert!(page.contains(&format!("# HELP twister_{name} ")), "{page}");
        assert!(page.contains(&format!("# TYPE twister_{name} {kind}\n")), "{page}");
    }
    assert!(page.contains(r#"twister_commit_seconds_bucket{le="0.005"}"#), "{page}");
}

#[tokio::test]
async fn metrics_and_the_api_are_each_served_on_their_own_address_alone() {
    let server = TestServer::start_with(Store::Sqlite, CONFIG).await;
    assert!(server.metrics().await.contains("twister_tables 0"));
    assert!(!server.call_for_text("GET /metrics", None, "").await.1.contains("twister_tables"));
    let mut scraper = Raw::connect(server.logged_address("metrics are at http://")).await;
    assert_eq!(scraper.call("GET /api/v1/tables", &[], "").await.status, 404);
}
