//! The powers of Terres de Glace.

use enumset::enum_set;

use super::entry::*;
use crate::catalog::Terrain;

pub(super) const FREEZE: PowerEntry = PowerEntry {
    name: "Freeze",
    aim: Aim::CharacterInSight,
    traits: enum_set!(Trait::OnceATurn),
    text: "A character in sight can do nothing until its owner's turn ends.",
    ..ACTION
};

pub(super) const FREEZE_BY_SCROLL: PowerEntry = PowerEntry {
    name: "Freeze",
    aim: Aim::CharacterInSight,
    text: "A character in sight can do nothing until its owner's turn ends.",
    ..SCROLL
};

pub(super) const LAY_ICE: PowerEntry = PowerEntry {
    name: "Lay ice",
    aim: Aim::Patch,
    text: "Lays ice on up to 8 adjoining squares of floor, water or rift.",
    ..SCROLL
};

pub(super) const MELT: PowerEntry = PowerEntry {
    name: "Melt ice",
    cost: 0,
    aim: Aim::Beside(&[Terrain::SnowyGround]),
    text: "Removes the ice from an adjacent square.",
    ..ACTION
};

pub(super) const MELT_BRIDGE: PowerEntry = PowerEntry {
    name: "Melt bridge",
    aim: Aim::Beside(&[Terrain::IceBridge]),
    text: "An adjacent ice bridge becomes a rift.",
    ..ACTION
};

pub(super) const UPROOT: PowerEntry = PowerEntry {
    name: "Uproot tree",
    aim: Aim::Beside(&[Terrain::Tree]),
    occasions: enum_set!(Occasion::Arrival),
    text: "At the end of its move, an adjacent tree becomes a stump, and whoever is in it is \
           hit.",
    ..ANSWER
};

pub(super) const TAME: PowerEntry = PowerEntry {
    name: "Tame",
    aim: Aim::CharacterInSight,
    traits: enum_set!(Trait::OnceATurn),
    text: "Commands an enemy beast in sight until the turn ends, with 3 AP of its own.",
    ..ACTION
};

pub(super) const LINK_GEARS: PowerEntry = PowerEntry {
    name: "Link gears",
    aim: Aim::Gear,
    text: "This gear and that room's become twins. With 1 this one turns clockwise, and with -1 \
           anticlockwise.",
    ..MAGIC_OBJECT
};

pub(super) const DRINK_LIFE: PowerEntry = PowerEntry {
    name: "Drink Potion of Life",
    cost: 0,
    traits: enum_set!(Trait::Magic | Trait::OneUse | Trait::WhileWounded),
    text: "Stands up, and may act at once.",
    ..ACTION
};
