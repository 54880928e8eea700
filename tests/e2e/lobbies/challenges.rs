//! Direct challenges.

use futures_util::future::join_all;
use serde_json::json;

use super::{club::Club, tables_of};
use crate::harness::{Holder, NO_BODY, Store, TestServer, Wire, column, id};

on_both_stores!(
    a_bot_challenged_by_name_finds_it_after_a_restart_and_opens_one_table,
    a_challenge_is_declined_withdrawn_or_expires_and_both_are_told,
    of_an_acceptance_and_a_withdrawal_at_once_exactly_one_counts,
    a_challenge_that_cannot_be_played_is_refused_at_once,
    a_challenge_in_a_lobby_plays_its_usual_game_between_those_it_admits,
);

async fn a_bot_challenged_by_name_finds_it_after_a_restart_and_opens_one_table(store: Store) {
    let mut server = TestServer::start(store).await;
    let ada = server.person("Ada").await;
    let bot = server.bot_of(&ada, "Golem").await;
    let bo = Holder::guest(&server, "Bo").await;
    let mut wire = bot.online(&server).await;
    let challenge = bo
        .ok(&server, "POST /challenges", json!({"to": " gOLEM", "terms": {"scenario": "arena"}}))
        .await;
    assert_eq!(wire.next_of("challenge").await["challenge"], challenge);

    server.restart().await;
    for party in [&bo, &bot] {
        assert_eq!(
            party.ok(&server, "GET /challenges", NO_BODY).await["challenges"],
            json!([challenge])
        );
    }
    let accept = format!("POST /challenges/{}/accept", id(&challenge));
    assert_eq!(ada.verdict(&server, &accept, NO_BODY).await, "404 unknown_challenge");
    assert_eq!(bo.verdict(&server, &accept, NO_BODY).await, "400 bad_request");

    let mut wires = [bo.online(&server).await, bot.online(&server).await];
    let answers = join_all((0..10).map(|_| bot.ok(&server, &accept, NO_BODY))).await;
    let table = answers[0]["table"].as_str().unwrap();
    assert!(
        answers.iter().all(|answer| answer["table"] == table && answer["status"] == "accepted")
    );
    assert_eq!(tables_of(&server, &bot).await, json!([table]));
    for wire in &mut wires {
        let seated = wire.next_of("seated").await;
        assert_eq!(column(&seated["table"]["players"], "/name"), json!(["Bo", "Golem"]));
    }
    let mut player = Wire::watching(&server, Some(&bo.token), table.parse().unwrap()).await;
    player.until(|update| update.prompt.is_some()).await;
    assert_eq!(bo.ok(&server, "GET /challenges", NO_BODY).await["challenges"], json!([]));
}

async fn a_challenge_is_declined_withdrawn_or_expires_and_both_are_told(store: Store) {
    let server = TestServer::start(store).await;
    let (ada, bo) = (Holder::guest(&server, "Ada").await, Holder::guest(&server, "Bo").await);
    let mut wires = [ada.online(&server).await, bo.online(&server).await];
    let endings = [
        ("declined", 600, Some((&bo, "POST /challenges/ID/decline"))),
        ("withdrawn", 600, Some((&ada, "DELETE /challenges/ID"))),
        ("expired", 1, None),
    ];
    for (status, seconds, answer) in endings {
        let new = json!({"to": bo.account.id, "expires_in_seconds": seconds});
        let challenge = ada.ok(&server, "POST /challenges", new.clone()).await;
        if let Some((party, route)) = answer {
            assert_eq!(
                ada.verdict(&server, "POST /challenges", new).await,
                "409 already_challenged"
            );
            party.ok(&server, &route.replace("ID", id(&challenge)), NO_BODY).await;
        }
        for wire in &mut wires {
            while wire.next_of("challenge").await["challenge"]["status"] != status {}
        }
        let accept = format!("POST /challenges/{}/accept", id(&challenge));
        assert_eq!(bo.verdict(&server, &accept, NO_BODY).await, "409 not_pending");
    }
    assert_eq!(tables_of(&server, &bo).await, json!([]));
}

async fn of_an_acceptance_and_a_withdrawal_at_once_exactly_one_counts(store: Store) {
    let server = TestServer::start(store).await;
    let ada = Holder::guest(&server, "Ada").await;
    let mut games = 0;
    for _ in 0..8 {
        let bo = Holder::guest(&server, "Bo").await;
        let new = json!({"to": bo.account.id, "terms": {"scenario": "arena"}});
        let path = format!("/challenges/{}", id(&ada.ok(&server, "POST /challenges", new).await));
        let (accept, withdraw) = (format!("POST {path}/accept"), format!("DELETE {path}"));
        let (accepted, withdrawn) =
            tokio::join!(bo.call(&server, &accept, NO_BODY), ada.call(&server, &withdraw, NO_BODY));
        assert!(
            matches!((accepted.0, withdrawn.0), (200, 409) | (409, 200)),
            "{accepted:?} {withdrawn:?}"
        );
        games += usize::from(accepted.0 == 200);
        assert_eq!(tables_of(&server, &ada).await.as_array().unwrap().len(), games);
    }
}

async fn a_challenge_that_cannot_be_played_is_refused_at_once(store: Store) {
    let server = TestServer::start(store).await;
    let (ada, bo) = (Holder::guest(&server, "Ada").await, Holder::guest(&server, "Bo").await);
    let to = bo.account.id;
    let cases = [
        (json!({"to": "Bo"}), "404 unknown_account"),
        (json!({"to": "a\u{0}"}), "404 unknown_account"),
        (json!({"to": ada.account.id}), "400 bad_request"),
        (json!({"to": to, "expires_in_seconds": 0}), "400 bad_request"),
        (json!({"to": to, "terms": {"scenario": "three-way"}}), "400 bad_settings"),
        (json!({"to": to, "terms": {"scenario": "chess"}}), "400 unknown_scenario"),
        (json!({"to": to, "lobby": to}), "404 unknown_lobby"),
    ];
    for (body, expected) in cases {
        assert_eq!(
            ada.verdict(&server, "POST /challenges", body.clone()).await,
            expected,
            "{body}"
        );
    }
    assert_eq!(bo.ok(&server, "GET /challenges", NO_BODY).await["challenges"], json!([]));
}

async fn a_challenge_in_a_lobby_plays_its_usual_game_between_those_it_admits(store: Store) {
    let server = TestServer::start(store).await;
    let club = Club::open(&server, true).await;
    let (ada, stranger) = (&club.host, Holder::guest(&server, "Dee").await);
    let (bo, cy) = (club.member(&server, "Bo").await, club.member(&server, "Cy").await);
    let new = |to| json!({"to": to, "lobby": club.id});
    assert_eq!(
        ada.verdict(&server, "POST /challenges", new(stranger.account.id)).await,
        "403 not_invited"
    );
    assert_eq!(
        stranger.verdict(&server, "POST /challenges", new(bo.account.id)).await,
        "403 not_invited"
    );

    let accept = async |to| {
        format!(
            "POST /challenges/{}/accept",
            id(&ada.ok(&server, "POST /challenges", new(to)).await)
        )
    };
    let (by_bo, by_cy) = (accept(bo.account.id).await, accept(cy.account.id).await);
    club.as_host(&server, &format!("PUT /removed/{}", cy.account.id), NO_BODY).await;
    assert_eq!(cy.verdict(&server, &by_cy, NO_BODY).await, "403 removed");
    let mut wire = club.followed_by(&server, ada).await;
    let accepted = bo.ok(&server, &by_bo, NO_BODY).await;
    let listed = wire.next_of("listed").await["table"].take();
    assert_eq!((&listed["id"], &listed["scenario"]), (&accepted["table"], &json!("arena")));
}
