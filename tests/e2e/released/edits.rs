//! A stored game needs neither today's rooms nor today's rules.

use std::fs;

use tempfile::TempDir;
use twister_protocol::Replay;
use twister_rules::{Ending, PromptKind};

use crate::harness::{Store, Table, TestServer, arena};

on_both_stores!(
    an_edited_room_changes_no_stored_game,
    an_edited_rule_changes_no_stored_game,
    a_deleted_scenario_changes_no_stored_game,
);

async fn an_edited_room_changes_no_stored_game(store: Store) {
    let dig_pits = |text: String| Some(text.replace("  .   .   .   .   .", "  O   O   .   O   O"));
    outlasts(store, &["90a.room", "90b.room"], dig_pits).await;
}

async fn an_edited_rule_changes_no_stored_game(store: Store) {
    outlasts(store, &["arena.toml"], |text| Some(text.replace("target = 3", "target = 1"))).await;
}

async fn a_deleted_scenario_changes_no_stored_game(store: Store) {
    outlasts(store, &["arena.toml", "90a.room", "90b.room"], |_| None).await;
}

/// Plays one deal to its end and a second time half-way. Then some files are edited, so that
/// nobody could play that game again.
async fn outlasts(store: Store, files: &[&str], edit: impl Fn(String) -> Option<String>) {
    let mut server = TestServer::start(store).await;
    let mut finished = Table::start(&server, arena()).await;
    finished.play_until(Table::is_over).await;
    let game = finished.replay().await;
    assert_eq!(game.table.result.as_ref().unwrap().reason, Ending::Target);
    assert!(can_be_played_anew(&server, &game).await);
    let told = replays(&server, &finished).await;
    let mut running = Table::start(&server, arena()).await;
    running.play_to(PromptKind::Action).await;

    let content = TempDir::new().unwrap();
    for name in ["arena.toml", "90a.room", "90b.room"] {
        let text = fs::read_to_string(server.content.join(name)).unwrap();
        if let Some(text) = if files.contains(&name) { edit(text) } else { Some(text) } {
            fs::write(content.path().join(name), text).unwrap();
        }
    }
    server.content = content.path().into();
    server.restart().await;
    assert!(!can_be_played_anew(&server, &game).await);

    assert!(replays(&server, &finished).await == told, "a replay has changed");
    running.reconnect(&server).await;
    running.play_until(Table::is_over).await;
    let twin = running.replay().await;
    assert_eq!((&twin.setup, &twin.table.result), (&game.setup, &game.table.result));
    for (step, original) in twin.steps.iter().zip(&game.steps) {
        assert_eq!((&step.events, &step.view), (&original.events, &original.view));
    }
}

/// The bytes that each kind of viewer gets.
async fn replays(server: &TestServer, table: &Table) -> Vec<String> {
    let mut replays = Vec::new();
    for viewer in ["view=all", "view=spectator", "seat=0", "seat=1"] {
        let route = format!("GET /api/v1/tables/{}/replay?{viewer}", table.id);
        let (status, replay) = server.call_for_text(&route, None, "").await;
        assert_eq!(status, 200, "{replay}");
        replays.push(replay);
    }
    replays
}

/// Whether a new table with the same deal accepts all the commands of `game`.
async fn can_be_played_anew(server: &TestServer, game: &Replay) -> bool {
    let catalog = server.public("/catalog").await;
    if !catalog["scenarios"].as_array().unwrap().iter().any(|it| it["id"] == "arena") {
        return false;
    }
    let mut table = Table::start(server, arena()).await;
    for (seat, command) in game.steps.iter().filter_map(|it| it.seat.zip(it.command.as_ref())) {
        if table.update(seat).prompt.is_none() {
            return false;
        }
        let act = table.answer(seat, command);
        if table.wire(seat).ask(act).await["type"] != "ack" {
            return false;
        }
        table.catch_up().await;
    }
    true
}
