//! Accounts and ratings on several nodes.

use futures_util::future::join_all;
use serde_json::{Value, json};
use twister_rules::Seat;

use super::{closes, column, games, rated_arena, seat, standing};
use crate::harness::{Cluster, Wire};

#[tokio::test]
#[ignore = "needs the Postgres and NATS servers that scripts/test provides"]
async fn games_that_end_at_once_on_two_nodes_all_count_and_a_ban_reaches_both() {
    let cluster = Cluster::start(2).await;
    let [one, two] = &cluster.nodes[..] else { unreachable!() };
    let (ada, bo) = (one.person("Ada").await, two.person("Bo").await);
    let mut tables = Vec::new();
    for _ in 0..3 {
        tables.push((seat(one, rated_arena(), &[&ada, &bo]).await, Seat(1)));
        tables.push((seat(two, rated_arena(), &[&bo, &ada]).await, Seat(0)));
    }
    let resignations = tables.iter_mut().map(|(table, bo)| table.request(*bo, "resign"));
    assert!(join_all(resignations).await.iter().all(Option::is_none));
    // Six wins in a row between two newcomers, by openskill.py.
    let climb = json!([2062, 2011, 1949, 1874, 1779, 1658]);
    assert_eq!(column(&games(two, &ada).await, "/change/after"), climb);

    let (root, wire) = (one.administrator("Root").await, Wire::greeted(two, Some(&bo.token)).await);
    root.call(one, &format!("PUT /accounts/{}/ban", bo.account.id), Value::Null).await;
    closes(wire).await;
    assert_eq!(standing(two, &bo).await, "403 banned");
}
