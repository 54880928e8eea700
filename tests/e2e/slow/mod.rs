//! Games whose turns take hours or days, on a server whose time the test controls.

mod defaults;
mod standing_answers;
mod time;
mod vacation;

use serde_json::{Value, json};
use twister_protocol::TimeControl;
use twister_rules::Seat;

use crate::harness::{HOUR, NO_BODY, OpenApi, Table, TestServer, arena};

const THREE_DAYS: TimeControl = TimeControl::turns_of(3 * 86_400);

fn over_days() -> TimeControl {
    TimeControl::OFF.with_over_days(true)
}

/// What a seat's clock shows, to the nearest hour, and whether it runs.
async fn clock(table: &mut Table, seat: Seat) -> (u128, bool) {
    let (clock, hour) = (table.clock(seat).await, HOUR.as_millis());
    ((u128::from(clock.remaining_ms) + hour / 2) / hour, clock.running)
}

/// A call by a seat's player, in whose route `{id}` stands for the table.
async fn call(
    server: &TestServer,
    table: &Table,
    seat: Seat,
    route: &str,
    body: Value,
) -> (u16, Value) {
    let route = route.replace("{id}", &table.id.to_string());
    server.api(&route, table.clients[seat.index()].token(), body).await
}

pub(crate) async fn try_each(server: &TestServer, openapi: &mut OpenApi) {
    let players = vec![server.guest("Tortoise").await, server.guest("Snail").await];
    let table = Table::start_with(server, arena().with_clock(THREE_DAYS), players).await;
    let (ids, token) = ([("id", table.id.to_string())], table.clients[0].token());
    let answers = json!({"defence_cards": [2, 0], "placer": "computer"});
    for (operation, body) in [
        ("put /api/v1/tables/{id}/standing-answers", answers),
        ("get /api/v1/tables/{id}/standing-answers", NO_BODY),
        ("post /api/v1/me/vacation", json!({"days": 2})),
        ("get /api/v1/me/vacation", NO_BODY),
        ("delete /api/v1/me/vacation", NO_BODY),
    ] {
        let (status, answer) = openapi.try_out(server, operation, &ids, token, &body).await;
        assert_eq!(status, 200, "{operation} gave {answer}");
    }
}
