//! One lobby and one queue, served by several nodes.

use futures_util::future::join_all;
use serde_json::json;

use super::{club::Club, tables_of, until_present};
use crate::harness::{Cluster, Holder, NO_BODY, id};

#[tokio::test]
#[ignore = "needs the Postgres and NATS servers that scripts/test provides"]
async fn a_lobby_is_one_place_on_all_nodes_and_a_killed_nodes_people_leave_it() {
    let mut cluster = Cluster::start(2).await;
    let [near, far] = &mut cluster.nodes[..] else { unreachable!() };
    let club = Club::open(near, true).await;
    let (bo, cy) = (club.member(far, "Bo").await, club.member(far, "Cy").await);
    let mut ada = club.followed_by(near, &club.host).await;
    let _ada_again = club.followed_by(far, &club.host).await;
    let (mut bos, mut cys) = (club.followed_by(far, &bo).await, club.followed_by(far, &cy).await);
    until_present(&mut ada, &["Ada", "Bo", "Cy"]).await;

    let line = club.as_host(near, "POST /chat", json!({"text": "Hello"})).await;
    assert_eq!(bos.next_of("lobby_chat").await["line"], line);
    let table = club.as_host(near, "POST /tables", NO_BODY).await;
    assert_eq!(bos.next_of("listed").await["table"], table);
    club.as_host(near, &format!("PUT /removed/{}", cy.account.id), NO_BODY).await;
    cys.next_of("reconnect").await;
    until_present(&mut ada, &["Ada", "Bo"]).await;

    far.kill().await;
    until_present(&mut ada, &["Ada"]).await;
}

#[tokio::test]
#[ignore = "needs the Postgres and NATS servers that scripts/test provides"]
async fn no_two_nodes_match_one_entry_or_accept_one_challenge_twice() {
    let cluster = Cluster::start(3).await;
    let node = |turn: usize| &cluster.nodes[turn % 3];
    let mut seekers = Vec::new();
    for turn in 0..24 {
        let seeker = Holder::guest(node(turn), "Seeker").await;
        seekers.push((seeker.online(node(turn)).await, seeker));
    }
    let seeks = seekers.iter().enumerate().map(|(turn, (_, seeker))| {
        seeker.ok(node(turn + 1), "POST /queue", json!({"scenario": "arena"}))
    });
    join_all(seeks).await;
    let seats = join_all(seekers.iter_mut().map(|(wire, _)| wire.next_of("seated"))).await;
    for ((_, seeker), seated) in seekers.iter().zip(seats) {
        assert_eq!(tables_of(node(0), seeker).await, json!([seated["table"]["id"]]));
    }

    let (ada, bo) = (&seekers[0].1, &seekers[1].1);
    let challenge = ada.ok(node(0), "POST /challenges", json!({"to": bo.account.id})).await;
    let accept = format!("POST /challenges/{}/accept", id(&challenge));
    join_all((0..9).map(|turn| bo.ok(node(turn), &accept, NO_BODY))).await;
    let tables = sqlx::query_scalar("SELECT count(*) FROM tables").fetch_one(&cluster.database);
    assert_eq!(tables.await.ok(), Some(13_i64));
}
