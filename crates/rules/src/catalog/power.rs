use super::ids;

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

impl Power {
    /// The words on its button, and what it does.
    pub(super) fn describe(self) -> (&'static str, &'static str) {
        match self {
            Self::Heal => (
                "Heal",
                "An adjacent wounded character stands up. It can do nothing more this turn.",
            ),
            Self::OpenPortcullis => ("Open portcullis", "Opens a portcullis beside this square."),
            Self::ClosePortcullis => {
                ("Close portcullis", "Closes an unbroken portcullis beside this square.")
            }
            Self::BreakPortcullis => {
                ("Break portcullis", "A closed portcullis beside this square is broken for good.")
            }
            Self::Regenerate => (
                "Regenerate",
                "Stands up from a wound of an earlier turn, and can do nothing more this turn.",
            ),
            Self::ThroughTheWall => ("Through the wall", "One step across a wall."),
            Self::DrinkSpeed => ("Drink Speed Potion", "The drinker gains 4 AP for this turn."),
            Self::Fireball => {
                ("Fireball", "The first character in sight in one direction dies, friend or foe.")
            }
        }
    }

    /// The AP that it costs.
    pub const fn cost(self) -> u8 {
        1
    }
}
