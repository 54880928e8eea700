//! The two files of a fixture: a database, and what its release said of it.

use std::{
    collections::BTreeMap,
    fs::{self, File},
    net::TcpListener,
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};
use sqlx::{AssertSqlSafe, Connection, PgConnection, query, raw_sql};
use tokio::process::Command;
use twister_protocol::{LobbyId, TableId, TournamentId};
use twister_rules::Seat;

use super::answers::Answer;
use crate::harness::{Holder, SITE, Store, TestServer};

const YEAR_3000: i64 = 32_503_680_000_000;

/// Old fixtures are never written again, so a new field needs a default.
#[derive(Serialize, Deserialize)]
pub(super) struct Fixture {
    pub(super) holders: Vec<Holder>,
    /// By the names of those who have one.
    pub(super) passwords: BTreeMap<String, String>,
    pub(super) lobby: LobbyId,
    pub(super) tournament: TournamentId,
    pub(super) combat: Combat,
    /// The seat to act has a move to take back.
    pub(super) undoable: TableId,
    /// It has one free seat, and is the only rated game outside the tournament.
    pub(super) open: TableId,
    /// Every game in progress outside the tournament.
    pub(super) running: Vec<TableId>,
    pub(super) answers: Vec<Answer>,
    /// In milliseconds since 1970. Sanctions, vacations and the like end by the date.
    pub(super) written_at: Option<u128>,
}

/// A duel in which one seat has chosen its Combat card, and the other has not.
#[derive(Serialize, Deserialize)]
pub(super) struct Combat {
    pub(super) table: TableId,
    pub(super) seat: Seat,
    pub(super) card: u8,
}

impl Fixture {
    /// Copies the database of a server that has stopped.
    pub(super) async fn write(&self, store: Store, server: &TestServer, folder: &Path) {
        let (database, answers) = files(store, folder);
        let json = serde_json::to_vec(self).unwrap();
        zstd::stream::copy_encode(&json[..], File::create_new(answers).unwrap(), 12).unwrap();
        let mut stopped = server.connect_to_database().await;
        // These two would lapse before a test had read them.
        for sql in
            ["UPDATE challenges SET due_at = $1", "UPDATE queue SET seen_at = $1 WHERE slow = 0"]
        {
            let put_off = query(sql).bind(YEAR_3000).execute(&mut stopped).await;
            assert_eq!(put_off.unwrap().rows_affected(), 1);
        }
        match store {
            Store::Sqlite => {
                let copy = query("VACUUM INTO $1").bind(database.to_str().unwrap());
                copy.execute(&mut stopped).await.unwrap();
            }
            Store::Postgres => fs::write(database, dump(&server.database).await).unwrap(),
        }
    }

    /// Starts a server on a copy, on the day that it was written. No mail server answers it.
    pub(super) async fn open(store: Store, folder: &Path) -> (Self, TestServer) {
        let (database, answers) = files(store, folder);
        let json = zstd::decode_all(File::open(answers).unwrap()).unwrap();
        let home = tempfile::tempdir().unwrap();
        let url = store.create(home.path()).await;
        match store {
            Store::Sqlite => {
                fs::copy(database, url.strip_prefix("sqlite:").unwrap()).unwrap();
            }
            Store::Postgres => {
                let load = raw_sql(AssertSqlSafe(fs::read_to_string(database).unwrap()));
                load.execute(&mut PgConnection::connect(&url).await.unwrap()).await.unwrap();
            }
        }
        let fixture: Self = serde_json::from_slice(&json).unwrap();
        if let Some(date) = fixture.written_at {
            TestServer::set_date(home.path(), date);
        }
        let closed = TcpListener::bind("127.0.0.1:0").and_then(|it| it.local_addr()).unwrap();
        let config = format!("smtp = 'smtp://{closed}'\npublic_url = '{SITE}'");
        (fixture, TestServer::start_on(url, &config, "info", home).await)
    }
}

fn files(store: Store, folder: &Path) -> (PathBuf, PathBuf) {
    let (database, answers) = match store {
        Store::Sqlite => ("sqlite.sqlite3", "sqlite.json.zst"),
        Store::Postgres => ("postgres.sql", "postgres.json.zst"),
    };
    (folder.join(database), folder.join(answers))
}

/// Plain SQL, without comments and without the commands that only psql knows.
async fn dump(database: &str) -> String {
    let mut pg_dump = Command::new("pg_dump");
    pg_dump.args(["--rows-per-insert=100", "--no-owner", "--no-privileges", database]);
    let dumped = pg_dump.output().await.expect("scripts/test should put pg_dump on PATH");
    assert!(dumped.status.success(), "{}", String::from_utf8_lossy(&dumped.stderr));
    let sql = String::from_utf8(dumped.stdout).unwrap();
    let is_sql = |line: &&str| !["\n", "--", "\\"].iter().any(|start| line.starts_with(start));
    sql.split_inclusive('\n').filter(is_sql).collect()
}
