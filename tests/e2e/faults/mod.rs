//! Two hundred tables and a tournament on three nodes, while the nodes are killed, frozen, drained
//! and cut off, and Postgres and NATS misbehave. `FAULTS=100` makes it long, and `SEED` picks another order.

mod checker;
mod havoc;
mod league;
mod persistence;
mod player;

use std::{env, time::Duration};

use futures_util::future::join_all;
use tokio::sync::watch;
use twister_protocol::ReplayQuery;

use self::{checker::Verdict, havoc::Havoc, league::League, player::Pair};
use crate::harness::{Cluster, Proxy, Store, TestServer, has_separate_machines};

fn setting(name: &str, default: u64) -> u64 {
    env::var(name).map_or(default, |value| value.parse().unwrap())
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs the Postgres and NATS servers that scripts/test provides"]
async fn no_fault_loses_an_action_a_clock_or_a_result() {
    let mut cluster = if has_separate_machines() {
        Cluster::start_apart(3).await
    } else {
        Cluster::start(3).await
    };
    let balancer = Proxy::to(cluster.nodes.iter().map(|node| node.address).collect()).await;
    let (stop, stopping) = watch::channel(false);
    let mut games = Vec::new();
    for number in 0..10 {
        let pair = Pair::register(&cluster.nodes[0], balancer.address, number).await;
        games.push(pair.play(20, Duration::from_secs(2), stopping.clone()).await);
    }
    let league = League::open(&cluster.nodes[0], balancer.address, stopping).await;

    let mut havoc = Havoc::new(setting("SEED", 1));
    havoc.wreak(&mut cluster, setting("FAULTS", havoc::kinds().len() as u64)).await;
    stop.send_replace(true);
    let diaries: Vec<_> = join_all(games).await.into_iter().flatten().collect();
    let tournaments = league.finish().await;

    let verdict = Verdict::on(&cluster, &diaries, &havoc, &tournaments).await;
    println!("{havoc}\n{verdict}");
    assert_eq!(verdict.findings, [""; 0]);
    assert!(verdict.games >= 200 && verdict.clocks_through_blackouts > 0, "{verdict}");
}

#[tokio::test]
async fn the_checker_notices_steps_that_were_not_kept() {
    let server = TestServer::start(Store::Sqlite).await;
    let (_stop, stopping) = watch::channel(false);
    let diaries = Pair::register(&server, server.address, 0).await.play_once(stopping).await;
    let mut replay =
        server.client().replay(diaries[0].table, &ReplayQuery::default()).await.unwrap();
    replay.steps.truncate(4);

    let mut verdict = Verdict::default();
    diaries.iter().for_each(|diary| verdict.check_history(diary, &replay));
    let findings = verdict.findings;
    for expected in ["an acknowledged action is lost", "two histories"] {
        assert!(findings.iter().any(|finding| finding.contains(expected)), "{findings:?}");
    }
}
