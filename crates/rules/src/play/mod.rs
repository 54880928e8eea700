//! The rules of one elevation, as functions of its state.
//!
//! A function that refuses may leave the elevation half changed: callers work on a copy.
//! The modules are in layers, each using only those before it:
//!
//! 1. Questions: `form`, `terrain`, `adjacency`, `magic`, `rope`, `footing`, `load`, `sight`, `control`,
//!    `credit`, `survey`.
//! 2. Consequences: `points`, `special`, `scoring`, `harm`, `ice`, `trees`, `settle`, `traps`,
//!    `usage`, `potions`, `affliction`, `peace`.
//! 3. Actions: `movement`, `combat`, `reveal`, `rotation`, `powers`.
//! 4. Order of play: `turn`, `placement`, `action`, `flow`, `leavers`.
//! 5. `sandbox`, through which bots ask all of these.

pub(crate) mod action;
mod adjacency;
mod affliction;
pub(crate) mod combat;
pub(crate) mod control;
pub(crate) mod credit;
pub(crate) mod flow;
mod footing;
pub(crate) mod form;
mod harm;
mod ice;
pub(crate) mod leavers;
mod load;
pub(crate) mod magic;
pub(crate) mod movement;
mod peace;
mod placement;
mod points;
mod potions;
mod powers;
mod reveal;
mod rope;
pub(crate) mod rotation;
pub(crate) mod sandbox;
pub(crate) mod scoring;
pub(crate) mod settle;
mod sight;
pub(crate) mod special;
mod survey;
pub(crate) mod terrain;
mod traps;
mod trees;
pub(crate) mod turn;
pub(crate) mod usage;
