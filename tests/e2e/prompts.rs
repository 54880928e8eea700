//! Answering prompts: at once, twice, wrongly, and only in a preview.

use serde_json::json;
use twister_rules::{Command, Event, PromptKind, Seat};

use crate::harness::{Store, Table, TestServer, Wire, arena};

on_both_stores!(
    two_secret_choices_at_once_both_count_and_one_sent_twice_counts_once,
    of_two_devices_that_answer_one_prompt_differently_one_counts,
    a_refused_command_names_its_rule_and_changes_nothing,
    a_preview_tells_what_a_move_would_do_and_changes_nothing,
);

async fn two_secret_choices_at_once_both_count_and_one_sent_twice_counts_once(store: Store) {
    let server = TestServer::start(store).await;
    let mut table = Table::start(&server, arena()).await;
    table.play_to(PromptKind::CombatCard).await;
    let before = table.seq();
    let acts = [0, 1].map(|seat| table.answer(Seat(seat), &Command::CombatCard { card: 2 }));
    for _ in 0..2 {
        for (wire, act) in table.wires.iter_mut().zip(&acts) {
            wire.send(act.clone()).await;
        }
    }

    let mut steps = Vec::new();
    for wire in &mut table.wires {
        let ack = wire.next_of("ack").await;
        assert_eq!(wire.next_of("ack").await, ack);
        steps.push(ack["seq"].as_u64().unwrap() as u32);
    }
    steps.sort_unstable();
    assert_eq!(steps, [before + 1, before + 2]);
    table.catch_up().await;
    assert_eq!(table.seq(), before + 2);
    for seat in &table.view().seats {
        assert_eq!(seat.combat_cards.iter().filter(|&&card| card == 2).count(), 1);
    }
}

async fn of_two_devices_that_answer_one_prompt_differently_one_counts(store: Store) {
    let server = TestServer::start(store).await;
    let mut table = Table::start(&server, arena()).await;
    let mut phone = Wire::watching(&server, table.clients[0].token(), table.id).await;
    let [one, other] = [0, 1].map(|at| table.answer(Seat(0), &table.prompt(Seat(0)).options[at]));

    let answers = tokio::join!(table.wires[0].ask(one), phone.ask(other));
    let answers = [answers.0, answers.1];
    assert_eq!(answers.iter().filter(|answer| answer["type"] == "ack").count(), 1);
    assert_eq!(answers.iter().filter(|answer| answer["code"] == "stale_prompt").count(), 1);
    table.catch_up().await;
    assert_eq!(phone.until(|update| update.seq == 2).await, table.update(Seat(0)));
}

async fn a_refused_command_names_its_rule_and_changes_nothing(store: Store) {
    let server = TestServer::start(store).await;
    let mut table = Table::start(&server, arena()).await;
    let seat = table.play_to(PromptKind::ActionCard).await;
    let before = table.update(seat).clone();

    // The first Action card of a game is the 2.
    let too_high = table.answer(seat, &Command::ActionCard { card: 5 });
    let error = table.wire(seat).ask(too_high).await;
    assert_eq!((&error["code"], &error["retryable"]), (&json!("card_above_cap"), &json!(false)));
    assert!(error["message"].as_str().unwrap().contains("Action card"), "{error}");
    let out_of_turn = table.answer(seat, &Command::ActionCard { card: 2 });
    assert_eq!(table.wire(Seat(1 - seat.0)).ask(out_of_turn).await["code"], "stale_prompt");

    let now = table.wires[seat.index()].look(table.id).await;
    assert_eq!((now.seq, &now.view, &now.prompt), (before.seq, &before.view, &before.prompt));
    table.act(seat, &Command::ActionCard { card: 2 }).await;
}

async fn a_preview_tells_what_a_move_would_do_and_changes_nothing(store: Store) {
    let server = TestServer::start(store).await;
    let mut table = Table::start(&server, arena()).await;
    let seat = table.play_to(PromptKind::Action).await;
    let (walk, before) = (table.first_move(seat), table.seq());

    let mut question = table.answer(seat, &walk);
    (question["type"], question["tag"]) = (json!("preview"), json!(7));
    let whole = table.wire(seat).ask(question.clone()).await;
    assert_eq!((&whole["tag"], &whole["preview"]["cost"]), (&json!(7), &json!(1)));
    question["command"]["path"] = json!([]);
    let partial = table.wire(seat).ask(question).await;
    assert!(partial["preview"]["unfinished"].is_string());
    assert_eq!(partial["preview"]["next"][0]["command"]["path"].as_array().unwrap().len(), 1);

    table.act(seat, &walk).await;
    assert_eq!(table.seq(), before + 1);
    let foretold: Vec<Event> = serde_json::from_value(whole["preview"]["events"].clone()).unwrap();
    assert_eq!(table.update(seat).events, foretold);
}
