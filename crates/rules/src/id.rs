//! The numbers by which commands, events and views name seats, tokens and rooms.

use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// The most seats at one table.
pub const MAX_SEATS: usize = 4;

/// A player's place at the table, counted clockwise from 0.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
pub struct Seat(pub u8);

impl Seat {
    /// The first `count` seats.
    pub fn all(count: u8) -> impl Iterator<Item = Self> + Clone {
        (0..count).map(Self)
    }

    /// The seat's position in lists that have one entry a seat.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A character or object, unique in its game. Ids are issued as tokens are placed, so they say
/// nothing about a face-down piece.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
pub struct TokenId(pub u16);

/// A room, unique in its game. Rooms are numbered by the slot that they were dealt to.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
pub struct RoomId(pub u8);

/// One question put to one seat. A game never issues the same id twice.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
pub struct PromptId(pub u32);
