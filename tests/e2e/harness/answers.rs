//! Reading the answers of HTTP calls.

use std::fmt::Debug;

use serde_json::Value;
use twister_client::Error;

/// The code with which the server refused a call.
#[track_caller]
pub(crate) fn refusal<T: Debug>(result: Result<T, Error>) -> String {
    match result {
        Err(Error::Refused(error)) => error.code,
        other => panic!("expected a refusal, got {other:?}"),
    }
}

/// The status and code of an answer, such as `"403 forbidden"`.
pub(crate) fn verdict((status, answer): (u16, Value)) -> String {
    answer["code"].as_str().map_or_else(|| status.to_string(), |code| format!("{status} {code}"))
}

/// One field of each entry of a list.
pub(crate) fn column(list: &Value, pointer: &str) -> Value {
    let field = |entry: &Value| entry.pointer(pointer).cloned().unwrap_or_default();
    list.as_array().unwrap().iter().map(field).collect()
}

pub(crate) fn id(of: &Value) -> &str {
    of["id"].as_str().unwrap()
}
