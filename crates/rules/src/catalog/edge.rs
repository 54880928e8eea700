use super::{GameBox, GameBox::*, table};

table! {
    /// What stands on the edge between two squares.
    #[derive(enumset::EnumSetType)]
    #[enumset(no_super_impls, no_ops)]
    Edge: (GameBox, &'static str, &'static str) {
        Wall => (Base, "Wall", "Stops movement, combat and sight."),
        Portcullis => (Base, "Portcullis", "As good as a wall until someone opens or breaks it."),
        ArrowSlit => (SylvanCreatures, "Arrow-slit", "A wall, but whoever stands at it sees through it."),
        SecretPassage => (SylvanCreatures, "Secret passage", "A wall, but elves walk through it."),
        WallSconce => (SylvanCreatures, "Wall sconce",
            "A wall with a Torch, which 1 AP takes from the square that it faces."),
        IceSlope => (LandsOfIce, "Ice slope",
            "Crossed only downhill, except by the Yeti and by flyers. Nobody fights across it."),
    }
}

impl Edge {
    /// What counts as a wall for those who break walls or walk through them.
    pub(crate) const WALLS: &[Self] =
        &[Self::Wall, Self::ArrowSlit, Self::SecretPassage, Self::WallSconce];

    /// What the square behind it shows. A sconce belongs to the square that it faces, and a slope
    /// to the square at its top.
    pub(crate) const fn behind(self) -> Option<Self> {
        match self {
            Self::WallSconce => Some(Self::Wall),
            Self::IceSlope => None,
            Self::Wall | Self::Portcullis | Self::ArrowSlit | Self::SecretPassage => Some(self),
        }
    }
}
