//! Keeping a banned player from coming back as a new guest, or under a new name.

use futures_util::future::join_all;
use serde_json::{Value, json};
use twister_rules::Seat;

use super::to;
use crate::harness::{
    Holder, NO_BODY, Nodes, PASSWORD, Store, Table, TestServer, arena, column, eventually, id,
    verdict,
};

on_both_stores!(
    guests_can_be_kept_from_chat_and_public_play,
    registering_can_take_an_invitation_which_works_as_often_as_it_says,
);

async fn guests_can_be_kept_from_chat_and_public_play(store: Store) {
    let nodes = Nodes::start(store).await;
    let (near, far) = nodes.both();
    let (root, guest) = (near.administrator("Root").await, Holder::guest(far, "Eve").await);
    let mut played = Table::between(far, arena(), &[&guest, &root]).await;
    played.request(Seat(0), "resign").await;
    let under = async |list: &str, body: Value| {
        format!("POST /{list}/{}", id(&root.ok(near, &format!("POST /{list}"), body).await))
    };
    let (public, private) = (json!({"name": "Club"}), json!({"name": "Club", "private": true}));
    let lobby = under("lobbies", public.clone()).await;
    let own = guest.ok(far, "POST /tournaments", private.clone()).await;
    let challenge = root.ok(near, "POST /challenges", to(&guest)).await;
    let in_public = [
        ("POST /tables".into(), NO_BODY),
        (under("tables", NO_BODY).await + "/join", NO_BODY),
        ("POST /lobbies".into(), public.clone()),
        (format!("{lobby}/tables"), NO_BODY),
        (format!("{lobby}/chat"), json!({"text": "Hello"})),
        ("POST /tournaments".into(), public.clone()),
        (format!("PUT /tournaments/{}", id(&own)), public.clone()),
        (under("tournaments", public).await + "/entrants", NO_BODY),
        ("POST /challenges".into(), to(&root)),
        (format!("POST /challenges/{}/accept", id(&challenge)), NO_BODY),
        ("POST /queue".into(), NO_BODY),
    ];
    let in_private = [
        ("POST /tables".into(), json!({"private": true})),
        (under("tables", json!({"private": true})).await + "/join", NO_BODY),
        ("POST /lobbies".into(), private.clone()),
        (under("tournaments", private).await + "/entrants", NO_BODY),
    ];
    let require = async |on: bool| {
        root.ok(near, "PATCH /policy", json!({"chat_needs_registration": on})).await;
        root.ok(near, "PATCH /policy", json!({"public_tables_need_registration": on})).await;
    };

    guest.ok(far, "POST /queue", NO_BODY).await;
    played.wire(Seat(0)).next_of("queue_changed").await;
    require(true).await;
    assert_eq!(played.refusal(Seat(0), "offer_rematch").await, "registration_required");
    let line = json!({"type": "chat", "table": played.id, "text": "Hello"});
    assert_eq!(played.wire(Seat(0)).ask(line).await["code"], "registration_required");
    for (route, body) in in_public.clone() {
        assert_eq!(guest.verdict(far, &route, body).await, "403 registration_required", "{route}");
    }
    for (route, body) in in_private {
        guest.ok(far, &route, body).await;
    }
    root.ok(far, &format!("{lobby}/chat"), json!({"text": "Hello"})).await;
    root.ok(far, "POST /queue", NO_BODY).await;
    let place = async |of: &Holder| of.ok(far, "GET /queue", NO_BODY).await["entry"].take();
    eventually("the guest to leave the queue", async || place(&guest).await.is_null()).await;
    assert!(place(&root).await.is_object());

    require(false).await;
    for (route, body) in in_public {
        guest.ok(far, &route, body).await;
    }
}

async fn registering_can_take_an_invitation_which_works_as_often_as_it_says(store: Store) {
    let nodes = Nodes::start(store).await;
    let (near, far) = nodes.both();
    let (root, guest) = (near.administrator("Root").await, Holder::guest(far, "Eve").await);
    let register = async |server: &TestServer, name: &str, key: &Value| {
        let form = json!({"name": name, "password": PASSWORD, "invitation": key});
        verdict(server.api("POST /accounts", None, form).await)
    };
    root.ok(near, "PATCH /policy", json!({"registration_needs_invitation": true})).await;
    assert_eq!(far.public("/policy").await["registration_needs_invitation"], true);
    let form = json!({"name": "Eve", "password": PASSWORD});
    assert_eq!(guest.verdict(far, "POST /accounts", form).await, "403 not_invited");
    assert_eq!(register(far, "Eve", &json!("a guess")).await, "403 not_invited");

    let for_two = root.ok(near, "POST /invitations", json!({"uses": 2})).await;
    assert_eq!(register(far, "Root", &for_two["key"]).await, "409 name_taken");
    let rivals = [(near, "Ada"), (far, "Bo"), (near, "Cy"), (far, "Di")];
    let mut verdicts = join_all(rivals.map(|(at, name)| register(at, name, &for_two["key"]))).await;
    verdicts.sort();
    assert_eq!(verdicts, ["200", "200", "403 not_invited", "403 not_invited"]);

    let revoked = root.ok(near, "POST /invitations", NO_BODY).await;
    let listed = root.ok(far, "GET /invitations", NO_BODY).await["invitations"].take();
    assert_eq!(
        [column(&listed, "/uses_left"), column(&listed, "/key")],
        [json!([1]), json!([null])]
    );
    root.ok(near, &format!("DELETE /invitations/{}", id(&revoked)), NO_BODY).await;
    let expired = root.ok(near, "POST /invitations", NO_BODY).await;
    let age = sqlx::query("UPDATE invitations SET expires_at = expires_at - 2592000000");
    age.execute(&mut near.connect_to_database().await).await.unwrap();
    for invitation in [revoked, expired] {
        assert_eq!(register(far, "Eve", &invitation["key"]).await, "403 not_invited");
    }
    assert_eq!(
        root.verdict(near, "POST /invitations", json!({"uses": 0})).await,
        "400 bad_request"
    );
}
