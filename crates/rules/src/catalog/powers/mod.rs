//! What characters do on a `use` command: a table for each box.

mod base;
mod darkness;
mod entry;
mod fire_and_blood;
mod fire_and_water;
mod ice;
mod mercenaries;
mod paladins;
mod sylvan;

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
        GrowPlants => sylvan::GROW_PLANTS,
        GrowUndergrowth => sylvan::GROW_UNDERGROWTH,
        ClearUndergrowth => sylvan::CLEAR_UNDERGROWTH,
        Breed => sylvan::BREED,
        Enchant => sylvan::ENCHANT,
        SpinWeb => sylvan::SPIN_WEB,
        BurnWeb => sylvan::BURN_WEB,
        BecomeTrap => sylvan::BECOME_TRAP,
        RiseFromTrap => sylvan::RISE_FROM_TRAP,
        Fell => sylvan::FELL,
        Levitate => sylvan::LEVITATE,
        Paralyse => sylvan::PARALYSE,
        ImposePeace => sylvan::IMPOSE_PEACE,
        CutVine => sylvan::CUT_VINE,
        TakeTorch => sylvan::TAKE_TORCH,
        Freeze => ice::FREEZE,
        FreezeByScroll => ice::FREEZE_BY_SCROLL,
        LayIce => ice::LAY_ICE,
        Melt => ice::MELT,
        MeltBridge => ice::MELT_BRIDGE,
        Uproot => ice::UPROOT,
        Tame => ice::TAME,
        LinkGears => ice::LINK_GEARS,
        DrinkLife => ice::DRINK_LIFE,
        Light => darkness::LIGHT,
        Illuminate => darkness::ILLUMINATE,
        ChangeForm => darkness::CHANGE_FORM,
        Raise => darkness::RAISE,
        RaiseFromTomb => darkness::RAISE_FROM_TOMB,
    }
}

impl Power {
    /// The AP that it usually costs.
    pub const fn cost(self) -> u8 {
        self.entry().cost
    }

    /// Whether a seat may be asked about it during another seat's turn.
    pub fn is_reaction(self) -> bool {
        [Occasion::Lull, Occasion::Step, Occasion::Window]
            .into_iter()
            .any(|occasion| self.is_for(occasion))
    }

    pub(crate) fn is(self, shared: Trait) -> bool {
        self.entry().traits.contains(shared)
    }

    pub(crate) fn is_for(self, occasion: Occasion) -> bool {
        self.entry().occasions.contains(occasion)
    }
}
