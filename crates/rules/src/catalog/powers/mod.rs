//! What characters do on a `use` command: a table for each box.

mod base;
mod entry;
mod fire_and_blood;
mod fire_and_water;
mod mercenaries;
mod paladins;

use self::entry::PowerEntry;
pub(crate) use self::entry::{Aim, Occasion, Trait};
use super::table;

table! {
    /// Something that a character does on a `use` command: by itself, with an object, or with
    /// what is around it.
    Power: PowerEntry {
        Heal => base::HEAL,
        OpenPortcullis => base::OPEN_PORTCULLIS,
        ClosePortcullis => base::CLOSE_PORTCULLIS,
        BreakPortcullis => base::BREAK_PORTCULLIS,
        Regenerate => base::REGENERATE,
        ThroughTheWall => base::THROUGH_THE_WALL,
        DrinkSpeed => base::DRINK_SPEED,
        Fireball => base::FIREBALL,
        Breathe => paladins::BREATHE,
        BreakWall => paladins::BREAK_WALL,
        FalsePit => paladins::FALSE_PIT,
        Rubble => paladins::RUBBLE,
        LiftIllusion => paladins::LIFT_ILLUSION,
        Steal => paladins::STEAL,
        Teleport => paladins::TELEPORT,
        Charm => paladins::CHARM,
        DrinkFromFountain => paladins::DRINK_FROM_FOUNTAIN,
        Prophesy => fire_and_water::PROPHESY,
        Orient => fire_and_water::ORIENT,
        Telekinesis => fire_and_water::TELEKINESIS,
        Repel => fire_and_water::REPEL,
        Reconstruct => fire_and_water::RECONSTRUCT,
        Confuse => fire_and_water::CONFUSE,
        Invert => fire_and_water::INVERT,
        Search => fire_and_water::SEARCH,
        Volunteer => fire_and_water::VOLUNTEER,
        Shoot => mercenaries::SHOOT,
        Support => mercenaries::SUPPORT,
        QuickAttack => mercenaries::QUICK_ATTACK,
        Wield => mercenaries::WIELD,
        Frenzy => mercenaries::FRENZY,
        DrinkStrength => mercenaries::DRINK_STRENGTH,
        Inherit => mercenaries::INHERIT,
        Reforge => mercenaries::REFORGE,
        Summon => fire_and_blood::SUMMON,
        OpenTap => fire_and_blood::OPEN_TAP,
        Flee => fire_and_blood::FLEE,
        SetLevel => fire_and_blood::SET_LEVEL,
        Stay => fire_and_blood::STAY,
        Leave => fire_and_blood::LEAVE,
    }
}

impl Power {
    /// The AP that it usually costs.
    pub const fn cost(self) -> u8 {
        self.entry().cost
    }

    pub(crate) fn is(self, shared: Trait) -> bool {
        self.entry().traits.contains(shared)
    }

    pub(crate) fn is_for(self, occasion: Occasion) -> bool {
        self.entry().occasions.contains(occasion)
    }
}
