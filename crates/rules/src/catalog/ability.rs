use enumset::EnumSetType;

/// Something that is always true of a piece. What a piece does on command is a `Power`.
#[derive(Debug, EnumSetType)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Ability {
    // What a character is.
    /// May use scrolls.
    Spellcaster,
    /// May use wands.
    WandBearer,
    /// Is worth 2 points when killed.
    Dragon,
    Elf,
    Undead,
    /// Loses its regeneration to one who slays trolls.
    Trollish,
    /// Is never part of a team.
    Created,
    /// Is placed face up.
    Conspicuous,
    /// Comes into play with a neutral Treasure.
    Hoards,
    /// Escapes for one more point; of an object, when it is carried out.
    Prized,

    // How it moves and carries.
    /// Passes over obstacles and enemies while moving.
    Flight,
    /// Flies, but not where magic fails.
    MagicFlight,
    /// Passes through everything while moving.
    Incorporeal,
    /// Stops on pits, and lets friends through there.
    PitStander,
    /// Crosses pits without stopping.
    PitRunner,
    /// Jumps without a card, and over two obstacles.
    Acrobatic,
    /// Crosses water in an ordinary move.
    Aquatic,
    /// Has +1 in water, even wounded.
    AtHomeInWater,
    /// Walks on lava and has +1 there, even wounded.
    AtHomeInLava,
    DiesInWater,
    TwoLoads,
    CarriesNothing,
    /// Turns rooms against their arrow.
    TurnsEitherWay,

    // How it fights.
    /// Its side chooses a card after seeing the other's.
    Foresight,
    /// Cannot be attacked, and may stay out of a combat.
    Charming,
    /// Adjacent losers die outright.
    CoupDeGrace,
    /// Gives +1 to the other friends in its room.
    Commands,
    SlaysTrolls,
    /// Gains 1 more from a runic weapon.
    ReadsRunes,
    /// Has +1 against spellcasters and scores more for them, but uses no magic object.
    HatesMagic,
    /// Makes null its own square and those adjacent.
    AbsorbsMagic,
    /// Takes no harm from fire, even wounded; of an object, its holder.
    Fireproof,

    // What an object is.
    /// A team may hold any number of it.
    Common,
    /// Has no effect on a null square.
    Magic,
    /// Must be taken and kept.
    Cursed,
    /// Never comes back once it is gone.
    Irreplaceable,
    /// Goes back to its hole instead of being lost, and is never moved by magic.
    Returns,
    /// Can be reforged.
    Weapon,
    Runic,
    SlaysDragons,
    /// Lets its holder pass under falling rocks.
    Shield,
    /// Holds up whoever is on its obstacle.
    Rope,
    /// Is used up for one long flight.
    Strides,
    /// Takes one step off its holder's speed.
    Slows,
}
