//! Whole games over sockets, to a win by score.

use twister_protocol::{Replay, TimeControl};
use twister_rules::{Ending, Event, PromptKind, Seat};

use crate::harness::{Store, Table, TestServer, arena, play_out};

on_both_stores!(
    two_seats_play_a_duel_to_a_win_by_score,
    three_seats_play_to_a_win_by_score,
    four_seats_play_to_a_win_by_score,
    two_teams_on_two_elevations_play_to_one_score,
    one_elevation_never_waits_for_the_other,
);

/// Bots may stall or tie on a deal, and which deals those are changes as the bots do.
const SEEDS: std::ops::Range<u64> = 0..8;

/// Plays `greedy` in every seat, each through its own socket, until a deal is won by score.
async fn won_by_score(store: Store, scenario: &str) -> Replay {
    let server = TestServer::start(store).await;
    for seed in SEEDS {
        let clock = TimeControl::default();
        let terms = arena().with_scenario(scenario.into()).with_seed(Some(seed)).with_clock(clock);
        let mut table = Table::start(&server, terms).await;
        table.wires.clear();
        let result = play_out(&table.clients, table.id, seed).await;
        if result.reason == Ending::Target && !result.winners.is_empty() {
            return table.replay().await;
        }
    }
    panic!("no deal of {scenario} was won by score");
}

#[track_caller]
fn assert_one_winner(replay: &Replay, seats: u8, target: u8) {
    let result = replay.table.result.as_ref().unwrap();
    let [winner] = result.winners[..] else { panic!("{result:?}") };
    let best = result.scores[winner.index()];
    assert!(best >= target, "{result:?}");
    assert_eq!(result.scores.iter().filter(|&&score| score < best).count() + 1, usize::from(seats));
    for seat in Seat::all(seats) {
        assert!(replay.steps.iter().any(|step| step.seat == Some(seat) && !step.timed_out));
    }
}

async fn two_seats_play_a_duel_to_a_win_by_score(store: Store) {
    assert_one_winner(&won_by_score(store, "duel").await, 2, 5);
}

async fn three_seats_play_to_a_win_by_score(store: Store) {
    assert_one_winner(&won_by_score(store, "three-way").await, 3, 6);
}

async fn four_seats_play_to_a_win_by_score(store: Store) {
    assert_one_winner(&won_by_score(store, "four-way").await, 4, 6);
}

async fn two_teams_on_two_elevations_play_to_one_score(store: Store) {
    let replay = won_by_score(store, "two-floors").await;
    let result = replay.table.result.as_ref().unwrap();
    let teams = [[Seat(0), Seat(3)], [Seat(1), Seat(2)]];
    assert!(teams.iter().any(|team| result.winners == team), "{result:?}");

    let own_scores = &replay.steps.last().unwrap().view.seats;
    for [one, other] in teams.map(|team| team.map(Seat::index)) {
        let sum = own_scores[one].score + own_scores[other].score;
        assert_eq!([result.scores[one], result.scores[other]], [sum, sum]);
    }
    assert!(result.scores[result.winners[0].index()] >= 5);
}

async fn one_elevation_never_waits_for_the_other(store: Store) {
    let server = TestServer::start(store).await;
    let mut table = Table::start(&server, arena().with_scenario("two-floors".into())).await;
    let waiting = [Seat(2), Seat(3)].map(|seat| table.prompt(seat).clone());

    // The harness answers for the lowest seat that is asked, so only for seats 0 and 1.
    table.play_until(|table| table.view().elevations[0].turn.is_some_and(|t| t.number == 3)).await;
    assert_eq!([Seat(2), Seat(3)].map(|seat| table.prompt(seat).clone()), waiting);
    assert_eq!(waiting[0].kind, PromptKind::LineUp);
    let heard = &table.wire(Seat(3)).events;
    assert!(heard.iter().any(|event| matches!(event, Event::TurnBegan { number: 3, .. })));

    table.act(Seat(2), &waiting[0].options[0]).await;
}
