//! What a seat may answer to a prompt.
//!
//! Replays store commands, so no variant or field is ever renamed or removed.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;
use strum::VariantNames;

use crate::{
    catalog::{Piece, Power},
    geometry::{Direction, Rotation, Square},
    id::{RoomId, TokenId},
};

/// One answer to a prompt. In every action, `by` is the character that acts.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Command {
    /// Picks a piece for a team or, at a handicap prompt, takes it out of one.
    Pick { piece: Piece },
    /// Picks a pair of rooms by its number.
    PickRooms { pair: u8 },
    /// Puts a character face down on a dot of the seat's line.
    LineUp { piece: Piece, at: Square },
    /// Puts a token face down on a room.
    Hide { piece: Piece, room: RoomId },
    /// Plays an Action card.
    ActionCard { card: u8 },
    /// Turns up a face-down room.
    Reveal { by: TokenId, room: RoomId },
    /// Puts a token of a room just revealed on one of its squares.
    Put { token: TokenId, at: Square },
    /// Turns a room by a quarter.
    Rotate { by: TokenId, room: RoomId, direction: Rotation },
    /// Moves along a path.
    Move(Move),
    /// Jumps. `path` lists the obstacles cleared, then the landing square.
    Jump { by: TokenId, path: Vec<Square> },
    /// Starts a melee.
    Attack { by: TokenId, target: TokenId },
    /// Uses an ability or an object.
    Use(Use),
    /// Takes a side in a combat between two other seats.
    Join { side: Side },
    /// Commits a Combat card in secret.
    CombatCard { card: u8 },
    /// Declines what the prompt offers.
    Pass {},
    /// Ends the turn. AP left over are lost.
    EndTurn {},
}

/// The steps of the longest move that a piece can make.
pub(crate) const LONGEST_MOVE: usize = 10;

/// Any legal path is held inline.
pub(crate) type Path = SmallVec<[Square; LONGEST_MOVE]>;

/// A move, with what the mover picks up and puts down on the way.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Move {
    /// The mover.
    pub by: TokenId,
    /// Each square entered, in order; not the one that the mover starts on.
    #[schemars(with = "Vec<Square>")]
    pub path: Path,
    /// Loads taken and dropped, in order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub exchanges: Vec<Exchange>,
    /// The Combat card that pays for a flight on a carpet.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub card: Option<u8>,
    /// The boots or the carpet that this move is made with.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub with: Option<TokenId>,
}

impl Move {
    /// A move by `by` with nothing in it yet.
    pub const fn new(by: TokenId) -> Self {
        Self { by, path: Path::new_const(), exchanges: Vec::new(), card: None, with: None }
    }

    /// A move by `by` along `path`, with nothing else to it.
    pub fn along(by: TokenId, path: impl IntoIterator<Item = Square>) -> Self {
        Self { path: path.into_iter().collect(), ..Self::new(by) }
    }
}

/// A load that changes hands during a move. A swap is a drop and a take at the same step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Exchange {
    /// How many steps the mover has taken by then: 0 is the square that it starts on.
    pub step: u8,
    /// Which way the load goes.
    pub action: Handling,
    /// The object or wounded friend.
    pub token: TokenId,
}

impl Exchange {
    /// The mover takes or drops `token` once it has taken `step` steps.
    pub const fn new(step: u8, action: Handling, token: TokenId) -> Self {
        Self { step, action, token }
    }
}

/// Which way a load goes.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema, VariantNames,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Handling {
    /// From the square, or whoever is on it, to the mover.
    Take,
    /// From the mover to the square, or whoever is on it.
    Drop,
}

/// A power and its aim. Each power reads only some of the optional fields, as its options show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Use {
    /// The character that acts.
    pub by: TokenId,
    /// What it does.
    pub power: Power,
    /// The object that gives the power, if it is not the character's own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub object: Option<TokenId>,
    /// The token aimed at.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub target: Option<TokenId>,
    /// The square aimed at.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub at: Option<Square>,
    /// With `at`, the edge of that square that is aimed at.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub side: Option<Direction>,
    /// The room aimed at.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub room: Option<RoomId>,
    /// A number that the power asks for.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub number: Option<i8>,
}

impl Use {
    /// `by` uses `power` with no object and no aim.
    pub const fn new(by: TokenId, power: Power) -> Self {
        Self {
            by,
            power,
            object: None,
            target: None,
            at: None,
            side: None,
            room: None,
            number: None,
        }
    }
}

/// A side in a combat.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema, VariantNames,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Side {
    /// The initiator's.
    Attack,
    /// The target's.
    Defence,
}

impl Side {
    /// The attack, then the defence.
    pub const BOTH: [Self; 2] = [Self::Attack, Self::Defence];

    /// The side that this one fights.
    #[must_use]
    pub const fn other(self) -> Self {
        match self {
            Self::Attack => Self::Defence,
            Self::Defence => Self::Attack,
        }
    }
}
