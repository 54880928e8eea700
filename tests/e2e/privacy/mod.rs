//! Changing one's name, taking one's data and leaving, and the operator's page about them.

mod club;
mod deletion;
mod export;
mod names;
mod page;
pub(crate) mod search;

use serde_json::json;

use crate::harness::{NO_BODY, OpenApi, PASSWORD, TestServer};

pub(crate) async fn try_each(server: &TestServer, openapi: &mut OpenApi) {
    let leaver = server.person("Leaver").await;
    let calls = [
        ("get /api/v1/privacy", None, NO_BODY),
        ("put /api/v1/me/name", Some(&*leaver.token), json!({"name": "Goer"})),
        ("get /api/v1/me/export", Some(&leaver.token), NO_BODY),
        ("delete /api/v1/me", Some(&leaver.token), json!({"password": PASSWORD})),
    ];
    for (operation, token, body) in calls {
        let (status, answer) = openapi.try_out(server, operation, &[], token, &body).await;
        assert_eq!(status, 200, "{operation} gave {answer}");
    }
}
