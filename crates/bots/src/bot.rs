//! What every bot can do.

use twister_rules::{Command, Seat, Setup, View};

/// A player. It may take over a seat at any prompt, since it needs no memory of earlier ones.
pub trait Bot: Send {
    /// Picks one of `options`, the answers to the prompt that `seat` holds in `view`.
    /// Given no option, it passes.
    fn choose(&mut self, setup: &Setup, seat: Seat, view: &View, options: &[Command]) -> Command;
}
