//! A table as one viewer sees it at one moment.

use bon::Builder;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use twister_rules::{CardOdds, Command, Event, Outcome, PromptId, PromptKind, Seat, View};

use crate::{
    id::TableId,
    slow::StandingStep,
    table::{Player, Status},
};

/// Everything that a client shows of a table. Each update replaces the one before.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Builder)]
#[non_exhaustive]
// The parameters let the server put in parts that it has encoded already.
pub struct Update<Events = Vec<Event>, GameView = View, Seats = Vec<SeatState>> {
    /// The table.
    pub table: TableId,
    /// The steps logged so far. A change of seats or offers leaves it as it was.
    pub seq: u32,
    /// The viewer's seat; `null` for a spectator. At a solo table, the seat that is to decide.
    pub seat: Option<Seat>,
    /// How far the table has come.
    pub status: Status,
    /// How the game ended.
    pub result: Option<Outcome>,
    /// What happened since the last update or, in the answer to `watch`, after step `since`.
    pub events: Events,
    /// The game as the viewer sees it; `null` until it starts.
    pub view: Option<GameView>,
    /// What the viewer must decide.
    pub prompt: Option<OpenPrompt>,
    /// One entry a seat, in order.
    pub seats: Seats,
    /// Whether `undo` would be accepted now.
    pub can_undo: bool,
    /// The table at which the same players have agreed to play again.
    pub rematch: Option<TableId>,
    /// Whether an organiser has paused the table. Clocks stand still, and commands are refused.
    pub paused: bool,
    /// What is left of a tournament's time limit or, before the start, of the time to show up.
    pub ends_in_ms: Option<u64>,
    /// Whether this game among built-in bots waits for others of its host's. Clocks stand still.
    #[serde(default)]
    #[builder(default)]
    pub queued: bool,
    /// The steps behind `events` that the clock played, oldest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[builder(default)]
    pub timeouts: Vec<Timeout>,
    /// The steps behind `events` that standing answers played, oldest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[builder(default)]
    pub standing_steps: Vec<StandingStep>,
}

/// A step that the server played for a seat whose time had run out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Builder)]
#[non_exhaustive]
pub struct Timeout {
    /// The step.
    pub seq: u32,
    /// Whose time ran out.
    pub seat: Seat,
    /// Where the step's events begin in the update's `events`, from 0.
    pub first_event: u32,
    /// How many events it had, which may be none.
    pub event_count: u32,
    /// The seat's `turns_to_forfeit` afterwards; 0 if this step is its forfeit.
    pub turns_to_forfeit: u8,
}

/// A decision that the table waits for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Builder)]
#[non_exhaustive]
pub struct OpenPrompt {
    /// To be sent back with the answer.
    pub id: PromptId,
    /// What is asked.
    pub kind: PromptKind,
    /// The time left on the seat's clock; `null` at a table without clocks.
    pub expires_in_ms: Option<u64>,
    /// Complete commands, each of which would be accepted.
    pub options: Vec<Command>,
    /// Whether the table allows hints.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[builder(default)]
    pub can_hint: bool,
    /// In a combat, the odds of each of the seat's cards. Only where hints are allowed, and at a
    /// solo table.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[builder(default)]
    pub odds: Vec<CardOdds>,
}

/// What everyone knows of a seat, apart from the game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Builder)]
#[non_exhaustive]
pub struct SeatState {
    /// Who holds it; `null` while it is free.
    pub player: Option<Player>,
    /// Whether its player is watching the table. A built-in bot always is.
    pub connected: bool,
    /// Its clock, while a timed game is on.
    pub clock: Option<SeatClock>,
    /// Whether it has offered a draw.
    pub offers_draw: bool,
    /// Whether it has asked for a rematch.
    pub offers_rematch: bool,
    /// What became of its last offer. A draw's is shown until the seat may offer another.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub last_offer: Option<OfferEnd>,
    /// While it plays a timed game: how many more of its turns must run out, with no command from
    /// it, for it to forfeit. Any command puts this back to 3.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub turns_to_forfeit: Option<u8>,
    /// While its player's vacation holds up this game: when that ends, in milliseconds since 1970.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub vacation_ends_at: Option<i64>,
}

/// Why an offer of a draw or a rematch no longer stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum OfferEnd {
    /// Another seat said no.
    Declined,
    /// Its maker took it back.
    Withdrawn,
    /// The other side played on or, after a live game, its maker left the table.
    Lapsed,
    /// A value of a later server.
    #[serde(other)]
    #[schemars(skip)]
    Unknown,
}

/// A seat's clock at the moment of the update.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Builder)]
#[non_exhaustive]
pub struct SeatClock {
    /// What is left of its setup, turn or answer. Between its turns, the length of a turn.
    pub remaining_ms: u64,
    /// Whether it is counting down.
    pub running: bool,
}
