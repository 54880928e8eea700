//! Scenarios: the board, the forces and the goal of a game.

mod board;
mod file;
mod forces;
mod plan;
mod source;

pub use plan::{Forces, Layout, Line, Scenario, Slot};
