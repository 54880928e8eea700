//! Who wins, and when a tournament ends, waits or goes on.

use serde_json::{Value, json};
use twister_protocol::{Entered, EntrantId, Status, TournamentInfo};

use super::results::{assert_adds_up, meetings, order, points};
use crate::harness::{Store, TestServer, Tournament, Wire, table_of};

on_both_stores!(
    the_finalist_who_stays_wins_a_final_that_is_still_in_the_bracket,
    a_leader_who_misses_a_round_does_not_win_and_one_who_leaves_after_the_last_game_does,
    too_few_entrants_wait_with_a_cause_and_one_who_comes_back_plays_on,
    a_round_robin_without_games_left_waits_and_gives_its_walkovers_when_it_is_ended,
    an_ended_tournament_is_reopened_for_another_round,
    calling_off_voids_the_whole_round_and_reopening_brings_it_back,
    only_an_administrator_reopens_what_an_administrator_called_off,
    a_bye_costs_no_tie_break_and_the_games_export_adds_up,
    a_tournament_that_the_first_release_ended_keeps_its_standings,
);

async fn the_finalist_who_stays_wins_a_final_that_is_still_in_the_bracket(store: Store) {
    let server = TestServer::start(store).await;
    for (leaver, stayer) in [(1, 2), (2, 1)] {
        let terms = json!({"format": "single_elimination", "break_seconds": 600});
        let event = Tournament::start(&server, terms, 4).await;
        event.let_the_seeds_win(&server).await;
        let route = format!("POST /entrants/{leaver}/withdraw");
        let info = event.order(&server, &route, json!({})).await;
        assert_eq!((info.status, info.planned_rounds), (Status::Finished, 2));
        assert_eq!((&order(&info)[..2], info.standings[1].place), (&[stayer, leaver][..], 2));
        let last = info.rounds[1].tables[0].result.as_ref().unwrap();
        assert_eq!(last.advances, Some(EntrantId(stayer)));
    }
}

async fn a_leader_who_misses_a_round_does_not_win_and_one_who_leaves_after_the_last_game_does(
    store: Store,
) {
    let server = TestServer::start(store).await;
    let event = Tournament::start(&server, json!({"rounds": 2, "break_seconds": 600}), 3).await;
    event.let_the_seeds_win(&server).await;
    event.order(&server, "POST /entrants/1/withdraw", json!({})).await;
    event.order(&server, "POST /rounds/2/start", json!({})).await;
    let info =
        event.order(&server, "POST /rounds/2/result", json!({"table": 1, "ranks": []})).await;
    assert_eq!((info.status, order(&info)), (Status::Finished, vec![3, 1, 2]));

    let event = Tournament::start(&server, json!({"rounds": 1}), 2).await;
    event.order(&server, "POST /entrants/1/withdraw", json!({})).await;
    assert_eq!(order(&event.let_the_seeds_win(&server).await), [1, 2]);
}

async fn too_few_entrants_wait_with_a_cause_and_one_who_comes_back_plays_on(store: Store) {
    let server = TestServer::start(store).await;
    let mut event = Tournament::found(&server, json!({"rounds": 3, "show_up_seconds": 1})).await;
    event.enter_guest(&server).await;
    let bot = json!({"bot": "random"});
    event.call::<Entered>(&server, &event.organiser, "POST /entrants", bot).await.unwrap();
    event.order(&server, "POST /start", json!({})).await;
    let info = event.until(&server, |info| info.held_up.is_some()).await;
    assert_eq!(info.status, Status::Playing);
    assert!(
        info.held_up
            .unwrap()
            .contains("Round 2 cannot be played, since only Easy computer is still in")
    );

    event.change_terms(&server, json!({"show_up_seconds": 300})).await;
    event.call::<Entered>(&server, &event.people[0], "POST /entrants", json!({})).await.unwrap();
    let info = event.info(&server).await;
    assert_eq!((info.rounds[1].status, info.held_up), (Status::Playing, None));
    let (route, organiser) = ("POST /finish", &event.organiser);
    assert_eq!(event.refusal(&server, organiser, route, json!({})).await, "not_finished");

    event.order(&server, "POST /entrants/2/withdraw", json!({})).await;
    event.order(&server, "POST /rounds/2/result", json!({"table": 1, "ranks": [1, 1]})).await;
    let info = event.order(&server, route, json!({})).await;
    assert_eq!((info.status, info.ended_early, &info.held_up), (Status::Finished, true, &None));
    assert_eq!((order(&info), points(&info, EntrantId(2))), (vec![1, 2], 3.0));
}

async fn a_round_robin_without_games_left_waits_and_gives_its_walkovers_when_it_is_ended(
    store: Store,
) {
    let server = TestServer::start(store).await;
    let event = Tournament::start(&server, json!({"format": "round_robin"}), 3).await;
    let rested = event.info(&server).await.rounds[0].byes[0];
    event.order(&server, &format!("POST /entrants/{rested}/withdraw"), json!({})).await;
    let info = event.let_the_seeds_win(&server).await;
    assert!(info.held_up.unwrap().contains("all who are still in have met"));
    let info = event.order(&server, "POST /finish", json!({})).await;
    assert_eq!(
        (info.status, info.ended_early, meetings(&info).len()),
        (Status::Finished, false, 3)
    );
}

async fn an_ended_tournament_is_reopened_for_another_round(store: Store) {
    let server = TestServer::start(store).await;
    let event = Tournament::start(&server, json!({"rounds": 1}), 4).await;
    event.let_the_seeds_win(&server).await;
    let info = event.order(&server, "POST /reopen", json!({})).await;
    assert!(info.status == Status::Playing && info.held_up.unwrap().contains("reopened"));
    let info = event.change_terms(&server, json!({"rounds": 2})).await;
    assert_eq!((info.rounds[1].status, info.held_up), (Status::Playing, None));
    let info = event.let_the_seeds_win(&server).await;
    assert_eq!((info.status, points(&info, EntrantId(1))), (Status::Finished, 4.0));
}

async fn calling_off_voids_the_whole_round_and_reopening_brings_it_back(store: Store) {
    let server = TestServer::start(store).await;
    let event = Tournament::start(&server, json!({}), 7).await;
    let after_one = event.let_the_seeds_win(&server).await;
    let before =
        event.order(&server, "POST /rounds/2/result", json!({"table": 1, "ranks": [1, 2]})).await;
    event.sit(&server, &before.rounds[1].tables[1]).await;
    let info = event.order(&server, "DELETE ", json!({})).await;
    assert!(info.called_off && info.status == Status::Finished && info.rounds[1].void);
    for pairing in &info.rounds[1].tables {
        let mut wire = Wire::watching(&server, None, table_of(pairing)).await;
        wire.until(|update| update.status == Status::Finished).await;
    }
    let (info, rested) = (event.info(&server).await, after_one.rounds[1].byes[0]);
    assert_eq!(info.standings.iter().map(|line| line.points).sum::<f64>(), 3.0 * 2.0 + 2.0);
    assert_eq!(points(&info, rested), points(&after_one, rested) - 2.0);
    assert_adds_up(&info, &games(&server, &event).await);
    assert_eq!(
        event.last_act(&server).await,
        "called the tournament off, which makes round 2 void"
    );

    let info = event.order(&server, "POST /reopen", json!({})).await;
    assert_eq!((info.called_off, &info.standings), (false, &before.standings));
    event.sit(&server, &info.rounds[1].tables[1]).await;
    assert_eq!(event.let_the_seeds_win(&server).await.rounds.len(), 3);
}

async fn only_an_administrator_reopens_what_an_administrator_called_off(store: Store) {
    let server = TestServer::start(store).await;
    let root = server.administrator("Root").await.client(&server);
    let event = Tournament::found(&server, json!({})).await;
    event.call::<Value>(&server, &root, "DELETE ", json!({})).await.unwrap();
    let route = "POST /reopen";
    assert_eq!(event.refusal(&server, &event.organiser, route, json!({})).await, "forbidden");
    let info: TournamentInfo = event.call(&server, &root, route, json!({})).await.unwrap();
    assert_eq!(info.status, Status::Open);
    event.order(&server, "DELETE ", json!({})).await;
    assert_eq!(event.refusal(&server, &root, route, json!({})).await, "not_organiser");
}

async fn games(server: &TestServer, event: &Tournament) -> String {
    server.call_for_text(&event.route("GET /games.csv"), None, "").await.1
}

/// The two best: each one's number, points and opponents' points.
fn top(info: &TournamentInfo) -> Vec<(u32, f64, f64)> {
    info.standings[..2].iter().map(|it| (it.entrant.0, it.points, it.opponents_points)).collect()
}

async fn a_bye_costs_no_tie_break_and_the_games_export_adds_up(store: Store) {
    let server = TestServer::start(store).await;
    let event = Tournament::start(&server, json!({"rounds": 3}), 5).await;
    for (round, winners) in (1..).zip([[1, 4], [2, 5], [1, 3]]) {
        for (table, winner) in
            event.round(&server, round).await.rounds[round - 1].tables.iter().zip(winners)
        {
            let ranks = Vec::from_iter(table.entrants.iter().map(|e| 2 - u8::from(e.0 == winner)));
            let ruling = json!({"table": table.number, "ranks": ranks});
            event.order(&server, &format!("POST /rounds/{round}/result"), ruling).await;
        }
    }
    // The opponents of 5, who had a bye, average 4. Those of 1 average 3.33.
    let info = event.end(&server).await;
    assert_eq!(top(&info), [(5, 4.0, 12.0), (1, 4.0, 10.0)]);
    assert_adds_up(&info, &games(&server, &event).await);
}

/// The record is that of the test above, in the form that the first release stored.
async fn a_tournament_that_the_first_release_ended_keeps_its_standings(store: Store) {
    let server = TestServer::start(store).await;
    let mut event = Tournament::found(&server, json!({})).await;
    let stored = "5dfa32b1-a196-4675-9192-2af9274d5e1e";
    let copy = "INSERT INTO tournaments (id, founder, private, created_at, status, version, summary, record)
                SELECT $1, founder, private, created_at, 'finished', 30, summary, $2 FROM tournaments";
    let copy = sqlx::query(copy).bind(stored).bind(include_bytes!("ended.record").to_vec());
    copy.execute(&mut server.connect_to_database().await).await.unwrap();
    event.id = stored.parse().unwrap();
    let info = event.info(&server).await;
    assert_eq!(top(&info), [(1, 4.0, 10.0), (5, 4.0, 8.0)]);
    assert_eq!(Vec::from_iter(info.standings.iter().map(|line| line.place)), [1, 2, 3, 3, 5]);
    assert_adds_up(&info, &games(&server, &event).await);
}
