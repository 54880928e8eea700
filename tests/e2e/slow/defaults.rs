//! What waits minutes for a live game waits days for a slow one.

use serde_json::{Value, json};
use twister_protocol::{Status, TimeControl};
use twister_rules::{PromptKind, Seat};

use super::{THREE_DAYS, call, over_days};
use crate::harness::{
    DAY, HOUR, Holder, NO_BODY, Store, Table, TestServer, Tournament, arena, eventually, id,
    verdict,
};

on_both_stores!(
    challenges_offers_open_tables_and_guests_of_slow_games_last_for_days,
    a_tournaments_limits_follow_its_slowest_clock,
    a_game_over_days_is_deserted_two_weeks_after_the_last_step_or_a_vacation,
);

async fn challenges_offers_open_tables_and_guests_of_slow_games_last_for_days(store: Store) {
    let mut server = TestServer::start(store).await;
    let (ada, bo) = (Holder::guest(&server, "Ada").await, Holder::guest(&server, "Bo").await);
    let mut lasting = Vec::new();
    for clock in
        [TimeControl::turns_of(3599), TimeControl::OFF, TimeControl::turns_of(3600), over_days()]
    {
        let from = Holder::guest(&server, "Cy").await;
        let new = json!({"to": bo.account.id, "terms": {"clock": clock}});
        let challenge = from.ok(&server, "POST /challenges", new).await;
        let table = ada.ok(&server, "POST /tables", json!({"clock": clock})).await;
        lasting.push([
            format!("GET /challenges/{}", id(&challenge)),
            format!("GET /tables/{}", id(&table)),
        ]);
    }
    let (mut finished, mut running) = (
        Table::start(&server, arena().with_clock(THREE_DAYS)).await,
        Table::start(&server, arena().with_clock(over_days())).await,
    );
    let mut forgotten = Table::start(&server, arena().with_clock(THREE_DAYS)).await;
    for table in [&mut finished, &mut forgotten] {
        table.request(Seat(0), "resign").await;
        table.request(Seat(0), "offer_rematch").await;
    }
    running.request(Seat(0), "offer_draw").await;
    let unused = Holder::guest(&server, "Di").await;

    let settles = async |server: &TestServer, kind: usize, expected: Value| {
        eventually("only the slow ones to stand", async || {
            let mut statuses = Vec::new();
            for routes in &lasting {
                statuses.push(bo.call(server, &routes[kind], NO_BODY).await.1["status"].take());
            }
            json!(statuses) == expected
        })
        .await;
    };
    server.pass(6 * DAY).await;
    settles(&server, 0, json!(["expired", "expired", "pending", "pending"])).await;
    server.restart().await;
    finished.reconnect(&server).await;
    finished.request(Seat(1), "offer_rematch").await;
    assert!(finished.update(Seat(1)).rematch.is_some());
    server.pass(2 * DAY).await;
    settles(&server, 0, json!([null, null, "expired", "expired"])).await;
    settles(&server, 1, json!(["finished", "finished", "open", "open"])).await;
    server.pass(23 * DAY).await;
    settles(&server, 1, json!(vec!["finished"; 4])).await;

    // Guests are swept at the start.
    server.restart().await;
    let count = || sqlx::query_scalar::<_, i64>("SELECT count(*) FROM accounts WHERE id = $1");
    let mut database = server.connect_to_database().await;
    eventually("the unused guest to expire", async || {
        count().bind(unused.account.id.to_string()).fetch_one(&mut database).await.unwrap() == 0
    })
    .await;
    running.reconnect(&server).await;
    running.request(Seat(1), "offer_draw").await;
    assert!(running.is_over());
    // Its maker must not be the one who wakes the table.
    call(&server, &forgotten, Seat(1), "GET /tables/{id}/standing-answers", NO_BODY).await;
    forgotten.reconnect(&server).await;
    forgotten.request(Seat(1), "offer_rematch").await;
    assert_eq!(forgotten.update(Seat(1)).rematch, None);
}

async fn a_tournaments_limits_follow_its_slowest_clock(store: Store) {
    let server = TestServer::start(store).await;
    let week = TimeControl::turns_of(7 * 86_400);
    for (terms, show_up_seconds) in [
        (json!({}), 300),
        (json!({"clock": TimeControl::turns_of(3600)}), 3 * 86_400),
        (json!({"clock": over_days()}), 3 * 86_400),
        (json!({"schedule": [{"round": 2, "clock": week}]}), 7 * 86_400),
        (json!({"clock": week, "show_up_seconds": 60}), 60),
    ] {
        let event = Tournament::found(&server, terms).await;
        assert_eq!(event.info(&server).await.terms.show_up_seconds, show_up_seconds);
    }

    let organiser = server.person("Limiter").await;
    for (vacation, expected) in [(true, "400 bad_request"), (false, "200")] {
        let terms = json!({
            "name": "Cup", "clock": over_days(), "time_limit_seconds": 86_400, "vacation": vacation,
        });
        assert_eq!(organiser.verdict(&server, "POST /tournaments", terms).await, expected);
    }

    let terms = json!({"clock": THREE_DAYS, "time_limit_seconds": 180 * 86_400});
    let event = Tournament::start(&server, terms, 2).await;
    server.pass(2 * DAY).await;
    let table = event.sit(&server, &event.info(&server).await.rounds[0].tables[0]).await;
    assert_eq!(table.update(Seat(0)).status, Status::Playing);
    event.order(&server, "POST /rounds/1/time", json!({"seconds": 7 * 86_400})).await;
}

async fn a_game_over_days_is_deserted_two_weeks_after_the_last_step_or_a_vacation(store: Store) {
    let server = TestServer::start(store).await;
    let mut table = Table::start(&server, arena().with_clock(over_days())).await;
    table.play_to(PromptKind::Action).await;
    let (gone, waits) = table.active_and_other();
    let close = async || call(&server, &table, waits, "DELETE /tables/{id}", NO_BODY).await;
    let wait =
        |days| format!("You can close this game in {days} days, if nobody has played by then.");
    server.pass(DAY + HOUR).await;
    assert_eq!(close().await.1["message"], wait(13));
    call(&server, &table, gone, "POST /me/vacation", json!({"days": 20})).await;
    server.pass(30 * DAY).await;
    assert_eq!(close().await.1["message"], wait(4));
    server.pass(4 * DAY).await;
    assert_eq!(close().await.0, 200);

    let both = json!({"clock": {"turn_seconds": 60, "over_days": true}});
    assert_eq!(
        verdict(call(&server, &table, waits, "POST /tables", both).await),
        "400 bad_request"
    );
}
