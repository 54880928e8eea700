//! Built-in bots.

use serde_json::json;
use twister_protocol::{Join, ReplayQuery, Status, TableQuery, TimeControl};
use twister_rules::{PromptKind, Seat};

use crate::harness::{Store, TestServer, Wire, arena, eventually, refusal};

on_both_stores!(
    only_the_host_fills_seats_with_bots_and_they_play_to_the_end,
    a_crowd_of_searching_bots_on_a_small_share_never_times_out,
    bots_play_on_after_a_crash_with_nobody_watching,
    a_built_in_bot_plays_alike_in_twin_games,
);

async fn only_the_host_fills_seats_with_bots_and_they_play_to_the_end(store: Store) {
    let server = TestServer::start(store).await;
    let (host, ada) = (server.guest("Host").await, server.guest("Ada").await);
    let terms = arena().with_play(false).with_bots(vec!["random".into()]);
    let table = host.create_table(&terms).await.unwrap().id;
    let greedy = Join::default().with_bot(Some("greedy".into()));
    assert_eq!(refusal(ada.join(table, &greedy).await), "not_host");
    assert_eq!(host.join(table, &greedy).await.unwrap(), Seat(1));

    let mut spectator = Wire::watching(&server, None, table).await;
    let update = spectator.until(|update| update.status == Status::Finished).await;
    assert_eq!(update.result.as_ref().unwrap().ranks.len(), 2);
    assert!(update.seats.iter().all(|seat| seat.player.as_ref().unwrap().bot));
}

async fn a_crowd_of_searching_bots_on_a_small_share_never_times_out(store: Store) {
    let server = TestServer::start_with(store, "[limits]\nbot_cpu_percent = 40").await;
    let host = server.guest("Host").await;
    let (bots, clock) = (vec!["search".into(); 2], TimeControl::turns_of(20));
    let mut terms = arena().with_play(false).with_bots(bots).with_clock(clock);
    terms.settings.stall_rounds = Some(1);
    let mut tables = Vec::new();
    for _ in 0..4 {
        tables.push(host.create_table(&terms).await.unwrap().id);
    }
    for table in tables {
        let mut spectator = Wire::watching(&server, None, table).await;
        spectator.until(|update| update.status == Status::Finished).await;
        let steps = host.replay(table, &ReplayQuery::default()).await.unwrap().steps;
        assert!(steps.iter().any(|step| step.command.is_some()));
        assert!(steps.iter().all(|step| !step.timed_out));
    }
}

async fn bots_play_on_after_a_crash_with_nobody_watching(store: Store) {
    let mut server = TestServer::start(store).await;
    let bots = vec!["greedy".into(); 2];
    let terms = arena().with_play(false).with_bots(bots).with_bot_pace_ms(30);
    let table = server.guest("Host").await.create_table(&terms).await.unwrap().id;
    Wire::watching(&server, None, table).await.until(|update| update.seq > 2).await;
    server.restart().await;

    // The list comes from the database, so asking for it wakes no table.
    let (client, finished) = (server.client(), Some(Status::Finished));
    let query = TableQuery::default().with_status(finished);
    let over = async || client.tables(&query).await.unwrap().tables.len() == 1;
    eventually("the bots' game to end", over).await;
}

async fn a_built_in_bot_plays_alike_in_twin_games(store: Store) {
    let server = TestServer::start(store).await;
    let ada = server.guest("Ada").await;
    let terms = arena().with_scenario("duel".into()).with_bots(vec!["greedy".into()]);
    let mut played = Vec::new();
    for differs in [false, true] {
        let table = ada.create_table(&terms).await.unwrap().id;
        let mut wire = Wire::watching(&server, ada.token(), table).await;
        // The deal and the bot's four characters come first, so that both games go in one order.
        let mut seq = 5;
        for _ in 0..12 {
            let update = wire.until(|update| update.seq >= seq && update.prompt.is_some()).await;
            let prompt = update.prompt.clone().unwrap();
            let mut command = json!(prompt.options[0]);
            if differs {
                command["piece"] = json!(prompt.options.last())["piece"].take();
            }
            let act =
                json!({"type": "act", "table": table, "prompt": prompt.id, "command": command});
            seq = wire.ask(act).await["seq"].as_u64().unwrap() as u32;
        }
        let update = wire.until(|update| update.seq >= seq && update.prompt.is_some()).await;
        assert_eq!(update.prompt.as_ref().unwrap().kind, PromptKind::Hide);
        wire.send(json!({"type": "resign", "table": table})).await;
        wire.until(|update| update.status == Status::Finished).await;

        let steps = ada.replay(table, &ReplayQuery::default()).await.unwrap().steps;
        let by = |seat| {
            Vec::from_iter(
                steps
                    .iter()
                    .filter(|step| step.seat == Some(seat))
                    .map(|step| step.command.clone()),
            )
        };
        played.push([by(Seat(0)), by(Seat(1))]);
    }
    assert_ne!(played[0][0], played[1][0]);
    assert_eq!(played[0][1], played[1][1]);
}
