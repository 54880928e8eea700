//! What a bot's function is given.

use twister_protocol::{OpenPrompt, TableId};
use twister_rules::{Seat, Setup, View};

/// All that a seat knows when it is asked.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Decision<'a> {
    /// Where it is asked.
    pub table: TableId,
    /// The scenario and the room drawings.
    pub setup: &'a Setup,
    /// Who is asked.
    pub seat: Seat,
    /// What that seat sees.
    pub view: &'a View,
    /// The question, with its options and the time left.
    pub prompt: &'a OpenPrompt,
}
