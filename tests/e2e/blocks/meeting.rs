//! Who can get a game against whom.

use serde_json::json;
use twister_protocol::{AccountId, Entered};
use twister_rules::Seat;

use super::{block, to, unblock};
use crate::harness::{
    Holder, NO_BODY, Nodes, Store, Table, TestServer, Tournament, arena, column, id,
};

on_both_stores!(
    a_blocked_person_and_their_bots_can_neither_challenge_nor_join,
    a_block_rules_out_a_rematch_and_quick_match_but_not_a_tournament,
    challenges_can_be_kept_for_registered_people_and_cannot_go_on_for_ever,
    a_co_organiser_can_leave_and_is_not_appointed_by_someone_blocked,
    a_block_hides_searches_both_ways_and_the_blocked_accounts_announcements,
);

async fn a_blocked_person_and_their_bots_can_neither_challenge_nor_join(store: Store) {
    let nodes = Nodes::start(store).await;
    let (near, far) = nodes.both();
    let (ada, cy) = (Holder::guest(near, "Ada").await, Holder::guest(near, "Cy").await);
    let bo = near.person("Bo").await;
    let golem = near.bot_of(&bo, "Golem").await;
    let for_three = json!({"play": false, "scenario": "three-way"});
    let hosted = ada.ok(far, "POST /tables", for_three.clone()).await;
    let visited = cy.ok(far, "POST /tables", for_three).await;
    let joins = [&hosted, &visited].map(|table| format!("POST /tables/{}/join", id(table)));
    bo.ok(far, &joins[0], NO_BODY).await;
    cy.ok(far, &joins[0], NO_BODY).await;
    ada.ok(far, &joins[1], NO_BODY).await;
    for challenger in [&bo, &golem, &cy] {
        challenger.ok(far, "POST /challenges", to(&ada)).await;
    }

    for _ in 0..2 {
        assert_eq!(column(&block(near, &ada, &bo).await["accounts"], "/name"), json!(["Bo"]));
    }
    let pending = ada.ok(far, "GET /challenges", NO_BODY).await;
    assert_eq!(column(&pending["challenges"], "/from/name"), json!(["Cy"]));
    let seats = far.public(&format!("/tables/{}", id(&hosted))).await;
    assert_eq!(column(&seats["players"], "/name"), json!([null, "Cy", null]));
    for blocked in [&bo, &golem] {
        assert_eq!(blocked.verdict(far, "POST /challenges", to(&ada)).await, "403 account_blocked");
        for join in &joins {
            assert_eq!(blocked.verdict(far, join, NO_BODY).await, "403 account_blocked");
        }
    }

    assert_eq!(unblock(near, &ada, &bo).await["accounts"], json!([]));
    bo.ok(far, "POST /challenges", to(&ada)).await;
    golem.ok(far, &joins[0], NO_BODY).await;
    for (whom, verdict) in
        [(ada.account.id, "400 bad_request"), (AccountId::random(), "404 unknown_account")]
    {
        assert_eq!(ada.verdict(near, &format!("PUT /me/blocks/{whom}"), NO_BODY).await, verdict);
    }
}

async fn a_block_rules_out_a_rematch_and_quick_match_but_not_a_tournament(store: Store) {
    let nodes = Nodes::start(store).await;
    let (near, far) = nodes.both();
    let (ada, bo) = (Holder::guest(near, "Ada").await, Holder::guest(near, "Bo").await);
    let mut table = Table::between(far, arena(), &[&ada, &bo]).await;
    table.request(Seat(0), "resign").await;
    table.request(Seat(1), "offer_rematch").await;
    block(near, &ada, &bo).await;
    table.wire(Seat(0)).next_of("blocks_changed").await;
    for seat in [Seat(0), Seat(1)] {
        assert_eq!(table.refusal(seat, "offer_rematch").await, "account_blocked");
    }

    // Without the block, the first two would meet, having waited longest.
    let cy = Holder::guest(far, "Cy").await;
    let mut cys = cy.online(far).await;
    for seeker in [&ada, &bo, &cy] {
        seeker.ok(far, "POST /queue", json!({"scenario": "arena"})).await;
    }
    let seated = cys.next_of("seated").await;
    assert_eq!(column(&seated["table"]["players"], "/name"), json!(["Ada", "Cy"]));

    let mut event = Tournament::found(far, json!({})).await;
    for entrant in [&ada, &bo].map(|entrant| entrant.client(far)) {
        event.call::<Entered>(far, &entrant, "POST /entrants", json!({})).await.unwrap();
        event.people.push(entrant);
    }
    let started = event.order(far, "POST /start", NO_BODY).await;
    assert!(!event.sit(far, &started.rounds[0].tables[0]).await.is_over());
}

async fn challenges_can_be_kept_for_registered_people_and_cannot_go_on_for_ever(store: Store) {
    let nodes = Nodes::start(store).await;
    let (near, far) = nodes.both();
    let (ada, guest) = (Holder::guest(near, "Ada").await, Holder::guest(near, "Cy").await);
    let bo = near.person("Bo").await;
    let golem = near.bot_of(&bo, "Golem").await;
    guest.ok(far, "POST /challenges", to(&ada)).await;
    ada.ok(near, "PUT /me/challengers", json!({"registered_only": true})).await;
    assert_eq!(ada.ok(far, "GET /challenges", NO_BODY).await["challenges"], json!([]));
    for challenger in [&guest, &golem] {
        let verdict = challenger.verdict(far, "POST /challenges", to(&ada)).await;
        assert_eq!(verdict, "403 registration_required");
    }

    let challenge = async |server: &TestServer, from: &Holder, whom: &Holder| {
        format!("/challenges/{}", id(&from.ok(server, "POST /challenges", to(whom)).await))
    };
    for server in [near, far] {
        bo.ok(server, &format!("DELETE {}", challenge(server, &bo, &ada).await), NO_BODY).await;
    }
    for server in [near, far, near] {
        let decline = format!("POST {}/decline", challenge(server, &bo, &ada).await);
        ada.ok(server, &decline, NO_BODY).await;
    }
    assert_eq!(bo.verdict(far, "POST /challenges", to(&ada)).await, "429 limit_reached");
    challenge(far, &bo, &guest).await;
    bo.ok(far, &format!("POST {}/accept", challenge(near, &ada, &bo).await), NO_BODY).await;
    challenge(far, &bo, &ada).await;
}

async fn a_co_organiser_can_leave_and_is_not_appointed_by_someone_blocked(store: Store) {
    let server = &TestServer::start(store).await;
    let (ada, bo) = (server.person("Ada").await, server.person("Bo").await);
    let cup = bo.ok(server, "POST /tournaments", json!({"name": "Cup"})).await;
    let cup = format!("/tournaments/{}", id(&cup));
    let (appoint, her) = (format!("POST {cup}/organisers"), json!({"account": ada.account.id}));
    bo.ok(server, &appoint, her.clone()).await;
    block(server, &ada, &bo).await;
    let copy = bo.ok(server, &format!("POST {cup}/copy"), NO_BODY).await;
    assert_eq!(column(&copy["tournament"]["organisers"], "/name"), json!(["Bo"]));
    let left =
        ada.ok(server, &format!("DELETE {cup}/organisers/{}", ada.account.id), NO_BODY).await;
    assert_eq!(column(&left["organisers"], "/name"), json!(["Bo"]));
    assert_eq!(bo.verdict(server, &appoint, her).await, "403 account_blocked");
}

async fn a_block_hides_searches_both_ways_and_the_blocked_accounts_announcements(store: Store) {
    let server = &TestServer::start(store).await;
    let (ada, bo) = (server.person("Ada").await, server.person("Bo").await);
    let cup = bo.ok(server, "POST /tournaments", json!({"name": "Cup"})).await;
    let cup = format!("/tournaments/{}", id(&cup));
    ada.ok(server, &format!("POST {cup}/entrants"), NO_BODY).await;
    let announced = format!("{cup}/announcements");
    bo.ok(server, &format!("POST {announced}"), json!({"text": "Fools"})).await;
    block(server, &ada, &bo).await;
    for path in [&*announced, "/me/announcements"] {
        let heard = ada.ok(server, &format!("GET {path}"), NO_BODY).await;
        assert_eq!(heard["announcements"], json!([]), "{path}");
    }
    assert_eq!(server.public(&announced).await["announcements"][0]["text"], "Fools");

    for (seeker, other) in [(&ada, &bo), (&bo, &ada)] {
        let slow = json!({"scenario": "arena", "clock": {"turn_seconds": 86_400}});
        seeker.ok(server, "POST /queue", slow).await;
        assert_eq!(other.ok(server, "GET /activity", NO_BODY).await["searches"], json!([]));
        let search = server.public("/activity").await["searches"][0].take();
        let accept = format!("POST /queue/{}/accept", id(&search));
        assert_eq!(other.verdict(server, &accept, NO_BODY).await, "403 account_blocked");
        seeker.ok(server, "DELETE /queue", NO_BODY).await;
    }
}
