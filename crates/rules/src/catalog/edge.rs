use super::{GameBox, GameBox::*, table};

table! {
    /// What stands on the edge between two squares.
    Edge: (GameBox, &'static str, &'static str) {
        Wall => (Base, "Wall", "Stops movement, combat and sight."),
        Portcullis => (Base, "Portcullis", "As good as a wall until someone opens or breaks it."),
    }
}

impl Edge {
    /// What counts as a wall for those who break walls or walk through them.
    pub(crate) const WALLS: &[Self] = &[Self::Wall];
}
