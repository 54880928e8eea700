use super::ids;

ids! {
    /// Something laid on a square or an edge. Markers travel with their room.
    Marker { OpenPortcullis, BrokenPortcullis }
}

impl Marker {
    pub(super) fn describe(self) -> (&'static str, &'static str) {
        match self {
            Self::OpenPortcullis => ("Open portcullis", "Anyone may pass until it is closed."),
            Self::BrokenPortcullis => ("Broken portcullis", "Open for the rest of the game."),
        }
    }
}

ids! {
    /// Something that has happened to a token. A token may carry several of one mark.
    Mark { FreshWound, Resting, Haste }
}

impl Mark {
    pub(super) fn describe(self) -> (&'static str, &'static str) {
        match self {
            Self::FreshWound => ("Just wounded", "Cannot be attacked again this turn."),
            Self::Resting => ("Resting", "Healed this turn: takes no action and joins no combat."),
            Self::Haste => ("Haste", "AP of its own from a Speed Potion, for this turn."),
        }
    }

    /// Whether it stays when the turn ends.
    pub(crate) fn outlasts_turn(self) -> bool {
        match self {
            Self::FreshWound | Self::Resting | Self::Haste => false,
        }
    }
}
