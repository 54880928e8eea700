//! The Rust client's `Bot`, and `twister bot`, at many tables, in challenges and in tournaments.

use std::{
    collections::HashMap,
    process::Stdio,
    sync::{Arc, Mutex, mpsc},
};

use futures_util::future::join_all;
use serde_json::{Value, json};
use twister_client::{Bot, Client, Decision, Error, Method};
use twister_protocol::{
    Challenge, ChallengeStatus, GameTerms, NewChallenge, ReplayQuery, Status, TableId, TimeControl,
    TournamentId, TournamentInfo,
};
use twister_rules::{Command, Seat};

use crate::harness::{Relay, Store, TestServer, arena, eventually, refusal, soon, twister};

on_both_stores!(
    bots_play_a_tournament_to_its_end_through_a_crash,
    a_bot_plays_many_tables_on_one_socket_and_a_slow_one_holds_up_no_other,
    a_bot_loses_and_doubles_nothing_when_connections_keep_breaking,
    a_panic_or_an_illegal_command_stops_only_its_own_table,
    a_serving_bot_answers_challenges_and_plays_on_after_its_faults,
    a_serving_bot_stops_when_its_token_is_revoked,
    twister_bot_serves_challenges_and_enters_tournaments,
);

type Choices = HashMap<(TableId, Seat), Vec<Command>>;

/// Plays as `greedy`, and notes each choice.
#[derive(Clone, Default)]
struct Diary(Arc<Mutex<Choices>>);

impl Diary {
    fn choose(&self, asked: Decision<'_>) -> Command {
        let mut greedy = twister_bots::named("greedy", 1).unwrap();
        let command = greedy.choose(asked.setup, asked.seat, asked.view, &asked.prompt.options);
        self.0.lock().unwrap().entry((asked.table, asked.seat)).or_default().push(command.clone());
        command
    }

    async fn bot(&self, client: &Client) -> Bot {
        let diary = self.clone();
        Bot::new(client, move |asked| diary.choose(asked)).await.unwrap()
    }

    fn choices(&self) -> usize {
        self.0.lock().unwrap().values().map(Vec::len).sum()
    }

    async fn assert_each_choice_counts_once(&self, server: &TestServer, seats: usize) {
        let entries = self.0.lock().unwrap().clone();
        assert_eq!(entries.len(), seats);
        for ((table, seat), chosen) in entries {
            let replay = server.client().replay(table, &ReplayQuery::default()).await.unwrap();
            let own = replay.steps.into_iter().filter(|step| step.seat == Some(seat));
            assert_eq!(Vec::from_iter(own.filter_map(|step| step.command)), chosen);
        }
    }
}

async fn against_greedy(client: &Client) -> TableId {
    client.create_table(&arena().with_bots(vec!["greedy".into()])).await.unwrap().id
}

async fn challenge(from: &Client, to: &str) -> Challenge {
    let terms = GameTerms::default().with_scenario("arena".into()).with_clock(TimeControl::OFF);
    let challenge = NewChallenge::default().with_to(to.into()).with_terms(Some(terms));
    from.send_challenge(&challenge).await.unwrap()
}

async fn found(organiser: &Client) -> TournamentId {
    let terms = json!({
        "name": "Cup", "rounds": 2, "scenario": "arena", "clock": {"turn_seconds": null},
        "check_in": true, "bot_pace_ms": 0,
    });
    organiser.call::<TournamentInfo>(Method::Post, "tournaments", &terms).await.unwrap().id
}

async fn start_with(organiser: &Client, tournament: TournamentId, checked_in: usize) {
    let route = format!("tournaments/{tournament}");
    eventually("everyone to check in", async || {
        let info: Value = organiser.get(&route).await.unwrap();
        let entrants = info["entrants"].as_array().unwrap();
        entrants.iter().filter(|entrant| entrant["status"] == "active").count() == checked_in
    })
    .await;
    organiser.call::<Value>(Method::Post, &format!("{route}/start"), &json!({})).await.unwrap();
}

async fn bots_play_a_tournament_to_its_end_through_a_crash(store: Store) {
    let mut server = TestServer::start(store).await;
    let (olga, diary) = (server.guest("Olga").await, Diary::default());
    let tournament = found(&olga).await;
    let mut playing = Vec::new();
    for name in ["A", "B", "C", "D"] {
        let bot = diary.bot(&server.guest(name).await).await;
        playing.push(tokio::spawn(async move { bot.play_tournament(tournament).await }));
    }
    start_with(&olga, tournament, 4).await;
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
    let server = TestServer::start_with(store, "[limits]\nsockets_per_account = 2", "info").await;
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
    soon("the game to end", bot.play(table)).await.unwrap();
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

async fn twister_bot_serves_challenges_and_enters_tournaments(store: Store) {
    let server = TestServer::start(store).await;
    let ada = server.person("Ada").await.client(&server);
    let golem = ada.create_bot("Golem").await.unwrap();
    let spawn = |args: &[&str]| {
        let mut command = twister();
        command.args(["bot", "--url", &server.url()]).args(args);
        command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap()
    };
    let _serving = spawn(&["--serve", "--token", golem.token().unwrap()]);
    let (bot, challenge) = (Diary::default().bot(&ada).await, challenge(&ada, "Golem").await);
    soon("the game", bot.play_challenge(challenge.id)).await.unwrap();

    let tournament = found(&ada).await;
    let entrants =
        ["A", "B"].map(|name| spawn(&["--tournament", &tournament.to_string(), "--name", name]));
    start_with(&ada, tournament, 2).await;
    for entrant in entrants {
        let output = soon("the tournament to end", entrant.wait_with_output()).await.unwrap();
        let printed = String::from_utf8(output.stdout).unwrap();
        assert!(output.status.success(), "{printed}");
        assert!(printed.contains(". A: ") && printed.contains(". B: "), "{printed}");
    }
}
