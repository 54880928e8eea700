//! Whose turn it is, in a player's own lists. On Postgres, the list is read on another node.

use std::time::{Duration, Instant};

use futures_util::{StreamExt, stream};
use serde_json::{Value, json};
use twister_protocol::{TableId, TableInfo, TableList, TimeControl};
use twister_rules::{PromptKind, Seat};

use crate::harness::{
    Holder, NO_BODY, Nodes, Store, Table, TestServer, Wire, arena, column, eventually,
};

on_both_stores!(
    a_list_follows_the_prompts_and_clocks_of_games_at_every_pace,
    the_most_urgent_games_come_first,
    a_follower_hears_of_turns_at_the_tables_that_it_is_not_watching,
    two_hundred_slow_games_are_listed_in_four_queries_without_loading_any,
);

const HOUR: u32 = 60 * 60;
const DAY: u32 = 24 * HOUR;

async fn guests(server: &TestServer) -> [Holder; 2] {
    [Holder::guest(server, "Ada").await, Holder::guest(server, "Bo").await]
}

async fn games(server: &TestServer, player: &Holder) -> Vec<TableInfo> {
    player.client(server).my_games().await.unwrap().tables
}

/// A duel that waits for both players to line up.
async fn duel(server: &TestServer, [host, other]: &[Holder; 2], clock: TimeControl) -> TableId {
    let table: TableInfo = host.ok_as(server, "POST /tables", json!({"clock": clock})).await;
    other.ok(server, &format!("POST /tables/{}/join", table.id), NO_BODY).await;
    table.id
}

/// Every running game in the list of `player` must be as its table tells that player.
pub(crate) async fn assert_list_agrees_with_tables(server: &TestServer, player: &Holder) -> usize {
    let list: TableList = player.ok_as(server, "GET /me/tables?status=playing", NO_BODY).await;
    let mut turns = 0;
    for row in list.tables {
        let wire = Wire::watching(server, Some(&player.token), row.id).await;
        let update = wire.update();
        // A built-in bot may have moved since.
        let Some(seat) = update.seat.filter(|_| update.seq == row.seq) else { continue };
        assert_eq!(row.your_turn, Some(update.prompt.is_some()));
        assert_eq!(row.picture.len(), update.view.as_ref().unwrap().elevations.len());
        let clock = update.seats[seat.index()].clock.filter(|clock| clock.running);
        let due = clock.map(|clock| server.now() as i64 + clock.remaining_ms as i64);
        assert_eq!(row.deadline.is_some(), due.is_some());
        let gap = row.deadline.zip(due).map_or(0, |(listed, due)| listed.abs_diff(due));
        assert!(gap < 60_000, "{gap} ms apart");
        turns += usize::from(update.prompt.is_some());
    }
    turns
}

async fn a_list_follows_the_prompts_and_clocks_of_games_at_every_pace(store: Store) {
    let nodes = Nodes::start(store).await;
    let (near, far) = nodes.both();
    let turns_of = TimeControl::turns_of;
    for clock in [turns_of(600), turns_of(1800), turns_of(3 * DAY), TimeControl::OFF] {
        let [ada, bo] = &guests(near).await;
        let mut table = Table::between(near, arena().with_clock(clock), &[ada, bo]).await;
        for kind in [PromptKind::LineUp, PromptKind::Action, PromptKind::CombatCard] {
            table.play_to(kind).await;
            for _ in 0..2 {
                let mut turns = 0;
                for player in [ada, bo] {
                    turns += assert_list_agrees_with_tables(far, player).await;
                }
                assert_eq!(turns, table.asked().count());
                table.step().await;
            }
        }
        table.request(Seat(0), "resign").await;
        let row = &bo.ok(far, "GET /me/tables", NO_BODY).await["tables"][0];
        assert_eq!(row["your_turn"], false);
        assert_eq!([&row["deadline"], &row["picture"]], [&Value::Null; 2]);
    }
    let public = near.public("/tables?status=finished").await;
    assert_eq!(column(&public["tables"], "/your_turn"), json!([null, null, null, null]));
}

async fn the_most_urgent_games_come_first(store: Store) {
    let mut server = TestServer::start(store).await;
    let players = guests(&server).await;
    let [ada, bo] = &players;
    let mut expected = Vec::new();
    for turn in [Some(600), Some(HOUR), Some(DAY), None] {
        expected.push(duel(&server, &players, TimeControl::OFF.with_turn_seconds(turn)).await);
    }
    let slow = arena().with_clock(TimeControl::turns_of(HOUR));
    let mut waiting = Table::between(&server, slow.clone(), &[ada, bo]).await;
    waiting.play_until(|table| table.update(Seat(0)).prompt.is_none()).await;
    let open = ada.client(&server).create_table(&slow).await.unwrap();
    let mut over = Table::between(&server, slow, &[ada, bo]).await;
    over.request(Seat(1), "resign").await;
    expected.extend([waiting.id, open.id, over.id]);

    server.restart().await;
    let listed = games(&server, ada).await;
    assert_eq!(Vec::from_iter(listed.iter().map(|table| table.id)), expected);
    // Setup gives two turns' length.
    let left = listed[2].deadline.unwrap() - server.now() as i64;
    assert!(left.abs_diff(i64::from(2 * DAY) * 1000) < 300_000, "{left}");
}

async fn a_follower_hears_of_turns_at_the_tables_that_it_is_not_watching(store: Store) {
    let nodes = Nodes::start(store).await;
    let (near, far) = nodes.both();
    let follow = json!({"type": "follow_games"});
    assert_eq!(Wire::greeted(far, None).await.ask(follow.clone()).await["code"], "unauthorized");
    for turn in [600, DAY] {
        let [ada, bo] = &guests(near).await;
        let terms = arena().with_clock(TimeControl::turns_of(turn));
        let mut table = Table::between(near, terms, &[ada, bo]).await;
        let active = table.play_to(PromptKind::Action).await;
        let away = if active == Seat(0) { bo } else { ada };
        let mut follower = away.online(far).await;
        assert_eq!(follower.ask(follow.clone()).await["type"], "games_changed");
        assert_eq!(games(far, away).await[0].your_turn, Some(false));

        let end_turn = table.answer(active, &twister_rules::Command::EndTurn {});
        let mut wire = table.wires.remove(active.index());
        table.wires.clear();
        while wire.next_of("presence").await["connected"] == json!([true, true]) {}
        assert_eq!(wire.ask(end_turn).await["type"], "ack");
        follower.next_of("games_changed").await;
        assert_eq!(games(far, away).await[0].your_turn, Some(true));
    }
}

/// The least time that a list takes in a few tries.
async fn time_to_list(server: &TestServer, player: &Holder) -> Duration {
    let mut least = Duration::MAX;
    for _ in 0..5 {
        let began = Instant::now();
        server.call_for_text("GET /api/v1/me/games", Some(&player.token), "").await;
        least = least.min(began.elapsed());
    }
    least
}

async fn two_hundred_slow_games_are_listed_in_four_queries_without_loading_any(store: Store) {
    let mut server = TestServer::start_with(store, "metrics = '127.0.0.1:0'").await;
    let (few, many) = (guests(&server).await, guests(&server).await);
    for (players, count) in [(&few, 20), (&many, 200)] {
        let start = |_| duel(&server, players, TimeControl::turns_of(3 * DAY));
        stream::iter(0..count).map(start).buffer_unordered(20).count().await;
    }
    server.restart().await;

    for ([player, _], count) in [(&few, 20), (&many, 200)] {
        // Background jobs read too, but not all the time.
        eventually("a list in four queries", async || {
            let before = server.metric("twister_reads_total").await;
            server.call_for_text("GET /api/v1/me/games", Some(&player.token), "").await;
            server.metric("twister_reads_total").await - before == 4.0
        })
        .await;
        let listed = games(&server, player).await;
        let is_whole = |table: &&TableInfo| table.deadline.is_some() && !table.picture.is_empty();
        assert_eq!(listed.iter().filter(is_whole).count(), count);
        eprintln!("{count} games are listed in {:?}.", time_to_list(&server, player).await);
    }
    assert_eq!(server.metric("twister_tables").await, 0.0);
    assert_eq!(server.metric(r#"twister_jobs_total{kind="games"}"#).await, 0.0);
}
