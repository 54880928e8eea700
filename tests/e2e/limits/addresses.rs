//! Whom a request is counted against, and which sites may send one.

use serde_json::Value;

use super::start;
use crate::harness::{Answer, Raw, TestServer, eventually};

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
async fn past_its_rate_an_address_has_no_new_token_looked_up_and_known_ones_still_pass() {
    let server = start("trusted_proxies = ['127.0.0.1']\nlimits.requests_per_second = 2").await;
    let me = async |token: &str, address: &str| {
        let headers =
            [format!("Authorization: Bearer {token}"), format!("X-Forwarded-For: {address}")];
        server.call_with("GET /api/v1/me", &[&headers[0], &headers[1]], "").await.status
    };
    let mut round = 0;
    // The rate recovers as time passes, so a slow machine may need another try.
    eventually("a good token to be refused unseen", async || {
        round += 1;
        let mut tokens = Vec::new();
        for guest in 0..2 {
            let answer = add_guest(&server, &format!("2001:db8:{round}:{guest}::1")).await;
            let answer: Value = serde_json::from_str(&answer.body).unwrap();
            tokens.push(answer["token"].as_str().unwrap().to_owned());
        }
        assert_eq!(me(&tokens[0], &format!("2001:db8:{round}:2::1")).await, 200);
        eventually("the address's limit", async || me("wrong", "192.0.2.1").await == 429).await;
        assert_eq!(me(&tokens[0], "192.0.2.1").await, 200);
        // Had the server looked this one up, it would have found it good.
        me(&tokens[1], "192.0.2.1").await == 429
    })
    .await;
    assert_eq!(
        server.call_with("GET /healthz", &["X-Forwarded-For: 192.0.2.1"], "").await.status,
        200
    );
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
