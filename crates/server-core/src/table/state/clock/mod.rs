//! A table's clocks, as a pure value with the time passed in. It calls nothing else in the server.
//!
//! Each seat has three banks of time: one for all of setup, one for its current turn and one for
//! its current answer. A bank is never refilled, only replaced by that of a new turn or answer. The
//! exception is a slow game's setup, in which seats wait for each other many times.

#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};
use twister_protocol::{SeatClock, TimeControl};
use twister_rules::{Prompt, PromptId, Seat, Timing};

use crate::{
    error::{Result, request_error},
    util::time::{MINUTE, Millis, is_live, seconds},
};

/// How far a bank may be overdrawn, to cover the network. It is granted once a bank.
const LAG: Millis = 500;
const LONGEST_TURN_SECONDS: u32 = 30 * 24 * 60 * 60;
const SHORTEST_USUAL_ANSWER_SECONDS: u32 = 20;
const USUAL_ANSWERS_PER_TURN: u32 = 6;

/// What a clock needs to know of a prompt.
#[derive(Clone, Copy)]
pub(crate) struct TimedPrompt {
    id: PromptId,
    seat: Seat,
    timing: Timing,
}

impl From<Prompt> for TimedPrompt {
    fn from(prompt: Prompt) -> Self {
        Self { id: prompt.id, seat: prompt.seat, timing: prompt.timing }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Clock {
    turn_length: Millis,
    answer_length: Millis,
    /// The moment up to which time has been charged.
    settled: Millis,
    seats: Vec<Banks>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Banks {
    elevation: u8,
    /// The bank of the prompt that the seat holds.
    holds: Option<Bank>,
    setup: Millis,
    turn: Millis,
    turn_number: u32,
    extra_minutes: u8,
    /// How long the turn has stood still for the answers now open.
    waited: Millis,
    answer: Millis,
    answer_to: Option<PromptId>,
    /// What an organiser has added to its next turn.
    granted: Millis,
    /// Until when it is not charged, because its player is on vacation.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    stopped_until: Option<Millis>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Bank {
    Setup,
    Turn,
    Answer,
}

/// Refuses times that no table may have.
pub(crate) fn check(control: TimeControl) -> Result<()> {
    match (control.turn_seconds, control.answer_seconds) {
        (Some(turn), _) if !(1..=LONGEST_TURN_SECONDS).contains(&turn) => {
            Err(request_error!(BadRequest, "clock-turn"))
        }
        (Some(turn), Some(answer)) if !(1..=turn).contains(&answer) => {
            Err(request_error!(BadRequest, "clock-answer"))
        }
        (Some(_), _) if control.over_days => Err(request_error!(BadRequest, "clock-over-days")),
        (None, Some(_)) => Err(request_error!(BadRequest, "clock-answer-alone")),
        _ => Ok(()),
    }
}

impl Clock {
    /// A clock for seats that play on `elevations`, or none if the table has its clocks off.
    pub(crate) fn new(
        control: TimeControl,
        elevations: impl IntoIterator<Item = u8>,
        now: Millis,
    ) -> Option<Self> {
        let turn = control.turn_seconds?;
        let answer = control.answer_seconds.unwrap_or(if is_live(control) {
            (turn / USUAL_ANSWERS_PER_TURN).max(SHORTEST_USUAL_ANSWER_SECONDS).min(turn)
        } else {
            turn
        });
        let (turn_length, answer_length) = (seconds(turn), seconds(answer));
        let banks = |elevation| Banks { elevation, setup: 2 * turn_length, ..Banks::default() };
        let seats = elevations.into_iter().map(banks).collect();
        Some(Self { turn_length, answer_length, settled: now, seats })
    }

    /// Charges the time up to `now`, and from then on runs for the prompts that are `open`.
    pub(crate) fn sync(&mut self, open: impl IntoIterator<Item = TimedPrompt>, now: Millis) {
        self.settle(now);
        self.seats.iter_mut().for_each(|banks| banks.holds = None);
        let is_slow = TimeControl::turns_of((self.turn_length / 1000) as u32).is_slow();
        for prompt in open {
            let banks = &mut self.seats[prompt.seat.index()];
            banks.holds = Some(match prompt.timing {
                Timing::Setup => {
                    // A seat whose setup has run out has gone, and is not waited for again.
                    let is_new = is_slow && banks.answer_to.replace(prompt.id) != Some(prompt.id);
                    if is_new && banks.setup > 0 {
                        banks.setup = banks.setup.max(self.turn_length);
                    }
                    Bank::Setup
                }
                Timing::Turn { number, extra_minutes } => {
                    if banks.turn_number != number {
                        banks.turn_number = number;
                        banks.turn = self.turn_length + std::mem::take(&mut banks.granted);
                        banks.extra_minutes = 0;
                    }
                    let added = Millis::from(extra_minutes) - Millis::from(banks.extra_minutes);
                    banks.turn += added * MINUTE;
                    banks.extra_minutes = extra_minutes;
                    Bank::Turn
                }
                Timing::Answer => {
                    if banks.answer_to.replace(prompt.id) != Some(prompt.id) {
                        banks.answer = self.answer_length;
                    }
                    Bank::Answer
                }
            });
        }
        for seat in self.all() {
            if !self.waits(seat) {
                self.seats[seat.index()].waited = 0;
            }
        }
    }

    /// Charges `seat` for the wait that its undone command caused. Otherwise it could attack, think
    /// on the defender's time, and take the attack back.
    pub(crate) fn undo(&mut self, seat: Seat, now: Millis) {
        self.settle(now);
        let banks = &mut self.seats[seat.index()];
        banks.turn -= std::mem::take(&mut banks.waited);
    }

    /// Adds to the bank that `seat` is using, or else to its next turn.
    pub(crate) fn grant(&mut self, seat: Seat, time: Millis, now: Millis) {
        self.settle(now);
        let on_turn = self.is_on_turn(seat);
        let banks = &mut self.seats[seat.index()];
        *match banks.holds {
            Some(Bank::Setup) => &mut banks.setup,
            Some(Bank::Answer) => &mut banks.answer,
            Some(Bank::Turn) => &mut banks.turn,
            None if on_turn => &mut banks.turn,
            None => &mut banks.granted,
        } += time;
    }

    /// Stops the clock of `seat` until `time`, or lets it run again.
    pub(crate) fn stop_until(&mut self, seat: Seat, time: Option<Millis>, now: Millis) {
        self.settle(now);
        self.seats[seat.index()].stopped_until = time;
    }

    pub(crate) fn stopped_until(&self, seat: Seat) -> Option<Millis> {
        self.seats[seat.index()].stopped_until
    }

    /// When each stopped clock starts again, and its seat.
    pub(crate) fn restarts(&self) -> impl Iterator<Item = (Millis, Seat)> {
        self.all().filter_map(|seat| Some((self.stopped_until(seat)?, seat)))
    }

    pub(crate) const fn settled(&self) -> Millis {
        self.settled
    }

    /// The next moment at which a seat is out of time, and the seat.
    pub(crate) fn deadline(&self) -> Option<(Millis, Seat)> {
        let deadline = |seat| {
            Some((self.charged_from(seat) + self.left(seat, self.running(seat)?) + LAG, seat))
        };
        self.all().filter_map(deadline).min()
    }

    /// What the clock of `seat` shows at `now`.
    pub(crate) fn show(&self, seat: Seat, now: Millis) -> SeatClock {
        let is_stopped = self.stopped_until(seat).is_some_and(|time| time > now);
        let running = self.running(seat).is_some() && !is_stopped;
        let in_setup = self.seats.iter().any(|banks| banks.holds == Some(Bank::Setup));
        let left = match self.seats[seat.index()].holds {
            Some(bank) => self.left(seat, bank),
            None if in_setup => self.left(seat, Bank::Setup),
            None if self.is_on_turn(seat) => self.left(seat, Bank::Turn),
            None => self.turn_length + self.seats[seat.index()].granted,
        };
        let left = if running { left - self.owed(seat, now) } else { left };
        SeatClock::builder().remaining_ms(left.try_into().unwrap_or(0)).running(running).build()
    }

    fn settle(&mut self, now: Millis) {
        for seat in self.all() {
            let (running, waits) = (self.running(seat), self.waits(seat));
            let owed = self.owed(seat, now);
            let banks = &mut self.seats[seat.index()];
            match running {
                Some(Bank::Setup) => banks.setup -= owed,
                Some(Bank::Turn) => banks.turn -= owed,
                Some(Bank::Answer) => banks.answer -= owed,
                None => {}
            }
            if waits {
                banks.waited += owed;
            }
        }
        self.settled = self.settled.max(now);
    }

    /// After a crash, time resumes from the last heartbeat, which may precede the last step.
    fn owed(&self, seat: Seat, now: Millis) -> Millis {
        (now - self.charged_from(seat)).max(0)
    }

    fn charged_from(&self, seat: Seat) -> Millis {
        self.stopped_until(seat).map_or(self.settled, |time| time.max(self.settled))
    }

    fn running(&self, seat: Seat) -> Option<Bank> {
        self.seats[seat.index()].holds.filter(|&bank| bank != Bank::Turn || !self.waits(seat))
    }

    /// Whether it is the turn of `seat`, and an answer is open on its elevation.
    fn waits(&self, seat: Seat) -> bool {
        self.is_on_turn(seat) && self.beside(seat).any(|banks| banks.holds == Some(Bank::Answer))
    }

    /// True even without a prompt, as while a rotation waits for the other elevation.
    fn is_on_turn(&self, seat: Seat) -> bool {
        let own = self.seats[seat.index()].turn_number;
        own > 0 && self.beside(seat).all(|banks| banks.turn_number <= own)
    }

    /// The banks of all seats on the elevation of `seat`.
    fn beside(&self, seat: Seat) -> impl Iterator<Item = &Banks> {
        let elevation = self.seats[seat.index()].elevation;
        self.seats.iter().filter(move |banks| banks.elevation == elevation)
    }

    fn left(&self, seat: Seat, bank: Bank) -> Millis {
        let banks = &self.seats[seat.index()];
        match bank {
            Bank::Setup => banks.setup,
            Bank::Turn => banks.turn,
            Bank::Answer => banks.answer,
        }
    }

    fn all(&self) -> impl Iterator<Item = Seat> + use<> {
        Seat::all(self.seats.len() as u8)
    }
}
