//! Scenarios: the board, the forces and the goal of a game.

mod plan;

pub use plan::{Forces, Layout, Line, Scenario, Slot};
