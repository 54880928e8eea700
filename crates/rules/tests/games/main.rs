//! What holds in every game, checked over seeded random ones. `GAMES=20` plays more of them.

mod board;
mod commands;
mod deal;
mod history;
mod linked;
mod player;
mod record;
mod secrets;

use twister_rules::{Library, Setup};

/// The tables that are played besides every scenario with its default settings.
const TABLES: &[(&str, &str)] = &[
    ("duel", r#"{"target": 8, "handicaps": [{"seat": 0, "characters": 3, "cards": [5, 6]}]}"#),
    ("beginner", r#"{"stall_rounds": 2, "handicaps": [{"seat": 1, "characters": 2}]}"#),
    ("three-way", r#"{"handicaps": [{"seat": 2, "characters": 4, "banned": true}]}"#),
    ("brawl", r#"{"teams": "random"}"#),
    ("brawl", r#"{"teams": "mutual-choice"}"#),
    ("duel", r#"{"teams": "free-choice"}"#),
];

fn library() -> Library {
    let mut library = Library::builtin();
    for text in [include_str!("two-storeys.toml"), include_str!("brawl.toml")] {
        library.add_scenario(text).expect("a sound scenario");
    }
    library
}

fn setup(scenario: &str, settings: &str) -> Setup {
    let setup = library().setup(scenario, serde_json::from_str(settings).expect("settings"));
    setup.unwrap_or_else(|error| panic!("{scenario} {settings}: {error}"))
}
