//! The powers of Paladins & Dragons.

use enumset::enum_set;

use super::entry::*;
use crate::catalog::{Edge, Terrain};

pub(super) const BREATHE: PowerEntry = PowerEntry {
    name: "Breathe fire",
    aim: Aim::Fire,
    text: "The first character in sight in one direction dies, friend or foe. Not magic.",
    ..ACTION
};

pub(super) const BREAK_WALL: PowerEntry = PowerEntry {
    name: "Break wall",
    aim: Aim::Edge(Edge::WALLS),
    text: "A wall beside this square is open for good. Three times a game.",
    ..ACTION
};

pub(super) const FALSE_PIT: PowerEntry = PowerEntry {
    name: "False pit",
    aim: Aim::SquareInSight,
    text: "Puts her false pit on an empty floor square in sight.",
    ..SPELL
};

pub(super) const RUBBLE: PowerEntry = PowerEntry {
    name: "Rubble",
    aim: Aim::SquareInSight,
    text: "Puts her rubble on an empty floor square in sight.",
    ..SPELL
};

pub(super) const LIFT_ILLUSION: PowerEntry = PowerEntry {
    name: "Lift illusion",
    aim: Aim::OwnMarker,
    text: "Takes back one of her illusions, from anywhere.",
    ..SPELL
};

pub(super) const STEAL: PowerEntry = PowerEntry {
    name: "Steal",
    aim: Aim::AdjacentObject,
    traits: enum_set!(Trait::PaidOnSuccess),
    text: "Takes the object of an adjacent enemy.",
    ..ACTION
};

pub(super) const TELEPORT: PowerEntry = PowerEntry {
    name: "Teleport",
    aim: Aim::SquareNextDoor,
    traits: enum_set!(Trait::Magic | Trait::OneUse | Trait::WastedOnNull),
    text: "Goes to an empty floor square of an adjacent room. Anti-magic at either end wastes \
           the ring.",
    ..ACTION
};

pub(super) const CHARM: PowerEntry = PowerEntry {
    name: "Charm",
    aim: Aim::CharacterInRoom,
    text: "Commands an enemy in this room until the turn ends, with 3 AP of its own.",
    ..SCROLL
};

pub(super) const DRINK_FROM_FOUNTAIN: PowerEntry = PowerEntry {
    name: "Drink",
    aim: Aim::Beside(&[Terrain::FountainOfYouth]),
    traits: enum_set!(Trait::Anyone | Trait::WhileWounded),
    text: "Stands up at the Fountain of Youth, and may act at once.",
    ..ACTION
};
