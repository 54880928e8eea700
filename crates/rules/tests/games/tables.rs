//! What games are played with: every scenario, under chosen or random settings.

use std::sync::LazyLock;

use rand::{RngExt, rngs::ChaCha8Rng, seq::IndexedRandom};
use schemars::{JsonSchema, schema_for};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use twister_rules::{GameBox, Library, Setup, TeamMode};

pub(crate) static LIBRARY: LazyLock<Library> = LazyLock::new(|| {
    let mut library = Library::builtin();
    for text in [include_str!("two-storeys.toml"), include_str!("brawl.toml")] {
        library.add_scenario(text).expect("a sound scenario");
    }
    library
});

/// Every way to build teams, by its name in a table's settings.
pub(crate) static TEAM_MODES: LazyLock<Vec<String>> = LazyLock::new(variants::<TeamMode, _>);

pub(crate) fn setup(scenario: &str, settings: &str) -> Setup {
    let setup = LIBRARY.setup(scenario, serde_json::from_str(settings).expect("settings"));
    setup.unwrap_or_else(|error| panic!("{scenario} {settings}: {error}"))
}

/// The scenarios take turns, each with settings drawn until it accepts them.
pub(crate) fn scenario(turn: usize, rng: &mut ChaCha8Rng) -> Setup {
    let scenarios: Vec<_> = LIBRARY.scenarios().collect();
    let scenario = scenarios[turn % scenarios.len()];
    let mut tries = (0..100).map(|_| {
        let seats = *scenario.seats.choose(rng).expect("a number of seats");
        let settings = serde_json::from_value(settings(seats, rng)).expect("settings");
        LIBRARY.setup(&scenario.id, settings)
    });
    tries.find_map(Result::ok).unwrap_or_else(|| panic!("no settings suit {}", scenario.id))
}

fn settings(seats: u8, rng: &mut ChaCha8Rng) -> Value {
    let teams = TEAM_MODES.choose(rng).expect("a mode");
    let boxes = if teams == "stand-alone" { 1 } else { GameBox::ALL.len() };
    let cards = [1, 2, 2, 3, 3, 4, 5, 6];
    let handicap = json!({
        "seat": rng.random_range(0..seats),
        "characters": rng.random_range(0..=4),
        "banned": rng.random::<bool>(),
        "cards": cards[rng.random_range(0..=cards.len())..],
    });
    json!({
        "seats": seats,
        "teams": teams,
        "boxes": GameBox::ALL.sample(rng, boxes).collect::<Vec<_>>(),
        "handicaps": Vec::from_iter(rng.random_ratio(1, 3).then_some(handicap)),
        "stall_rounds": rng.random_range(2..8),
        "elemental_scroll": rng.random::<bool>(),
    })
}

/// Every variant of an enum without fields, as its schema lists them.
pub(crate) fn variants<E: JsonSchema, T: DeserializeOwned>() -> Vec<T> {
    fn names(schema: &Value) -> Vec<Value> {
        let list = |key| schema.get(key).and_then(Value::as_array).into_iter().flatten();
        let own = list("enum").chain(schema.get("const")).cloned();
        own.chain(list("oneOf").flat_map(names)).collect()
    }
    let names = names(schema_for!(E).as_value());
    assert!(!names.is_empty(), "{} lists no variant", E::schema_name());
    serde_json::from_value(names.into()).expect("variants")
}
