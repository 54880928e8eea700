//! What a release answered, and whether this version still does.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use twister_protocol::TableId;

use crate::harness::{Holder, TestServer, Wire};

/// These follow today's rules, today's date, or who is connected.
const FREE_TO_CHANGE: [&str; 7] =
    ["options", "used_at", "ends_at", "deadline", "window", "connected", "present"];
/// These run on while a server is up.
const CLOCKS: [&str; 3] = ["expires_in_ms", "remaining_ms", "ends_in_ms"];
const MOST_UPTIME_MS: u64 = 600_000;

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Question {
    /// A path under `/api/v1`.
    Get(String),
    /// A table's first update, with every event so far, and its chat.
    Watch(TableId),
}

#[derive(Serialize, Deserialize)]
pub(super) struct Answer {
    token: Option<String>,
    question: Question,
    given: Value,
}

impl Question {
    pub(super) async fn put(self, server: &TestServer, asker: Option<&Holder>) -> Answer {
        let token = asker.map(|asker| asker.token.clone());
        let mut given = self.ask(server, token.as_deref()).await;
        if let Some(view) = given.pointer_mut("/update/view") {
            drop_the_derived(view);
        }
        Answer { given, token, question: self }
    }

    async fn ask(&self, server: &TestServer, token: Option<&str>) -> Value {
        match self {
            Self::Get(path) => {
                let (status, answer) = server.api(&format!("GET {path}"), token, Value::Null).await;
                assert_eq!(status, 200, "{path} gave {answer}");
                answer
            }
            Self::Watch(table) => {
                let mut wire = Wire::watching(server, token, *table).await;
                let update: Value = serde_json::from_str(wire.transcript.last().unwrap()).unwrap();
                wire.catch_up(*table).await;
                json!({"update": update, "chat": wire.chat})
            }
        }
    }
}

impl Answer {
    pub(super) async fn assert_still_given(&self, server: &TestServer) {
        let now = self.question.ask(server, self.token.as_deref()).await;
        if let Err(difference) = keeps(&self.given, &now) {
            panic!("{:?} has changed at {difference}", self.question);
        }
    }
}

/// A running game's view works these out by today's rules. Its events and replays do not.
fn drop_the_derived(view: &mut Value) {
    match view {
        Value::Object(fields) => {
            fields.retain(|key, _| !["auras", "modifiers", "strength"].contains(&key.as_str()));
            fields.values_mut().for_each(drop_the_derived);
        }
        Value::Array(entries) => entries.iter_mut().for_each(drop_the_derived),
        _ => {}
    }
}

/// Whether `now` says all that `was` did. It may have more fields.
fn keeps(was: &Value, now: &Value) -> Result<(), String> {
    match (was, now) {
        (Value::Object(was), Value::Object(now)) => was.iter().try_for_each(|(key, was)| {
            let now = now.get(key).ok_or_else(|| format!(".{key}: it is gone"))?;
            let ran_on = was.as_u64().zip(now.as_u64()).is_some_and(|(was, now)| {
                CLOCKS.contains(&key.as_str()) && was.abs_diff(now) <= MOST_UPTIME_MS
            });
            if ran_on || FREE_TO_CHANGE.contains(&key.as_str()) {
                return Ok(());
            }
            keeps(was, now).map_err(|rest| format!(".{key}{rest}"))
        }),
        (Value::Array(was), Value::Array(now)) if was.len() == now.len() => {
            was.iter().zip(now).enumerate().try_for_each(|(index, (was, now))| {
                keeps(was, now).map_err(|rest| format!("[{index}]{rest}"))
            })
        }
        _ if was == now => Ok(()),
        _ => Err(format!(": {:.300} became {:.300}", was.to_string(), now.to_string())),
    }
}

#[test]
fn an_answer_may_gain_fields_and_its_clocks_may_run_but_nothing_else_may_change() {
    let was = json!({"seats": [{"score": 1, "remaining_ms": 900_000}]});
    let compare = |seats: Value| keeps(&was, &json!({"seats": seats}));
    assert_eq!(compare(json!([{"score": 1, "remaining_ms": 890_000, "new": true}])), Ok(()));
    for (seats, difference) in [
        (json!([{"score": 2, "remaining_ms": 900_000}]), ".seats[0].score: 1 became 2"),
        (json!([{"score": 1, "remaining_ms": 0}]), ".seats[0].remaining_ms: 900000 became 0"),
        (json!([{"remaining_ms": 900_000}]), ".seats[0].score: it is gone"),
        (json!([]), "became []"),
    ] {
        assert!(compare(seats).unwrap_err().ends_with(difference));
    }
}
