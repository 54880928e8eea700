//! What an organiser chooses.

use derive_setters::Setters;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use twister_rules::Settings;

use crate::{id::LobbyId, table::TimeControl};

/// The body of `POST /api/v1/tournaments` and `PUT /api/v1/tournaments/{id}`. Only `name` is needed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[setters(prefix = "with_")]
#[non_exhaustive]
pub struct TournamentTerms {
    /// Its title: 1 to 80 characters.
    pub name: String,
    /// Plain text for the entrants, up to 2,000 characters.
    pub description: String,
    /// How entrants are paired.
    pub format: Format,
    /// The rounds of a Swiss, from 1 to 32. By default, enough to halve the field down to one.
    /// The other formats play as many as they need.
    pub rounds: Option<u32>,
    /// The scenario. Its seats set the size of the tables, and one with teams takes teams of two.
    pub scenario: String,
    /// Seats, boxes, team building and the like. Handicaps and `first` are not allowed.
    pub settings: Settings,
    /// The time that seats get.
    pub clock: TimeControl,
    /// How long a game may last. The turn is then finished, and the score decides.
    pub time_limit_seconds: Option<u32>,
    /// The rounds that are played on other terms.
    pub schedule: Vec<RoundTerms>,
    /// Whether seats may take actions back.
    pub undo: bool,
    /// How long built-in bots pause before each action. By default 600 at a table with an account,
    /// and 0 among themselves.
    pub bot_pace_ms: Option<u32>,
    /// Keeps the tournament and its tables out of public lists.
    pub private: bool,
    /// A lobby of the organiser's, whose uploaded scenarios it may use.
    pub lobby: Option<LobbyId>,
    /// Whether people may enter themselves. Organisers can always add entrants.
    pub open_entry: bool,
    /// Whether people may enter, check in or come back after the start. Never in a knockout.
    pub late_entry: bool,
    /// The most entrants, from 2 to 512. A round robin takes no more than 64.
    pub max_entrants: u32,
    /// Whether entrants are paired only once they have checked in.
    pub check_in: bool,
    /// When it starts by itself, in milliseconds since 1970.
    pub starts_at: Option<i64>,
    /// Whether each round, once paired, waits for an organiser to start it.
    pub manual_rounds: bool,
    /// The time between pairing a round after the first and starting it, unless rounds are manual.
    pub break_seconds: u32,
    /// How long a table waits for its players. Whoever has not come by then forfeits. With 0, the
    /// server puts in 300 or, if any round is slow, a turn's length and at least three days.
    pub show_up_seconds: u32,
    /// Whether a player's vacation stops their clock in a slow game.
    pub vacation: bool,
    /// Who may watch a game in progress, besides its players and the organisers.
    pub spectators: Spectators,
}

impl Default for TournamentTerms {
    fn default() -> Self {
        Self {
            name: String::new(),
            description: String::new(),
            format: Format::Swiss,
            rounds: None,
            scenario: "duel".into(),
            settings: Settings::default(),
            clock: TimeControl::default(),
            time_limit_seconds: None,
            schedule: Vec::new(),
            undo: true,
            bot_pace_ms: None,
            private: false,
            lobby: None,
            open_entry: true,
            late_entry: true,
            max_entrants: 512,
            check_in: false,
            starts_at: None,
            manual_rounds: false,
            break_seconds: 0,
            show_up_seconds: 0,
            vacation: true,
            spectators: Spectators::Anyone,
        }
    }
}

/// How entrants are paired.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Format {
    /// A set number of rounds, each between entrants of like scores.
    Swiss,
    /// Everyone meets everyone.
    RoundRobin,
    /// Only a table's winner goes on.
    SingleElimination,
    /// A value of a later server. A server refuses it.
    #[serde(other)]
    #[schemars(skip)]
    Unknown,
}

/// Who may watch a game in progress, besides its players and the organisers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Spectators {
    /// Everyone.
    Anyone,
    /// Whoever is signed in and has not entered.
    NoEntrants,
    /// Nobody.
    Nobody,
    /// A value of a later server. A server refuses it.
    #[serde(other)]
    #[schemars(skip)]
    Unknown,
}

/// The terms of one round. A field left out is the tournament's.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[setters(prefix = "with_")]
#[non_exhaustive]
pub struct RoundTerms {
    /// The round, from 1.
    pub round: u32,
    /// Its scenario.
    pub scenario: Option<String>,
    /// Its seats, boxes and team building.
    pub settings: Option<Settings>,
    /// The time that its seats get.
    pub clock: Option<TimeControl>,
    /// How long its games may last; 0 for no limit.
    pub time_limit_seconds: Option<u32>,
}
