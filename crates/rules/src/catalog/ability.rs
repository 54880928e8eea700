use enumset::EnumSetType;

/// Something that is always true of a character, or of whoever holds an object.
/// What a piece does on command is a [`Power`](super::Power).
#[derive(Debug, EnumSetType)]
#[non_exhaustive]
pub enum Ability {
    /// Passes over obstacles and enemies while moving.
    MagicFlight,
    /// May use scrolls.
    Spellcaster,
    /// May use wands.
    WandBearer,
    /// Stops on pits, and lets friends through there.
    PitStander,
    /// Turns rooms against their arrow.
    TurnsEitherWay,
    /// Escapes for one more point.
    Prized,
    /// Holds up whoever is on its obstacle.
    Rope,
    /// A team may hold any number of it.
    Common,
}
