//! Who may write a table, and what comes of two who write at once.

use std::time::Duration;

use futures_util::future::join_all;
use serde_json::json;
use sqlx::{Connection, PgConnection, query_scalar, raw_sql};
use tokio::time::timeout;
use twister_protocol::{AccountKind, Player, Status};
use uuid::Uuid;

use super::fixture::{Fixture, guest, registration, stored_numbers, with_postgres};
use crate::store::{Change, NodeChange, Role, Store, StoreError, records::table::TableMeta};

on_both_databases! {
    a_second_writer_of_a_step_fails_and_changes_nothing,
    no_step_is_written_after_a_gap_or_for_a_table_without_an_owner,
    a_batch_of_any_size_stores_its_own_steps_and_no_padding,
    of_nodes_that_register_at_once_unaware_of_each_other_one_is_admitted,
    a_conflict_fails_only_its_own_part_of_a_shared_commit,
    a_new_node_shifts_deadlines_by_the_outage_and_fences_out_the_old,
    two_nodes_that_finish_games_of_the_same_players_at_once_lose_no_update,
}

async fn a_second_writer_of_a_step_fails_and_changes_nothing(f: Fixture) {
    let table = f.open(|_| {}).await;
    f.store.commit(table.step(1, 1, 500)).await.unwrap();

    let mut second = table.step(1, 1, 900);
    second
        .push(Change::meta(&TableMeta { status: Status::Finished, ..table.meta.clone() }).unwrap());
    assert!(is_conflict(&f.store.commit(second).await));
    assert!(is_conflict(&f.store.commit(vec![table.plain_step(1, 900)]).await));
    assert!(is_conflict(&f.store.commit(table.step(1, 3, 900)).await), "a step was skipped");

    let read = f.store.read();
    assert_eq!(read.table(table.meta.id).await.unwrap().unwrap().meta, table.meta);
    assert_eq!(stored_numbers(&f.store, table.meta.id).await, [500]);
}

async fn no_step_is_written_after_a_gap_or_for_a_table_without_an_owner(f: Fixture) {
    let (table, other) = (f.open(|_| {}).await, f.open(|_| {}).await);
    f.store.commit(vec![table.plain_step(1, 1), table.plain_step(2, 2)]).await.unwrap();
    let skips = vec![other.plain_step(1, 1), table.plain_step(4, 4), table.plain_step(5, 5)];
    assert!(is_conflict(&f.store.commit(skips).await));
    assert_eq!(stored_numbers(&f.store, other.meta.id).await, [0; 0]);

    raw_sql("UPDATE tables SET owner = NULL").execute(&f.store.readers).await.unwrap();
    assert!(is_conflict(&f.store.commit(vec![table.plain_step(3, 3)]).await));
    assert_eq!(stored_numbers(&f.store, table.meta.id).await, [1, 2]);
}

async fn a_batch_of_any_size_stores_its_own_steps_and_no_padding(f: Fixture) {
    let (table, mut last) = (f.open(|_| {}).await, 0);
    for size in [7, 8, 9, 16, 17] {
        let steps = (last + 1..=last + size).map(|seq| table.plain_step(seq, seq.into()));
        f.store.commit(steps.collect()).await.unwrap();
        last += size;
    }
    assert_eq!(stored_numbers(&f.store, table.meta.id).await, Vec::from_iter(1..=57));
    let rows = query_scalar::<_, i64>("SELECT count(*) FROM log").fetch_one(&f.store.readers);
    assert_eq!(rows.await.unwrap(), 57);
}

async fn of_nodes_that_register_at_once_unaware_of_each_other_one_is_admitted(f: Fixture) {
    let mut stores = Vec::new();
    for _ in 0..4 {
        stores.push(Store::open(&f.url, Role::Server).await.unwrap());
    }
    let register = || vec![Change::Node(registration(Uuid::new_v4(), &[f.node]))];
    let outcomes = join_all(stores.iter().map(|store| store.commit(register()))).await;
    assert_eq!(outcomes.iter().filter(|outcome| is_conflict(outcome)).count(), 3);
    assert_eq!(f.store.read().nodes().await.unwrap().len(), 2);
}

async fn a_conflict_fails_only_its_own_part_of_a_shared_commit(f: Fixture) {
    let tables = join_all((0..20).map(|_| f.open(|_| {}))).await;
    let epoch = |index| if index == 7 { 0 } else { 1 };
    let writes = tables.iter().enumerate().map(|(index, table)| table.step(epoch(index), 1, 0));
    let outcomes = join_all(writes.map(|write| f.store.commit(write))).await;
    for (index, (table, outcome)) in tables.iter().zip(outcomes).enumerate() {
        assert_eq!((outcome.is_ok(), is_conflict(&outcome)), (index != 7, index == 7));
        let steps = stored_numbers(&f.store, table.meta.id).await.len();
        assert_eq!(steps, usize::from(index != 7));
    }
}

async fn a_new_node_shifts_deadlines_by_the_outage_and_fences_out_the_old(f: Fixture) {
    let mut table = f.open(|_| {}).await;
    let (id, read) = (table.meta.id, f.store.read());
    f.store.commit(table.step(1, 1, 30_000)).await.unwrap();
    let commit = async |change| f.store.commit(vec![Change::Node(change)]).await;
    commit(NodeChange::Heartbeat { node: f.node, now: 10_000 }).await.unwrap();

    let successor = Uuid::new_v4();
    commit(registration(successor, &[f.node])).await.unwrap();
    commit(NodeChange::Retire { node: f.node, silent_since: Some(9_500) }).await.unwrap();
    commit(NodeChange::Claim { table: id, node: successor, now: 0 }).await.unwrap();
    assert_eq!(read.table(id).await.unwrap().unwrap().owner, Some(f.node), "it had beaten since");

    commit(NodeChange::Retire { node: f.node, silent_since: Some(10_000) }).await.unwrap();
    commit(NodeChange::Adopt { node: f.node, now: 0 }).await.unwrap();
    assert!(read.has_orphans().await.unwrap(), "a retired node adopts nothing");
    commit(NodeChange::Adopt { node: successor, now: 500_000 }).await.unwrap();
    let stored = read.table(id).await.unwrap().unwrap();
    assert_eq!((stored.owner, stored.clock_shift), (Some(successor), 490_000));
    assert_eq!(read.due_tables(successor, 519_999).await.unwrap(), []);
    assert_eq!(read.due_tables(successor, 520_000).await.unwrap(), [id]);

    assert!(is_conflict(&f.store.commit(table.step(1, 2, 0)).await));
    assert!(is_conflict(&commit(NodeChange::Heartbeat { node: f.node, now: 11_000 }).await));
    assert!(is_conflict(&f.store.commit(vec![table.plain_step(2, 0)]).await));
    table.writer = successor;
    f.store.commit(table.step(stored.epoch, 2, 0)).await.unwrap();
}

async fn two_nodes_that_finish_games_of_the_same_players_at_once_lose_no_update(f: Fixture) {
    let (winner, loser) = (f.host.clone(), guest(&f.store, "Bob").await);
    let nodes = [f.store.clone(), Store::open(&f.url, Role::Server).await.unwrap()];
    let mut games = Vec::new();
    for seat in [0, 1, 1, 0, 0, 1, 1, 0] {
        let (mut players, mut ranks) = ([&winner, &loser], vec![1, 2]);
        players.rotate_left(seat);
        ranks.rotate_left(seat);
        let person = |account| {
            let mut player = Player::from(account);
            player.kind = Some(AccountKind::Person);
            Some(player)
        };
        let result =
            json!({"reason": "last_seat", "winners": [seat], "ranks": ranks, "scores": [0, 0]});
        let result = serde_json::from_value(result).unwrap();
        let opened = f.open(|meta| {
            (meta.seeded, meta.status) = (false, Status::Finished);
            (meta.players, meta.result) = (players.map(person).into(), Some(result));
        });
        games.push(opened.await.meta);
    }
    let conclude =
        |game: usize| nodes[game % 2].commit(vec![Change::Conclude(Box::new(games[game].clone()))]);
    assert!(join_all((0..8).map(conclude)).await.iter().all(Result::is_ok));
    assert!(is_conflict(&conclude(0).await));

    // Eight wins in a row between two newcomers, by openskill.py, each worth 2/3 of the last.
    for (account, points) in [(winner, 1853), (loser, 1147)] {
        let rating = f.store.read().ratings(account.id).await.unwrap()[0];
        assert_eq!((rating.rating, rating.deviation, rating.games), (points, 459, 8));
    }
}

/// Only Postgres has two writers at once.
#[tokio::test]
#[ignore = "needs the Postgres server that scripts/test starts"]
async fn a_step_that_races_its_nodes_retirement_is_fenced_out() {
    with_postgres(async |f: Fixture| {
        let table = f.open(|_| {}).await;
        let mut rival = PgConnection::connect(&f.url).await.unwrap();
        let retire = "BEGIN; UPDATE tables SET owner = NULL; DELETE FROM nodes";
        raw_sql(retire).execute(&mut rival).await.unwrap();
        let finish_retiring = async {
            let waiting = "SELECT count(*) FROM pg_stat_activity
                WHERE datname = current_database() AND wait_event_type = 'Lock'";
            while query_scalar::<_, i64>(waiting).fetch_one(&f.store.readers).await.unwrap() == 0 {}
            raw_sql("COMMIT").execute(&mut rival).await.unwrap();
        };
        let race =
            async { tokio::join!(f.store.commit(vec![table.plain_step(1, 0)]), finish_retiring) };
        let (written, ()) = timeout(Duration::from_secs(30), race).await.expect("the step waits");
        assert!(is_conflict(&written));
    })
    .await;
}

fn is_conflict(outcome: &Result<(), StoreError>) -> bool {
    matches!(outcome, Err(StoreError::Conflict))
}
