//! Refusals of bad input are plain sentences, without a seat's number or a library's words.

use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::Message;

use crate::harness::{Holder, NO_BODY, Store, TestServer, id};

on_both_stores!(bad_input_is_refused_in_a_plain_sentence);

/// A route, its body and the sentence. `TABLE` and `LOBBY` are ids.
const REQUESTS: [(&str, &str, &str); 24] = [
    ("POST /tables", "{", "The body cannot be read as JSON at line 1, column 1."),
    ("POST /tables", "{} x", "The body cannot be read as JSON at line 1, column 4."),
    ("POST /tables", "7", "A value in the body must be an object."),
    ("POST /tables", r#"{"undo":"no"}"#, "`undo` must be true or false."),
    ("POST /tables", r#"{"undo":true,"undo":true}"#, "The body has the field `undo` twice."),
    ("POST /tables", r#"{"bots":"random"}"#, "`bots` must be a list."),
    ("POST /tables", r#"{"bots":[1]}"#, "`bots[0]` must be text."),
    ("POST /tables", r#"{"seat":256}"#, "`seat` must be a whole number from 0 to 255."),
    (
        "POST /tables",
        r#"{"clock":{"turn":1}}"#,
        "There is no field `turn` here; try turn_seconds, answer_seconds, over_days.",
    ),
    (
        "POST /tables",
        r#"{"settings":{"first":3}}"#,
        "The seat that is to play first is not at this table.",
    ),
    (
        "POST /tables",
        r#"{"settings":{"handicaps":[{"seat":0,"characters":7}]}}"#,
        "That handicap is not possible",
    ),
    ("POST /lobbies/LOBBY/tables", r#"{"undo":1}"#, "`undo` must be true or false."),
    ("POST /tables/TABLE/join", r#"{"seat":0,"bot":"random"}"#, "That seat is taken."),
    ("POST /tables/TABLE/join", r#"{"seat":9}"#, "This table has no such seat."),
    ("POST /challenges", "{}", "The body lacks the field `to`."),
    ("POST /challenges", r#"{"to":"Bo","lobby":7}"#, "`lobby` must be an id."),
    (
        "POST /challenges",
        r#"{"to":"Bo","lobby":"12ab"}"#,
        "`lobby` is not an id. Check that it was copied whole.",
    ),
    ("GET /tables?before=x", "", "`before` is not an id. Check that it was copied whole."),
    ("GET /tables?limit=many", "", "`limit` must be a whole number, 0 or more."),
    ("GET /tables?limit=", "", "`limit` must be a whole number, 0 or more."),
    ("GET /tables?limit=99999999999", "", "`limit` is out of range."),
    ("GET /tables?status=over", "", "`status` cannot be `over`; try open, playing, finished."),
    ("GET /leaderboard?bots=1", "", "`bots` must be true or false."),
    ("GET /ws", "", "This route takes only a WebSocket handshake."),
];

const MESSAGES: [(&str, &str); 5] = [
    ("watch", "The message cannot be read as JSON at line 1, column 1."),
    (r#"{"type":"watch"}"#, "The message lacks the field `table`."),
    (r#"{"type":"watch","table":"12ab"}"#, "A value in the message is not an id."),
    (r#"{"type":"wach"}"#, "A value in the message cannot be `wach`; try hello, watch, "),
    (r#"{"type":"undo","table":"TABLE","prompt":"1"}"#, "A value in the message must be a whole"),
];

async fn bad_input_is_refused_in_a_plain_sentence(store: Store) {
    let server = TestServer::start(store).await;
    let ada = Holder::guest(&server, "Ada").await;
    let table = ada.ok(&server, "POST /tables", NO_BODY).await;
    let lobby = ada.ok(&server, "POST /lobbies", json!({"name": "Club"})).await;
    let fill = |text: &str| text.replace("TABLE", id(&table)).replace("LOBBY", id(&lobby));
    let mut wrong = Vec::new();
    let mut check = |error: Value, sentence: &str| {
        if !error["message"].as_str().is_some_and(|message| message.starts_with(sentence)) {
            wrong.push(format!("{error} should say: {sentence}"));
        }
    };
    for (route, body, sentence) in REQUESTS {
        let route = fill(route).replacen(' ', " /api/v1", 1);
        check(server.call(&route, Some(&ada.token), body).await.1, sentence);
    }
    let mut wire = ada.online(&server).await;
    for (message, sentence) in MESSAGES {
        wire.send_frame(Message::text(fill(message))).await;
        check(wire.answer().await, sentence);
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}
