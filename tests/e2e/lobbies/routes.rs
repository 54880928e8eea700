//! A call of each route, for the test of the OpenAPI document.

use serde_json::json;

use super::club::Club;
use crate::harness::{Holder, NO_BODY, OpenApi, TestServer, id};

pub(crate) async fn try_each(server: &TestServer, openapi: &mut OpenApi) {
    let club = Club::open(server, false).await;
    let (ada, bo) = (&club.host, &Holder::guest(server, "Bo").await);
    let room = json!({"name": "a.room", "text": include_str!("../../content/90a.room")});
    let challenge = json!({"to": bo.account.id, "terms": {"scenario": "arena"}, "lobby": club.id});
    let calls = [
        ("post /api/v1/lobbies", Some(ada), json!({"name": "Club", "private": true})),
        ("get /api/v1/lobbies", None, NO_BODY),
        ("get /api/v1/me/lobbies", Some(ada), NO_BODY),
        ("patch /api/v1/lobbies/{id}", Some(ada), json!({"name": "Friday club"})),
        ("get /api/v1/lobbies/{id}", None, NO_BODY),
        ("get /api/v1/lobbies/{id}/invitation", Some(ada), NO_BODY),
        ("post /api/v1/lobbies/{id}/invitation", Some(ada), NO_BODY),
        ("post /api/v1/lobbies/{id}/join", Some(bo), json!({"key": null})),
        ("get /api/v1/lobbies/{id}/members", None, NO_BODY),
        ("post /api/v1/lobbies/{id}/leave", Some(bo), NO_BODY),
        ("put /api/v1/lobbies/{id}/removed/{account}", Some(ada), NO_BODY),
        ("delete /api/v1/lobbies/{id}/removed/{account}", Some(ada), NO_BODY),
        ("get /api/v1/lobbies/{id}/presence", None, NO_BODY),
        ("post /api/v1/lobbies/{id}/tables", Some(bo), json!({"undo": false})),
        ("get /api/v1/lobbies/{id}/tables", None, NO_BODY),
        ("post /api/v1/lobbies/{id}/chat", Some(bo), json!({"text": "Hello"})),
        ("get /api/v1/lobbies/{id}/chat", None, NO_BODY),
        ("post /api/v1/lobbies/{id}/files", Some(ada), json!({"files": [room]})),
        ("get /api/v1/lobbies/{id}/files", None, NO_BODY),
        ("get /api/v1/lobbies/{id}/files/{name}", None, NO_BODY),
        ("get /api/v1/lobbies/{id}/catalog", None, NO_BODY),
        ("delete /api/v1/lobbies/{id}/files/{name}", Some(ada), NO_BODY),
        ("post /api/v1/challenges", Some(ada), challenge.clone()),
        ("get /api/v1/challenges", Some(bo), NO_BODY),
        ("get /api/v1/challenges/{id}", Some(bo), NO_BODY),
        ("delete /api/v1/challenges/{id}", Some(ada), NO_BODY),
        ("post /api/v1/challenges", Some(ada), challenge.clone()),
        ("post /api/v1/challenges/{id}/decline", Some(bo), NO_BODY),
        ("post /api/v1/challenges", Some(ada), challenge),
        ("post /api/v1/challenges/{id}/accept", Some(bo), NO_BODY),
        ("post /api/v1/queue", Some(ada), json!({"scenario": "arena"})),
        ("get /api/v1/queue", Some(ada), NO_BODY),
        ("delete /api/v1/queue", Some(ada), NO_BODY),
        ("post /api/v1/queue", Some(ada), json!({"clock": {"turn_seconds": 86_400}})),
        ("get /api/v1/activity", None, NO_BODY),
        ("post /api/v1/queue/{id}/accept", Some(bo), NO_BODY),
        ("get /api/v1/me/games", Some(bo), NO_BODY),
        ("delete /api/v1/lobbies/{id}", Some(ada), NO_BODY),
    ];
    let mut latest = String::new();
    for (operation, caller, body) in calls {
        let subject = if operation.contains("/lobbies") { &club.id } else { &latest };
        let account = bo.account.id.to_string();
        let ids = [("id", subject.clone()), ("account", account), ("name", "a.room".into())];
        let token = caller.map(|caller| &*caller.token);
        let (status, answer) = openapi.try_out(server, operation, &ids, token, &body).await;
        assert_eq!(status, 200, "{operation} gave {answer}");
        match operation {
            "post /api/v1/challenges" => latest = id(&answer).into(),
            "get /api/v1/activity" => latest = id(&answer["searches"][0]).into(),
            _ => {}
        }
    }
}
