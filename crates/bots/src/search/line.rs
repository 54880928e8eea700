//! Some actions of one turn, and where they lead.

use std::rc::Rc;

use smallvec::SmallVec;
use twister_rules::{Command, RoomId};

use super::judge::{AP, Verdict};

#[derive(Clone)]
pub(super) struct Line {
    /// The line that it lengthens, and by which action.
    pub(super) before: Option<Rc<(Line, Command)>>,
    pub(super) length: usize,
    pub(super) position: Rc<Verdict>,
    /// What the position does not show: the luck of its fights, and the worth of its reveals.
    pub(super) bonus: f32,
    /// Rooms that are paid for but left face down, so that nothing is planned on a guess.
    pub(super) revealed: SmallVec<[RoomId; 4]>,
}

impl Line {
    pub(super) fn new(start: Verdict) -> Self {
        Self {
            before: None,
            length: 0,
            position: Rc::new(start),
            bonus: 0.0,
            revealed: SmallVec::new(),
        }
    }

    /// Its actions, the last first, each with the line that it lengthens.
    pub(super) fn steps_back(&self) -> impl Iterator<Item = &(Line, Command)> {
        std::iter::successors(self.before.as_deref(), |(line, _)| line.before.as_deref())
    }

    pub(super) fn first_action(&self) -> Command {
        self.steps_back().last().map_or(Command::EndTurn {}, |(_, action)| action.clone())
    }

    /// Its worth if the turn ends here.
    pub(super) fn worth(&self) -> f32 {
        self.position.stop + self.bonus
    }

    /// Its worth with a guess at the rest of the turn.
    pub(super) fn promise(&self) -> f32 {
        self.position.go_on + self.bonus - AP * self.revealed.len() as f32
    }

    /// None if its reveals take AP that its other actions have spent.
    pub(super) fn ap_left(&self) -> Option<u8> {
        self.position.ap.checked_sub(self.revealed.len() as u8)
    }
}
