//! Characters and objects: a table for each box.

mod base;
mod darkness;
mod entry;
mod fire_and_blood;
mod fire_and_water;
mod ice;
mod mercenaries;
mod paladins;
mod piece;
mod sylvan;

use self::entry::Entry;
pub use self::piece::Piece;
use super::{Ability, GameBox, table};

table! {
    /// A kind of character, or one of the two markers that fight as if they were.
    Character: Entry {
        Cleric => base::CLERIC,
        Goblin => base::GOBLIN,
        Mekanork => base::MEKANORK,
        Thief => base::THIEF,
        Troll => base::TROLL,
        WallWalker => base::WALL_WALKER,
        Warrior => base::WARRIOR,
        Wizard => base::WIZARD,
        Paladin => paladins::PALADIN,
        RedDragon => paladins::RED_DRAGON,
        ElfScout => paladins::ELF_SCOUT,
        Ghost => paladins::GHOST,
        Golem => paladins::GOLEM,
        Illusionist => paladins::ILLUSIONIST,
        WeaponMaster => paladins::WEAPON_MASTER,
        Pickpocket => paladins::PICKPOCKET,
        Magophage => fire_and_water::MAGOPHAGE,
        Acrobat => fire_and_water::ACROBAT,
        Barbarian => fire_and_water::BARBARIAN,
        FireElemental => fire_and_water::FIRE_ELEMENTAL,
        Courtesan => fire_and_water::COURTESAN,
        Prophet => fire_and_water::PROPHET,
        Telekineticist => fire_and_water::TELEKINETICIST,
        WaterElemental => fire_and_water::WATER_ELEMENTAL,
        AngelOfDarkness => mercenaries::ANGEL_OF_DARKNESS,
        Crossbowman => mercenaries::CROSSBOWMAN,
        Assassin => mercenaries::ASSASSIN,
        Berserker => mercenaries::BERSERKER,
        GoldenDragon => mercenaries::GOLDEN_DRAGON,
        General => mercenaries::GENERAL,
        DwarvenTrollslayer => mercenaries::DWARVEN_TROLLSLAYER,
        Samurai => mercenaries::SAMURAI,
        Druid => sylvan::DRUID,
        EarthElemental => sylvan::EARTH_ELEMENTAL,
        Plodovik => sylvan::PLODOVIK,
        Ent => sylvan::ENT,
        ElvenArcher => sylvan::ELVEN_ARCHER,
        ElvenEnchantress => sylvan::ELVEN_ENCHANTRESS,
        Araknis => sylvan::ARAKNIS,
        LivingTrap => sylvan::LIVING_TRAP,
        Woodcutter => sylvan::WOODCUTTER,
        Undergrowth => sylvan::UNDERGROWTH,
        LivingTree => sylvan::LIVING_TREE,
        LightningElemental => ice::LIGHTNING_ELEMENTAL,
        IceElemental => ice::ICE_ELEMENTAL,
        Werewolf => ice::WEREWOLF,
        Mammoth => ice::MAMMOTH,
        IceDragon => ice::ICE_DRAGON,
        BeastMaster => ice::BEAST_MASTER,
        IceWitch => ice::ICE_WITCH,
        Yeti => ice::YETI,
        AngelOfLight => darkness::ANGEL_OF_LIGHT,
        UndeadDragon => darkness::UNDEAD_DRAGON,
        Specter => darkness::SPECTER,
        Vampire => darkness::VAMPIRE,
        Bat => darkness::BAT,
        Mummy => darkness::MUMMY,
        Shadow => darkness::SHADOW,
        Ghoul => darkness::GHOUL,
        Necromancer => darkness::NECROMANCER,
        Zombie => darkness::ZOMBIE,
    }
}

table! {
    /// A kind of object.
    Object: Entry {
        Armor => base::ARMOR,
        FireballWand => base::FIREBALL_WAND,
        Rope => base::ROPE,
        SpeedPotion => base::SPEED_POTION,
        Sword => base::SWORD,
        Treasure => base::TREASURE,
        Key => paladins::KEY,
        FireShield => paladins::FIRE_SHIELD,
        Dragonslayer => paladins::DRAGONSLAYER,
        TeleportationRing => paladins::TELEPORTATION_RING,
        CharmScroll => paladins::CHARM_SCROLL,
        RingOfRepulsion => fire_and_water::RING_OF_REPULSION,
        SevenLeagueBoots => fire_and_water::SEVEN_LEAGUE_BOOTS,
        ScrollOfReconstruction => fire_and_water::SCROLL_OF_RECONSTRUCTION,
        ScrollOfConfusion => fire_and_water::SCROLL_OF_CONFUSION,
        ScrollOfInversion => fire_and_water::SCROLL_OF_INVERSION,
        SylvaniteShield => mercenaries::SYLVANITE_SHIELD,
        TwoHandedSword => mercenaries::TWO_HANDED_SWORD,
        RuneHammer => mercenaries::RUNE_HAMMER,
        Katana => mercenaries::KATANA,
        PotionOfStrength => mercenaries::POTION_OF_STRENGTH,
        Shackle => mercenaries::SHACKLE,
        AmuletOfElvishVision => sylvan::AMULET_OF_ELVISH_VISION,
        Crossbow => sylvan::CROSSBOW,
        ScrollOfLevitation => sylvan::SCROLL_OF_LEVITATION,
        RingOfParalysis => sylvan::RING_OF_PARALYSIS,
        OrbOfPeace => sylvan::ORB_OF_PEACE,
        SteamSaw => sylvan::STEAM_SAW,
        Torch => sylvan::TORCH,
        RingOfChaos => ice::RING_OF_CHAOS,
        TwoHandedAxe => ice::TWO_HANDED_AXE,
        ScrollOfIce => ice::SCROLL_OF_ICE,
        PotionOfLife => ice::POTION_OF_LIFE,
        FlyingCarpet => ice::FLYING_CARPET,
        ElementalScroll => fire_and_blood::ELEMENTAL_SCROLL,
        Grail => fire_and_blood::GRAIL,
        RingOfWeakness => darkness::RING_OF_WEAKNESS,
        HolyCross => darkness::HOLY_CROSS,
        RingOfLight => darkness::RING_OF_LIGHT,
    }
}

impl Character {
    /// Those that have a token of their own: [`ALL`](Self::ALL) but the markers that fight.
    pub(crate) fn with_tokens() -> impl Iterator<Item = Self> {
        Self::ALL
            .iter()
            .copied()
            .filter(|&character| !character.entry().abilities.contains(Ability::Plant))
    }

    /// What it turns into when it changes form.
    pub(crate) const fn other_form(self) -> Option<Self> {
        match self {
            Self::Vampire => Some(Self::Bat),
            Self::Bat => Some(Self::Vampire),
            _ => None,
        }
    }

    /// The printed number of steps in a move.
    pub const fn speed(self) -> u8 {
        self.entry().speed
    }

    /// The printed combat value.
    pub const fn strength(self) -> u8 {
        self.entry().strength
    }
}

impl GameBox {
    /// The objects that may be picked from it, some of which first came in other boxes.
    pub(crate) const fn objects(self) -> &'static [Object] {
        use Object::*;
        match self {
            Self::Base => &[Armor, FireballWand, Rope, SpeedPotion, Sword, Treasure],
            Self::PaladinsAndDragons => {
                &[CharmScroll, Dragonslayer, FireShield, Key, Rope, TeleportationRing]
            }
            Self::FireAndWater => &[
                Key,
                RingOfRepulsion,
                Rope,
                ScrollOfConfusion,
                ScrollOfReconstruction,
                SevenLeagueBoots,
            ],
            Self::SylvanCreatures => &[
                AmuletOfElvishVision,
                Crossbow,
                OrbOfPeace,
                RingOfParalysis,
                ScrollOfLevitation,
                SteamSaw,
                Torch,
            ],
            Self::LandsOfIce => {
                &[FlyingCarpet, PotionOfLife, RingOfChaos, Rope, ScrollOfIce, Torch, TwoHandedAxe]
            }
            Self::ForcesOfDarkness => {
                &[Shackle, HolyCross, Key, RingOfLight, RingOfWeakness, ScrollOfInversion, Torch]
            }
            Self::FireAndBlood => &[],
            Self::Mercenaries => &[
                Dragonslayer,
                Katana,
                Key,
                PotionOfStrength,
                Rope,
                RuneHammer,
                SylvaniteShield,
                TwoHandedSword,
            ],
        }
    }
}
