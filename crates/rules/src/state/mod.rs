//! What a position is made of. This is data with its bookkeeping; the rules are in `play`.
//!
//! Snapshots store these types, so read `game/snapshot.rs` before changing one.

#![allow(missing_docs)]

mod board;
mod border;
mod combat;
mod dice;
mod elevation;
mod face;
mod journey;
mod markers;
mod outline;
mod pending;
mod player;
mod rules;
mod scratch;
mod spot;
mod token;
mod token_index;
mod turn;

pub use board::{Board, Laid, Room};
pub use border::Barrier;
pub(crate) use border::Border;
pub use combat::{Bequest, Combat, Shot, Stage};
pub(crate) use dice::Dice;
pub use elevation::{Elevation, Look};
pub(crate) use face::{Face, Features};
pub use journey::{FlightState, Halt, Interrupted, Journey, Mover};
pub(crate) use outline::{Outline, Passage};
pub use pending::{Affliction, Eruption, Pending, Prophecy, Reveal, Spread, Theft};
pub use player::Player;
pub use rules::Rules;
pub(crate) use scratch::Scratch;
pub use spot::Spot;
pub use token::{Place, Token};
pub use turn::Turn;
