//! `twister bench`, checked against what the server has stored.

use serde_json::Value;

use crate::harness::{Store, TestServer, soon, twister};

on_both_stores!(the_actions_that_bench_reports_are_those_in_the_log,);

async fn bench(url: &str, flags: &str) -> Result<Value, String> {
    let mut command = twister();
    let run = command.args(["bench", "--json", "--url", url]).args(flags.split(' ')).output();
    let run = soon("the bench", run).await.unwrap();
    if run.status.success() {
        Ok(serde_json::from_slice(&run.stdout).unwrap())
    } else {
        Err(String::from_utf8(run.stderr).unwrap())
    }
}

async fn steps_logged(server: &TestServer) -> i64 {
    let mut database = server.connect_to_database().await;
    sqlx::query_scalar("SELECT count(*) FROM log").fetch_one(&mut database).await.unwrap()
}

async fn the_actions_that_bench_reports_are_those_in_the_log(store: Store) {
    let server = TestServer::start(store).await;
    let flags = "--tables 3 --skip 5 --actions 40 --seconds 600 --spectators 2 --pace-ms 1";
    let report = bench(&server.url(), flags).await.unwrap();

    assert_eq!((&report["actions"], &report["errors"]), (&120.into(), &0.into()), "{report}");
    // The deal is a step too.
    assert_eq!(steps_logged(&server).await, 3 * (1 + 5 + 40));
    let figure = |name| report[name].as_f64().unwrap();
    assert!(0.0 < figure("p50_ms") && figure("p50_ms") <= figure("p99_ms"), "{report}");
    assert!((figure("actions_per_second") * figure("seconds") - 120.0).abs() < 5.0, "{report}");
}

#[tokio::test]
async fn an_idle_bench_deals_its_tables_and_plays_nothing() {
    let server = TestServer::start(Store::Sqlite).await;
    let report = bench(&server.url(), "--tables 4 --idle --warmup 0 --seconds 0.2").await.unwrap();
    assert_eq!((&report["actions"], steps_logged(&server).await), (&0.into(), 4));
}

#[tokio::test]
async fn a_bench_with_a_refused_action_fails() {
    let server = TestServer::start(Store::Sqlite).await;
    // The deal is step 1.
    server.refuse_steps("NEW.seq = 2").await;
    let error = bench(&server.url(), "--tables 1 --actions 1 --seconds 600").await.unwrap_err();
    assert!(error.contains("1 action failed"), "{error}");
}

#[tokio::test]
async fn bench_says_why_it_cannot_run() {
    let server = TestServer::start_with(Store::Sqlite, "[limits]\nsockets_per_address = 3").await;
    let (url, without_scheme) = (server.url(), format!("localhost:{}", server.address.port()));
    for (url, flags, cause) in [
        (&without_scheme, "--tables 1", "starts with http://"),
        (&url, "--tables 0", "--tables"),
        (&url, "--seconds nan", "from 0 to 86400"),
        (&url, "--tables 2", "may have 3 sockets"),
    ] {
        let error = bench(url, flags).await.unwrap_err();
        assert!(error.contains(cause), "{flags}: {error}");
    }
}
