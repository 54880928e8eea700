//! An ordinary table: seats, commands, undo, clocks, offers and chat.

use twister_protocol::{AccountId, Channel, ErrorCode, Join, NewTable, Status, TimeControl};
use twister_rules::{Departure, Ending, PromptKind, Seat, Viewer};

use super::fixture::{Fixture, SECOND, load, refused, scenario};
use crate::util::json;

#[tokio::test]
async fn players_choose_move_and_leave_seats_and_a_full_table_starts() {
    let Fixture { mut table, players, .. } = Fixture::open(scenario("three-way")).await;
    let at = |seat| Join::default().with_seat(Some(Seat(seat)));
    assert!(refused(table.join(&players[1], &at(0)), ErrorCode::SeatTaken));
    assert!(refused(table.join(&players[1], &at(3)), ErrorCode::BadRequest));
    assert_eq!(table.join(&players[1], &at(2)), Ok(Seat(2)));
    assert_eq!(table.join(&players[1], &Join::default()), Ok(Seat(2)));
    assert_eq!(table.join(&players[1], &at(1)), Ok(Seat(1)));
    table.leave(players[0].id).unwrap();
    assert_eq!(table.join(&players[2], &Join::default()), Ok(Seat(0)));

    let bot = Join::default().with_bot(Some("random".into()));
    assert!(refused(table.join(&players[1], &bot), ErrorCode::NotHost));
    assert_eq!((table.meta.status, table.seq()), (Status::Open, 0));
    assert_eq!(table.join(&players[0], &bot), Ok(Seat(2)));
    assert_eq!((table.meta.status, table.seq()), (Status::Playing, 1));
    assert!(refused(table.join(&players[3], &Join::default()), ErrorCode::TableFull));
    assert!(refused(table.leave(players[1].id), ErrorCode::NotOpen));
    assert!(refused(table.close(players[0].id), ErrorCode::NotOpen));
}

#[tokio::test]
async fn a_closed_table_takes_nobody() {
    let mut f = Fixture::open(NewTable::default()).await;
    assert!(refused(f.table.close(f.players[1].id), ErrorCode::NotHost));
    f.table.close(f.players[0].id).unwrap();
    f.reload().await;
    assert!(refused(f.table.join(&f.players[1], &Join::default()), ErrorCode::NotOpen));
}

#[tokio::test]
async fn a_repeated_command_is_acknowledged_again_even_after_the_game() {
    let mut f = Fixture::start(NewTable::default()).await;
    let prompt = f.seen_by(Seat(0)).prompt.unwrap();
    assert_eq!(f.table.act(Seat(0), prompt.id, &prompt.options[0]), Ok(2));
    f.table.resign(Seat(1)).unwrap();
    f.reload().await;
    assert_eq!(f.table.act(Seat(0), prompt.id, &prompt.options[0]), Ok(2));
    assert!(refused(f.table.act(Seat(0), prompt.id, &prompt.options[1]), ErrorCode::StalePrompt));
    assert!(refused(f.table.act(Seat(1), prompt.id, &prompt.options[0]), ErrorCode::StalePrompt));
    assert!(f.table.take_unsaved().unwrap().is_empty());
}

#[tokio::test]
async fn an_undo_survives_a_restart_and_refunds_no_time() {
    let mut f = Fixture::start(NewTable::default()).await;
    let seat = f.play_until(PromptKind::Action);
    let before = f.seen_by(seat);
    f.table.set_time(30 * SECOND);
    f.take_a_walk();
    f.table.set_time(50 * SECOND);
    f.reload().await;
    assert!(f.seen_by(seat).can_undo && !f.seen_by(Seat(1 - seat.0)).can_undo);
    f.undo().unwrap();

    let after = f.seen_by(seat);
    assert_eq!((after.view, after.seq), (before.view, before.seq + 2));
    let (before, after) = (before.prompt.unwrap(), after.prompt.unwrap());
    assert_ne!(after.id, before.id);
    assert_eq!(after.expires_in_ms, Some(70_000));
}

#[tokio::test]
async fn undo_is_bounded_by_the_turn_and_within_it() {
    let mut f = Fixture::start(NewTable::default()).await;
    f.play_until(PromptKind::Action);
    for _ in 0..20 {
        f.take_a_walk();
        f.undo().unwrap();
    }
    f.take_a_walk();
    assert!(refused(f.undo(), ErrorCode::NoUndo));
    f.play_until(PromptKind::ActionCard);
    assert!(refused(f.undo(), ErrorCode::NoUndo));
}

#[tokio::test]
async fn a_table_may_switch_undo_off() {
    let mut f = Fixture::start(NewTable::default().with_undo(false)).await;
    let seat = f.play_until(PromptKind::Action);
    f.take_a_walk();
    assert!(!f.seen_by(seat).can_undo && refused(f.undo(), ErrorCode::NoUndo));
}

#[tokio::test]
async fn a_game_in_which_nobody_acts_is_abandoned() {
    for (id, stall_rounds) in [("duel", None), ("duel", Some(1)), ("four-way", None)] {
        let mut terms = scenario(id);
        terms.settings.stall_rounds = stall_rounds;
        let mut f = Fixture::start(terms).await;
        f.desert();
        assert_eq!(f.ending(), Some(Ending::Abandoned));
    }
}

#[tokio::test]
async fn a_seat_forfeits_when_its_third_silent_turn_runs_out() {
    let mut f = Fixture::start(NewTable::default()).await;
    let silent = f.play_until(PromptKind::ActionCard);
    while f.ending().is_none() {
        if f.asked().0 == silent {
            f.time_out()
        } else {
            f.play_default()
        }
        f.reload().await;
    }
    assert_eq!((f.ending(), f.turns_begun_by(silent)), (Some(Ending::LastSeat), 3));
    let view = f.seen_by(silent).view.unwrap();
    assert_eq!(view.seats[silent.index()].left, Some(Departure::Forfeited));
}

#[tokio::test]
async fn running_out_of_time_in_every_turn_is_normal_play() {
    let mut f = Fixture::start(NewTable::default()).await;
    while f.ending().is_none() {
        if f.asked().2 == PromptKind::Action { f.time_out() } else { f.play_default() }
    }
    assert_eq!(f.ending(), Some(Ending::NoProgress));
}

#[tokio::test]
async fn a_table_without_clocks_has_no_deadline() {
    let f = Fixture::start(NewTable::default().with_clock(TimeControl::OFF)).await;
    assert_eq!(f.table.deadline(), None);
    assert_eq!(f.seen_by(Seat(0)).prompt.unwrap().expires_in_ms, None);
}

#[tokio::test]
async fn a_draw_needs_every_seat_still_in_the_game() {
    let mut f = Fixture::start(scenario("three-way")).await;
    f.table.offer_draw(Seat(0)).unwrap();
    f.table.offer_draw(Seat(1)).unwrap();
    f.table.decline_draw(Seat(2)).unwrap();
    f.table.offer_draw(Seat(2)).unwrap();
    f.table.resign(Seat(0)).unwrap();
    assert!(refused(f.table.offer_draw(Seat(0)), ErrorCode::NotSeated));
    f.table.offer_draw(Seat(1)).unwrap();
    f.reload().await;
    assert_eq!(f.ending(), None);
    f.table.offer_draw(Seat(2)).unwrap();
    assert_eq!(f.ending(), Some(Ending::Agreement));
}

#[tokio::test]
async fn a_bot_declines_a_draw_and_accepts_one_rematch_with_a_fresh_seed() {
    let mut f = Fixture::start(NewTable::default().with_bots(vec!["greedy".into()])).await;
    assert!(refused(f.table.offer_draw(Seat(0)), ErrorCode::Declined));
    assert!(refused(f.table.offer_rematch(Seat(0)), ErrorCode::NotFinished));
    f.table.resign(Seat(0)).unwrap();
    f.table.offer_rematch(Seat(0)).unwrap();
    f.reload().await;
    let rematch = f.table.meta.rematch.unwrap();
    f.table.offer_rematch(Seat(0)).unwrap();
    assert_eq!(f.table.meta.rematch, Some(rematch));

    let next = load(&f.store, &f.node, rematch).await;
    assert_eq!(next.meta.players, f.table.meta.players);
    assert!(next.deal.seed != f.table.deal.seed && !next.meta.seeded);
    assert!(f.store.read().due_tables(f.node.id(), 0).await.unwrap().contains(&rematch));
}

#[tokio::test]
async fn players_spectators_and_teams_talk_apart() {
    let mut f = Fixture::start(NewTable::default()).await;
    let (ann, mut spectator) = (&f.players[0], f.players[0].clone());
    (spectator.id, spectator.name) = (AccountId::random(), "S".into());
    f.table.say(ann, " good luck ", None).unwrap();
    f.table.say(&spectator, "take the rope", None).unwrap();
    assert!(refused(
        f.table.say(&spectator, "psst", Some(Channel::Players)),
        ErrorCode::WrongChannel
    ));
    assert!(refused(
        f.table.say(ann, "any tips?", Some(Channel::Spectators)),
        ErrorCode::WrongChannel
    ));
    assert!(refused(f.table.say(ann, &"a".repeat(501), None), ErrorCode::BadRequest));
    f.table.say(ann, "go left", Some(Channel::Team)).unwrap();
    f.reload().await;

    let heard = |seat| {
        let mut texts: Vec<_> = f.table.lines_for(seat).into_iter().map(|line| line.text).collect();
        texts.sort();
        texts
    };
    assert_eq!(heard(Some(Seat(0))), ["go left", "good luck"]);
    assert_eq!(heard(Some(Seat(1))), ["good luck"]);
    assert_eq!(heard(None), ["take the rope"]);
}

#[tokio::test]
async fn a_table_that_never_fills_is_closed() {
    let mut f = Fixture::open(NewTable::default()).await;
    f.table.open_for = 60 * SECOND;
    f.time_out();
    assert_eq!((f.table.now, f.table.meta.status), (60 * SECOND, Status::Finished));
    assert_eq!((f.ending(), f.table.deadline()), (None, None));
}

#[tokio::test]
async fn the_shared_encoding_gives_the_bytes_that_each_view_and_scene_would_alone() {
    let mut f = Fixture::start(NewTable::default()).await;
    for _ in 0..30 {
        let game = &f.table.running().unwrap().game;
        assert_eq!(json::bytes(f.table.scene().unwrap()), json::bytes(&game.scene()));
        for seat in f.table.meta.seats() {
            assert_eq!(f.seen_by(seat).view, Some(game.view(Viewer::Seat(seat))));
        }
        f.play_default();
    }
}
