//! `PUT /me/name`.

use std::time::Duration;

use serde_json::json;
use twister_rules::Seat;

use super::{
    club::{CATCHPHRASE, COPIES, Club, NAME},
    search::Contents,
};
use crate::harness::{DAY, Holder, Nodes, PASSWORD, Store, TestServer, arena, eventually, id};

on_both_stores!(a_new_name_replaces_the_old_one_everywhere);

async fn a_new_name_replaces_the_old_one_everywhere(store: Store) {
    let nodes = Nodes::start(store).await;
    let (one, two) = nodes.both();
    let Club { member, mut running, .. } = Club::found(one).await;
    let socket = member.online(one).await;

    member.ok(two, "PUT /me/name", json!({"name": "Xanthe"})).await;
    let after = Contents::of(one).await;
    after.assert_lacks(&[NAME]);
    after.assert_holds("Xanthe", &COPIES);
    socket.closes().await;
    let wire = running.wire(Seat(1));
    wire.until(|it| it.seats[0].player.as_ref().unwrap().name == "Xanthe").await;
    assert!(wire.chat.iter().any(|line| line.name == "Xanthe" && line.text == CATCHPHRASE));
    assert_eq!(Holder::of(one.sign_in("xanthe", PASSWORD).await).account.id, member.account.id);
    assert_eq!(one.sign_in(NAME, PASSWORD).await.0, 401);
}

#[tokio::test]
async fn a_name_must_be_free_and_changes_only_so_often() {
    let server = TestServer::start(Store::Sqlite).await;
    let (ada, _bold) = (server.person("Ada").await, server.person("Bold").await);
    let (bot, guest) = (server.bot_of(&ada, "Golem").await, Holder::guest(&server, "Gus").await);
    let change = async |holder: &Holder, name: &str| {
        holder.call(&server, "PUT /me/name", json!({"name": name})).await
    };
    for (holder, name, status) in [
        (&ada, "B0ld", 409),
        (&ada, "A former player", 409),
        (&ada, "<Ada>", 400),
        (&bot, "Imp", 403),
        (&guest, "bold", 409),
        (&guest, "un ancien joueur", 409),
        (&guest, "<Gus>", 200),
        // Her own name is no obstacle, and a repeat is no second change.
        (&ada, "ADA", 200),
        (&ada, "ADA", 200),
    ] {
        assert_eq!(change(holder, name).await.0, status, "{name}");
    }
    server.pass(28 * DAY).await;
    let (_, refusal) = change(&ada, "Lovelace").await;
    assert_eq!(refusal["code"], "limit_reached");
    assert!(refusal["message"].as_str().unwrap().ends_with("again in 2 days."), "{refusal}");
    server.pass(2 * DAY).await;
    assert_eq!(change(&ada, "Lovelace").await.1["name"], "Lovelace");
}

#[tokio::test]
async fn an_old_name_that_is_written_late_is_replaced_a_minute_afterwards() {
    let config = "[limits]\nidle_table_seconds = 1";
    let server = TestServer::start_with(Store::Sqlite, config).await;
    let member = server.person(NAME).await;
    let table = member.ok(&server, "POST /tables", json!(arena())).await;
    member.ok(&server, &format!("DELETE /tables/{}", id(&table)), json!(null)).await;
    let mut database = server.connect_to_database().await;
    eventually("the table to leave memory", async || {
        let free = sqlx::query("SELECT 1 FROM tables WHERE owner IS NULL");
        free.fetch_optional(&mut database).await.unwrap().is_some()
    })
    .await;
    server.run_sql("CREATE TABLE saved_sheets AS SELECT sheet FROM tables").await;
    member.ok(&server, "PUT /me/name", json!({"name": "Xanthe"})).await;
    Contents::of(&server).await.assert_holds("Xanthe", &["tables.sheet"]);

    // As a request would that began before the change.
    let late =
        "UPDATE tables SET sheet = (SELECT sheet FROM saved_sheets); DROP TABLE saved_sheets";
    server.run_sql(late).await;
    Contents::of(&server).await.assert_holds(NAME, &["tables.sheet"]);
    server.pass(Duration::from_secs(60)).await;
    eventually("the second pass", async || {
        let contents = Contents::of(&server).await;
        let is_pending = contents.find(&[""]).contains("renames.account_id");
        contents.find(&[NAME]).is_empty() && !is_pending
    })
    .await;
}
