//! A call to each route of this area, to check against the OpenAPI document.

use serde_json::json;

use super::act;
use crate::harness::{Holder, NO_BODY, OpenApi, TestServer, id};

pub(crate) async fn try_each(server: &TestServer, openapi: &mut OpenApi) {
    let (root, rude) = (server.administrator("Mod").await, Holder::guest(server, "Rude").await);
    let lobby = root.open_lobby(server).await;
    rude.ok(server, &format!("POST /lobbies/{lobby}/chat"), json!({"text": "Fools"})).await;
    let report = json!({"account": rude.account.id, "reason": "Rude", "lobby": lobby, "line": 1});
    let ids = [("id", id(&root.ok(server, "POST /reports", report.clone()).await).to_owned())];
    for (operation, caller, body) in [
        ("post /api/v1/reports", &root, report),
        ("get /api/v1/reports", &root, NO_BODY),
        ("get /api/v1/reports/{id}", &root, NO_BODY),
        ("delete /api/v1/reports/{id}", &root, NO_BODY),
        ("post /api/v1/moderation", &root, act("warn", json!({"account": rude.account.id}))),
        ("get /api/v1/moderation", &root, NO_BODY),
        ("get /api/v1/me/sanctions", &rude, NO_BODY),
        ("delete /api/v1/me/sanctions/{id}", &rude, NO_BODY),
        ("get /api/v1/administration", &root, NO_BODY),
    ] {
        let token = Some(&*caller.token);
        let (status, answer) = openapi.try_out(server, operation, &ids, token, &body).await;
        assert_eq!(status, 200, "{operation} gave {answer}");
    }
}
