//! The powers of À Feu et À Sang.

use enumset::enum_set;

use super::entry::*;

pub(super) const SUMMON: PowerEntry = PowerEntry {
    name: "Summon",
    aim: Aim::SquareInSight,
    text: "An Elemental of your colour appears on an empty square of water or lava in sight.",
    ..SCROLL
};

pub(super) const OPEN_TAP: PowerEntry = PowerEntry {
    name: "Open tap",
    aim: Aim::Shore,
    traits: enum_set!(Trait::Anyone),
    text: "Until the turn ends, floods a floor square of this room or its twin from the water or \
           lava beside it.",
    ..ACTION
};

pub(super) const FLEE: PowerEntry = PowerEntry {
    name: "Flee the lava",
    aim: Aim::Beside(&[]),
    text: "Steps aside, at no cost, before the lava arrives.",
    ..ANSWER
};

pub(super) const SET_LEVEL: PowerEntry = PowerEntry {
    name: "Change level",
    aim: Aim::Level,
    traits: enum_set!(Trait::Anyone),
    text: "Brings this room to level -1 (flooded), 0 or 1 (drained). Its twin goes the other \
           way.",
    ..ACTION
};

pub(super) const STAY: PowerEntry = PowerEntry {
    name: "Stay for 1 point",
    text: "Scores 1 point and stays in the game. The Grail returns to its hole.",
    ..ANSWER
};

pub(super) const LEAVE: PowerEntry = PowerEntry {
    name: "Leave with the Grail",
    text: "Leaves the game for 4 points, or 5 for the Goblin.",
    ..ANSWER
};
