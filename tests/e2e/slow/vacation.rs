//! A vacation stops one player's slow clocks, for as long as their bank of days allows.

use serde_json::{Value, json};
use twister_protocol::{Status, TimeControl};
use twister_rules::{Command, PromptKind, Seat};

use super::{THREE_DAYS, call, clock};
use crate::harness::{
    DAY, HOUR, Holder, NO_BODY, Nodes, Store, Table, TestServer, Tournament, Wire, arena, table_of,
    verdict,
};

on_both_stores!(
    a_vacation_stops_only_its_players_slow_clocks_across_a_crash_and_ends_by_itself,
    a_vacation_reaches_games_on_any_node_and_those_that_start_during_it,
    a_vacation_that_a_crash_kept_from_its_tables_reaches_them_later,
    the_bank_is_spent_by_whole_days_and_fills_again,
    a_tournament_waits_for_a_player_on_vacation_unless_it_forbids_that,
);

const BEGIN: &str = "POST /me/vacation";
const END: &str = "DELETE /me/vacation";

async fn a_vacation_stops_only_its_players_slow_clocks_across_a_crash_and_ends_by_itself(
    store: Store,
) {
    let mut server = TestServer::start(store).await;
    let mut table = Table::start(&server, arena().with_clock(THREE_DAYS)).await;
    let away = table.play_to(PromptKind::Action).await;
    let other = Seat(1 - away.0);
    server.pass(DAY).await;
    let live = arena().with_clock(TimeControl::turns_of(3599));
    let mut live = Table::start_with(&server, live, table.clients.clone()).await;

    let (_, vacation) = call(&server, &table, away, BEGIN, json!({"days": 10})).await;
    let update = table.wire(other).until(|it| it.seats[away.index()].vacation_ends_at.is_some());
    assert_eq!(json!(update.await.seats[away.index()].vacation_ends_at), vacation["ends_at"]);
    assert!(live.clock(away).await.running);

    server.pass(4 * DAY).await;
    server.restart().await;
    server.pass(4 * DAY).await;
    table.reconnect(&server).await;
    assert_eq!(clock(&mut table, away).await, (48, false));

    server.pass(3 * DAY).await;
    table.wire(other).until(|it| it.seats[away.index()].clock.unwrap().running).await;
    assert_eq!(clock(&mut table, away).await, (24, true));
    assert_eq!(table.update(Seat(0)).seats[away.index()].vacation_ends_at, None);

    call(&server, &table, away, BEGIN, json!({"days": 10})).await;
    table.catch_up().await;
    table.act(away, &Command::EndTurn {}).await;
    server.pass(DAY).await;
    assert_eq!(clock(&mut table, other).await, (48, true));
}

async fn a_vacation_reaches_games_on_any_node_and_those_that_start_during_it(store: Store) {
    let nodes = Nodes::start(store).await;
    let (near, far) = nodes.both();
    let terms = arena().with_clock(THREE_DAYS);
    let before = Table::start(near, terms.clone()).await;
    assert_eq!(call(far, &before, Seat(1), BEGIN, json!({"days": 9})).await.0, 200);
    let during = Table::start_with(far, terms, before.clients.clone()).await;
    let mut tables = [before, during];
    for table in &mut tables {
        assert_eq!(clock(table, Seat(1)).await, (144, false));
    }
    nodes.pass(2 * DAY).await;
    call(near, &tables[0], Seat(1), END, NO_BODY).await;
    nodes.pass(HOUR).await;
    for table in &mut tables {
        assert_eq!(clock(table, Seat(0)).await, (95, true));
        assert_eq!(clock(table, Seat(1)).await, (143, true));
    }
}

async fn a_vacation_that_a_crash_kept_from_its_tables_reaches_them_later(store: Store) {
    let server = TestServer::start(store).await;
    let mut table = Table::start(&server, arena().with_clock(THREE_DAYS)).await;
    let account = table.update(Seat(0)).seats[0].player.as_ref().unwrap().account.unwrap();
    // What a node leaves behind if it dies just after its commit.
    let row = sqlx::query("INSERT INTO vacations VALUES ($1, 99999999999999, 0, 1, 0)");
    row.bind(account.to_string()).execute(&mut server.connect_to_database().await).await.unwrap();
    table.wires[1].until(|update| !update.seats[0].clock.unwrap().running).await;
}

async fn the_bank_is_spent_by_whole_days_and_fills_again(store: Store) {
    let server = TestServer::start(store).await;
    let ada = Holder::guest(&server, "Ada").await;
    let bank = async |route, body| {
        let vacation = ada.ok(&server, route, body).await;
        (vacation["days_left"].as_u64().unwrap(), !vacation["ends_at"].is_null())
    };
    let refusal = async |days| ada.call(&server, BEGIN, json!({"days": days})).await;
    assert_eq!(bank("GET /me/vacation", NO_BODY).await, (30, false));
    assert_eq!(verdict(refusal(0).await), "400 bad_request");
    assert_eq!(refusal(u32::MAX).await.1["message"], "You have only 30 vacation days left.");

    assert_eq!(bank(BEGIN, json!({"days": 30})).await, (0, true));
    assert_eq!(refusal(1).await.1["code"], "limit_reached");
    for _ in 0..2 {
        assert_eq!(bank(END, NO_BODY).await, (29, false));
    }

    tokio::join!(refusal(20), refusal(20));
    assert_eq!(bank("GET /me/vacation", NO_BODY).await, (9, true));
    server.pass(2 * DAY + HOUR).await;
    assert_eq!(bank(END, NO_BODY).await, (26, false));
    server.pass(10 * DAY).await;
    assert_eq!(bank("GET /me/vacation", NO_BODY).await, (27, false));
}

async fn a_tournament_waits_for_a_player_on_vacation_unless_it_forbids_that(store: Store) {
    let server = TestServer::start(store).await;
    let mut tables = Vec::new();
    for vacation in [true, false] {
        let terms =
            json!({"clock": THREE_DAYS, "time_limit_seconds": 60 * 86_400, "vacation": vacation});
        let event = Tournament::start(&server, terms, 2).await;
        let pairing = event.info(&server).await.rounds[0].tables[0].clone();
        let [away, present] = [0, 1].map(|at| event.person(pairing.entrants[at]).token());
        assert_eq!(server.api(BEGIN, away, json!({"days": 10})).await.0, 200);
        let mut wire = Wire::watching(&server, present, table_of(&pairing)).await;
        if !vacation {
            assert_eq!(wire.update().status, Status::Open);
            Wire::watching(&server, away, table_of(&pairing)).await;
        }
        wire.until(|update| update.status == Status::Playing).await;
        tables.push((wire, table_of(&pairing)));
    }
    server.pass(DAY + HOUR).await;
    let mut seen = Vec::<Value>::new();
    for (wire, table) in &mut tables {
        let update = wire.look(*table).await;
        let days = |ms: u64| u128::from(ms) / DAY.as_millis();
        let (away, limit) = (update.seats[0].clock.unwrap(), update.ends_in_ms.unwrap());
        seen.push(json!([away.running, days(away.remaining_ms + 600_000), days(limit)]));
    }
    assert_eq!(seen, [json!([false, 6, 68]), json!([true, 4, 58])]);
}
