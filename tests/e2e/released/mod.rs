//! Whatever a release has stored opens in every later one. docs/storage.md tells how to add to it.

mod answers;
mod community;
mod edits;
mod fixture;
mod leaving;
mod play;
mod playing_on;
mod season;
mod survey;

use std::{
    env, fs,
    path::{Path, PathBuf},
};

use serde_json::json;
use sqlx::AssertSqlSafe;
use twister_protocol::Replay;

use self::fixture::Fixture;
use crate::{
    analysis::analysed,
    harness::{DAY, SmtpServer, Store, TestServer, id, verdict},
    languages::read_in,
    sharing::assert_can_be_shared,
    turns::assert_list_agrees_with_tables,
};

on_both_stores!(what_each_release_stored_opens_as_it_was_and_plays_on);
with_mail_server!(what_this_version_stores_can_be_pinned);

async fn what_each_release_stored_opens_as_it_was_and_plays_on(store: Store) {
    let released = Path::new(env!("CARGO_MANIFEST_DIR")).join("released");
    let folders = Vec::from_iter(fs::read_dir(&released).unwrap().map(|it| it.unwrap().path()));
    assert!(folders.contains(&released.join("format-1")));
    for folder in folders.iter().filter(|entry| entry.is_dir()) {
        eprintln!("Opening {}.", folder.display());
        let (fixture, mut server) = open(store, folder).await;
        // Longer than anything lasts by the date, so the result is the same on any day.
        server.restart_after(400 * DAY).await;
        for name in fixture.passwords.keys() {
            let padded = json!({"name": format!("{name}\u{3164}")});
            assert_eq!(verdict(server.api("POST /guests", None, padded).await), "409 name_taken");
        }
        let mut turns = 0;
        for holder in &fixture.holders {
            turns += assert_list_agrees_with_tables(&server, holder).await;
        }
        assert!(turns >= fixture.running.len(), "{turns}");
        assert_rooms_have_french_names(&server).await;
        assert_games_can_be_studied(&server).await;
        playing_on::play_on(&server, &fixture).await;
    }
}

async fn assert_games_can_be_studied(server: &TestServer) {
    let tables = server.public("/tables?status=finished&limit=200").await;
    let played = tables["tables"].as_array().unwrap().iter().filter(|it| it["result"].is_object());
    let mut exact = 0;
    for table in played {
        let replay = server.public(&format!("/tables/{}/replay", id(table))).await;
        let replay: Replay = serde_json::from_value(replay).unwrap();
        let steps = (1..4).map(|quarter| (replay.table.seq * quarter).div_ceil(4));
        exact += assert_can_be_shared(server, &replay, steps).await;
        analysed(server, replay.table.id).await;
    }
    assert!(exact >= 6, "{exact}");
}

/// The release stored them in English only.
async fn assert_rooms_have_french_names(server: &TestServer) {
    let tables = server.public("/tables?status=finished&limit=200").await;
    let duel = tables["tables"].as_array().unwrap().iter().find(|it| it["scenario"] == "duel");
    let setup = read_in(server, "fr", &format!("/tables/{}/setup", id(duel.unwrap()))).await;
    assert!(setup["scenario"]["goal"].as_str().unwrap().starts_with("Marquez en"), "{setup}");
    // Pair 90 is the tests' own, and has no translation.
    let built_in = setup["drawings"].as_array().unwrap().iter().filter(|room| room["pair"] != 90);
    assert!(built_in.clone().count() >= 6);
    for room in built_in {
        assert!(room["name"].as_str().unwrap().starts_with('L'), "{}", room["name"]);
    }
}

/// `scripts/pin-storage` names a folder, and so keeps what this writes.
async fn what_this_version_stores_can_be_pinned(store: Store) {
    let scratch = tempfile::tempdir().unwrap();
    let folder = env::var_os("TWISTER_PIN_STORAGE").map_or(scratch.path().into(), PathBuf::from);
    let mut smtp = SmtpServer::start().await;
    let mut server = TestServer::start_with(store, &smtp.config()).await;
    let fixture = season::play(&server, &mut smtp).await;
    server.kill().await;
    assert_no_table_is_empty(&server).await;
    fixture.write(store, &server, &folder).await;
    open(store, &folder).await;
}

/// A table without a row would go untested in later versions.
async fn assert_no_table_is_empty(server: &TestServer) {
    let only_while_serving_or_damaged = ["online", "lobby_presence", "log_after_gaps"];
    let mut database = server.connect_to_database().await;
    for table in server.database_tables().await {
        let any_row = sqlx::query(AssertSqlSafe(format!("SELECT 1 FROM {table}")));
        let has_row = any_row.fetch_optional(&mut database).await.unwrap().is_some();
        assert!(has_row || only_while_serving_or_damaged.contains(&&*table), "{table} is empty");
    }
}

/// Serves a copy of the database in `folder`, which must give every answer that it once gave.
async fn open(store: Store, folder: &Path) -> (Fixture, TestServer) {
    let (fixture, server) = Fixture::open(store, folder).await;
    assert!(!fixture.answers.is_empty());
    for answer in &fixture.answers {
        answer.assert_still_given(&server).await;
    }
    (fixture, server)
}
