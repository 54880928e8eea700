//! Compares two JSON Schemas. A keyword that it does not know may not change at all.

use std::collections::{BTreeMap, HashSet};

use serde_json::{Value, json};

const LOWER_BOUNDS: [&str; 3] = ["minimum", "minItems", "minLength"];
const UPPER_BOUNDS: [&str; 3] = ["maximum", "maxItems", "maxLength"];
const OTHERS_KNOWN: [&str; 10] = [
    "additionalProperties",
    "const",
    "default",
    "deprecated",
    "description",
    "format",
    "items",
    "properties",
    "required",
    "type",
];

/// Which way a value travels, as a client sees it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Way {
    /// It may only get looser.
    Sent,
    /// It may only gain fields and variants.
    Received,
}

pub(crate) struct Comparison<'a> {
    old_types: &'a Value,
    new_types: &'a Value,
    /// Pairs that refer to named types, so that each is reported once and recursion ends.
    compared: HashSet<(Value, Value, Way)>,
    pub(crate) breaks: Vec<String>,
}

impl<'a> Comparison<'a> {
    pub(crate) fn new(old_types: &'a Value, new_types: &'a Value) -> Self {
        Self { old_types, new_types, compared: HashSet::new(), breaks: Vec::new() }
    }

    /// Notes a break unless `holds`, which it returns.
    pub(crate) fn require(&mut self, holds: bool, at: &str, otherwise: &str) -> bool {
        if !holds {
            self.breaks.push(format!("{at}: {otherwise}"));
        }
        holds
    }

    /// Whether a schema of the new document refuses `{}`.
    pub(crate) fn has_required(&self, new: &Value) -> bool {
        forms(new, self.new_types).values().any(|form| items(&form["required"]).next().is_some())
    }

    pub(crate) fn schemas(&mut self, at: &str, old: &Value, new: &Value, way: Way) {
        if old.to_string().contains("$ref")
            && !self.compared.insert((old.clone(), new.clone(), way))
        {
            return;
        }
        if let (Way::Sent, Some(default)) = (way, old.get("default")) {
            self.require(is_within(default, &new["default"]), at, "its default has changed");
        }
        let (old, new) = (forms(old, self.old_types), forms(new, self.new_types));
        for (key, old) in &old {
            let wider = old["type"].as_str().filter(|_| way == Way::Sent);
            match new.get(key).or_else(|| new.get(wider?)) {
                Some(new) if is_variant(old) => self.form(&format!("{at}[{key}]"), old, new, way),
                Some(new) => self.form(at, old, new, way),
                None if way == Way::Received && key == "null" => {}
                None => self.breaks.push(format!("{at}: {key} is gone")),
            }
        }
        for (key, form) in
            new.iter().filter(|(key, _)| way == Way::Received && !old.contains_key(*key))
        {
            let has_peer = old.values().any(|old| is_variant(old) && old["type"] == form["type"]);
            self.require(is_variant(form) && has_peer, at, &format!("it may now be {key}"));
        }
    }

    fn form(&mut self, at: &str, old: &Value, new: &Value, way: Way) {
        // Whatever its writer may write, its reader must be able to read.
        let (writer, reader) = if way == Way::Sent { (old, new) } else { (new, old) };
        for (keys, sign) in [(LOWER_BOUNDS, -1.0), (UPPER_BOUNDS, 1.0)] {
            for key in keys {
                let reach = |form: &Value| form[key].as_f64().map_or(f64::INFINITY, |n| n * sign);
                self.require(reach(writer) <= reach(reader), at, &format!("its {key} has moved"));
            }
        }
        let is_alike = reader["format"].is_null() || reader["format"] == writer["format"];
        self.require(is_alike, at, "its format has changed");
        for name in items(&reader["required"]).filter_map(Value::as_str) {
            let cause =
                if way == Way::Sent { "it is now required" } else { "it may now be missing" };
            self.require(
                items(&writer["required"]).any(|it| it == name),
                &format!("{at}.{name}"),
                cause,
            );
        }
        for (name, old) in entries(&old["properties"]) {
            let (at, new) = (format!("{at}.{name}"), &new["properties"][name]);
            if self.require(!new.is_null(), &at, "the field is gone") {
                self.schemas(&at, old, new, way);
            }
        }
        let is_closed = |form: &Value| form["additionalProperties"] == false;
        let closes = way == Way::Sent && is_closed(new) && !is_closed(old);
        self.require(!closes, at, "it now refuses unknown fields");
        for key in
            ["items", "additionalProperties"].into_iter().filter(|&key| reader[key].is_object())
        {
            self.schemas(&format!("{at}[]"), &old[key], &new[key], way);
        }
        for (key, _) in entries(old).chain(entries(new)) {
            let is_known =
                OTHERS_KNOWN.iter().chain(&LOWER_BOUNDS).chain(&UPPER_BOUNDS).any(|k| k == key);
            self.require(is_known || old[key] == new[key], at, &format!("its {key} has changed"));
        }
    }
}

/// The forms that a value may take, without references or unions, each by what tells it from the
/// others: its constant, its `type` field or its JSON type.
fn forms(schema: &Value, types: &Value) -> BTreeMap<String, Value> {
    let each = |key: &str, parts: Vec<Value>| {
        let mut rest = schema.clone();
        rest.as_object_mut().unwrap().remove(key);
        parts.iter().flat_map(|part| forms(&merged(part, &rest), types)).collect()
    };
    if let Some(name) = schema["$ref"].as_str().and_then(|path| path.rsplit('/').next()) {
        return each("$ref", vec![types[name].clone()]);
    }
    if let Some(key) =
        ["oneOf", "anyOf", "type", "enum"].into_iter().find(|&key| schema[key].is_array())
    {
        let part = |part: &Value| match key {
            "type" => json!({ "type": part }),
            "enum" => json!({ "const": part }),
            _ => part.clone(),
        };
        return each(key, items(&schema[key]).map(part).collect());
    }
    let key = tag(schema).map(Value::to_string);
    let key = key.unwrap_or_else(|| schema["type"].as_str().unwrap_or("anything").into());
    BTreeMap::from([(key, schema.clone())])
}

/// One schema that asks what both do.
fn merged(one: &Value, other: &Value) -> Value {
    match (one, other) {
        (Value::Array(one), Value::Array(other)) => [&one[..], other].concat().into(),
        (Value::Object(_), Value::Object(_)) => {
            let keys = entries(one).chain(entries(other)).map(|(key, _)| key);
            keys.map(|key| (key, merged(&one[key], &other[key]))).collect()
        }
        (Value::Null, _) => other.clone(),
        _ => one.clone(),
    }
}

fn tag(form: &Value) -> Option<&Value> {
    form.get("const").or(form["properties"]["type"].get("const"))
}

fn is_variant(form: &Value) -> bool {
    tag(form).is_some()
}

/// Whether `new` is `old`, but for added fields.
fn is_within(old: &Value, new: &Value) -> bool {
    match old {
        Value::Object(fields) => fields.iter().all(|(key, old)| is_within(old, &new[key])),
        _ => old == new,
    }
}

pub(crate) fn entries(object: &Value) -> impl Iterator<Item = (&String, &Value)> {
    object.as_object().into_iter().flatten()
}

pub(crate) fn items(array: &Value) -> impl Iterator<Item = &Value> {
    array.as_array().into_iter().flatten()
}
