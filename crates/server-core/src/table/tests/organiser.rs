//! A tournament's table: arrivals, its time limit and an organiser's commands.

use twister_protocol::{ErrorCode, NewTable, Status, TimeControl};
use twister_rules::{Command, Ending, PromptKind, Seat};

use super::fixture::{Fixture, SECOND, refused, scenario};
use crate::table::OrganiserCommand;

async fn under_way(terms: NewTable) -> Fixture {
    let mut f = Fixture::paired(terms).await;
    f.table.meta.seats().for_each(|seat| f.table.arrive(seat).unwrap());
    f
}

fn ranks(f: &Fixture) -> &[u8] {
    &f.table.meta.result.as_ref().unwrap().ranks
}

#[tokio::test]
async fn whoever_has_not_shown_up_in_time_forfeits() {
    for (comes, ending, places) in
        [(Some(Seat(1)), Ending::LastSeat, &[2, 1][..]), (None, Ending::Abandoned, &[])]
    {
        let mut f = Fixture::paired(NewTable::default()).await;
        comes.into_iter().for_each(|seat| f.table.arrive(seat).unwrap());
        f.reload().await;
        assert_eq!(f.table.meta.status, Status::Open);
        assert!(refused(f.table.leave(f.players[0].id), ErrorCode::NotOpen));
        f.time_out();
        assert_eq!((f.table.now, f.ending(), ranks(&f)), (60 * SECOND, Some(ending), places));
    }
}

#[tokio::test]
async fn the_chosen_seat_plays_first() {
    for first in [Seat(0), Seat(1)] {
        let mut terms = NewTable::default();
        terms.settings.first = Some(first);
        assert_eq!(under_way(terms).await.play_until(PromptKind::ActionCard), first);
    }
}

#[tokio::test]
async fn at_the_time_limit_the_turn_is_finished_and_the_score_decides() {
    let mut f = under_way(NewTable::default().with_clock(TimeControl::OFF)).await;
    f.play_until(PromptKind::Action);
    let more = OrganiserCommand::AddTime { seat: None, seconds: 30, key: 1 };
    f.table.apply_command(&more).unwrap();
    f.reload().await;
    f.table.apply_command(&more).unwrap();
    f.time_out();
    assert_eq!((f.table.now, f.ending()), (630 * SECOND, None));

    f.reload().await;
    f.take_a_walk();
    f.play_default();
    assert_eq!((f.ending(), ranks(&f)), (Some(Ending::Time), &[1, 1][..]));
}

#[tokio::test]
async fn a_pause_stops_the_clock_and_no_loop_of_pauses_gains_time() {
    let mut f = under_way(NewTable::default()).await;
    let seat = f.play_until(PromptKind::Action);
    let left = |f: &Fixture| f.seen_by(seat).prompt.unwrap().expires_in_ms;
    for round in 0..3 {
        f.table.set_time((round * 1000 + 10) * SECOND);
        f.table.apply_command(&OrganiserCommand::Pause).unwrap();
        f.reload().await;
        f.table.set_time((round + 1) * 1000 * SECOND);
        assert_eq!(f.table.deadline(), None);
        let prompt = f.asked().1;
        assert!(refused(f.table.act(seat, prompt, &Command::EndTurn {}), ErrorCode::Paused));
        f.table.apply_command(&OrganiserCommand::Resume).unwrap();
    }
    assert_eq!(left(&f), Some(90_000));
    f.table
        .apply_command(&OrganiserCommand::AddTime { seat: Some(seat), seconds: 45, key: 1 })
        .unwrap();
    assert_eq!(left(&f), Some(135_000));
}

#[tokio::test]
async fn an_adjudication_ranks_the_seats_and_is_final() {
    let mut f = under_way(scenario("three-way")).await;
    assert!(refused(
        f.table.apply_command(&OrganiserCommand::Adjudicate { ranks: vec![1] }),
        ErrorCode::BadRequest
    ));
    f.table.apply_command(&OrganiserCommand::Adjudicate { ranks: vec![2, 1, 2] }).unwrap();
    f.table.apply_command(&OrganiserCommand::Forfeit { seat: Seat(1) }).unwrap();
    assert_eq!((f.ending(), ranks(&f)), (Some(Ending::Adjudicated), &[2, 1, 2][..]));
    assert!(refused(f.table.offer_rematch(Seat(0)), ErrorCode::Declined));
}

#[tokio::test]
async fn at_the_time_limit_no_linked_board_begins_another_turn() {
    let mut f = under_way(scenario("those-who-die").with_clock(TimeControl::OFF)).await;
    let seat = f.play_until(PromptKind::Action);
    f.time_out();
    while f.ending().is_none() {
        f.play_default();
    }
    assert_eq!((f.ending(), f.turns_begun_by(seat)), (Some(Ending::Time), 1));
    assert_eq!(ranks(&f), [1; 4]);
}

#[tokio::test]
async fn time_stands_still_while_a_table_is_queued_or_paused_in_any_order() {
    let mut f = under_way(NewTable::default()).await;
    let deadline = f.table.deadline();
    f.table.set_time(SECOND);
    f.table.set_queued(true);
    f.reload().await;
    f.table.set_time(500 * SECOND);
    f.table.pause();
    f.table.set_time(600 * SECOND);
    f.table.resume();
    assert_eq!(f.table.deadline(), None);
    f.table.set_time(700 * SECOND);
    f.table.set_queued(false);
    f.table.set_time(701 * SECOND);
    assert_eq!((f.table.now, f.table.deadline()), (2 * SECOND, deadline));
}
