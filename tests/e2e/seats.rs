//! Who sits where, and who only watches.

use futures_util::future::join_all;
use serde_json::json;
use twister_client::Client;
use twister_protocol::{Join, NewTable, Status, TableId, TableList, TableQuery};
use twister_rules::{PromptKind, Seat};

use crate::harness::{Store, Table, TestServer, Wire, arena, refusal};

on_both_stores!(
    fifty_joins_at_once_fill_exactly_the_free_seats,
    a_player_chooses_a_seat_moves_leaves_and_comes_back,
    a_host_need_not_play_and_alone_may_close_the_table,
    a_private_table_is_in_no_public_list_but_open_to_its_link,
    a_socket_without_a_seat_gets_the_public_view_only,
    a_socket_whose_player_left_gets_the_public_view_only,
    a_player_resumes_on_another_device_with_the_events_missed,
);

fn four_way() -> NewTable {
    arena().with_scenario("four-way".into())
}

fn at(seat: u8) -> Join {
    Join::default().with_seat(Some(Seat(seat)))
}

async fn names(client: &Client, table: TableId) -> Vec<String> {
    let players = client.table(table).await.unwrap().players;
    players.into_iter().map(|player| player.map(|player| player.name).unwrap_or_default()).collect()
}

async fn fifty_joins_at_once_fill_exactly_the_free_seats(store: Store) {
    let server = TestServer::start(store).await;
    let host = server.guest("Host").await;
    let table = host.create_table(&four_way()).await.unwrap().id;
    let guests = join_all((0..50).map(async |n| server.guest(&format!("Guest {n}")).await)).await;

    let anywhere = Join::default();
    let answers = join_all(guests.iter().map(|guest| guest.join(table, &anywhere))).await;
    let (seated, mut seats) = (names(&host, table).await, Vec::new());
    for (n, answer) in answers.into_iter().enumerate() {
        match answer {
            Ok(seat) => {
                assert_eq!(seated[seat.index()], format!("Guest {n}"));
                seats.push(seat);
            }
            refused => assert_eq!(refusal(refused), "table_full"),
        }
    }
    seats.sort();
    assert_eq!(seats, [Seat(1), Seat(2), Seat(3)]);
    let info = host.table(table).await.unwrap();
    assert_eq!((info.status, info.seq), (Status::Playing, 1));
}

async fn a_player_chooses_a_seat_moves_leaves_and_comes_back(store: Store) {
    let server = TestServer::start(store).await;
    let (ada, bo) = (server.guest("Ada").await, server.guest("Bo").await);
    let terms = four_way().with_seat(Some(Seat(2)));
    let table = ada.create_table(&terms).await.unwrap().id;

    assert_eq!(refusal(bo.join(table, &at(2)).await), "seat_taken");
    assert_eq!(refusal(bo.join(table, &at(4)).await), "bad_request");
    assert_eq!(bo.join(table, &at(3)).await.unwrap(), Seat(3));
    assert_eq!(bo.join(table, &Join::default()).await.unwrap(), Seat(3));
    assert_eq!(bo.join(table, &at(1)).await.unwrap(), Seat(1));
    assert_eq!(names(&ada, table).await, ["", "Bo", "Ada", ""]);
    bo.leave(table).await.unwrap();
    assert_eq!(names(&ada, table).await, ["", "", "Ada", ""]);
    assert_eq!(bo.join(table, &Join::default()).await.unwrap(), Seat(0));

    for name in ["Cy", "Di"] {
        server.guest(name).await.join(table, &Join::default()).await.unwrap();
    }
    assert_eq!(bo.join(table, &Join::default()).await.unwrap(), Seat(0));
    assert_eq!(refusal(bo.leave(table).await), "not_open");
    assert_eq!(names(&ada, table).await, ["Bo", "Cy", "Ada", "Di"]);
}

async fn a_host_need_not_play_and_alone_may_close_the_table(store: Store) {
    let server = TestServer::start(store).await;
    let (host, ada) = (server.guest("Host").await, server.guest("Ada").await);
    let terms = arena().with_play(false);

    let table = host.create_table(&terms).await.unwrap().id;
    let mut watching = Wire::watching(&server, host.token(), table).await;
    for guest in [&ada, &server.guest("Bo").await] {
        guest.join(table, &Join::default()).await.unwrap();
    }
    let update = watching.until(|update| update.status == Status::Playing).await;
    assert!(update.seat.is_none() && update.view.as_ref().unwrap().secrets.is_empty());
    assert_eq!(refusal(host.close_table(table).await), "not_open");

    let table = host.create_table(&terms).await.unwrap().id;
    assert_eq!(refusal(ada.close_table(table).await), "not_host");
    assert_eq!(host.close_table(table).await.unwrap().status, Status::Finished);
    assert_eq!(refusal(ada.join(table, &Join::default()).await), "not_open");
}

async fn a_private_table_is_in_no_public_list_but_open_to_its_link(store: Store) {
    let server = TestServer::start(store).await;
    let (ada, bo) = (server.guest("Ada").await, server.guest("Bo").await);
    let public = ada.create_table(&arena()).await.unwrap().id;
    let private = ada.create_table(&arena().with_private(true)).await.unwrap().id;
    let ids = |list: TableList| Vec::from_iter(list.tables.iter().map(|table| table.id));
    let all = TableQuery::default();

    assert_eq!(ids(bo.tables(&all).await.unwrap()), [public]);
    assert_eq!(ids(bo.my_tables(&all).await.unwrap()), []);
    assert!(ids(ada.my_tables(&all).await.unwrap()).contains(&private));
    assert_eq!(bo.join(private, &Join::default()).await.unwrap(), Seat(1));
    assert_eq!(ids(bo.my_tables(&all).await.unwrap()), [private]);
    assert_eq!(ids(bo.tables(&all).await.unwrap()), [public]);
}

async fn a_socket_without_a_seat_gets_the_public_view_only(store: Store) {
    let server = TestServer::start(store).await;
    let mut table = Table::start(&server, arena()).await;
    let latecomer = server.guest("Latecomer").await;
    assert_eq!(refusal(latecomer.join(table.id, &at(0)).await), "table_full");
    let mut refused = Wire::connect(&server).await;
    let hello = refused.ask(json!({"type": "hello", "token": "no-such-token"})).await;
    assert_eq!(hello["code"], "unauthorized");
    refused.look(table.id).await;
    let mut onlookers = [
        refused,
        Wire::watching(&server, None, table.id).await,
        Wire::watching(&server, latecomer.token(), table.id).await,
    ];

    let seat = table.play_to(PromptKind::Hide).await;
    let act = table.answer(seat, &table.prompt(seat).options[0]);
    let mut public = table.view().clone();
    assert!(!std::mem::take(&mut public.secrets).is_empty());
    for wire in &mut onlookers {
        assert_eq!(wire.ask(act.clone()).await["code"], "not_seated");
        let resign = json!({"type": "resign", "table": table.id});
        assert_eq!(wire.ask(resign).await["code"], "not_seated");
        let update = wire.update();
        assert_eq!((update.seat, &update.prompt), (None, &None));
        assert_eq!(update.view.as_ref(), Some(&public));
        assert!(wire.transcript.iter().all(|text| !text.contains(r#""secrets":[{"#)));
    }
}

async fn a_socket_whose_player_left_gets_the_public_view_only(store: Store) {
    let server = TestServer::start(store).await;
    let ada = server.guest("Ada").await;
    let table = ada.create_table(&arena()).await.unwrap().id;
    let mut wire = Wire::watching(&server, ada.token(), table).await;
    assert_eq!(wire.update().seat, Some(Seat(0)));

    ada.leave(table).await.unwrap();
    for name in ["Bo", "Cy"] {
        server.guest(name).await.join(table, &Join::default()).await.unwrap();
    }
    let update = wire.until(|update| update.status == Status::Playing).await;
    assert_eq!((update.seat, &update.prompt), (None, &None));
    assert_eq!(update.view.as_ref().unwrap().secrets, []);
}

async fn a_player_resumes_on_another_device_with_the_events_missed(store: Store) {
    let server = TestServer::start(store).await;
    let mut table = Table::start(&server, arena()).await;
    table.play_to(PromptKind::Hide).await;
    let (since, known) = (table.seq(), table.wires[0].events.len());
    table.play_to(PromptKind::Put).await;

    let old = table.wires.remove(0);
    let (missed, last) = (old.events[known..].to_vec(), old.update().clone());
    drop(old);
    assert_eq!(table.wires[0].next_of("presence").await["connected"], json!([false, true]));
    let mut new = Wire::greeted(&server, table.clients[0].token()).await;
    new.send(json!({"type": "watch", "table": table.id, "since": since})).await;
    let update = new.until(|_| true).await;
    assert_eq!((update.seat, &update.view, &update.prompt), (last.seat, &last.view, &last.prompt));
    assert_eq!(update.events, missed);
    assert_eq!(table.wires[0].next_of("presence").await["connected"], json!([true, true]));

    table.wires.insert(0, new);
    table.play_to(PromptKind::CombatCard).await;
}
