//! A database that forgets what it has acknowledged.

use serde_json::json;
use twister_rules::{PromptKind, Seat};

use super::{Reading, timed};
use crate::harness::{Store, Table, TestServer, Wire};

on_both_stores!(
    after_a_lost_step_no_other_is_written_and_the_game_goes_back_to_before_it,
    a_game_with_a_gap_goes_on_from_its_last_whole_step,
);

/// Plays to the end, which must leave a replay of all that the seats now know.
async fn assert_ends_whole(mut table: Table, server: &TestServer) {
    table.reconnect(server).await;
    table.play_until(Table::is_over).await;
    let events = table.replay().await.steps.into_iter().flat_map(|step| step.events);
    assert_eq!(events.collect::<Vec<_>>(), table.wires[0].events);
}

async fn after_a_lost_step_no_other_is_written_and_the_game_goes_back_to_before_it(store: Store) {
    let server = TestServer::start(store).await;
    let mut table = Table::start(&server, timed()).await;
    let seat = table.play_to(PromptKind::ActionCard).await;
    let (seq, view) = (table.seq(), table.view().clone());
    let reading = Reading { left: 300_000, ..Reading::of(&mut table, seat).await };
    let mut spectator = Wire::watching(&server, None, table.id).await;
    table.step().await;
    spectator.until(|update| update.seq > seq).await;

    server.lose_step(table.id, seq + 1).await;
    reading.sit_out_the_outage().await;
    let act = table.brawling(seat);
    assert_eq!(table.wire(seat).ask(act).await["code"], "unavailable");

    spectator.until(|update| update.seq == seq).await;
    let said = format!("lost the steps after step {seq}");
    assert!(spectator.transcript.iter().any(|text| text.contains(&said)));
    reading.assert_spared(&mut table).await;
    assert_eq!(table.view(), &view);
    assert_ends_whole(table, &server).await;
}

async fn rows_after(server: &TestServer, table: &str, seq: u32) -> Vec<(i64, Vec<u8>)> {
    let sql = format!("SELECT seq, page FROM {table} WHERE seq > {seq} ORDER BY seq");
    let mut database = server.connect_to_database().await;
    sqlx::query_as(sqlx::AssertSqlSafe(sql)).fetch_all(&mut database).await.unwrap()
}

async fn a_game_with_a_gap_goes_on_from_its_last_whole_step(store: Store) {
    let mut server = TestServer::start(store).await;
    let mut table = Table::start(&server, timed()).await;
    table.play_to(PromptKind::Put).await;
    let (seq, view) = (table.seq(), table.view().clone());
    table.play_until(|table| table.seq() == seq + 3).await;
    table.request(Seat(0), "offer_draw").await;
    server.drain().await;
    server.lose_step(table.id, seq + 1).await;
    let later = rows_after(&server, "log", seq).await;
    assert_eq!(later.len(), 2);
    server.revive().await;

    table.reconnect(&server).await;
    assert_eq!((table.seq(), table.view()), (seq, &view));
    assert_eq!(server.public(&format!("/tables/{}", table.id)).await["seq"], json!(seq));
    assert_ends_whole(table, &server).await;
    assert_eq!(rows_after(&server, "log_after_gaps", 0).await, later);
}

#[tokio::test]
#[ignore = "needs the Postgres server that scripts/test starts"]
async fn the_server_turns_synchronous_commit_on_and_never_down() {
    let mut server = TestServer::start(Store::Postgres).await;
    for (configured, used) in [("off", "on"), ("remote_apply", "remote_apply")] {
        server.drain().await;
        let (_, name) = server.database.rsplit_once('/').unwrap();
        server
            .run_sql(format!("ALTER DATABASE {name} SET synchronous_commit = {configured}"))
            .await;
        server.refuse_steps(&format!("current_setting('synchronous_commit') <> '{used}'")).await;
        server.revive().await;
        Table::start(&server, timed()).await.step().await;
        server.accept_steps().await;
    }
}
