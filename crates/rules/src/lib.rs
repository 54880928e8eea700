//! The rules of Dungeon Twister as a pure state machine: no I/O, no clock, no global randomness.

mod catalog;
mod command;
mod event;
mod file;
mod geometry;
mod id;
mod library;
mod outcome;
mod preview;
mod prompt;
mod room;
mod scenario;
mod settings;
mod setup;
mod view;

pub use catalog::*;
pub use command::*;
pub use event::*;
pub use file::{FileError, MAX_FILE_BYTES};
pub use geometry::*;
pub use id::*;
pub use library::Library;
pub use outcome::*;
pub use preview::*;
pub use prompt::*;
pub use room::*;
pub use scenario::*;
pub use settings::*;
pub use setup::*;
pub use view::*;
