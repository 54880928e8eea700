//! A result and its ratings apply once, whatever happens as the game ends.

use serde_json::{Value, json};
use sqlx::raw_sql;
use twister_protocol::Status;

use super::{games, ratings};
use crate::harness::{Store, Table, TestServer, column, eventually, rated_arena};

on_both_stores!(with_the_database_cut_at_the_winning_move_result_and_rating_apply_once);

/// Fails the transaction that changes a rating. Postgres drops the connection at the very commit.
const fn cut(store: Store) -> (&'static str, &'static str) {
    match store {
        Store::Sqlite => (
            "CREATE TRIGGER cut AFTER UPDATE ON ratings BEGIN SELECT raise(ABORT, 'cut'); END",
            "DROP TRIGGER cut",
        ),
        Store::Postgres => (
            "CREATE FUNCTION cut() RETURNS trigger LANGUAGE plpgsql AS
                 'BEGIN PERFORM pg_terminate_backend(pg_backend_pid()), pg_sleep(1); RETURN NULL; END';
             CREATE CONSTRAINT TRIGGER cut AFTER UPDATE ON ratings INITIALLY DEFERRED
                 FOR EACH ROW EXECUTE FUNCTION cut()",
            "DROP TRIGGER cut ON ratings",
        ),
    }
}

async fn with_the_database_cut_at_the_winning_move_result_and_rating_apply_once(store: Store) {
    let mut server = TestServer::start(store).await;
    let players = [&server.person("Ada").await, &server.person("Bo").await];
    let mut database = server.connect_to_database().await;
    let (cut, mend) = cut(store);
    raw_sql(cut).execute(&mut database).await.unwrap();

    let mut table = Table::between(&server, rated_arena(), &players).await;
    let (mover, last_move) = loop {
        let mover = table.asked().next().expect("the last move should fail");
        let act = table.brawling(mover);
        let answer = table.wire(mover).ask(act.clone()).await;
        if answer["type"] != "ack" {
            assert_eq!(answer["code"], "unavailable");
            break (mover, act);
        }
        table.catch_up().await;
    };
    let client = server.client();
    assert_eq!(client.table(table.id).await.unwrap().status, Status::Playing);
    for player in players {
        assert_eq!(
            [games(&server, player).await, ratings(&server, player).await],
            [json!([]), json!([])]
        );
    }

    raw_sql(mend).execute(&mut database).await.unwrap();
    let mut acks = Vec::<Value>::new();
    for _ in 0..2 {
        eventually("the move to be acknowledged", async || {
            let mut wire = players[mover.index()].online(&server).await;
            let answer = wire.ask(last_move.clone()).await;
            let done = answer["type"] == "ack";
            acks.extend(done.then_some(answer));
            done
        })
        .await;
        server.restart().await;
    }
    assert_eq!(acks[0], acks[1]);

    let result = server.client().table(table.id).await.unwrap().result.unwrap();
    for (player, rank) in players.into_iter().zip(&result.ranks) {
        // The deal is random, so either may win, and once in a while neither does.
        let points = match rank {
            _ if result.winners.is_empty() => 1500,
            1 => 1658,
            _ => 1342,
        };
        let change = json!({"ladder": "duel", "before": 1500, "after": points});
        assert_eq!(column(&games(&server, player).await, "/change"), json!([change]));
        let rating = &ratings(&server, player).await[0];
        assert_eq!([&rating["rating"], &rating["games"]], [points, 1]);
    }
}
