//! `those-who-die`: two boards that play at once, each with its own turn and clock.

mod positions;

use serde_json::{Value, json};
use twister_protocol::{TimeControl, Update};
use twister_rules::{Command, Ending, Event, PromptKind, Seat, TurnView, Viewer};

use self::positions::{COMBAT, LAST_POINT, MOVE, REVEAL, Ready, SCENARIO};
use crate::harness::{Store, Table, TestServer, Wire, arena, brawl, eventually};

on_both_stores!(
    both_elevations_act_in_the_same_instant,
    a_rotation_waits_for_a_combat_with_its_senders_clock_stopped,
    a_rotation_waits_for_a_reveal,
    a_move_prepared_before_a_rotation_is_refused_at_no_cost,
    a_move_that_races_a_rotation_is_played_whole_or_not_at_all,
    one_timer_expires_while_the_other_runs_on,
    a_slow_combat_does_not_hold_up_the_other_elevation,
    of_two_boards_that_race_to_the_last_point_one_wins,
    a_crash_keeps_the_prompts_of_both_boards_and_a_waiting_rotation,
    each_team_chats_in_private_and_stops_no_clock,
);

fn slow() -> TimeControl {
    TimeControl::turns_of(600).with_answer_seconds(Some(600))
}

fn turn(table: &Table, elevation: usize) -> TurnView {
    table.view().elevations[elevation].turn.unwrap()
}

fn asked_on(table: &Table, elevation: u8) -> Seat {
    table.asked().find(|seat| seat.0 / 2 == elevation).unwrap()
}

fn forget_events(table: &mut Table) {
    table.wires[0].events.clear();
}

fn rotations(table: &Table) -> usize {
    table.wires[0].events.iter().filter(|event| matches!(event, Event::Rotated { .. })).count()
}

/// Sends both commands before reading either answer.
async fn race(table: &mut Table, ready: &[Ready; 2]) -> [Value; 2] {
    for (seat, command) in ready {
        let act = table.answer(*seat, command);
        table.wire(*seat).send(act).await;
    }
    let answers = [table.wire(ready[0].0).answer().await, table.wire(ready[1].0).answer().await];
    table.catch_up().await;
    answers
}

/// Answers for the upper elevation until its action is over, with no room turned before then.
async fn finish_action_above(table: &mut Table) {
    while table.prompt(asked_on(table, 1)).kind != PromptKind::Action {
        assert_eq!(rotations(table), 0);
        let seat = asked_on(table, 1);
        table.act(seat, &table.option(seat, |_| true)).await;
    }
    assert_eq!(rotations(table), 1);
    assert!(matches!(table.wires[0].events.last(), Some(Event::Rotated { .. })));
}

async fn both_elevations_act_in_the_same_instant(store: Store) {
    let server = TestServer::start(store).await;
    let mut table = Table::start(&server, arena().with_scenario(SCENARIO.into())).await;
    // Setup takes 20 commands on each elevation, and no gear is worked after it.
    for _ in 0..35 {
        let ready = [0, 1].map(|elevation| asked_on(&table, elevation));
        let ready = ready.map(|seat| (seat, brawl(table.update(seat))));
        let before = table.seq();
        let mut steps = race(&mut table, &ready).await.map(|ack| ack["seq"].as_u64());
        steps.sort_unstable();
        assert_eq!(steps, [1, 2].map(|step| Some(u64::from(before + step))));
        let boards = &table.view().elevations;
        assert!(Seat::all(4).all(|s| table.update(s).view.as_ref().unwrap().elevations == *boards));
    }
    assert!(turn(&table, 0).number >= 1 && turn(&table, 1).number >= 1);
}

async fn a_rotation_waits_for_a_combat_with_its_senders_clock_stopped(store: Store) {
    let (position, [(sender, rotation), (attacker, attack)]) = &*COMBAT;
    let server = TestServer::start(store).await;
    let mut table = position.stage(&server, slow()).await;
    let ap = turn(&table, 0).ap;
    forget_events(&mut table);
    table.act(*attacker, attack).await;
    table.act(*sender, rotation).await;

    assert_eq!(table.update(*sender).prompt, None);
    let asked = asked_on(&table, 1);
    let (stopped, running) = (table.clock(*sender).await, table.clock(asked).await);
    assert!(!stopped.running && running.running);
    let ticks = async || table.clock(asked).await.remaining_ms + 300 < running.remaining_ms;
    eventually("the combat's clock to run", ticks).await;
    assert_eq!(table.clock(*sender).await, stopped);

    finish_action_above(&mut table).await;
    assert!(table.wires[0].events.iter().any(|event| matches!(event, Event::Fought { .. })));
    assert_eq!((turn(&table, 0).ap, table.prompt(*sender).kind), (ap - 1, PromptKind::Action));
    let resumed = table.clock(*sender).await;
    assert!(resumed.running && resumed.remaining_ms <= stopped.remaining_ms);
}

async fn a_rotation_waits_for_a_reveal(store: Store) {
    let (position, [(sender, rotation), (revealer, reveal)]) = &*REVEAL;
    let server = TestServer::start(store).await;
    let mut table = position.stage(&server, slow()).await;
    let ap = [0, 1].map(|elevation| turn(&table, elevation).ap);
    forget_events(&mut table);
    table.act(*revealer, reveal).await;
    table.act(*sender, rotation).await;

    assert_eq!(table.prompt(asked_on(&table, 1)).kind, PromptKind::Put);
    assert!(!table.clock(*sender).await.running);
    finish_action_above(&mut table).await;
    assert_eq!([0, 1].map(|elevation| turn(&table, elevation).ap + 1), ap);
}

async fn a_move_prepared_before_a_rotation_is_refused_at_no_cost(store: Store) {
    let (position, [(sender, rotation), (mover, walk)]) = &*MOVE;
    let server = TestServer::start(store).await;
    let mut table = position.stage(&server, slow()).await;
    let (prepared, before) = (table.answer(*mover, walk), turn(&table, 1));
    forget_events(&mut table);
    table.act(*sender, rotation).await;
    assert_eq!(rotations(&table), 1);

    let seq = table.seq();
    assert_eq!(table.wire(*mover).ask(prepared).await["code"], "stale_prompt");
    table.catch_up().await;
    assert_eq!((table.seq(), turn(&table, 1)), (seq, before));
    table.act(*mover, &table.first_move(*mover)).await;
    assert_eq!(turn(&table, 1).ap, before.ap - 1);
}

async fn a_move_that_races_a_rotation_is_played_whole_or_not_at_all(store: Store) {
    let (position, [rotation, walk]) = &*MOVE;
    let server = TestServer::start(store).await;
    let mut table = position.stage(&server, TimeControl::OFF).await;
    let [moved, turned] = race(&mut table, &[walk.clone(), rotation.clone()]).await;

    assert_eq!(turned["type"], "ack");
    let mut game = position.game.clone();
    if moved["type"] == "ack" {
        game.apply(walk.0, &walk.1).unwrap();
    } else {
        assert_eq!(moved["code"], "stale_prompt");
    }
    game.apply(rotation.0, &rotation.1).unwrap();
    assert_eq!(*table.view(), game.view(Viewer::Seat(Seat(0))));
}

async fn one_timer_expires_while_the_other_runs_on(store: Store) {
    let server = TestServer::start(store).await;
    let terms = arena().with_scenario(SCENARIO.into()).with_clock(TimeControl::turns_of(4));
    let mut table = Table::start(&server, terms).await;
    // The harness answers for the lowest seat that is asked, so only for the lower board.
    table.play_until(|table| table.view().elevations[0].turn.is_some()).await;
    while table.view().elevations[1].turn.is_none() {
        let seat = asked_on(&table, 1);
        let act = table.brawling(seat);
        table.wire(seat).ask(act).await;
        table.catch_up().await;
    }
    // A turn begins below once the one above is half over, and again if the machine was too slow.
    let left_on = async |table: &mut Table, elevation| {
        table.catch_up().await;
        table.clock(asked_on(table, elevation)).await.remaining_ms
    };
    loop {
        eventually("half a turn", async || left_on(&mut table, 1).await <= 2_000).await;
        table.catch_up().await;
        let (next, above) = (turn(&table, 0).number + 1, turn(&table, 1).number);
        table.play_until(|table| turn(table, 0).number >= next).await;
        let is_later = left_on(&mut table, 0).await > left_on(&mut table, 1).await + 1_000;
        if is_later && turn(&table, 1).number == above {
            break;
        }
    }
    let (seat, above) = (asked_on(&table, 0), turn(&table, 1).number);
    let prompt = table.prompt(seat).id;

    let number = |update: &Update| update.view.as_ref().unwrap().elevations[1].turn.unwrap().number;
    let update = table.wire(seat).until(|update| number(update) > above).await;
    assert_eq!(update.prompt.as_ref().unwrap().id, prompt);
    assert!(update.seats[seat.index()].clock.unwrap().running);
    assert!(update.events.iter().any(|e| matches!(e, Event::TurnEnded { seat } if seat.0 >= 2)));
}

async fn a_slow_combat_does_not_hold_up_the_other_elevation(store: Store) {
    let (position, [_, (attacker, attack)]) = &*COMBAT;
    let server = TestServer::start(store).await;
    let mut table = position.stage(&server, slow()).await;
    table.act(*attacker, attack).await;
    let waiting = asked_on(&table, 1);
    let (prompt, board) = (table.prompt(waiting).id, table.view().elevations[1].clone());

    let later = turn(&table, 0).number + 4;
    while turn(&table, 0).number < later {
        let seat = asked_on(&table, 0);
        assert!(table.clock(seat).await.running);
        let passive = |c: &Command| matches!(c, Command::ActionCard { .. } | Command::EndTurn {});
        table.act(seat, &table.option(seat, passive)).await;
    }
    assert_eq!((table.prompt(waiting).id, &table.view().elevations[1]), (prompt, &board));
}

async fn of_two_boards_that_race_to_the_last_point_one_wins(store: Store) {
    let (position, ready) = &*LAST_POINT;
    let server = TestServer::start(store).await;
    let mut table = position.stage(&server, TimeControl::OFF).await;
    let answers = race(&mut table, ready).await;

    let first = usize::from(answers[1]["type"] == "ack");
    assert_eq!([&answers[first]["type"], &answers[1 - first]["type"]], ["ack", "error"]);
    let (winner, loser) = (ready[first].0, ready[1 - first].0);
    for seat in Seat::all(4) {
        let result = table.update(seat).result.as_ref().unwrap();
        assert_eq!(result.reason, Ending::Target);
        assert_eq!(result.winners, [[Seat(0), Seat(3)], [Seat(1), Seat(2)]][first]);
        assert!(result.scores[winner.index()] >= 5 && result.scores[loser.index()] < 5);
    }
}

async fn a_crash_keeps_the_prompts_of_both_boards_and_a_waiting_rotation(store: Store) {
    let (position, [(sender, rotation), (attacker, attack)]) = &*COMBAT;
    let mut server = TestServer::start(store).await;
    let mut table = position.stage(&server, TimeControl::OFF).await;
    let ap = turn(&table, 0).ap;
    for (seat, command) in [(attacker, attack), (sender, rotation)] {
        table.act(*seat, command).await;
        assert_eq!(table.update(*sender).prompt.is_some(), seat == attacker);
        table.assert_outlasts_a_crash(&mut server).await;
    }
    forget_events(&mut table);
    finish_action_above(&mut table).await;
    assert_eq!(turn(&table, 0).ap, ap - 1);
}

async fn each_team_chats_in_private_and_stops_no_clock(store: Store) {
    let server = TestServer::start(store).await;
    let mut table = MOVE.0.stage(&server, slow()).await;
    let mut fan = Wire::watching(&server, None, table.id).await;
    for seat in Seat::all(4) {
        let say =
            json!({"type": "chat", "table": table.id, "text": seat.to_string(), "channel": "team"});
        table.wire(seat).send(say).await;
        let id = table.id;
        table.wire(seat).catch_up(id).await;
    }
    table.catch_up().await;
    fan.catch_up(table.id).await;

    let heard = |wire: &Wire| wire.chat.iter().map(|line| line.text.clone()).collect::<String>();
    assert_eq!(table.wires.iter().map(heard).collect::<Vec<_>>(), ["03", "12", "12", "03"]);
    assert_eq!(heard(&fan), "");
    for elevation in [0, 1] {
        let seat = asked_on(&table, elevation);
        assert!(table.clock(seat).await.running);
    }
}
