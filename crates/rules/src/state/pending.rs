use serde::{Deserialize, Serialize};

use crate::{
    command::Side,
    geometry::Rotation,
    id::{RoomId, Seat, TokenId},
};

/// Something that must be finished before the active seat chooses its next action. It is data,
/// so a game can be saved wherever it stops for an answer.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Pending {
    /// Every seat fills its dots, all at once.
    LineUp,
    /// Seats take turns to hide tokens; this one is next.
    Hide(Seat),
    Reveal(Reveal),
    Combat(Box<Combat>),
    /// A rotation, which waits for any action in progress on the elevation of its room.
    Rotation {
        by: TokenId,
        room: RoomId,
        direction: Rotation,
    },
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Reveal {
    pub(crate) room: usize,
    /// The opponent has left the revealer's objects to the revealer.
    pub(crate) handed_back: bool,
}

/// What has been decided about a combat. Who fights, and how hard, is worked out from this.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Combat {
    pub(crate) initiator: TokenId,
    pub(crate) target: TokenId,
    pub(crate) stage: Stage,
    /// The third seats that have been asked, in order, and the side that each took.
    pub(crate) allies: Vec<(Seat, Option<Side>)>,
    /// The cards committed by the attack and by the defence.
    pub(crate) cards: [Vec<u8>; 2],
}

/// The steps of a combat at which seats may be asked something.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Stage {
    Allies,
    Cards,
}

impl Pending {
    /// Whether it is the unfinished part of an action.
    pub(crate) fn is_action(&self) -> bool {
        matches!(self, Self::Reveal(_) | Self::Combat(_))
    }
}

impl Combat {
    /// The character that a side is built around.
    pub(crate) fn principal(&self, side: Side) -> TokenId {
        match side {
            Side::Attack => self.initiator,
            Side::Defence => self.target,
        }
    }
}
