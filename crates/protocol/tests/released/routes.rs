//! Compares two OpenAPI documents.

use serde_json::Value;

use crate::schemas::{Comparison, Way, entries, items};

/// Enums that programs may match without a catch-all.
const COMPLETE: [&str; 5] = ["Direction", "Handling", "Rotation", "Side", "Status"];

/// Each change from `old` to `new` that could break a program written for `old`.
pub(crate) fn breaks(old: &Value, new: &Value) -> Vec<String> {
    let (old_types, new_types) = (&old["components"]["schemas"], &new["components"]["schemas"]);
    let mut check = Comparison::new(old_types, new_types);
    // The Rust and Python packages export the types by name.
    for (name, _) in entries(old_types) {
        check.require(new_types.get(name).is_some(), name, "the type is gone");
    }
    for (name, way) in [("ClientMessage", Way::Sent), ("ServerMessage", Way::Received)] {
        check.schemas(name, &old_types[name], &new_types[name], way);
    }
    // What may be sent only grows, so the same comparison backwards finds a new value.
    let mut backwards = Comparison::new(new_types, old_types);
    for name in COMPLETE {
        backwards.schemas(name, &new_types[name], &old_types[name], Way::Sent);
        check.require(backwards.breaks.drain(..).count() == 0, name, "it may not gain a value");
    }
    for (code, status) in entries(&old["x-error-statuses"]) {
        let is_kept = new["x-error-statuses"][code] == *status;
        check.require(is_kept, code, "the error is gone, or has another status");
    }
    for (path, methods) in entries(&old["paths"]) {
        for (method, old) in entries(methods) {
            let at = format!("{} {path}", method.to_uppercase());
            let new = &new["paths"][path][method];
            if check.require(!new.is_null(), &at, "the route is gone") {
                operation(&mut check, &at, old, new);
            }
        }
    }
    check.breaks
}

fn operation(check: &mut Comparison<'_>, at: &str, old: &Value, new: &Value) {
    check.require(old["operationId"] == new["operationId"], at, "its operationId has changed");
    let admits = new["security"].is_null() || new["security"] == old["security"];
    check.require(admits, at, "it now needs a token");
    parameters(check, at, &old["parameters"], &new["parameters"]);

    let (old_body, new_body) = (&old["requestBody"], &new["requestBody"]);
    content(check, &format!("{at} body"), old_body, new_body, Way::Sent);
    if old_body.is_null() {
        let needs = entries(&new_body["content"]).any(|(_, it)| check.has_required(&it["schema"]));
        check.require(!needs, at, "it now needs a body");
    }
    for (status, old) in entries(&old["responses"]) {
        let (at, new) = (format!("{at} {status}"), &new["responses"][status]);
        if check.require(!new.is_null(), &at, "the status is gone") {
            content(check, &at, old, new, Way::Received);
        }
    }
    let is_known =
        |status: &String| !status.starts_with('2') || !old["responses"][status].is_null();
    let succeeds_alike = entries(&new["responses"]).all(|(status, _)| is_known(status));
    check.require(succeeds_alike, at, "it has a new status of success");
}

fn parameters(check: &mut Comparison<'_>, at: &str, old: &Value, new: &Value) {
    let same =
        |one: &Value, other: &Value| one["name"] == other["name"] && one["in"] == other["in"];
    for old in items(old) {
        let (at, new) = (format!("{at} {}", old["name"]), items(new).find(|new| same(old, new)));
        check.require(new.is_some(), &at, "the parameter is gone");
        if let Some(new) = new {
            check.schemas(&at, &old["schema"], &new["schema"], Way::Sent);
        }
    }
    for new in items(new).filter(|new| new["required"] == true) {
        let was_required = items(old).any(|old| same(old, new) && old["required"] == true);
        check.require(was_required, &format!("{at} {}", new["name"]), "it is now required");
    }
}

fn content(check: &mut Comparison<'_>, at: &str, old: &Value, new: &Value, way: Way) {
    for (media, old) in entries(&old["content"]) {
        let new = &new["content"][media];
        if check.require(!new.is_null(), at, &format!("{media} is gone")) {
            check.schemas(at, &old["schema"], &new["schema"], way);
        }
    }
}
