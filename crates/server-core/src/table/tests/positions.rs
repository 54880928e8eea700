//! Tables that start from a position, and positions from the games that the last release stored.

use std::fs;

use serde_json::{Value, json};
use sqlx::{Connection, SqliteConnection, query_scalar};
use twister_protocol::{ErrorCode, Join, NewTable, Status, Unrated};
use twister_rules::{Event, Game, Position, PromptKind, Seat, Viewer};

use super::fixture::{Fixture, load, refused};
use crate::{
    store::{Change, Role, Store},
    table::create::{prepare_rematch, prepare_table_from},
};

const CASE: &str = "case: Two characters
    blue troll 0,0
    yellow goblin 4,4
    active yellow
    score yellow 3";

#[tokio::test]
async fn a_table_dealt_from_a_position_starts_there_unrated_and_plays_to_its_end() {
    let mut f = Fixture::open(NewTable::default()).await;
    let (setup, position) = Position::from_case(CASE).unwrap();
    let expected = Game::from_position(setup.clone(), position.clone()).unwrap();
    let terms = NewTable::default().with_rated(true);
    let (meta, deal) = prepare_table_from(setup, Some(position), &f.players[0], terms).unwrap();
    f.store.commit(vec![Change::open(&meta, &deal).unwrap()]).await.unwrap();
    f.table = load(&f.store, &f.node, meta.id).await;
    f.table.join(&f.players[1], &Join::default()).unwrap();
    f.reload().await;

    assert_eq!(f.seen_by(Seat(1)).view, Some(expected.view(Viewer::Seat(Seat(1)))));
    assert_eq!(f.asked().2, PromptKind::Action);
    assert_eq!(f.table.meta.unrated(), Some(Unrated::Casual));
    f.take_a_walk();
    f.undo().unwrap();
    f.desert();
    assert_eq!(f.table.meta.status, Status::Finished);

    let (meta, again) = prepare_rematch(&f.table.meta, &f.table.deal);
    assert!(again.position == deal.position && !meta.is_rated());
}

#[tokio::test]
async fn no_table_opens_on_an_impossible_position() {
    let f = Fixture::open(NewTable::default()).await;
    let (setup, mut position) = Position::from_case(CASE).unwrap();
    position.elevations[0].turn.seat = Seat(3);
    let table = prepare_table_from(setup, Some(position), &f.players[0], NewTable::default());
    assert!(refused(table, ErrorCode::BadSettings));
}

#[tokio::test]
async fn every_turn_that_the_first_release_stored_gives_a_position_and_every_snapshot_loads() {
    let folder = tempfile::tempdir().unwrap();
    let copy = folder.path().join("released.db");
    fs::copy("../../tests/released/format-1/sqlite.sqlite3", &copy).unwrap();
    let url = format!("sqlite:{}", copy.display());
    let mut database = SqliteConnection::connect(&url).await.unwrap();
    let dealt = query_scalar("SELECT id FROM tables WHERE seq > 0").fetch_all(&mut database);
    let tables: Vec<String> = dealt.await.unwrap();
    database.close().await.unwrap();

    let (store, mut turns, mut snapshots) = (Store::open(&url, Role::Server).await.unwrap(), 0, 0);
    for table in tables.iter().map(|id| id.parse().unwrap()) {
        let setup = store.read().deal(table).await.unwrap().unwrap().setup;
        let read = store.read().steps(table, |steps| {
            let mut all = Vec::new();
            steps.each(|step| step.decode().map(|it| all.push((it, step.game().to_vec()))))?;
            Ok(all)
        });
        for (step, snapshot) in read.await.unwrap() {
            // A finished game keeps no snapshot.
            if !snapshot.is_empty() {
                Game::load(setup.clone(), &snapshot).unwrap();
                snapshots += 1;
            }
            if step.entry.events.iter().any(|event| matches!(event, Event::TurnBegan { .. })) {
                let position = Position::from_scene(&setup, &step.scene, 0).unwrap();
                let game = Game::from_position(setup.clone(), position).unwrap();
                assert_eq!(facts(json!(game.scene())), facts(json!(step.scene)));
                turns += 1;
            }
        }
    }
    assert!(turns > 20 && snapshots > 20, "{turns} turns, {snapshots} snapshots");
}

/// A scene without what today's rules work out from the rest.
fn facts(scene: Value) -> Value {
    let is_fact = |key: &str| !["auras", "combat", "team_score", "worth"].contains(&key);
    match scene {
        Value::Object(fields) => fields
            .into_iter()
            .filter(|it| is_fact(&it.0))
            .map(|(key, it)| (key, facts(it)))
            .collect(),
        Value::Array(items) => items.into_iter().map(facts).collect(),
        other => other,
    }
}
