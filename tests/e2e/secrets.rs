//! Twin games differ only in what a viewer may not see, and must give that viewer the same bytes.

use serde_json::{Value, json};
use twister_protocol::{NewTable, Perspective, ReplayQuery};
use twister_rules::{Command, PromptKind, Seat, Secret};

use crate::harness::{Store, Table, TestServer, Wire, arena, refusal};

on_both_stores!(
    twin_placements_give_the_same_bytes_live_on_resume_in_history_and_in_a_replay,
    twin_combat_cards_give_the_same_bytes,
    each_game_has_its_own_deal_and_nothing_tells_of_it_before_the_end,
    a_chosen_seed_is_kept_back,
    a_replay_shows_the_secrets_of_whoever_is_asked_for,
);

/// Seat 0 keeps the secrets. Seat 1 and a spectator try to tell the games apart.
const OBSERVER: Seat = Seat(1);

/// Two tables of the same players, each with a spectator.
pub(crate) async fn twins(server: &TestServer, terms: NewTable) -> [(Table, Wire); 2] {
    let one = Table::start(server, terms.clone()).await;
    let other = Table::start_with(server, terms, one.clients.clone()).await;
    let one = (Wire::watching(server, None, one.id).await, one);
    let other = (Wire::watching(server, None, other.id).await, other);
    [one, other].map(|(spectator, table)| (table, spectator))
}

/// Every byte that the observers have had or can ask for, but for the table's id.
pub(crate) async fn observe(
    server: &TestServer,
    table: &mut Table,
    spectator: &mut Wire,
) -> Vec<String> {
    let (id, mut seen) = (table.id, Vec::new());
    let token = table.clients[OBSERVER.index()].token().map(str::to_owned);
    if let Some(prompt) = table.update(OBSERVER).prompt.clone() {
        let faulty = json!({"type": "attack", "by": 0, "target": 1});
        for command in prompt.options.iter().map(|option| json!(option)).chain([faulty]) {
            let preview =
                json!({"type": "preview", "table": id, "prompt": prompt.id, "command": command});
            table.wire(OBSERVER).ask(preview).await;
        }
    }
    for (live, token) in [(table.wire(OBSERVER), token.as_deref()), (spectator, None)] {
        live.catch_up(id).await;
        let mut returning = Wire::greeted(server, token).await;
        for since in [Value::Null, json!(0), json!(3)] {
            returning.send(json!({"type": "watch", "table": id, "since": since})).await;
        }
        returning.catch_up(id).await;
        seen.extend(live.transcript.iter().cloned().chain(returning.transcript));
    }
    seen.push(server.call_for_text(&format!("GET /api/v1/tables/{id}/setup"), None, "").await.1);
    seen.iter().map(|text| text.replace(&id.to_string(), "")).collect()
}

#[track_caller]
pub(crate) fn assert_same(seen: &[Vec<String>]) {
    assert_eq!(seen[0].len(), seen[1].len());
    seen[0].iter().zip(&seen[1]).for_each(|(one, other)| assert_eq!(one, other));
}

/// Places the first or the last piece on offer, always on the first dot or room.
fn placement(options: &[Command], last_piece: bool) -> Command {
    let place = |command: &Command| match *command {
        Command::LineUp { at, .. } => json!(at),
        Command::Hide { room, .. } => json!(room),
        _ => panic!("{command:?} is no placement"),
    };
    let mut there = options.iter().filter(|option| place(option) == place(&options[0]));
    if last_piece { there.next_back() } else { there.next() }.unwrap().clone()
}

async fn twin_placements_give_the_same_bytes_live_on_resume_in_history_and_in_a_replay(
    store: Store,
) {
    let server = TestServer::start(store).await;
    let games = twins(&server, arena().with_scenario("duel".into())).await;
    let (mut seen, mut secrets) = (Vec::new(), Vec::new());
    for ((mut table, mut spectator), differs) in games.into_iter().zip([false, true]) {
        // Eight characters go on the lines, and then ten of the twenty tokens on the rooms.
        for _ in 0..18 {
            let seat = table.asked().next().unwrap();
            let command = placement(&table.prompt(seat).options, differs && seat != OBSERVER);
            table.act(seat, &command).await;
        }
        secrets.push(table.view().secrets.clone());
        let mut bytes = observe(&server, &mut table, &mut spectator).await;

        table.request(OBSERVER, "resign").await;
        for query in ["seat=1", "view=spectator"] {
            let route = format!("GET /api/v1/tables/{}/replay?{query}", table.id);
            let (_, mut replay) = server.call(&route, None, "").await;
            for step in replay["steps"].as_array_mut().unwrap() {
                step["at"].take();
                bytes.push(step.to_string());
            }
        }
        seen.push(bytes);
    }
    assert_ne!(secrets[0], secrets[1]);
    assert_same(&seen);
}

async fn twin_combat_cards_give_the_same_bytes(store: Store) {
    let server = TestServer::start(store).await;
    let mut seen = Vec::new();
    for ((mut table, mut spectator), card) in twins(&server, arena()).await.into_iter().zip([0, 6])
    {
        table.play_to(PromptKind::CombatCard).await;
        table.act(Seat(0), &Command::CombatCard { card }).await;
        seen.push(observe(&server, &mut table, &mut spectator).await);
    }
    assert_same(&seen);
}

async fn each_game_has_its_own_deal_and_nothing_tells_of_it_before_the_end(store: Store) {
    let server = TestServer::start(store).await;
    let terms = arena().with_scenario("duel".into()).with_seed(None);
    let (mut seen, mut deals) = (Vec::new(), Vec::new());
    for (mut table, mut spectator) in twins(&server, terms).await {
        // The last character on a line would bring the first public draw.
        for _ in 0..7 {
            table.step().await;
        }
        seen.push(observe(&server, &mut table, &mut spectator).await);
        let early = table.clients[0].replay(table.id, &ReplayQuery::default()).await;
        assert_eq!(refusal(early), "not_finished");

        table.request(Seat(0), "resign").await;
        deals.push(table.replay().await.steps.swap_remove(0).view.secrets);
    }
    assert_same(&seen);
    assert_ne!(deals[0], deals[1]);
}

async fn a_chosen_seed_is_kept_back(store: Store) {
    const SEED: u64 = 7_654_321_987_654_321;
    let server = TestServer::start(store).await;
    let mut table = Table::start(&server, arena().with_seed(Some(SEED))).await;
    let mut spectator = Wire::watching(&server, None, table.id).await;
    table.play_to(PromptKind::Put).await;

    let mut seen = observe(&server, &mut table, &mut spectator).await;
    let (_, info) = server.call(&format!("GET /api/v1/tables/{}", table.id), None, "").await;
    assert_eq!(info["seeded"], true);
    seen.extend([info.to_string(), server.call_for_text("GET /api/v1/tables", None, "").await.1]);
    assert!(
        seen.iter().all(|text| !text.contains(&SEED.to_string()) && !text.contains("\"seed\""))
    );
}

async fn a_replay_shows_the_secrets_of_whoever_is_asked_for(store: Store) {
    let server = TestServer::start(store).await;
    let mut table = Table::start(&server, arena()).await;
    table.play_to(PromptKind::Hide).await;
    let (seq, live) = (table.seq(), [0, 1].map(|seat| table.update(Seat(seat)).view.clone()));
    table.play_to(PromptKind::CombatCard).await;
    table.request(Seat(0), "resign").await;

    let whole = table.replay().await;
    assert!(whole.steps.iter().map(|step| step.seq).eq(1..=table.seq()));
    assert!(whole.steps.iter().flat_map(|step| &step.events).eq(&table.wires[0].events));
    let secrets = &whole.steps[seq as usize - 1].view.secrets;
    assert_eq!(secrets.iter().filter(|secret| matches!(secret, Secret::Room { .. })).count(), 2);
    assert_eq!(secrets.iter().filter(|secret| matches!(secret, Secret::Token { .. })).count(), 8);

    let anyone = server.client();
    for (seat, live) in Seat::all(2).zip(live) {
        let query = ReplayQuery::default().with_seat(Some(seat)).with_since(Some(seq - 1));
        let steps = anyone.replay(table.id, &query).await.unwrap().steps;
        assert_eq!(Some(&steps[0].view), live.as_ref());
        assert!(steps.iter().all(|step| step.command.is_none() || step.seat == Some(seat)));
    }
    let query = ReplayQuery::default().with_view(Some(Perspective::Spectator));
    let steps = anyone.replay(table.id, &query).await.unwrap().steps;
    assert!(steps.iter().all(|step| step.view.secrets.is_empty() && step.command.is_none()));
}
