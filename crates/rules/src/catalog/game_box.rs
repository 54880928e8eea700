use super::ids;

ids! {
    /// A box of the game. `base` includes the 3/4 Players box.
    GameBox { Base, PaladinsAndDragons, FireAndWater, Mercenaries, FireAndBlood }
}

impl GameBox {
    /// The title on the box.
    pub fn name(self) -> &'static str {
        match self {
            Self::Base => "Base game",
            Self::PaladinsAndDragons => "Paladins & Dragons",
            Self::FireAndWater => "Fire and Water",
            Self::Mercenaries => "Mercenaries",
            Self::FireAndBlood => "À Feu et À Sang",
        }
    }
}
