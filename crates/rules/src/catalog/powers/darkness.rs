//! The powers of Forces of Darkness.

use enumset::enum_set;

use super::entry::*;
use crate::catalog::Terrain;

pub(super) const LIGHT: PowerEntry = PowerEntry {
    name: "Light",
    cost: 0,
    aim: Aim::Corridor,
    text: "Lays a straight corridor of 1 to 3 squares on darkness, for good.",
    ..ACTION
};

pub(super) const ILLUMINATE: PowerEntry = PowerEntry {
    name: "Ring of Light",
    cost: 0,
    aim: Aim::Corridor,
    traits: enum_set!(Trait::Magic | Trait::OneUse | Trait::WastedOnNull),
    text: "Lays up to five adjoining corridors of 1 to 3 squares on darkness.",
    ..ACTION
};

pub(super) const CHANGE_FORM: PowerEntry = PowerEntry {
    name: "Change form",
    text: "The Vampire becomes a Bat, or the Bat the Vampire.",
    ..ACTION
};

pub(super) const RAISE: PowerEntry = PowerEntry {
    name: "Raise",
    aim: Aim::AdjacentCharacter,
    text: "An adjacent wounded character is replaced by a Zombie of this colour.",
    ..SPELL
};

pub(super) const RAISE_FROM_TOMB: PowerEntry = PowerEntry {
    name: "Raise from tomb",
    aim: Aim::Beside(&[Terrain::Tomb]),
    text: "A Zombie appears on an adjacent tomb that has not given one yet.",
    ..SPELL
};
