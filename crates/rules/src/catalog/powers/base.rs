//! The powers of the base game.

use enumset::enum_set;

use super::entry::*;
use crate::catalog::{Ability, Edge};

pub(super) const HEAL: PowerEntry = PowerEntry {
    name: "Heal",
    aim: Aim::AdjacentCharacter,
    text: "An adjacent wounded character stands up. It can do nothing more this turn.",
    ..ACTION
};

pub(super) const OPEN_PORTCULLIS: PowerEntry = PowerEntry {
    name: "Open portcullis",
    aim: Aim::Edge(&[Edge::Portcullis]),
    text: "Opens a portcullis beside this square.",
    ..ACTION
};

pub(super) const CLOSE_PORTCULLIS: PowerEntry = PowerEntry {
    name: "Close portcullis",
    aim: Aim::Edge(&[Edge::Portcullis]),
    text: "Closes an unbroken portcullis beside this square.",
    ..ACTION
};

pub(super) const BREAK_PORTCULLIS: PowerEntry = PowerEntry {
    name: "Break portcullis",
    aim: Aim::Edge(&[Edge::Portcullis]),
    text: "A closed portcullis beside this square is broken for good.",
    ..ACTION
};

pub(super) const REGENERATE: PowerEntry = PowerEntry {
    name: "Regenerate",
    traits: enum_set!(Trait::WhileWounded),
    text: "Stands up from a wound of an earlier turn, and does nothing more this turn.",
    ..ACTION
};

pub(super) const THROUGH_THE_WALL: PowerEntry = PowerEntry {
    name: "Through the wall",
    aim: Aim::BeyondEdge,
    text: "One step across a wall.",
    ..ACTION
};

pub(super) const DRINK_SPEED: PowerEntry = PowerEntry {
    name: "Drink Speed Potion",
    text: "The drinker gains 4 AP of its own for this turn.",
    ..MAGIC_OBJECT
};

pub(super) const FIREBALL: PowerEntry = PowerEntry {
    name: "Fireball",
    aim: Aim::Fire,
    needs: Some(Ability::WandBearer),
    text: "The first character in sight in one direction dies, friend or foe.",
    ..MAGIC_OBJECT
};
