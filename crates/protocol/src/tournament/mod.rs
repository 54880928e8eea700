//! Tournaments: their terms, entrants, rounds and standings, and what organisers can do.

mod act;
mod announcement;
mod changes;
mod copy;
mod entrant;
mod import;
mod info;
mod terms;

pub use act::*;
pub use announcement::*;
pub use changes::*;
pub use copy::*;
pub use entrant::*;
pub use import::*;
pub use info::*;
pub use terms::*;
