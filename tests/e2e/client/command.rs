//! `twister bot`.

use std::process::Stdio;

use tokio::{
    io::{AsyncBufReadExt, BufReader},
    process::{Child, Command},
};
use twister_rules::Seat;

use super::{against_greedy, challenge, cup, diary::Diary, start_with};
use crate::harness::{Store, TestServer, Wire, arena, complaint, soon, twister};

on_both_stores!(
    twister_bot_plays_as_a_guest_or_an_account_through_a_crash,
    twister_bot_says_why_it_cannot_play,
    twister_bot_serves_challenges_and_enters_tournaments,
);

fn bot(server: &TestServer, arguments: &[&str]) -> Command {
    let mut command = twister();
    command.args(["bot", "--url", &server.url(), "--seed", "1"]).args(arguments);
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// What a bot prints on its way to a good end.
async fn printed_by(bot: Child) -> String {
    let output = soon("the bot to finish", bot.wait_with_output()).await.unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

async fn twister_bot_plays_as_a_guest_or_an_account_through_a_crash(store: Store) {
    let mut server = TestServer::start(store).await;
    let ada = server.guest("Ada").await;
    let table = ada.create_table(&arena().with_scenario("beginner".into())).await.unwrap().id;
    let mut spectator = Wire::watching(&server, None, table).await;
    let id = table.to_string();
    let bots = [
        bot(&server, &[&id]).env("TWISTER_TOKEN", ada.token().unwrap()).spawn().unwrap(),
        bot(&server, &[&id, "--bot", "random", "--name", "Dice"]).spawn().unwrap(),
    ];
    spectator.until(|update| update.seq > 12).await;
    server.restart().await;

    let mut printed = Vec::new();
    for bot in bots {
        printed.push(printed_by(bot).await);
    }
    let info = server.client().table(table).await.unwrap();
    assert_eq!(info.players[1].as_ref().unwrap().name, "Dice");
    let result = info.result.unwrap();
    for (seat, printed) in Seat::all(2).zip(printed) {
        let score = format!("{}-{}", result.scores[0], result.scores[1]);
        assert!(printed.contains(&format!("seat {seat}")) && printed.contains(&score), "{printed}");
        assert_eq!(printed.contains("Won"), result.winners == [seat], "{printed}");
    }
}

#[tokio::test]
async fn twister_bot_shows_a_new_guests_token() {
    let server = TestServer::start(Store::Sqlite).await;
    let mut serving = bot(&server, &["--serve", "--name", "Dice"]).spawn().unwrap();
    let mut lines = BufReader::new(serving.stderr.take().unwrap()).lines();
    let line = soon("the token", lines.next_line()).await.unwrap().unwrap();
    let (_, token) = line.split_once("--token ").expect(&line);
    assert_eq!(server.client().with_token(token).me().await.unwrap().name, "Dice");
}

async fn twister_bot_says_why_it_cannot_play(store: Store) {
    let server = TestServer::start(store).await;
    let full = against_greedy(&server.guest("Ada").await).await.to_string();
    let cases: [(&[&str], &str); 3] = [
        (&[], "table_full"),
        (&["--token", "no-such-token"], "unauthorized"),
        (&["--bot", "oracle"], "greedy"),
    ];
    for (args, cause) in cases {
        let complaint = complaint(bot(&server, &[&full]).args(args)).await;
        assert!(complaint.contains(cause), "{complaint}");
    }
}

async fn twister_bot_serves_challenges_and_enters_tournaments(store: Store) {
    let server = TestServer::start(store).await;
    let ada = server.person("Ada").await.client(&server);
    let golem = ada.create_bot("Golem").await.unwrap();
    let spawn = |arguments: &[&str]| bot(&server, arguments).spawn().unwrap();
    let _serving = spawn(&["--serve", "--token", golem.token().unwrap()]);
    let (rival, challenge) = (Diary::default().bot(&ada).await, challenge(&ada, "Golem").await);
    soon("the game", rival.play_challenge(challenge.id)).await.unwrap();

    let cup = cup(&server).await;
    let entrants =
        ["A", "B"].map(|name| spawn(&["--tournament", &cup.id.to_string(), "--name", name]));
    start_with(&server, &cup, 2).await;
    for entrant in entrants {
        let printed = printed_by(entrant).await;
        assert!(printed.contains(". A: ") && printed.contains(". B: "), "{printed}");
    }
}
