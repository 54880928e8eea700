//! Who hears what.

use serde_json::json;

use crate::harness::{Store, Table, TestServer, Wire, arena};

on_both_stores!(
    players_teams_and_spectators_each_hear_their_own_live_and_on_return,
    chat_is_kept_as_typed_and_refused_past_its_limits,
);

fn heard(wire: &Wire) -> Vec<&str> {
    wire.chat.iter().map(|line| line.text.as_str()).collect()
}

async fn players_teams_and_spectators_each_hear_their_own_live_and_on_return(store: Store) {
    let mut server = TestServer::start(store).await;
    let terms = arena().with_scenario("two-floors".into());
    let Table { id, mut clients, mut wires } = Table::start(&server, terms).await;
    clients.push(server.guest("Fan").await);
    wires.push(Wire::watching(&server, clients[4].token(), id).await);

    let say =
        |text, channel| json!({"type": "chat", "table": id, "text": text, "channel": channel});
    for (speaker, text, channel) in [(1, "all", None), (0, "team", Some("team")), (4, "fans", None)]
    {
        wires[speaker].send(say(text, channel)).await;
        wires[speaker].catch_up(id).await;
    }
    for (speaker, channel) in [(4, "players"), (4, "team"), (0, "spectators")] {
        assert_eq!(wires[speaker].ask(say("psst", Some(channel))).await["code"], "wrong_channel");
    }

    // Seats 0 and 3 are a team.
    let expected: [&[&str]; 5] =
        [&["all", "team"], &["all"], &["all"], &["all", "team"], &["fans"]];
    for (wire, expected) in wires.iter_mut().zip(expected) {
        wire.catch_up(id).await;
        assert_eq!(heard(wire), expected);
    }
    server.restart().await;
    for (client, expected) in clients.iter().zip(expected) {
        let mut wire = Wire::watching(&server, client.token(), id).await;
        wire.catch_up(id).await;
        let mut lines = heard(&wire);
        lines.sort_unstable();
        assert_eq!(lines, expected);
    }
}

async fn chat_is_kept_as_typed_and_refused_past_its_limits(store: Store) {
    let server = TestServer::start_with(store, "[limits]\nchat_per_minute = 2").await;
    let mut table = Table::start(&server, arena()).await;
    let id = table.id;
    let say = |text: &str| json!({"type": "chat", "table": id, "text": text});

    let text = r#"<b>"Zoë"</b>'); DROP TABLE chat; -- 🎲"#;
    table.wires[0].send(say(text)).await;
    let line = &table.wires[1].next_of("chat").await["lines"][0];
    assert_eq!((&line["name"], &line["text"]), (&json!("Ada"), &json!(text)));
    assert_eq!(table.wires[0].ask(say(&"é".repeat(501))).await["code"], "bad_request");
    let error = table.wires[0].ask(say("again")).await;
    assert_eq!((&error["code"], &error["retryable"]), (&json!("rate_limited"), &json!(true)));

    let mut nameless = Wire::watching(&server, None, id).await;
    assert_eq!(nameless.ask(say("boo")).await["code"], "unauthorized");
}
