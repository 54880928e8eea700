use super::table;

table! {
    /// Something laid on a square or an edge. Markers travel with their room.
    Marker: (&'static str, &'static str) {
        OpenPortcullis => ("Open portcullis", "Anyone may pass until it is closed."),
        BrokenPortcullis => ("Broken portcullis", "Open for the rest of the game."),
        BrokenWall => ("Broken wall", "Open for the rest of the game."),
        FalsePit => ("False pit", "A real pit for everyone but the Illusionist who made it."),
        Rubble => ("Rubble", "Stops movement and sight, except for the Illusionist who made it."),
        BrokenBridge => ("Broken bridge", "Only what was under the bridge is left."),
        Used => ("Emptied", "Nothing more is to be had here."),
        Flood => ("Flood", "This square is water until the turn ends."),
        LavaFlood => ("Lava flood", "This square is lava until the turn ends."),
        ClimbingPlant => ("Climbing plant", "Holds up anyone, as a Rope would."),
        Undergrowth => ("Undergrowth", "Stops movement and sight until it is beaten. It defends with 4."),
        LivingTree => ("Living tree", "Fights for its owner with strength 2, until it loses."),
        Web => ("Web", "Stops movement, combat and sight until it is burnt."),
        TrapForm => ("Living Trap", "A pit, whose owner scores for any enemy that falls in."),
        Stump => ("Stump", "Anyone may walk and stop here, though it is not floor."),
        ClearedRocks => ("Cleared rocks", "Anyone may walk and stop here, though it is not floor."),
        Ice => ("Ice", "Snowy ground, until a Torch or a Fire Elemental melts it."),
        ClearedMist => ("Cleared mist", "Ice has taken the mist from this square for good."),
        MeltedBridge => ("Melted bridge", "Only a rift is left."),
        ChaosGear => ("Chaos gear", "This gear is the twin of the one with the same number, and turns as the marker says."),
        Corridor => ("Corridor", "Lit for good: this square is floor."),
    }
}

impl Marker {
    /// Whether it goes when the turn ends.
    pub(crate) fn is_flood(self) -> bool {
        matches!(self, Self::Flood | Self::LavaFlood)
    }

    /// Whether it goes when its maker dies, or when magic is absorbed on its square.
    pub(crate) fn is_conjured(self) -> bool {
        matches!(self, Self::FalsePit | Self::Rubble | Self::Undergrowth)
    }

    /// Whether a square with it is still empty.
    pub(crate) fn is_flat(self) -> bool {
        matches!(self, Self::Ice | Self::ClearedMist | Self::Corridor)
    }
}

table! {
    /// Something that has happened to a token. A token may carry several of one mark.
    Mark: MarkEntry {
        FreshWound => for_turn("Just wounded", "Cannot be attacked again this turn."),
        Resting => for_turn("Resting", "Healed this turn: takes no action and joins no combat."),
        Haste => spell("Haste", "AP of its own from a Speed Potion, for this turn."),
        Charmed => spell("Charmed", "The active seat commands it until the turn ends."),
        CharmAp => spell("Charm AP", "The AP that its charmer has left for it."),
        Strength => spell("Potion of Strength", "+3 in combat until the turn ends."),
        Spent => for_turn("Used this turn", "Its once-a-turn power is back next turn."),
        WallBroken => for_good("Walls broken", "It can break three in a game."),
        Maimed => for_good("Maimed", "Wounded by the Trollslayer: it never regenerates again."),
        Reforged => for_good("Reforged", "+1 in attack."),
        EntBred => for_good("Ents bred", "It can breed three in a game."),
        WebSpun => for_good("Webs spun", "It can spin three in a game."),
        TrapForm => for_good("In trap form", "It is a pit, and cannot be attacked or targeted."),
        Levitating => spell("Levitating", "Flies until the turn ends."),
        Paralysed => for_turn("Paralysed", "Takes no action and joins no combat this turn."),
        Frozen => for_good("Frozen", "Can do nothing, and has -1 in combat, until its owner's turn ends."),
        Wolf => for_good("Wolf", "A beast of strength 4 while its owner's 5 is on top of the pile."),
        Tamed => for_turn("Tamed", "The active seat commands it until the turn ends."),
        TameAp => for_turn("Taming AP", "The AP that the Beast Master has left for it."),
        Blood => for_good("Blood", "+1 in combat for each, while he stands as the Vampire."),
        ZombieRaised => for_good("Zombies raised", "He can raise three in a game."),
        Unasked => for_good("Do not ask", "Its holder's seat is not asked about it until its own next turn."),
    }
}

pub(crate) struct MarkEntry {
    pub(super) name: &'static str,
    pub(super) text: &'static str,
    pub(crate) outlasts_turn: bool,
    /// It ends for good on a null square.
    pub(crate) magic: bool,
}

const fn for_turn(name: &'static str, text: &'static str) -> MarkEntry {
    MarkEntry { name, text, outlasts_turn: false, magic: false }
}

const fn for_good(name: &'static str, text: &'static str) -> MarkEntry {
    MarkEntry { outlasts_turn: true, ..for_turn(name, text) }
}

const fn spell(name: &'static str, text: &'static str) -> MarkEntry {
    MarkEntry { magic: true, ..for_turn(name, text) }
}
