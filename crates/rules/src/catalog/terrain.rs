use super::{GameBox, ids};

ids! {
    /// What a square is made of.
    Terrain { Floor, RotationGear, StartingLine, PitTrap }
}

ids! {
    /// What stands on the edge between two squares.
    Edge { Wall, Portcullis }
}

/// The families of terrain that most rules speak of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Class {
    /// Walkable, and what a rule means by "normal floor".
    Floor,
    /// Walkable, but not floor.
    Ground,
    /// Jumped, roped or flown over.
    Obstacle,
}

impl Terrain {
    pub(crate) const fn class(self) -> Class {
        match self {
            Self::Floor => Class::Floor,
            Self::RotationGear | Self::StartingLine => Class::Ground,
            Self::PitTrap => Class::Obstacle,
        }
    }

    /// Whether anyone may walk and stop on it.
    pub const fn is_walkable(self) -> bool {
        matches!(self.class(), Class::Floor | Class::Ground)
    }

    /// Whether it can be jumped or flown over.
    pub const fn is_obstacle(self) -> bool {
        matches!(self.class(), Class::Obstacle)
    }

    /// Whether a token may be put on it when its room is revealed.
    pub(crate) const fn takes_revealed_tokens(self) -> bool {
        matches!(self.class(), Class::Floor) || matches!(self, Self::RotationGear)
    }

    pub(super) fn describe(self) -> (GameBox, &'static str, &'static str) {
        use GameBox::*;
        match self {
            Self::Floor => (Base, "Floor", "Anyone may walk and stop here."),
            Self::RotationGear => (
                Base,
                "Rotation gear",
                "For 1 AP, a character here turns this room or its twin by a quarter.",
            ),
            Self::StartingLine => (
                Base,
                "Starting line",
                "Your own is safe ground to start from. Step onto an opponent's to escape.",
            ),
            Self::PitTrap => (Base, "Pit", "Cross it with a Rope, a Jump card or by flying."),
        }
    }
}

impl Edge {
    pub(super) fn describe(self) -> (GameBox, &'static str, &'static str) {
        use GameBox::*;
        match self {
            Self::Wall => (Base, "Wall", "Stops movement, combat and sight."),
            Self::Portcullis => {
                (Base, "Portcullis", "As good as a wall until someone opens or breaks it.")
            }
        }
    }
}
