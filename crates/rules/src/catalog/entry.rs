//! From each id to its row in a box's table.

use super::{Ability, Character, GameBox, Object, Piece, Power, base, piece::Entry};

impl Character {
    pub(crate) const fn entry(self) -> &'static Entry {
        match self {
            Self::Cleric => &base::CLERIC,
            Self::Goblin => &base::GOBLIN,
            Self::Mekanork => &base::MEKANORK,
            Self::Thief => &base::THIEF,
            Self::Troll => &base::TROLL,
            Self::WallWalker => &base::WALL_WALKER,
            Self::Warrior => &base::WARRIOR,
            Self::Wizard => &base::WIZARD,
        }
    }

    /// The printed number of steps in a move.
    pub const fn speed(self) -> u8 {
        self.entry().speed
    }

    /// The printed combat value.
    pub const fn strength(self) -> u8 {
        self.entry().strength
    }
}

impl Object {
    pub(crate) const fn entry(self) -> &'static Entry {
        match self {
            Self::Armor => &base::ARMOR,
            Self::FireballWand => &base::FIREBALL_WAND,
            Self::Rope => &base::ROPE,
            Self::SpeedPotion => &base::SPEED_POTION,
            Self::Sword => &base::SWORD,
            Self::Treasure => &base::TREASURE,
        }
    }
}

impl GameBox {
    /// The objects that may be picked from it, some of which first came in other boxes.
    pub(crate) const fn objects(self) -> &'static [Object] {
        use Object::*;
        match self {
            Self::Base => &[Armor, FireballWand, Rope, SpeedPotion, Sword, Treasure],
        }
    }
}

impl Piece {
    pub(crate) const fn entry(self) -> &'static Entry {
        match self {
            Self::Character(character) => character.entry(),
            Self::Object(object) => object.entry(),
        }
    }

    pub(crate) fn is_common(self) -> bool {
        self.entry().abilities.contains(Ability::Common)
    }

    /// Whether `ability` is printed on it.
    pub fn has(self, ability: Ability) -> bool {
        self.entry().abilities.contains(ability)
    }

    /// What it can do on command or, for an object, lets its holder do.
    pub const fn powers(self) -> &'static [Power] {
        self.entry().powers
    }

    /// What it adds to its holder's strength when the holder's side attacks.
    pub const fn attack_bonus(self) -> i8 {
        self.entry().attack
    }

    /// What it adds to its holder's strength when the holder's side defends.
    pub const fn defence_bonus(self) -> i8 {
        self.entry().defence
    }

    /// The name that players know it by.
    pub const fn name(self) -> &'static str {
        self.entry().name
    }

    /// The first box that holds it.
    pub const fn game_box(self) -> GameBox {
        self.entry().game_box
    }
}
