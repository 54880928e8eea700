use enumset::{EnumSet, EnumSetType, enum_set};

use super::{Ability, Edge, ids};

ids! {
    /// Something that a character does on a `use` command, by itself or with an object.
    Power {
        Heal,
        OpenPortcullis,
        ClosePortcullis,
        BreakPortcullis,
        Regenerate,
        ThroughTheWall,
        DrinkSpeed,
        Fireball,
    }
}

/// What a power is pointed at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Aim {
    Nothing,
    AdjacentCharacter,
    CharacterInSight,
    /// An edge of the user's square.
    Edge,
    /// The square on the far side of a closed edge.
    BeyondEdge,
}

/// Rules that several powers share.
#[derive(Debug, EnumSetType)]
pub(crate) enum Trait {
    Magic,
    /// The object that gives it is discarded.
    OneUse,
    /// Only the wounded use it.
    WhileWounded,
}

/// One row of the table of powers.
pub(crate) struct PowerEntry {
    pub(crate) name: &'static str,
    pub(crate) cost: u8,
    pub(crate) aim: Aim,
    /// The printed edges that it can be aimed at.
    pub(crate) edges: &'static [Edge],
    pub(crate) traits: EnumSet<Trait>,
    /// What the user must be.
    pub(crate) needs: Option<Ability>,
    pub(crate) text: &'static str,
}

const ACTION: PowerEntry = PowerEntry {
    name: "",
    cost: 1,
    aim: Aim::Nothing,
    edges: &[],
    traits: EnumSet::empty(),
    needs: None,
    text: "",
};
const ON_PORTCULLIS: PowerEntry =
    PowerEntry { aim: Aim::Edge, edges: &[Edge::Portcullis], ..ACTION };
const MAGIC_OBJECT: PowerEntry =
    PowerEntry { traits: enum_set!(Trait::Magic | Trait::OneUse), ..ACTION };

impl Power {
    /// The AP that it usually costs.
    pub const fn cost(self) -> u8 {
        self.entry().cost
    }

    pub(crate) fn is(self, shared: Trait) -> bool {
        self.entry().traits.contains(shared)
    }

    pub(crate) const fn entry(self) -> PowerEntry {
        match self {
            Self::Heal => PowerEntry {
                name: "Heal",
                aim: Aim::AdjacentCharacter,
                text: "An adjacent wounded character stands up. It can do nothing more this turn.",
                ..ACTION
            },
            Self::OpenPortcullis => PowerEntry {
                name: "Open portcullis",
                text: "Opens a portcullis beside this square.",
                ..ON_PORTCULLIS
            },
            Self::ClosePortcullis => PowerEntry {
                name: "Close portcullis",
                text: "Closes an unbroken portcullis beside this square.",
                ..ON_PORTCULLIS
            },
            Self::BreakPortcullis => PowerEntry {
                name: "Break portcullis",
                text: "A closed portcullis beside this square is broken for good.",
                ..ON_PORTCULLIS
            },
            Self::Regenerate => PowerEntry {
                name: "Regenerate",
                traits: enum_set!(Trait::WhileWounded),
                text: "Stands up from a wound of an earlier turn, and does nothing more this turn.",
                ..ACTION
            },
            Self::ThroughTheWall => PowerEntry {
                name: "Through the wall",
                aim: Aim::BeyondEdge,
                text: "One step across a wall.",
                ..ACTION
            },
            Self::DrinkSpeed => PowerEntry {
                name: "Drink Speed Potion",
                text: "The drinker gains 4 AP of its own for this turn.",
                ..MAGIC_OBJECT
            },
            Self::Fireball => PowerEntry {
                name: "Fireball",
                aim: Aim::CharacterInSight,
                needs: Some(Ability::WandBearer),
                text: "The first character in sight in one direction dies, friend or foe.",
                ..MAGIC_OBJECT
            },
        }
    }
}
