//! Guests that nobody uses.

use serde_json::json;
use sqlx::{AssertSqlSafe, query_scalar, raw_sql};

use super::standing;
use crate::harness::{Holder, NO_BODY, Store, TestServer, arena, eventually, verdict};

on_both_stores!(an_unused_guest_expires_unless_any_table_refers_to_it);

async fn an_unused_guest_expires_unless_any_table_refers_to_it(store: Store) {
    const DAY: i64 = 24 * 60 * 60 * 1000;
    let mut server = TestServer::start_with(store, "[limits]\nunused_guest_days = 2").await;
    let guest = async |name| Holder::guest(&server, name).await;
    let (host, noted) = (guest("Host").await, guest("Noted").await);
    let (active, unused) = (guest("Active").await, guest("Unused").await);
    let person = server.person("Ada").await;
    host.client(&server).create_table(&arena()).await.unwrap();
    unused.ok(&server, "POST /me/progress", json!({ "solved": ["lesson-cards-play"] })).await;

    // Three days pass, and a table that the server knows nothing of names one guest.
    let mut database = server.connect_to_database().await;
    let (ago, id) = (3 * DAY, noted.account.id);
    let sql = format!(
        "CREATE TABLE notes (about TEXT REFERENCES accounts (id)); INSERT INTO notes VALUES ('{id}');
         UPDATE accounts SET needed_at = needed_at - {ago} WHERE name <> 'Active';
         UPDATE tokens SET used_at = used_at - {ago}"
    );
    raw_sql(AssertSqlSafe(sql)).execute(&mut database).await.unwrap();
    let needed = "SELECT needed_at FROM accounts WHERE name = 'Active'";
    let made: i64 = query_scalar(needed).fetch_one(&mut database).await.unwrap();
    assert_eq!(standing(&server, &active).await, "200");
    let used: i64 = query_scalar(needed).fetch_one(&mut database).await.unwrap();
    assert!(used > made, "using a token should put off the expiry");

    server.restart().await;
    eventually("every old guest to be looked at", async || {
        let old = "SELECT count(*) FROM accounts WHERE kind = 'guest' AND needed_at < $1";
        let old = query_scalar::<_, i64>(old).bind(made - DAY);
        old.fetch_one(&mut database).await.unwrap() == 0
    })
    .await;
    assert_eq!(standing(&server, &unused).await, "401 unauthorized");
    let profile = format!("GET /accounts/{}", unused.account.id);
    assert_eq!(verdict(server.api(&profile, None, NO_BODY).await), "404 unknown_account");
    let solved = query_scalar::<_, i64>("SELECT count(*) FROM solved_exercises");
    assert_eq!(solved.fetch_one(&mut database).await.unwrap(), 0, "its progress goes with it");
    for kept in [host, noted, active, person] {
        assert_eq!(standing(&server, &kept).await, "200", "{}", kept.account.name);
    }
}

/// The tables whose rows are no reason to keep a guest, or stand only beside one that is.
const GO_WITH_THE_ACCOUNT: &str = "'tokens', 'saved', 'solved_exercises', 'turns', 'online',
    'standing_answers', 'vacations', 'mail_addresses', 'mail_outbox', 'blocks', 'chat_off',
    'moderation_acts', 'reports', 'report_lines', 'tournament_mentions'";

/// A reference that gave way would let a needed guest expire, and one without an index would have
/// its whole table read for each guest that does.
#[tokio::test]
async fn every_reference_to_an_account_holds_it_and_has_an_index() {
    let server = TestServer::start(Store::Sqlite).await;
    let sql = AssertSqlSafe(format!(
        r#"SELECT t.name || '.' || k."from"
        FROM sqlite_schema AS t, pragma_foreign_key_list(t.name) AS k
        WHERE t.type = 'table' AND k."table" = 'accounts' AND (
            (k.on_delete <> 'NO ACTION' AND t.name NOT IN ({GO_WITH_THE_ACCOUNT})) OR NOT EXISTS (
                SELECT 1 FROM pragma_index_list(t.name) AS i, pragma_index_info(i.name) AS c
                WHERE c.seqno = 0 AND c.name = k."from" AND (NOT i.partial OR EXISTS (
                    SELECT 1 FROM sqlite_schema
                    WHERE name = i.name AND sql LIKE '%WHERE ' || c.name || ' IS NOT NULL'))))"#
    ));
    let mut database = server.connect_to_database().await;
    let planted = "CREATE TABLE notes (about TEXT REFERENCES accounts (id))";
    raw_sql(planted).execute(&mut database).await.unwrap();
    let faults: Vec<String> = query_scalar(sql).fetch_all(&mut database).await.unwrap();
    assert_eq!(faults, ["notes.about"], "only the fault that this test has planted");
}
