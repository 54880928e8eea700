//! A call to each route of this area, to hold against the OpenAPI document.

use serde_json::{Value, json};

use super::{duel, rated_arena};
use crate::harness::{PASSWORD, TestServer};

/// Makes each call, and returns its operation, its body and its answer.
pub(crate) async fn try_routes(server: &TestServer) -> Vec<(&'static str, Value, Value)> {
    let (root, ada) = (server.administrator("Root").await, server.person("Ada").await);
    duel(server, rated_arena(), [&root, &ada]).await;
    let bot = server.bot_of(&root, "Golem").await;
    let form = json!({"name": "Bo", "password": PASSWORD, "label": "Laptop"});
    let change = json!({"old": PASSWORD, "new": PASSWORD});
    let calls = [
        ("post /api/v1/accounts", None, &ada, form.clone()),
        ("post /api/v1/sessions", None, &ada, form),
        ("get /api/v1/accounts", None, &ada, Value::Null),
        ("get /api/v1/accounts/{id}", None, &ada, Value::Null),
        ("get /api/v1/accounts/{id}/games", None, &ada, Value::Null),
        ("get /api/v1/leaderboard", None, &ada, Value::Null),
        ("put /api/v1/me/password", Some(&root), &ada, change),
        ("post /api/v1/me/bots", Some(&root), &ada, json!({"name": "Imp"})),
        ("get /api/v1/me/bots", Some(&root), &ada, Value::Null),
        ("post /api/v1/accounts/{id}/tokens", Some(&root), &bot, json!({"label": "Second"})),
        ("get /api/v1/accounts/{id}/tokens", Some(&root), &bot, Value::Null),
        ("delete /api/v1/accounts/{id}/tokens/{token}", Some(&root), &bot, Value::Null),
        ("put /api/v1/accounts/{id}/ban", Some(&root), &ada, Value::Null),
        ("get /api/v1/bans", Some(&root), &ada, Value::Null),
        ("delete /api/v1/accounts/{id}/ban", Some(&root), &ada, Value::Null),
        ("post /api/v1/accounts/{id}/password", Some(&root), &ada, Value::Null),
        ("delete /api/v1/sessions/current", Some(&root), &ada, Value::Null),
    ];
    let mut tried = Vec::new();
    for (operation, caller, subject, body) in calls {
        let (method, path) = operation.split_once(" /api/v1").unwrap();
        let path = path.replace("{id}", &subject.account.id.to_string());
        let path = path.replace("{token}", &uuid::Uuid::nil().to_string());
        let route = format!("{} {path}", method.to_uppercase());
        if caller.is_some() {
            assert_eq!(server.api(&route, None, body.clone()).await.0, 401, "{operation}");
        }
        let (status, answer) = server.api(&route, caller.map(|it| &*it.token), body.clone()).await;
        assert_eq!(status, 200, "{operation} gave {answer}");
        tried.push((operation, body, answer));
    }
    tried
}
