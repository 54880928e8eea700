//! The Rust client's `Bot` at many tables, on a bad network, in challenges and in tournaments.

use std::sync::{Arc, Mutex, mpsc};

use futures_util::future::join_all;
use twister_client::{Bot, Client, Error};
use twister_protocol::{ChallengeStatus, Status};
use twister_rules::Command;

use super::{against_greedy, challenge, cup, diary::Diary, start_with};
use crate::harness::{Relay, Store, TestServer, arena, build, eventually, refusal, soon};

on_both_stores!(
    bots_play_a_tournament_to_its_end_through_a_crash,
    a_bot_plays_many_tables_on_one_socket_and_a_slow_one_holds_up_no_other,
    a_bot_loses_and_doubles_nothing_when_connections_keep_breaking,
    a_panic_or_an_illegal_command_stops_only_its_own_table,
    a_serving_bot_answers_challenges_and_plays_on_after_its_faults,
    a_serving_bot_stops_when_its_token_is_revoked,
    a_bot_that_is_too_quick_for_the_rate_limit_still_plays_every_action,
    play_ends_with_an_error_that_names_the_cause,
);

async fn bots_play_a_tournament_to_its_end_through_a_crash(store: Store) {
    let mut server = TestServer::start(store).await;
    let (cup, diary) = (cup(&server).await, Diary::default());
    let mut playing = Vec::new();
    for name in ["A", "B", "C", "D"] {
        let bot = diary.bot(&server.guest(name).await).await;
        playing.push(tokio::spawn(async move { bot.play_tournament(cup.id).await }));
    }
    start_with(&server, &cup, 4).await;
    eventually("the games to get going", async || diary.choices() > 10).await;
    server.restart().await;

    for ended in soon("the tournament to end", join_all(playing)).await {
        let info = ended.unwrap().unwrap();
        assert_eq!((info.status, info.rounds.len()), (Status::Finished, 2));
        assert!(info.standings.iter().all(|line| line.games == 2));
    }
    diary.assert_each_choice_counts_once(&server, 8).await;
}

async fn a_bot_plays_many_tables_on_one_socket_and_a_slow_one_holds_up_no_other(store: Store) {
    let server = TestServer::start_with(store, "[limits]\nsockets_per_account = 2").await;
    let (ada, diary) = (server.guest("Ada").await, Diary::default());
    let tables = join_all((0..8).map(|_| against_greedy(&ada))).await;
    let (slow, (wake, sleep)) = (tables[0], mpsc::channel::<()>());
    let (sleep, notes) = (Arc::new(Mutex::new(sleep)), diary.clone());
    let bot = Bot::new(&ada, move |asked| {
        if asked.table == slow {
            sleep.lock().unwrap().recv().unwrap_err();
        }
        notes.choose(asked)
    });
    let bot = bot.await.unwrap();

    let others = async {
        // One table is named twice, and must still be played once.
        let others = tables[1..].iter().chain(tables.last());
        let outcomes = join_all(others.map(|&table| bot.play(table))).await;
        drop(wake);
        outcomes
    };
    let (slow, others) = soon("the games", async { tokio::join!(bot.play(slow), others) }).await;
    assert!(slow.is_ok() && others.iter().all(Result::is_ok), "{slow:?} {others:?}");
    diary.assert_each_choice_counts_once(&server, 8).await;
}

async fn a_bot_loses_and_doubles_nothing_when_connections_keep_breaking(store: Store) {
    let server = TestServer::start(store).await;
    let (relay, ada) = (Relay::to(server.address).await, server.guest("Ada").await);
    let (table, diary) = (against_greedy(&ada).await, Diary::default());
    let bot = diary.bot(&Client::new(&relay.url).unwrap().with_token(ada.token().unwrap())).await;
    let outcome = soon("the game to end", bot.play(table)).await.unwrap();
    assert_eq!(ada.table(table).await.unwrap().result, Some(outcome));
    diary.assert_each_choice_counts_once(&server, 1).await;
    assert!(relay.cuts() >= 2);
}

async fn a_panic_or_an_illegal_command_stops_only_its_own_table(store: Store) {
    let server = TestServer::start(store).await;
    let (ada, diary) = (server.guest("Ada").await, Diary::default());
    let tables = join_all((0..3).map(|_| against_greedy(&ada))).await;
    let (panicky, stubborn) = (tables[0], tables[1]);
    let bot = Bot::new(&ada, move |asked| {
        assert!(asked.table != panicky, "lost in thought");
        if asked.table == stubborn { Command::EndTurn {} } else { diary.choose(asked) }
    });
    let bot = bot.await.unwrap();

    let ends = soon("the games", join_all(tables.iter().map(|&table| bot.play(table)))).await;
    let [Err(panic), Err(illegal), Ok(_)] = &ends[..] else { panic!("{ends:?}") };
    assert_eq!(panic.to_string(), format!("at table {panicky} the bot panicked: lost in thought"));
    assert!(matches!(illegal, Error::Illegal { refusal, .. } if refusal.code == "wrong_command"));
}

async fn a_serving_bot_answers_challenges_and_plays_on_after_its_faults(store: Store) {
    let server = TestServer::start(store).await;
    let golem = server.person("Ada").await.client(&server).create_bot("Golem").await.unwrap();
    let (bo, cy, diary) = (server.guest("Bo").await, server.guest("Cy").await, Diary::default());
    let early = challenge(&bo, "Golem").await;
    let mut prompts = 0;
    let faulty = Bot::new(&golem, move |_| {
        prompts += 1;
        assert!(prompts != 2, "lost in thought");
        Command::PickRooms { pair: 1 }
    });
    let faulty = faulty.await.unwrap();
    tokio::spawn(async move { faulty.serve(|challenge| challenge.from.name == "Bo").await });

    soon("the game", diary.bot(&bo).await.play_challenge(early.id)).await.unwrap();
    diary.assert_each_choice_counts_once(&server, 1).await;
    let (bot, late) = (diary.bot(&cy).await, challenge(&cy, "Golem").await);
    let declined = soon("an answer", bot.play_challenge(late.id)).await;
    assert!(matches!(declined, Err(Error::NotAccepted(ChallengeStatus::Declined))), "{declined:?}");
}

async fn a_serving_bot_stops_when_its_token_is_revoked(store: Store) {
    let server = TestServer::start(store).await;
    let ada = server.person("Ada").await.client(&server);
    let waiting = ada.create_table(&arena()).await.unwrap().id;
    let bot = Diary::default().bot(&ada).await;
    let all = async { tokio::join!(bot.serve(|_| true), bot.play(waiting), ada.sign_out()) };
    let (served, played, signed_out) = soon("the bot to stop", all).await;
    signed_out.unwrap();
    assert_eq!([refusal(served), refusal(played)], ["unauthorized"; 2]);
}

async fn a_bot_that_is_too_quick_for_the_rate_limit_still_plays_every_action(store: Store) {
    let server = TestServer::start_with(store, "[limits]\nrequests_per_second = 6").await;
    let (ada, diary) = (server.guest("Ada").await, Diary::default());
    let table = against_greedy(&ada).await;
    soon("the game to end", diary.bot(&ada).await.play(table)).await.unwrap();
    diary.assert_each_choice_counts_once(&server, 1).await;
}

async fn play_ends_with_an_error_that_names_the_cause(store: Store) {
    let server = TestServer::start(store).await;
    let (ada, bo) = (server.guest("Ada").await, server.guest("Bo").await);
    let stubborn = async |client: &Client| Bot::new(client, |_| Command::EndTurn {}).await;
    let (host, stranger) = (stubborn(&ada).await.unwrap(), stubborn(&bo).await.unwrap());
    assert_eq!(refusal(stubborn(&bo.clone().with_token("stale")).await), "unauthorized");

    let table = against_greedy(&ada).await;
    assert_eq!(refusal(stranger.play(table).await), "not_seated");

    let table = ada.create_table(&arena()).await.unwrap().id;
    let (played, closed) = tokio::join!(host.play(table), ada.close_table(table));
    assert!(closed.is_ok() && matches!(played, Err(Error::TableClosed)), "{played:?}");
}

#[tokio::test]
async fn the_guides_example_plays_a_whole_duel() {
    let example = include_str!("../../../crates/client/examples/runner.rs");
    assert!(
        include_str!("../../../docs/writing-a-bot.md").contains(&format!("```rust\n{example}```"))
    );

    let mut runner = tokio::process::Command::new(build("example", "runner"));
    let server = TestServer::start(Store::Sqlite).await;
    let running = runner.env("TWISTER_URL", server.url()).kill_on_drop(true).output();
    let output = soon("the example to finish", running).await.unwrap();
    assert!(output.status.success(), "{output:?}");
    let printed = String::from_utf8(output.stdout).unwrap();
    let table = printed.lines().next().unwrap().rsplit('/').next().unwrap().parse().unwrap();
    let result = server.client().table(table).await.unwrap().result.unwrap();
    assert!(printed.contains(&format!("{result:?}")), "{printed}");
}
