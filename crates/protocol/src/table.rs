//! Opening, finding and joining tables.

use std::collections::BTreeMap;

use bon::Builder;
use derive_setters::Setters;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use twister_rules::{Outcome, Seat, Settings};

use crate::account::{Account, AccountKind};
use crate::id::{AccountId, LobbyId, TableId, TournamentId};
use crate::picture::BoardPicture;
use crate::rating::Unrated;
use crate::study::{GameStep, Origin};

/// The body of `POST /api/v1/tables`. Every field may be left out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[setters(prefix = "with_")]
#[non_exhaustive]
pub struct NewTable {
    /// A scenario of the catalog.
    pub scenario: String,
    /// Seats, target, handicaps and the like.
    pub settings: Settings,
    /// The time that seats get.
    pub clock: TimeControl,
    /// Keeps the table out of public lists. Anyone with its id can still join and watch.
    pub private: bool,
    /// Whether seats may take actions back.
    pub undo: bool,
    /// `false` keeps a game unrated that would otherwise be rated.
    pub rated: bool,
    /// Whether the host takes a seat.
    pub play: bool,
    /// The host's seat, if not the first.
    pub seat: Option<Seat>,
    /// Built-in bots, which take the first free seats.
    pub bots: Vec<String>,
    /// How long bots pause before each action, so that people can follow: 0 to 10,000.
    pub bot_pace_ms: u32,
    /// Fixes the deal and every draw. Whoever knows the seed can work out the face-down rooms.
    pub seed: Option<u64>,
    /// Starts an unrated game at this step, or else at the start of its turn. It takes the place of
    /// `scenario` and `settings`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub from: Option<GameStep>,
    /// The same for the first position of this case file.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub case: Option<String>,
    /// The host plays every seat, and may undo anything. The table is private and has no clocks.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub solo: bool,
}

impl Default for NewTable {
    fn default() -> Self {
        Self {
            scenario: "duel".into(),
            settings: Settings::default(),
            clock: TimeControl::default(),
            private: false,
            undo: true,
            rated: true,
            play: true,
            seat: None,
            bots: Vec::new(),
            bot_pace_ms: 600,
            seed: None,
            from: None,
            case: None,
            solo: false,
        }
    }
}

/// The time that seats get. Setup gives each seat two turns' length in all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[setters(prefix = "with_")]
#[non_exhaustive]
pub struct TimeControl {
    /// The length of a turn, from 1 second to 30 days. `null` switches the clocks off.
    pub turn_seconds: Option<u32>,
    /// The time for an answer out of turn, never more than a turn. By default it is a sixth of a
    /// turn and at least 20 seconds, or a whole turn where turns exceed ten minutes.
    pub answer_seconds: Option<u32>,
    /// Only without clocks: the game is played over days, and so counts as slow.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub over_days: bool,
}

impl TimeControl {
    /// No clocks.
    pub const OFF: Self = Self { turn_seconds: None, answer_seconds: None, over_days: false };

    /// Turns of `seconds`, with the default time for answers.
    pub const fn turns_of(seconds: u32) -> Self {
        Self { turn_seconds: Some(seconds), ..Self::OFF }
    }

    /// Whether players come and go between their turns: a turn lasts an hour or more, or there are
    /// no clocks and the game is played over days.
    pub const fn is_slow(self) -> bool {
        match self.turn_seconds {
            Some(turn) => turn >= 60 * 60,
            None => self.over_days,
        }
    }
}

impl Default for TimeControl {
    fn default() -> Self {
        Self::turns_of(120)
    }
}

/// The body of `POST /api/v1/tables/{id}/join`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[setters(prefix = "with_")]
#[non_exhaustive]
pub struct Join {
    /// The seat wanted, if not the first free one. Before the start, a player may move to it.
    pub seat: Option<Seat>,
    /// Seats this built-in bot and not the caller, who must be the host.
    pub bot: Option<String>,
}

/// The body of `POST /api/v1/tables/{id}/leave`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default)]
#[setters(prefix = "with_")]
#[non_exhaustive]
pub struct Leave {
    /// The seat to free, if not the caller's own. Only the host may name another's.
    pub seat: Option<Seat>,
}

/// The answer to `POST /api/v1/tables/{id}/join`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Builder)]
#[non_exhaustive]
pub struct Joined {
    /// The seat taken, or the one already held.
    pub seat: Seat,
}

/// How far a table has come. There will never be a fourth status.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[derive(strum::Display, strum::EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum Status {
    /// Waiting for players.
    Open,
    /// The game is on.
    Playing,
    /// The game is over, or the table was closed before the start.
    Finished,
}

/// Whoever holds a seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Builder)]
#[non_exhaustive]
pub struct Player {
    /// The account's name, or the built-in bot's.
    pub name: String,
    /// The account; none for a built-in bot.
    pub account: Option<AccountId>,
    /// What the account was when it sat down; none for a built-in bot.
    pub kind: Option<AccountKind>,
    /// Whether the server plays this seat.
    pub bot: bool,
}

impl From<&Account> for Player {
    fn from(account: &Account) -> Self {
        let (name, kind) = (account.name.clone(), Some(account.kind));
        Self { name, account: Some(account.id), kind, bot: false }
    }
}

/// A table as anyone may see it: the answer to `POST /api/v1/tables` and `GET /api/v1/tables/{id}`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Builder)]
#[non_exhaustive]
pub struct TableInfo {
    /// Its id.
    pub id: TableId,
    /// How far it has come.
    pub status: Status,
    /// The steps logged: 0 while it is open, and 1 once the game is dealt.
    pub seq: u32,
    /// The scenario's id.
    pub scenario: String,
    /// The scenario's title. Tables that an earlier release opened have none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub scenario_name: Option<String>,
    /// The titles that the scenario's own file gives in other languages, by language tag.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    #[builder(default)]
    pub scenario_names: BTreeMap<String, String>,
    /// The host's choices about the game.
    pub settings: Settings,
    /// The time that seats get.
    pub clock: TimeControl,
    /// Whether it is kept out of public lists.
    pub private: bool,
    /// Whether seats may take actions back.
    pub undo: bool,
    /// Whether the host chose the seed.
    pub seeded: bool,
    /// Whether the game changes ratings. Whoever takes a free seat may yet make it unrated, and so
    /// does an end before every seat has played a turn.
    pub rated: bool,
    /// Why it is not rated.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub unrated: Option<Unrated>,
    /// Who opened it.
    pub host: AccountId,
    /// One entry a seat; `null` where the seat is free.
    pub players: Vec<Option<Player>>,
    /// How the game ended.
    pub result: Option<Outcome>,
    /// When it was opened, in milliseconds since 1970.
    pub created_at: i64,
    /// The lobby that lists it.
    pub lobby: Option<LobbyId>,
    /// Its place in a tournament.
    pub fixture: Option<Fixture>,
    /// Whether an organiser has paused it.
    pub paused: bool,
    /// The seats of a tournament's table that forfeited at the start.
    pub absent: Vec<Seat>,
    /// How a tournament's game stands while it is being played.
    pub progress: Option<Progress>,
    /// Whether this game among built-in bots waits for others of its host's.
    #[serde(default)]
    #[builder(default)]
    pub queued: bool,
    /// Where its first position came from, if it was not dealt.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub from: Option<Origin>,
    /// Only in the caller's own lists: whether the table waits for the caller to decide something
    /// or, in a tournament, to come.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub your_turn: Option<bool>,
    /// With `your_turn`, if a clock is running: when the caller's time runs out, in milliseconds
    /// since 1970, unless an outage delays it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub deadline: Option<i64>,
    /// Only in the caller's own lists, for a game that the caller is playing: each of its boards.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[builder(default)]
    pub picture: Vec<BoardPicture>,
}

/// A game at a glance.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Builder)]
#[non_exhaustive]
pub struct Progress {
    /// The turn in hand, from 1; 0 during setup.
    pub turn: u32,
    /// Each seat's points, with those of its team.
    pub scores: Vec<u8>,
    /// When time will be called, in milliseconds since 1970, unless an outage delays it. `null`
    /// without a time limit, and during a pause.
    pub ends_at: Option<i64>,
}

/// What a tournament asks of one of its tables. The table stays open until all its players have
/// watched it, or their time to show up has passed and those missing forfeit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Builder)]
#[non_exhaustive]
pub struct Fixture {
    /// The tournament.
    pub tournament: TournamentId,
    /// The round, from 1.
    pub round: u32,
    /// How long after the start time is called: the turn is finished, and the score decides.
    pub time_limit_seconds: Option<u32>,
    /// How long the table waits for its players.
    pub show_up_seconds: u32,
    /// Whether clocks run on through a player's vacation.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[builder(default)]
    pub no_vacation: bool,
}

/// The query of `GET /api/v1/tables` and `GET /api/v1/me/tables`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[setters(prefix = "with_")]
#[non_exhaustive]
pub struct TableQuery {
    /// Only tables with this status. By default the public list holds open and playing tables,
    /// and one's own list holds all.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub status: Option<Status>,
    /// Only tables opened before this one, to fetch the next page.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub before: Option<TableId>,
    /// The most tables to list: 50 by default, and at most 200.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub limit: Option<u32>,
}

/// A page of tables.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Builder)]
#[non_exhaustive]
pub struct TableList {
    /// The newest first or, for `GET /api/v1/me/games`, the most urgent.
    pub tables: Vec<TableInfo>,
}
