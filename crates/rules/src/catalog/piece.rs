use std::{fmt, str::FromStr};

use enumset::EnumSet;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Ability, GameBox, Power, ids};

ids! {
    /// A kind of character.
    Character { Cleric, Goblin, Mekanork, Thief, Troll, WallWalker, Warrior, Wizard }
}

ids! {
    /// A kind of object.
    Object { Armor, FireballWand, Rope, SpeedPotion, Sword, Treasure }
}

/// What a token shows: a character or an object.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(untagged)]
#[allow(missing_docs)]
pub enum Piece {
    Character(Character),
    Object(Object),
}

impl Piece {
    /// The character, unless this is an object.
    pub const fn character(self) -> Option<Character> {
        match self {
            Self::Character(character) => Some(character),
            Self::Object(_) => None,
        }
    }

    /// The object, unless this is a character.
    pub const fn object(self) -> Option<Object> {
        match self {
            Self::Character(_) => None,
            Self::Object(object) => Some(object),
        }
    }
}

impl From<Character> for Piece {
    fn from(character: Character) -> Self {
        Self::Character(character)
    }
}

impl From<Object> for Piece {
    fn from(object: Object) -> Self {
        Self::Object(object)
    }
}

impl FromStr for Piece {
    type Err = strum::ParseError;

    fn from_str(id: &str) -> Result<Self, Self::Err> {
        id.parse().map(Self::Character).or_else(|_| id.parse().map(Self::Object))
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Character(character) => character.fmt(f),
            Self::Object(object) => object.fmt(f),
        }
    }
}

/// One row of a box's table of pieces.
pub(crate) struct Entry {
    pub(crate) name: &'static str,
    pub(crate) game_box: GameBox,
    pub(crate) speed: u8,
    /// A character's printed strength.
    pub(crate) strength: u8,
    /// What an object adds when its holder's side attacks.
    pub(crate) attack: i8,
    /// What an object adds when its holder's side defends.
    pub(crate) defence: i8,
    pub(crate) abilities: EnumSet<Ability>,
    pub(crate) powers: &'static [Power],
    pub(crate) text: &'static str,
}

impl Entry {
    /// A piece of `game_box` that does nothing, for a table to fill in.
    pub(super) const fn of(game_box: GameBox) -> Self {
        Self {
            name: "",
            game_box,
            speed: 0,
            strength: 0,
            attack: 0,
            defence: 0,
            abilities: EnumSet::empty(),
            powers: &[],
            text: "",
        }
    }
}
