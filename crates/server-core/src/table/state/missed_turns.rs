//! Which turns each seat played itself, and which timed out. It is derived from a game's steps, so
//! a table and its replay agree.

use twister_rules::{Event, MAX_SEATS, Seat};

use crate::{
    store::{Cause, StepEvents},
    util::time::Millis,
};

pub(super) const SILENT_TURNS_TO_FORFEIT: u8 = 3;

#[derive(Default)]
pub struct MissedTurns {
    seats: [SeatActivity; MAX_SEATS],
    /// In milliseconds since 1970.
    pub(crate) last_step_at: Millis,
}

#[derive(Default)]
struct SeatActivity {
    /// Whether it has sent a command since its latest turn began.
    has_acted: bool,
    /// Whether it has finished a turn in which it sent a command.
    has_played_a_turn: bool,
    /// Its turns that have run out since it last sent a command.
    silent_turns: u8,
}

impl MissedTurns {
    /// Takes in the next step. If the clock played it, returns the seat and its turns to forfeit.
    pub fn add(&mut self, entry: &StepEvents) -> Option<(Seat, u8)> {
        self.last_step_at = entry.at;
        match entry.cause {
            Cause::Command { seat, .. } => {
                let seat = &mut self.seats[seat.index()];
                (seat.has_acted, seat.silent_turns) = (true, 0);
            }
            // Any other forfeit is that of someone absent or disqualified.
            Cause::Forfeit { seat } if self.turns_to_forfeit(seat) == 1 => {
                self.count_turns(&entry.events);
                return Some((seat, 0));
            }
            _ => {}
        }
        self.count_turns(&entry.events);
        let Cause::Timeout { seat, .. } = entry.cause else { return None };
        Some((seat, self.turns_to_forfeit(seat)))
    }

    pub fn turns_to_forfeit(&self, seat: Seat) -> u8 {
        SILENT_TURNS_TO_FORFEIT.saturating_sub(self.seats[seat.index()].silent_turns)
    }

    pub(super) fn has_played_a_turn(&self, seat: Seat) -> bool {
        self.seats[seat.index()].has_played_a_turn
    }

    fn count_turns(&mut self, events: &[Event]) {
        for event in events {
            match *event {
                Event::TurnBegan { seat, .. } => self.seats[seat.index()].has_acted = false,
                Event::TurnEnded { seat } => {
                    let seat = &mut self.seats[seat.index()];
                    seat.has_played_a_turn |= seat.has_acted;
                    seat.silent_turns = seat.silent_turns.saturating_add(u8::from(!seat.has_acted));
                }
                _ => {}
            }
        }
    }
}
