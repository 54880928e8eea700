//! What seats and clocks do to a running game.

use twister_protocol::{ApiError, ErrorCode, Status};
use twister_rules::{Command, Preview, PromptId, Seat, TokenId};

use super::{
    play::Play,
    state::{Stage, Table},
};
use crate::{clock::Millis, record::Cause};

impl Table {
    /// Deals the game if the table is open and full.
    pub(super) fn start_if_full(&mut self) {
        if self.sheet.status == Status::Open && self.sheet.is_full() {
            let play = Play::start(&self.deal, self.sheet.clock, self.now);
            self.stage = Stage::Playing(Box::new(play));
            self.sheet.status = Status::Playing;
            self.save_sheet();
            self.log((Cause::Deal, Vec::new()));
            tracing::info!(table = %self.sheet.id, scenario = self.sheet.scenario, "a game began");
        }
    }

    /// Returns the step that holds the command, which is an earlier one if it is a repeat.
    pub(super) fn act(
        &mut self,
        seat: Seat,
        prompt: PromptId,
        command: &Command,
    ) -> Result<u32, ApiError> {
        let cause = Cause::Command { seat, prompt, command: command.clone() };
        if let Err(stale) = self.asking(seat, prompt) {
            let repeated = self.deeds.iter().rposition(|deed| deed.cause == cause);
            return repeated.map(|index| index as u32 + 1).ok_or(stale);
        }
        let undo_to = (self.sheet.undo && self.sheet.bot(seat).is_none()).then_some(self.seq());
        let now = self.now;
        let events = self.play_mut()?.act(seat, command, undo_to, now)?;
        self.log((cause, events));
        Ok(self.seq())
    }

    pub(super) fn preview(
        &self,
        seat: Seat,
        prompt: PromptId,
        command: &Command,
    ) -> Result<Preview, ApiError> {
        Ok(self.asking(seat, prompt)?.game.preview(seat, command)?)
    }

    pub(super) fn undo(&mut self, seat: Seat, prompt: PromptId) -> Result<(), ApiError> {
        if !self.sheet.undo {
            return Err(ErrorCode::NoUndo.because("This table plays without undo."));
        }
        self.asking(seat, prompt)?;
        let now = self.now;
        let done = self.play_mut()?.undo(seat, now)?;
        self.log(done);
        Ok(())
    }

    pub(super) fn set_asking(
        &mut self,
        seat: Seat,
        token: TokenId,
        ask: bool,
    ) -> Result<(), ApiError> {
        let now = self.now;
        if let Some(done) = self.play_mut()?.set_asking(seat, token, ask, now)? {
            self.log(done);
        }
        Ok(())
    }

    pub(super) fn resign(&mut self, seat: Seat) -> Result<(), ApiError> {
        let now = self.now;
        let done = self.play_mut()?.resign(seat, now)?;
        self.log(done);
        Ok(())
    }

    /// How long until a seat is out of time. It is not positive if one is already.
    pub(super) fn time_to_deadline(&self) -> Option<Millis> {
        Some(self.play()?.deadline()?.0 - self.now)
    }

    /// Takes one step for a seat that is out of time, if there is one.
    pub(super) fn run_clock(&mut self) -> Result<(), ApiError> {
        let now = self.now;
        let expired = self.play().and_then(Play::deadline).filter(|&(time, _)| time <= now);
        if let Some((_, seat)) = expired {
            let done = self.play_mut()?.time_out(seat, now)?;
            self.log(done);
        }
        Ok(())
    }

    /// The game, if `prompt` is what it is asking `seat`.
    pub(super) fn asking(&self, seat: Seat, prompt: PromptId) -> Result<&Play, ApiError> {
        let asks = |play: &&Play| play.game.prompt(seat).is_some_and(|open| open.id == prompt);
        let stale = || ErrorCode::StalePrompt.because("That prompt is not open to your seat.");
        self.play().filter(asks).ok_or_else(stale)
    }
}
