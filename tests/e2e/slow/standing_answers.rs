//! The server answers for a waiting seat, and nobody else learns the answer before it is played.

use serde_json::{Value, json};
use twister_protocol::{NewTable, StandingKind, TimeControl};
use twister_rules::{Command, Event, PromptKind, Seat, Secret};

use super::{THREE_DAYS, call, over_days};
use crate::{
    harness::{DAY, HOUR, NO_BODY, Nodes, Store, Table, TestServer, Wire, arena, verdict},
    secrets::{assert_same, observe, twins},
};

on_both_stores!(
    twin_standing_answers_give_the_same_bytes_until_the_attackers_card_is_down,
    each_defence_card_is_played_once_across_a_crash_and_the_log_says_so,
    the_opponent_or_the_computer_places_the_objects_from_any_node,
    a_standing_card_is_played_when_time_runs_out_on_an_attacker_who_holds_back,
    a_weapon_master_is_met_by_a_standing_card_but_is_asked_for_his_own,
    only_a_player_of_a_slow_game_leaves_answers_and_only_possible_ones,
);

const WAITING: Seat = Seat(0);
const ACTIVE: Seat = Seat(1);
const PUT: &str = "PUT /tables/{id}/standing-answers";
const GET: &str = "GET /tables/{id}/standing-answers";

/// Blue is the waiting seat. Yellow stands beside it, and beside a room that hides two objects.
fn position(blue: &str, yellow: &str, clock: TimeControl) -> NewTable {
    let case = format!(
        "room A\nroom B 5,0 face-down\nblue {blue} 3,0\nblue thief 0,4\nyellow {yellow} 4,0\n\
         yellow rope in B\nyellow sword in B\ncase: Neighbours\n  blue: ends turn\n"
    );
    NewTable::default().with_case(Some(case)).with_clock(clock).with_seed(Some(1))
}

/// Gives Yellow a turn of 5 AP.
async fn hand_over(table: &mut Table) {
    table.act(WAITING, &Command::EndTurn {}).await;
    table.act(ACTIVE, &Command::ActionCard { card: 5 }).await;
}

async fn attack(table: &mut Table) {
    table.act(ACTIVE, &table.option(ACTIVE, |it| matches!(it, Command::Attack { .. }))).await;
}

async fn leave(server: &TestServer, table: &Table, answers: Value) {
    let (status, answer) = call(server, table, WAITING, PUT, answers).await;
    assert_eq!(status, 200, "{answer}");
}

fn standing_kinds(wire: &Wire) -> Vec<StandingKind> {
    assert!(wire.update().standing_steps.iter().all(|step| step.seat == WAITING));
    wire.update().standing_steps.iter().map(|step| step.kind).collect()
}

async fn twin_standing_answers_give_the_same_bytes_until_the_attackers_card_is_down(store: Store) {
    let server = TestServer::start(store).await;
    let high = json!({"defence_cards": [6, 1], "placer": "computer"});
    for other in [None, Some(json!({"defence_cards": [0], "placer": "opponent"}))] {
        let games = twins(&server, position("warrior", "troll", over_days())).await;
        let mut seen = Vec::new();
        for ((mut table, mut spectator), answers) in
            games.into_iter().zip([Some(&high), other.as_ref()])
        {
            hand_over(&mut table).await;
            for has_attacked in [false, true] {
                if has_attacked {
                    attack(&mut table).await;
                }
                // Changing one's mind must show no more than making it up.
                for answers in answers.into_iter().flat_map(|it| [json!({}), it.clone()]) {
                    leave(&server, &table, answers).await;
                }
            }
            let mut bytes = observe(&server, &mut table, &mut spectator).await;
            bytes.push(call(&server, &table, ACTIVE, GET, NO_BODY).await.1.to_string());
            bytes.push(
                call(&server, &table, ACTIVE, "GET /tables/{id}", NO_BODY).await.1["seq"]
                    .to_string(),
            );
            seen.push(bytes);

            table.act(ACTIVE, &Command::CombatCard { card: 2 }).await;
            match answers {
                Some(left) => assert_eq!(table.cards_fought_with()[1][0], left["defence_cards"][0]),
                None => assert_eq!(table.prompt(WAITING).kind, PromptKind::CombatCard),
            }
        }
        assert_same(&seen);
    }
}

async fn each_defence_card_is_played_once_across_a_crash_and_the_log_says_so(store: Store) {
    let mut server = TestServer::start(store).await;
    // Equal fighters with equal cards tie, and can fight again.
    let mut table = Table::start(&server, position("warrior", "warrior", THREE_DAYS)).await;
    leave(&server, &table, json!({"defence_cards": [3, 6, 1]})).await;
    table.act(WAITING, &table.option(WAITING, |it| matches!(it, Command::Attack { .. }))).await;
    for seat in [ACTIVE, WAITING] {
        table.act(seat, &Command::CombatCard { card: 6 }).await;
    }
    hand_over(&mut table).await;

    // The +6 has gone in Blue's own attack.
    for (card, left) in [(3, json!([6, 1])), (1, json!([]))] {
        attack(&mut table).await;
        let (own_step, act) =
            (table.seq() + 1, table.answer(ACTIVE, &Command::CombatCard { card }));
        assert_eq!(table.wire(ACTIVE).ask(act).await["seq"], own_step);
        table.catch_up().await;
        assert_eq!(table.cards_fought_with(), [[card], [card]]);
        assert_eq!(standing_kinds(&table.wires[1]), [StandingKind::DefenceCard]);
        assert_eq!(table.update(ACTIVE).timeouts, []);
        server.restart().await;
        table.reconnect(&server).await;
        assert_eq!(call(&server, &table, WAITING, GET, NO_BODY).await.1["defence_cards"], left);
    }
    let update = table.update(ACTIVE);
    assert_eq!(update.standing_steps.len(), 2);
    for step in &update.standing_steps {
        assert_eq!(update.events[step.first_event as usize], Event::Committed { seat: WAITING });
    }

    attack(&mut table).await;
    table.act(ACTIVE, &Command::CombatCard { card: 0 }).await;
    assert_eq!(table.prompt(WAITING).kind, PromptKind::CombatCard);
    leave(&server, &table, json!({"defence_cards": [0, 5]})).await;
    table.catch_up().await;
    assert_eq!(table.cards_fought_with(), [[0], [0]]);

    table.request(ACTIVE, "resign").await;
    let steps = table.replay().await.steps;
    let standing = steps.iter().filter(|step| step.standing.is_some() && !step.timed_out);
    let cards = [3, 1, 0].map(|card| Some(Command::CombatCard { card }));
    assert_eq!(Vec::from_iter(standing.map(|step| step.command.clone())), cards);
    let count = sqlx::query_scalar("SELECT count(*) FROM standing_answers");
    let kept: i64 = count.fetch_one(&mut server.connect_to_database().await).await.unwrap();
    assert_eq!(kept, 0);
}

async fn the_opponent_or_the_computer_places_the_objects_from_any_node(store: Store) {
    let nodes = Nodes::start(store).await;
    let (near, far) = nodes.both();
    for (placer, played, asked) in [
        ("me", vec![], (WAITING, PromptKind::Put)),
        ("opponent", vec![StandingKind::OpponentPlaces], (ACTIVE, PromptKind::Put)),
        ("computer", vec![StandingKind::ComputerPlaces; 2], (ACTIVE, PromptKind::Action)),
    ] {
        let mut table = Table::start(near, position("warrior", "troll", THREE_DAYS)).await;
        leave(far, &table, json!({"placer": placer})).await;
        assert_eq!(call(near, &table, WAITING, GET, NO_BODY).await.1["placer"], placer);
        hand_over(&mut table).await;
        table.act(ACTIVE, &table.option(ACTIVE, |it| matches!(it, Command::Reveal { .. }))).await;
        assert_eq!(standing_kinds(&table.wires[1]), played);
        assert_eq!(Vec::from_iter(table.asked().map(|it| (it, table.prompt(it).kind))), [asked]);
        assert!(!table.update(ACTIVE).can_undo);
    }
}

async fn a_standing_card_is_played_when_time_runs_out_on_an_attacker_who_holds_back(store: Store) {
    let server = TestServer::start(store).await;
    let mut table = Table::start(&server, position("warrior", "troll", THREE_DAYS)).await;
    leave(&server, &table, json!({"defence_cards": [5]})).await;
    hand_over(&mut table).await;
    attack(&mut table).await;
    server.pass(3 * DAY + HOUR).await;
    table.wire(ACTIVE).until(|update| !update.standing_steps.is_empty()).await;
    let secrets = &table.update(ACTIVE).view.as_ref().unwrap().secrets;
    assert!(!secrets.iter().any(|secret| matches!(secret, Secret::Cards { .. })));
    table.act(ACTIVE, &Command::CombatCard { card: 1 }).await;
    assert_eq!(table.cards_fought_with(), [[1], [5]]);
}

async fn a_weapon_master_is_met_by_a_standing_card_but_is_asked_for_his_own(store: Store) {
    let server = TestServer::start(store).await;
    for (blue, yellow, is_played) in
        [("warrior", "weapon-master", true), ("weapon-master", "troll", false)]
    {
        let mut table = Table::start(&server, position(blue, yellow, THREE_DAYS)).await;
        leave(&server, &table, json!({"defence_cards": [5]})).await;
        hand_over(&mut table).await;
        attack(&mut table).await;
        table.act(ACTIVE, &Command::CombatCard { card: 1 }).await;
        match is_played {
            true => assert_eq!(table.cards_fought_with(), [[1], [5]]),
            false => assert_eq!(table.prompt(WAITING).kind, PromptKind::CombatCard),
        }
    }
}

async fn only_a_player_of_a_slow_game_leaves_answers_and_only_possible_ones(store: Store) {
    let server = TestServer::start(store).await;
    let mut table = Table::start(&server, arena().with_clock(THREE_DAYS)).await;
    for (answers, cause) in [
        (json!({"defence_cards": [6, 6]}), "Your hand does not hold that many +6 cards."),
        (json!({"defence_cards": [7]}), "Your hand does not hold that many +7 cards."),
        (json!({"defence_cards": vec![0; 9]}), "You can leave at most 8 defence cards."),
        (json!({"placer": "dog"}), "placer must be me, opponent or computer."),
    ] {
        let (status, refusal) = call(&server, &table, WAITING, PUT, answers).await;
        assert_eq!((status, refusal["message"].as_str()), (400, Some(cause)));
    }
    let (stranger, route) = (server.guest("Cy").await, GET.replace("{id}", &table.id.to_string()));
    assert_eq!(verdict(server.api(&route, stranger.token(), NO_BODY).await), "403 not_seated");

    table.request(ACTIVE, "resign").await;
    assert_eq!(verdict(call(&server, &table, WAITING, PUT, json!({})).await), "409 not_playing");
    for clock in [TimeControl::OFF, TimeControl::turns_of(3599)] {
        let live = Table::start(&server, arena().with_clock(clock)).await;
        assert_eq!(verdict(call(&server, &live, WAITING, PUT, json!({})).await), "400 bad_request");
    }
}
