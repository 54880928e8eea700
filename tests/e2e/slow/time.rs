//! The time that a test skips runs on clocks and breaks only while the server is up.

use serde_json::json;
use twister_protocol::Status;
use twister_rules::PromptKind;

use super::{THREE_DAYS, clock};
use crate::harness::{DAY, HOUR, Nodes, Store, Table, TestServer, Tournament, arena};

on_both_stores!(
    days_run_on_a_clock_across_a_crash_but_an_outage_does_not,
    days_run_out_a_clock_whichever_node_owns_the_table,
);

async fn days_run_on_a_clock_across_a_crash_but_an_outage_does_not(store: Store) {
    let mut server = TestServer::start(store).await;
    let mut table = Table::start(&server, arena().with_clock(THREE_DAYS)).await;
    let seat = table.play_to(PromptKind::Action).await;
    let event = Tournament::start(&server, json!({"rounds": 2, "break_seconds": 172_800}), 2).await;
    event.let_the_seeds_win(&server).await;
    event.round(&server, 2).await;

    server.pass(DAY).await;
    server.kill().await;
    server.pass(10 * DAY).await;
    server.revive().await;
    table.reconnect(&server).await;
    assert_eq!(clock(&mut table, seat).await, (48, true));
    assert_eq!(event.info(&server).await.rounds[1].status, Status::Open);

    server.pass(DAY).await;
    event.until(&server, |info| info.rounds[1].status == Status::Playing).await;
}

async fn days_run_out_a_clock_whichever_node_owns_the_table(store: Store) {
    let nodes = Nodes::start(store).await;
    let mut table = Table::start(nodes.both().0, arena().with_clock(THREE_DAYS)).await;
    let seat = table.play_to(PromptKind::Action).await;
    nodes.pass(3 * DAY + HOUR).await;
    let update = table.wire(seat).until(|update| !update.timeouts.is_empty()).await;
    assert_eq!(update.timeouts[0].seat, seat);
}
