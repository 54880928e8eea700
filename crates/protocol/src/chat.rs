//! Chat at a table.

use bon::Builder;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use twister_rules::Seat;

use crate::{account::AccountKind, id::AccountId};

/// Who hears a line. Nobody hears a channel that they cannot speak in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[derive(strum::Display, strum::EnumString)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Channel {
    /// Everyone with a seat.
    Players,
    /// Everyone without a seat.
    Spectators,
    /// The speaker's team, once the game has started.
    Team,
}

/// One thing said.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Builder)]
#[non_exhaustive]
pub struct ChatLine {
    /// Grows with each line of its channel, so a line received twice can be told from a new one.
    pub number: u32,
    /// Who hears it.
    pub channel: Channel,
    /// The speaker's account. Lines that the first release stored have none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub account: Option<AccountId>,
    /// The speaker's name.
    pub name: String,
    /// What the speaker's account is.
    pub kind: AccountKind,
    /// The speaker's seat.
    pub seat: Option<Seat>,
    /// Plain text, never markup.
    pub text: String,
    /// When it was said, in milliseconds since 1970.
    pub at: i64,
}
