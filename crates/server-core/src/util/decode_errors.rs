//! Plain sentences for a body, query or message that cannot be read.
//!
//! serde reports a wrong value only as text, which names Rust's types. The tests hold each form of
//! that text to its sentence, and a form that is not known here is never passed on.

use std::fmt::Display;

use serde_path_to_error::Error;
use twister_protocol::ErrorCode;
use twister_text::{Text, text};

use crate::error::{RequestError, request_error};

/// How much of the client's own text is quoted back.
const LONGEST_QUOTE: usize = 60;

pub fn body(error: &Error<serde_json::Error>) -> RequestError {
    match error.inner() {
        inner if inner.is_data() => value(text!("the-body"), error),
        inner => not_json(text!("the-body"), inner),
    }
}

/// serde keeps no path within a tagged message.
pub fn message(error: &serde_json::Error) -> RequestError {
    if !error.is_data() {
        return not_json(text!("the-message"), error);
    }
    RequestError::new(
        ErrorCode::BadRequest,
        sentence(text!("the-message"), None, &error.to_string()),
    )
}

pub fn not_json(whole: Text, error: &serde_json::Error) -> RequestError {
    let (line, column) = (error.line(), error.column());
    request_error!(BadRequest, "not-json", whole, line, column)
}

/// For well-formed input that holds something wrong.
pub fn value(whole: Text, error: &Error<impl Display>) -> RequestError {
    let path = error.path().iter().next().map(|_| error.path().to_string());
    RequestError::new(ErrorCode::BadRequest, sentence(whole, path, &error.inner().to_string()))
}

fn sentence(whole: Text, path: Option<String>, report: &str) -> Text {
    let report = report.rsplit_once(" at line ").map_or(report, |(report, _)| report);
    let (found, expected) = report.rsplit_once(", expected ").unwrap_or((report, ""));
    let name = quote(found.split('`').nth(1).unwrap_or_default());
    let names = Vec::from_iter(expected.split('`').skip(1).step_by(2)).join(", ");
    let subject = match path {
        Some(path) => text!("value-at", path = quote(&path)),
        None => text!("value-in", whole),
    };
    let is = |form| report.starts_with(form);
    match kind(expected) {
        _ if is("missing field") => text!("field-missing", whole, name),
        _ if is("duplicate field") => text!("field-twice", whole, name),
        _ if is("unknown field") && names.is_empty() => text!("field-unknown", name),
        _ if is("unknown field") => text!("field-unknown-try", name, names),
        _ if is("unknown variant") => text!("value-unknown", subject, name, names),
        _ if is("unknown piece") => text!("value-must-be", subject, kind = text!("type-piece")),
        _ if is("UUID") => text!("value-not-an-id", subject),
        _ if is("invalid length") => text!("value-length", subject),
        _ if is("provided string was not") => {
            text!("value-must-be", subject, kind = text!("type-boolean"))
        }
        _ if is("number too") => text!("value-out-of-range", subject),
        _ if is("invalid digit") || is("cannot parse integer") => {
            text!("value-must-be", subject, kind = text!("type-unsigned"))
        }
        Some(kind) => text!("value-must-be", subject, kind),
        None => text!("value-wrong-kind", subject),
    }
}

/// What serde says that it expected, in plain words.
fn kind(expected: &str) -> Option<Text> {
    let is = |rust| expected.starts_with(rust);
    Some(match expected {
        "u8" => text!("type-u8"),
        "i8" => text!("type-i8"),
        "u16" => text!("type-u16"),
        "u32" => text!("type-u32"),
        "u64" => text!("type-unsigned"),
        "i32" | "i64" => text!("type-integer"),
        _ if is("a boolean") => text!("type-boolean"),
        _ if is("a string") || is("variant identifier") => text!("type-text"),
        _ if is("a formatted UUID") => text!("type-id"),
        _ if is("a sequence") => text!("type-list"),
        _ if is("a map") || is("struct") || is("internally tagged") => text!("type-object"),
        _ => return None,
    })
}

fn quote(text: &str) -> String {
    text.chars().take(LONGEST_QUOTE).collect()
}
