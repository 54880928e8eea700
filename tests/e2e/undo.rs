//! Taking actions back.

use serde_json::json;
use twister_rules::{Command, Event, PromptKind, Seat, Square};

use crate::harness::{Store, Table, TestServer, arena, nearest_move};

on_both_stores!(
    an_undo_restores_the_board_as_a_new_step_even_after_a_restart,
    no_undo_crosses_a_reveal_a_rotation_a_combat_a_score_or_a_turn,
    no_seat_takes_back_the_move_of_another,
    a_table_may_switch_undo_off,
);

async fn an_undo_restores_the_board_as_a_new_step_even_after_a_restart(store: Store) {
    let mut server = TestServer::start(store).await;
    let mut table = Table::start(&server, arena()).await;
    let seat = table.play_to(PromptKind::Action).await;
    let before = table.update(seat).clone();
    let walk = table.first_move(seat);
    let first_try = table.answer(seat, &walk);
    table.act(seat, &walk).await;
    server.restart().await;
    table.reconnect(&server).await;

    assert!(table.update(seat).can_undo);
    let undo = json!({"type": "undo", "table": table.id, "prompt": table.prompt(seat).id});
    table.request(seat, "undo").await;
    let after = table.update(seat);
    assert_eq!((after.seq, &after.view), (before.seq + 2, &before.view));
    assert_eq!(after.events, [Event::Undone { seat }]);
    assert_ne!(table.prompt(seat).id, before.prompt.unwrap().id);

    // Neither message does anything when the network delivers it again.
    assert_eq!(table.wire(seat).ask(undo).await["code"], "stale_prompt");
    assert_eq!(table.wire(seat).ask(first_try).await["seq"], before.seq + 1);
    table.catch_up().await;
    assert_eq!((table.seq(), &table.update(seat).view), (before.seq + 2, &before.view));
}

async fn no_undo_crosses_a_reveal_a_rotation_a_combat_a_score_or_a_turn(store: Store) {
    let server = TestServer::start(store).await;
    let mut table = Table::start(&server, arena()).await;
    let mut crossed = Vec::new();
    while crossed.len() < 5 {
        let seat = table.asked().next().unwrap_or_else(|| panic!("only {crossed:?} came up"));
        let command = if !crossed.contains(&"rotation") {
            toward_a_rotation(&table, seat)
        } else if crossed.contains(&"combat") {
            toward_the_exit(&table, seat)
        } else {
            None
        };
        match command {
            Some(command) => table.act(seat, &command).await,
            None => table.step().await,
        }
        let barrier = table.update(seat).events.iter().find_map(|event| match event {
            Event::Revealed { .. } => Some("reveal"),
            Event::Rotated { .. } => Some("rotation"),
            Event::Fought { .. } => Some("combat"),
            Event::Scored { .. } => Some("score"),
            Event::TurnEnded { .. } => Some("turn"),
            _ => None,
        });
        let Some(barrier) = barrier else { continue };
        assert!(table.wires.iter().all(|wire| !wire.update().can_undo), "{barrier}");
        for seat in table.asked().collect::<Vec<_>>() {
            assert_eq!(table.refusal(seat, "undo").await, "no_undo", "{barrier}");
        }
        if !crossed.contains(&barrier) {
            crossed.push(barrier);
        }
    }
}

/// A rotation, or else a move onto a gear. The brawler cares for neither.
fn toward_a_rotation(table: &Table, seat: Seat) -> Option<Command> {
    const GEARS: [Square; 2] = [Square { x: 2, y: 3 }, Square { x: 7, y: 3 }];
    let options = || table.prompt(seat).options.iter();
    let onto_a_gear = |option: &&Command| match option {
        Command::Move(walk) => walk.path.last().is_some_and(|end| GEARS.contains(end)),
        _ => false,
    };
    let rotation = options().find(|option| matches!(option, Command::Rotate { .. }));
    rotation.or_else(|| options().find(onto_a_gear)).cloned()
}

/// The move that ends nearest to the far line.
fn toward_the_exit(table: &Table, seat: Seat) -> Option<Command> {
    let exit: i8 = [6, 0][seat.index()];
    nearest_move(&table.prompt(seat).options, |end| end.y.abs_diff(exit))
}

async fn no_seat_takes_back_the_move_of_another(store: Store) {
    let server = TestServer::start(store).await;
    let mut table = Table::start(&server, arena()).await;
    let seat = table.take_a_walk().await;
    let other = Seat(1 - seat.0);
    assert!(!table.update(other).can_undo);
    let undo = json!({"type": "undo", "table": table.id, "prompt": table.prompt(seat).id});
    assert_eq!(table.wire(other).ask(undo).await["code"], "stale_prompt");

    table.act(seat, &Command::EndTurn {}).await;
    assert_eq!(table.refusal(other, "undo").await, "no_undo");
}

async fn a_table_may_switch_undo_off(store: Store) {
    let server = TestServer::start(store).await;
    let mut table = Table::start(&server, arena().with_undo(false)).await;
    let seat = table.take_a_walk().await;
    assert!(!table.update(seat).can_undo);
    assert_eq!(table.refusal(seat, "undo").await, "no_undo");
}
