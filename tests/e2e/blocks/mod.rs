//! What players block, and what an administrator asks of newcomers. On Postgres, each change is made
//! on one node and tried on another.

mod chat;
mod meeting;
mod policy;

use serde_json::{Value, json};

use crate::harness::{Holder, NO_BODY, OpenApi, TestServer, id};

async fn block(server: &TestServer, by: &Holder, whom: &Holder) -> Value {
    by.ok(server, &format!("PUT /me/blocks/{}", whom.account.id), NO_BODY).await
}

async fn unblock(server: &TestServer, by: &Holder, whom: &Holder) -> Value {
    by.ok(server, &format!("DELETE /me/blocks/{}", whom.account.id), NO_BODY).await
}

/// The body of a challenge.
fn to(whom: &Holder) -> Value {
    json!({"to": whom.account.id, "terms": {"scenario": "arena"}})
}

/// A call to each route of this area, to check against the OpenAPI document.
pub(crate) async fn try_each(server: &TestServer, openapi: &mut OpenApi) {
    let (root, pest) = (server.administrator("Keeper").await, Holder::guest(server, "Pest").await);
    let table = pest.ok(server, "POST /tables", NO_BODY).await;
    let invitation = root.ok(server, "POST /invitations", NO_BODY).await;
    let (pest, table, invitation) = (&*pest.account.id.to_string(), id(&table), id(&invitation));
    let calls = [
        ("put /api/v1/me/blocks/{id}", pest, NO_BODY),
        ("put /api/v1/me/chat-off/{id}", table, NO_BODY),
        ("put /api/v1/me/challengers", "", json!({"registered_only": true})),
        ("get /api/v1/me/blocks", "", NO_BODY),
        ("delete /api/v1/me/blocks/{id}", pest, NO_BODY),
        ("delete /api/v1/me/chat-off/{id}", table, NO_BODY),
        ("get /api/v1/policy", "", NO_BODY),
        ("patch /api/v1/policy", "", json!({"chat_needs_registration": false})),
        ("post /api/v1/invitations", "", json!({"uses": 30})),
        ("get /api/v1/invitations", "", NO_BODY),
        ("delete /api/v1/invitations/{id}", invitation, NO_BODY),
    ];
    for (operation, subject, body) in calls {
        let token = openapi.needs_token(operation).then_some(&*root.token);
        let ids = [("id", subject.to_owned())];
        let (status, answer) = openapi.try_out(server, operation, &ids, token, &body).await;
        assert_eq!(status, 200, "{operation} gave {answer}");
    }
}
