//! A game in progress, with what the rules do not keep: clocks, undo and counts of missed turns. It
//! is pure, with the time passed in.

use serde::{Deserialize, Serialize};
use twister_protocol::{ErrorCode, TimeControl};
use twister_rules::{Command, Departure, Event, Game, MAX_SEATS, Seat, Timing, TokenId, Viewer};
use twister_text::text;

use super::{EncodedScene, clock::Clock, missed_turns::SILENT_TURNS_TO_FORFEIT};
use crate::{error::RequestError, store::Cause, util::time::Millis};

const UNDOS_PER_TURN: u8 = 20;
/// Each is a step in the log, and no clock bounds them.
const ASKINGS_PER_ROUND: u8 = 20;
/// The undos and changes of asking in a turn of which everyone is told at once.
const CHANGES_SENT_AT_ONCE: u8 = 3;
/// How many commands in a row can be taken back.
const UNDO_DEPTH: usize = 16;
/// The same at a solo table, and how many undos its whole game has.
const FREE_UNDO_DEPTH: usize = 256;
pub(super) const FREE_UNDOS: u16 = 2_000;

/// The cause of a step, and its events.
pub(crate) type StepOutcome = (Cause, Vec<Event>);

#[derive(Default)]
pub(super) enum Stage {
    /// Open, or closed before the start.
    #[default]
    NotStarted,
    Playing(Box<RunningGame>),
    Over(Box<EncodedScene>),
}

pub(crate) struct RunningGame {
    pub game: Game,
    pub(crate) bookkeeping: ClocksAndUndo,
    /// The game at each of `bookkeeping.undoable`.
    earlier: Vec<Game>,
}

/// Clocks, undo and counters. It is stored with every step, so a new field needs a default.
#[derive(Serialize, Deserialize)]
pub(crate) struct ClocksAndUndo {
    pub clock: Option<Clock>,
    seats: [SeatCounters; MAX_SEATS],
    anyone_acted: bool,
    /// The steps that seats may go back to, oldest first.
    pub(super) undoable: Vec<(Seat, u32)>,
    /// The time limit.
    pub ends_at: Option<Millis>,
    time_called: bool,
    /// The undos left at a solo table, where they take back any seat's last command.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) free_undos: Option<u16>,
}

#[derive(Default, Serialize, Deserialize)]
struct SeatCounters {
    /// The number of the seat's latest turn.
    turn: u32,
    /// Its turns begun since it last sent a command.
    silent_turns: u8,
    /// Its undos in that turn.
    undos: u8,
    /// Its changes to what it is asked about, since that turn began.
    #[serde(default)]
    askings: u8,
    /// Whether its latest step was an undo or such a change.
    #[serde(skip)]
    retracted: bool,
}

impl RunningGame {
    pub(crate) fn start(game: Game, control: TimeControl, now: Millis) -> Self {
        let elevations = Seat::all(game.setup().seats()).map(|seat| game.setup().elevation(seat));
        let bookkeeping = ClocksAndUndo {
            clock: Clock::new(control, elevations, now),
            seats: Default::default(),
            anyone_acted: false,
            undoable: Vec::new(),
            ends_at: None,
            time_called: false,
            free_undos: None,
        };
        let mut running = Self::resume(game, bookkeeping, Vec::new());
        running.sync(now);
        running
    }

    pub(crate) const fn resume(game: Game, bookkeeping: ClocksAndUndo, earlier: Vec<Game>) -> Self {
        Self { game, bookkeeping, earlier }
    }

    /// Plays a seat's own command. `undo_to` is the current step, if the seat may come back to it.
    pub(crate) fn act(
        &mut self,
        seat: Seat,
        command: &Command,
        undo_to: Option<u32>,
        now: Millis,
    ) -> Result<Vec<Event>, RequestError> {
        let is_free = self.bookkeeping.free_undos.is_some();
        let undo_to = undo_to.filter(|_| is_free || self.is_on_turn(seat));
        let before = undo_to.map(|seq| (seq, self.game.clone()));
        let events = self.game.apply(seat, command)?;
        self.bookkeeping.anyone_acted = true;
        self.bookkeeping.seats[seat.index()].silent_turns = 0;
        self.bookkeeping.seats[seat.index()].retracted = false;
        match before {
            Some((seq, game)) => {
                if self.earlier.len() == if is_free { FREE_UNDO_DEPTH } else { UNDO_DEPTH } {
                    self.bookkeeping.undoable.remove(0);
                    self.earlier.remove(0);
                }
                self.bookkeeping.undoable.push((seat, seq));
                self.earlier.push(game);
            }
            None => self.forget_undo(seat),
        }
        self.sync(now);
        Ok(events)
    }

    pub(crate) fn can_undo(&self, seat: Seat) -> bool {
        if let Some(left) = self.bookkeeping.free_undos {
            return left > 0 && !self.earlier.is_empty();
        }
        self.bookkeeping.seats[seat.index()].undos < UNDOS_PER_TURN
            && self.latest_undo(seat).is_some_and(|at| self.game.can_undo(seat, &self.earlier[at]))
    }

    pub(crate) fn undo(&mut self, seat: Seat, now: Millis) -> Result<StepOutcome, RequestError> {
        if let Some(left) = self.bookkeeping.free_undos {
            return self.undo_freely(left);
        }
        if self.bookkeeping.seats[seat.index()].undos >= UNDOS_PER_TURN {
            let cause = text!("undo-limit", most = UNDOS_PER_TURN);
            return Err(RequestError::new(ErrorCode::NoUndo, cause));
        }
        let at = self
            .latest_undo(seat)
            .ok_or_else(|| RequestError::new(ErrorCode::NoUndo, text!("undo-nothing")))?;
        let events = self.game.undo(seat, &self.earlier[at])?;
        self.bookkeeping.undoable.remove(at);
        self.earlier.remove(at);
        self.bookkeeping.seats[seat.index()].undos += 1;
        self.bookkeeping.seats[seat.index()].retracted = true;
        if let Some(clock) = &mut self.bookkeeping.clock {
            clock.undo(seat, now);
        }
        self.sync(now);
        Ok((Cause::Undo { seat }, events))
    }

    fn undo_freely(&mut self, left: u16) -> Result<StepOutcome, RequestError> {
        let refusal = |cause| RequestError::new(ErrorCode::NoUndo, cause);
        let spent = || refusal(text!("undo-limit-solo", most = u32::from(FREE_UNDOS)));
        let left = left.checked_sub(1).ok_or_else(spent)?;
        let latest = self.bookkeeping.undoable.pop().zip(self.earlier.pop());
        let ((seat, _), earlier) = latest.ok_or_else(|| refusal(text!("undo-nothing")))?;
        self.bookkeeping.free_undos = Some(left);
        Ok((Cause::Undo { seat }, self.game.rewind(seat, &earlier)))
    }

    pub(super) fn is_wavering(&self, seat: Seat) -> bool {
        let SeatCounters { undos, askings, retracted, .. } = self.bookkeeping.seats[seat.index()];
        undos + askings > CHANGES_SENT_AT_ONCE && (retracted || self.can_undo(seat))
    }

    /// Takes no step if the setting is as wished already, so that a repeat does nothing.
    pub(crate) fn set_asking(
        &mut self,
        seat: Seat,
        token: TokenId,
        ask: bool,
        now: Millis,
    ) -> Result<Option<StepOutcome>, RequestError> {
        let mut game = self.game.clone();
        let events = game.set_asking(seat, token, ask)?;
        if game.view(Viewer::Spectator) == self.game.view(Viewer::Spectator) {
            return Ok(None);
        }
        let counters = &mut self.bookkeeping.seats[seat.index()];
        if counters.askings >= ASKINGS_PER_ROUND {
            let cause = text!("asking-limit", most = ASKINGS_PER_ROUND);
            return Err(RequestError::new(ErrorCode::LimitReached, cause));
        }
        counters.askings += 1;
        counters.retracted = true;
        self.game = game;
        self.sync(now);
        Ok(Some((Cause::Asking { seat, token, ask }, events)))
    }

    pub(crate) fn resign(&mut self, seat: Seat, now: Millis) -> Result<StepOutcome, RequestError> {
        let events = self.game.leave(seat, Departure::Resigned)?;
        self.bookkeeping.anyone_acted = true;
        self.sync(now);
        Ok((Cause::Resignation { seat }, events))
    }

    pub(super) fn forfeit(&mut self, seat: Seat, now: Millis) -> Result<StepOutcome, RequestError> {
        let events = self.game.leave(seat, Departure::Forfeited)?;
        self.sync(now);
        Ok((Cause::Forfeit { seat }, events))
    }

    /// Adds to a seat's clock or, without one, to the time limit.
    pub(super) fn add_time(
        &mut self,
        seat: Option<Seat>,
        time: Millis,
        now: Millis,
    ) -> Result<(), RequestError> {
        match (seat, self.time_limit(), &mut self.bookkeeping.clock) {
            (Some(seat), _, Some(clock)) => clock.grant(seat, time, now),
            (None, Some(limit), _) => self.bookkeeping.ends_at = Some(limit + time),
            _ => return Err(RequestError::new(ErrorCode::BadRequest, text!("clock-not-running"))),
        }
        Ok(())
    }

    /// Stops a seat's clock until `time`, or starts it again. The time limit stands still too, or a
    /// leader could sit it out. None without clocks.
    pub(super) fn stop_clock(
        &mut self,
        seat: Seat,
        time: Option<Millis>,
        now: Millis,
    ) -> Option<StepOutcome> {
        let limit = self.time_limit();
        let clock = self.bookkeeping.clock.as_mut()?;
        let all_back = |clock: &Clock| clock.restarts().fold(now, |last, (at, _)| last.max(at));
        let before = all_back(clock);
        clock.stop_until(seat, time, now);
        if let Some(limit) = limit {
            self.bookkeeping.ends_at = Some(limit + all_back(clock) - before);
        }
        Some((Cause::Vacation { seat }, Vec::new()))
    }

    /// Plays a standing answer. It is no sign that the seat's player is still there.
    pub(super) fn answer_for(
        &mut self,
        seat: Seat,
        command: Command,
        now: Millis,
    ) -> Result<StepOutcome, RequestError> {
        let events = self.game.apply(seat, &command)?;
        self.sync(now);
        Ok((Cause::Standing { seat, command }, events))
    }

    /// When time is to be called, unless it has been.
    pub(super) fn time_limit(&self) -> Option<Millis> {
        self.bookkeeping.ends_at.filter(|_| !self.bookkeeping.time_called)
    }

    pub(super) fn call_time(&mut self, now: Millis) -> Result<StepOutcome, RequestError> {
        let events = self.game.call_time()?;
        self.bookkeeping.time_called = true;
        self.sync(now);
        Ok((Cause::TimeCalled, events))
    }

    pub(crate) fn deadline(&self) -> Option<(Millis, Seat)> {
        self.bookkeeping.clock.as_ref()?.deadline()
    }

    /// Answers for a seat that is out of time.
    pub(crate) fn time_out(
        &mut self,
        seat: Seat,
        now: Millis,
    ) -> Result<StepOutcome, RequestError> {
        let mut game = self.game.clone();
        let silent = self.bookkeeping.seats[seat.index()].silent_turns >= SILENT_TURNS_TO_FORFEIT;
        let forfeits = silent && self.is_on_turn(seat);
        let mut done = match game.default_command(seat) {
            Some(command) if !forfeits => {
                let events = game.apply(seat, &command)?;
                (Cause::Timeout { seat, command }, events)
            }
            _ => (Cause::Forfeit { seat }, game.leave(seat, Departure::Forfeited)?),
        };
        if !self.bookkeeping.anyone_acted && (forfeits || game.outcome().is_some()) {
            done = (Cause::Abandonment, self.game.abandon()?);
        } else {
            self.game = game;
        }
        self.forget_undo(seat);
        self.sync(now);
        Ok(done)
    }

    /// Updates the clocks, counters and undo for the prompts that are open now.
    fn sync(&mut self, now: Millis) {
        if let Some(clock) = &mut self.bookkeeping.clock {
            clock.sync(self.game.prompts().map(Into::into), now);
        }
        for prompt in self.game.prompts() {
            let counters = &mut self.bookkeeping.seats[prompt.seat.index()];
            if let Timing::Turn { number, .. } = prompt.timing
                && counters.turn != number
            {
                let silent_turns = counters.silent_turns.saturating_add(1);
                *counters = SeatCounters { turn: number, silent_turns, ..SeatCounters::default() };
            }
        }
        if self.bookkeeping.free_undos.is_some() {
            return;
        }
        for seat in Seat::all(self.game.setup().seats()) {
            let latest = self.latest_undo(seat);
            if latest.is_some_and(|at| !self.game.can_undo(seat, &self.earlier[at])) {
                self.forget_undo(seat);
            }
        }
    }

    fn is_on_turn(&self, seat: Seat) -> bool {
        self.game.prompt(seat).is_some_and(|prompt| matches!(prompt.timing, Timing::Turn { .. }))
    }

    fn latest_undo(&self, seat: Seat) -> Option<usize> {
        self.bookkeeping.undoable.iter().rposition(|&(owner, _)| owner == seat)
    }

    fn forget_undo(&mut self, seat: Seat) {
        while let Some(at) = self.latest_undo(seat) {
            self.bookkeeping.undoable.remove(at);
            self.earlier.remove(at);
        }
    }
}
