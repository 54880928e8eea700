//! Each format, played to its end.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use twister_protocol::{Entered, EntrantId, Status, TableList};
use twister_rules::Seat;

use super::results::{assert_each_result_counts_once, meetings, points};
use crate::harness::{Store, TestServer, Tournament, Wire, table_of};

on_both_stores!(
    the_fixed_surface_runs_a_swiss_as_written,
    tables_of_four_finish_with_a_smaller_table_for_those_left_over,
    teams_of_two_finish_on_two_elevations,
    a_round_robin_meets_everyone_once_and_gives_walkovers_against_a_leaver,
    a_knockout_gives_byes_to_the_best_seeds_and_decides_drawn_games,
    a_swiss_gives_no_second_bye_and_nothing_for_leaving_and_coming_back,
    each_round_is_played_on_its_own_terms,
    terms_that_cannot_be_played_are_refused_with_their_cause,
);

async fn the_fixed_surface_runs_a_swiss_as_written(store: Store) {
    let server = TestServer::start(store).await;
    let (organiser, ada) = (server.guest("Olga").await, server.guest("Ada").await);
    let terms = r#"{"name":"Cup","format":"swiss","rounds":1,"scenario":"arena"}"#;
    let (_, founded) = server.call("POST /api/v1/tournaments", organiser.token(), terms).await;
    let path = format!("/api/v1/tournaments/{}", founded["id"].as_str().unwrap());
    let mut wire = Wire::greeted(&server, ada.token()).await;
    for (caller, route, body) in [
        (&ada, "entrants", "{}"),
        (&organiser, "entrants", r#"{"bot":"greedy"}"#),
        (&organiser, "entrants", r#"{"bot":"greedy"}"#),
        (&organiser, "start", "{}"),
    ] {
        assert_eq!(server.call(&format!("POST {path}/{route}"), caller.token(), body).await.0, 200);
    }
    let table = wire.next_of("seated").await["table"]["id"].clone();
    wire.send(json!({"type": "follow_tournament", "tournament": founded["id"]})).await;
    assert_eq!(wire.next_of("tournament").await["status"], "playing");
    wire.send(json!({"type": "watch", "table": table})).await;
    wire.until(|update| update.status == Status::Playing).await;
    wire.send(json!({"type": "resign", "table": table})).await;
    while wire.next_of("tournament").await["status"] != "finished" {}

    let (_, info) = server.call(&format!("GET {path}"), None, "").await;
    assert_eq!(info["status"], "finished");
    assert_eq!(info["rounds"][0]["tables"][0]["entrants"].as_array().unwrap().len(), 2);
    assert_eq!(info["rounds"][0]["byes"], json!([3]));
    assert_eq!(
        (&info["standings"][2]["entrant"], &info["standings"][2]["points"]),
        (&json!(1), &json!(0.0))
    );
    assert_eq!(info["standings"][0]["points"], 2.0);
}

async fn tables_of_four_finish_with_a_smaller_table_for_those_left_over(store: Store) {
    let server = TestServer::start(store).await;
    let terms = json!({"scenario": "taps", "rounds": 2, "settings": {"stall_rounds": 1}, "time_limit_seconds": 2});
    let info = Tournament::of_bots(&server, terms, 7).await.end(&server).await;
    assert_eq!(info.rounds.len(), 2);
    for round in &info.rounds {
        let sizes = BTreeSet::from_iter(round.tables.iter().map(|table| table.entrants.len()));
        assert_eq!((sizes, round.byes.len()), ([3, 4].into(), 0));
    }
    assert_each_result_counts_once(&server, &info, 2.0).await;
}

async fn teams_of_two_finish_on_two_elevations(store: Store) {
    let server = TestServer::start(store).await;
    let terms = json!({"scenario": "two-floors", "rounds": 2, "settings": {"stall_rounds": 2}, "bot_pace_ms": 0});
    let event = Tournament::found(&server, terms).await;
    let (ada, bo, cy) =
        (server.guest("Ada").await, server.guest("Bo").await, server.guest("Cy").await);
    let owls = json!({"team": "Owls", "partner": bo.me().await.unwrap().id});
    event.call::<Entered>(&server, &ada, "POST /entrants", owls).await.unwrap();
    assert_eq!(
        event.refusal(&server, &cy, "POST /entrants", json!({"team": "owls"})).await,
        "entry_closed"
    );
    event.call::<Entered>(&server, &bo, "POST /entrants", json!({})).await.unwrap();
    event.call::<Entered>(&server, &cy, "POST /entrants", json!({})).await.unwrap();
    for _ in 0..3 {
        let bots = json!({"bot": "greedy"});
        event.call::<Entered>(&server, &event.organiser, "POST /entrants", bots).await.unwrap();
    }
    event.order(&server, "POST /start", json!({})).await;

    for number in 1..=2 {
        let info = event.round(&server, number).await;
        let own =
            info.rounds[number - 1].tables.iter().find(|t| t.entrants.contains(&EntrantId(1)));
        let table = table_of(own.unwrap());
        let mut wire = Wire::watching(&server, ada.token(), table).await;
        let mate = Wire::watching(&server, bo.token(), table).await.update().seat.unwrap();
        let seat = wire.until(|update| update.status == Status::Playing).await.seat.unwrap();
        assert!([(Seat(0), Seat(3)), (Seat(1), Seat(2))].contains(&(seat, mate)));
        wire.send(json!({"type": "resign", "table": table})).await;
        // Dropping a socket with input unread resets it, which can wipe out what it has just sent.
        wire.until(|update| update.status == Status::Finished).await;
    }
    let info = event.end(&server).await;
    assert_eq!(info.standings.len(), 4, "Cy has no team mate, and is never paired");
    assert_eq!(points(&info, EntrantId(1)), 0.0);
    assert_each_result_counts_once(&server, &info, 2.0).await;
}

async fn a_round_robin_meets_everyone_once_and_gives_walkovers_against_a_leaver(store: Store) {
    let server = TestServer::start(store).await;
    let event = Tournament::start(&server, json!({"format": "round_robin"}), 5).await;
    event.order(&server, "POST /entrants/5/withdraw", json!({})).await;
    while event.let_the_seeds_win(&server).await.status != Status::Finished {}
    let info = event.info(&server).await;
    assert_eq!((info.rounds.len(), meetings(&info).len()), (5, 10));
    assert_eq!(BTreeSet::from_iter(meetings(&info)).len(), 10);
    assert_eq!(
        Vec::from_iter(info.standings.iter().map(|line| line.points)),
        [8.0, 6.0, 4.0, 2.0, 0.0]
    );
    let later = info.rounds[1..].iter().flat_map(|round| &round.tables);
    assert!(later.into_iter().all(|t| t.id.is_none() == t.entrants.contains(&EntrantId(5))));
}

async fn a_knockout_gives_byes_to_the_best_seeds_and_decides_drawn_games(store: Store) {
    let server = TestServer::start(store).await;
    let event = Tournament::start(&server, json!({"format": "single_elimination"}), 3).await;
    let info = event.info(&server).await;
    assert_eq!((info.planned_rounds, &info.rounds[0].byes), (2, &vec![EntrantId(1)]));
    let late = server.guest("Late").await;
    assert_eq!(event.refusal(&server, &late, "POST /entrants", json!({})).await, "entry_closed");

    let mut table = event.sit(&server, &info.rounds[0].tables[0]).await;
    table.request(Seat(0), "offer_draw").await;
    table.request(Seat(1), "offer_draw").await;
    let info = event.round(&server, 2).await;
    assert_eq!(
        meetings(&info),
        [(2, 3), (1, 2)],
        "with equal victory points the better seed goes on"
    );
    let third_wins = json!({"table": 1, "ranks": Vec::from_iter(info.rounds[0].tables[0].entrants.iter().map(|e| 4 - e.0))});
    assert_eq!(
        event.refusal(&server, &event.organiser, "POST /rounds/1/result", third_wins).await,
        "not_open"
    );

    let scores = Vec::from_iter(info.rounds[1].tables[0].entrants.iter().map(|entrant| entrant.0));
    event
        .order(
            &server,
            "POST /rounds/2/result",
            json!({"table": 1, "ranks": [1, 1], "scores": scores}),
        )
        .await;
    let info = event.end(&server).await;
    assert_eq!(Vec::from_iter(info.standings.iter().map(|line| line.entrant.0)), [2, 1, 3]);
}

async fn a_swiss_gives_no_second_bye_and_nothing_for_leaving_and_coming_back(store: Store) {
    let server = TestServer::start(store).await;
    let event = Tournament::start(&server, json!({"rounds": 4}), 5).await;
    let rested = event.info(&server).await.rounds[0].byes[0];
    let (person, withdraw) = (event.person(rested), format!("POST /entrants/{rested}/withdraw"));
    event.call::<Value>(&server, person, &withdraw, json!({})).await.unwrap();
    let info = event.let_the_seeds_win(&server).await;
    assert!(info.rounds[1].byes.is_empty());
    let listed = person.tournaments(&Default::default()).await.unwrap().tournaments;
    assert_eq!(listed[0].entrants, 5, "one who has left has entered all the same");
    event.call::<Entered>(&server, person, "POST /entrants", json!({})).await.unwrap();
    let info = event.let_the_seeds_win(&server).await;
    assert_eq!(points(&info, rested), 2.0, "its one bye, and nothing for the round that it missed");
    event.let_the_seeds_win(&server).await;

    let info = event.let_the_seeds_win(&server).await;
    assert_eq!(info.status, Status::Finished);
    assert!(info.standings.iter().all(|line| line.byes <= 1));
    assert_eq!(BTreeSet::from_iter(meetings(&info)).len(), 8);
}

async fn each_round_is_played_on_its_own_terms(store: Store) {
    let server = TestServer::start(store).await;
    let second = json!({"round": 2, "scenario": "vigil", "clock": {"turn_seconds": 900}, "time_limit_seconds": 0});
    let terms =
        json!({"rounds": 2, "time_limit_seconds": 3000, "break_seconds": 1, "schedule": [second]});
    let event = Tournament::start(&server, terms, 2).await;
    event.let_the_seeds_win(&server).await;
    let info = event.until(&server, |info| info.rounds[1].status == Status::Playing).await;
    assert!(info.rounds[1].starts_at.unwrap() >= info.rounds[0].starts_at.unwrap() + 1000);
    assert_ne!(info.rounds[0].tables[0].first, info.rounds[1].tables[0].first);
    for (round, expected) in [(1, ("arena", None, Some(3000))), (2, ("vigil", Some(900), None))] {
        let route = format!("GET /rounds/{round}/tables");
        let list: TableList =
            event.call(&server, &server.client(), &route, Value::Null).await.unwrap();
        let table = &list.tables[0];
        let limit = table.fixture.unwrap().time_limit_seconds;
        assert_eq!((&*table.scenario, table.clock.turn_seconds, limit), expected);
        assert_eq!(table.settings.first, Some(Seat(0)));
    }
}

async fn terms_that_cannot_be_played_are_refused_with_their_cause(store: Store) {
    let server = TestServer::start(store).await;
    let event = Tournament::found(&server, json!({})).await;
    for (terms, cause) in [
        (json!({}), "name must have"),
        (json!({"name": "A", "rounds": 0}), "rounds must be"),
        (json!({"name": "A", "scenario": "chess"}), "chess"),
        (json!({"name": "A", "format": "ladder"}), "swiss, round_robin or single_elimination"),
        (json!({"name": "A", "spectators": "members"}), "anyone, no_entrants or nobody"),
        (json!({"name": "A", "scenario": "taps", "format": "round_robin"}), "tables of two"),
        (
            json!({"name": "A", "schedule": [{"round": 2, "scenario": "two-floors"}]}),
            "Round 2: Either",
        ),
        (json!({"name": "A", "schedule": [{"round": 2}, {"round": 2}]}), "round 2 twice"),
        (json!({"name": "A", "settings": {"first": 1}}), "leave out"),
    ] {
        let (status, error) = server
            .call("POST /api/v1/tournaments", event.organiser.token(), &terms.to_string())
            .await;
        assert_eq!(status, 400, "{terms}");
        assert!(error["message"].as_str().unwrap().contains(cause), "{terms} gave {error}");
    }
    assert_eq!(
        event.refusal(&server, &event.organiser, "POST /start", json!({})).await,
        "too_few_entrants"
    );
}
