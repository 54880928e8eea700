//! Whom a request is counted against, and which sites may send one.

use futures_util::future::join_all;
use serde_json::json;

use super::start;
use crate::harness::{Answer, Raw, TestServer, Wire, eventually};

async fn add_guest(server: &TestServer, forwarded: &str) -> Answer {
    let header = format!("X-Forwarded-For: {forwarded}");
    server.call_with("POST /api/v1/guests", &[&header], r#"{"name":"Ada"}"#).await
}

#[tokio::test]
async fn a_forwarded_address_from_a_stranger_is_ignored() {
    let server = start("trusted_proxies = ['192.0.2.0/24']\nlimits.guests_per_minute = 1").await;
    assert_eq!(add_guest(&server, "192.0.2.1").await.status, 200);
    assert_eq!(add_guest(&server, "192.0.2.2").await.refusal(), (429, "rate_limited".into()));
}

#[tokio::test]
async fn clients_behind_a_trusted_proxy_each_have_their_own_limits() {
    let limits = "guests_per_minute = 1\nsockets_per_address = 1\nconnections_per_address = 1";
    let server = start(&format!("trusted_proxies = ['127.0.0.1']\n[limits]\n{limits}")).await;
    let _idle = Raw::connect(server.address).await;
    assert_eq!(add_guest(&server, "192.0.2.1").await.status, 200);
    assert_eq!(add_guest(&server, "192.0.2.2").await.status, 200);
    assert_eq!(add_guest(&server, "192.0.2.3, 192.0.2.1").await.status, 429);

    let (_first, answer) = Raw::upgrade(&server, &["X-Forwarded-For: 192.0.2.1"]).await;
    assert_eq!(answer.status, 101);
    assert_eq!(Raw::upgrade(&server, &["X-Forwarded-For: 192.0.2.2"]).await.1.status, 101);
    let (_, answer) = Raw::upgrade(&server, &["X-Forwarded-For: 192.0.2.1"]).await;
    assert_eq!(answer.refusal(), (429, "limit_reached".into()));
}

#[tokio::test]
async fn after_too_many_bad_tokens_no_new_one_is_looked_up_and_known_ones_still_pass() {
    let server = start("trusted_proxies = ['127.0.0.1']\nlimits.bad_tokens_per_minute = 1").await;
    let (known, new) = (server.guest("Ada").await, server.guest("Bo").await);
    let me = async |token| server.call("GET /api/v1/me", token, "").await.0;
    let hello = async |token: Option<&str>| {
        Wire::connect(&server).await.ask(json!({"type": "hello", "token": token})).await
    };
    assert_eq!(me(known.token()).await, 200);
    assert_eq!(me(Some("wrong")).await, 401);
    assert_eq!(hello(Some("wrong")).await["code"], "unauthorized");

    // Had the server looked the second one up, it would have found it good.
    for token in [Some("wrong"), new.token()] {
        assert_eq!(me(token).await, 429);
        assert_eq!(hello(token).await["code"], "rate_limited");
    }
    assert_eq!(me(known.token()).await, 200);
    assert_eq!(hello(known.token()).await["type"], "welcome");
    let elsewhere =
        [&format!("Authorization: Bearer {}", new.token().unwrap()), "X-Forwarded-For: 192.0.2.1"];
    assert_eq!(server.call_with("GET /api/v1/me", &elsewhere, "").await.status, 200);
}

#[tokio::test]
async fn an_address_past_its_rate_holds_up_no_account_and_no_health_check() {
    let server = start("limits.requests_per_second = 3").await;
    let ada = server.guest("Ada").await;
    assert_eq!(server.call("GET /api/v1/me", ada.token(), "").await.0, 200);
    let is_limited = async || {
        let burst = join_all((0..10).map(|_| server.call("GET /api/v1/me", None, ""))).await;
        burst.iter().any(|(status, _)| *status == 429)
    };
    eventually("the address's limit", is_limited).await;
    for _ in 0..3 {
        assert_eq!(server.call("GET /api/v1/me", ada.token(), "").await.0, 200);
    }
    for _ in 0..10 {
        assert_eq!(server.call("GET /healthz", None, "").await.0, 200);
    }
}

#[tokio::test]
async fn only_the_servers_own_pages_and_allowed_sites_may_open_a_socket() {
    let server = start("allowed_origins = ['https://club.example/']").await;
    for own in ["Origin: https://twister.test", "Origin: https://club.example", "User-Agent: bot"] {
        assert_eq!(Raw::upgrade(&server, &[own]).await.1.status, 101, "{own}");
    }
    for foreign in
        ["https://club.example.net", "http://club.example", "http://twister.test:1", "null"]
    {
        let (_, answer) = Raw::upgrade(&server, &[&format!("Origin: {foreign}")]).await;
        assert_eq!(answer.refusal(), (403, "foreign_origin".into()), "{foreign}");
    }
}

#[tokio::test]
async fn only_allowed_sites_may_read_answers_and_errors() {
    let (origin, permit) = ("Origin: https://club.example", "allow-origin: https://club.example\r");
    for (allowed, may) in [("", false), ("'https://club.example'", true), ("'*'", true)] {
        let server = start(&format!("allowed_origins = [{allowed}]")).await;
        let asks = [origin, "Access-Control-Request-Method: DELETE"];
        let preflight = server.call_with("OPTIONS /api/v1/tables/1", &asks, "").await;
        assert_eq!((preflight.status, preflight.head.contains(permit)), (200, may));
        assert!(preflight.head.contains("allow-headers: authorization"), "{}", preflight.head);
        for route in ["GET /api/v1/tables", "GET /api/v1/me"] {
            assert_eq!(server.call_with(route, &[origin], "").await.head.contains(permit), may);
        }
    }
}
