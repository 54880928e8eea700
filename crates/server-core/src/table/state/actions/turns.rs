//! Playing, previewing, undoing and resigning.

use twister_rules::{Command, Preview, PromptId, Seat, TokenId};

use crate::{
    error::{Result, request_error},
    store::Cause,
    table::state::{Table, running_game::RunningGame},
};

impl Table {
    /// Returns the step that holds the command, which is an earlier one if it is a repeat.
    pub(crate) fn act(&mut self, seat: Seat, prompt: PromptId, command: &Command) -> Result<u32> {
        let seat = self.acting_seat(seat);
        let cause = |seat| Cause::Command { seat, prompt, command: command.clone() };
        if let Err(stale) = self.check_prompt(seat, prompt) {
            let mut own = self.meta.seats().filter(|&it| it == seat || self.meta.is_solo());
            return own.find_map(|seat| self.history.step_caused_by(&cause(seat))).ok_or(stale);
        }
        self.check_running()?;
        let undo_to = (self.meta.undo && self.meta.bot(seat).is_none()).then_some(self.seq());
        let now = self.now;
        let events = self.running_mut()?.act(seat, command, undo_to, now)?;
        // Standing answers may follow it.
        let seq = self.seq() + 1;
        self.log((cause(seat), events));
        Ok(seq)
    }

    pub(crate) fn preview(
        &self,
        seat: Seat,
        prompt: PromptId,
        command: &Command,
    ) -> Result<Preview> {
        let seat = self.acting_seat(seat);
        let game = &self.check_prompt(seat, prompt)?.game;
        let mut preview = game.preview(seat, command)?;
        self.add_help(&mut preview, game, seat, command);
        Ok(preview)
    }

    pub(crate) fn undo(&mut self, seat: Seat, prompt: PromptId) -> Result<()> {
        if !self.meta.undo {
            return Err(request_error!(NoUndo, "undo-off"));
        }
        let seat = self.acting_seat(seat);
        self.check_prompt(seat, prompt)?;
        self.check_running()?;
        let now = self.now;
        let done = self.running_mut()?.undo(seat, now)?;
        self.log(done);
        Ok(())
    }

    pub(crate) fn set_asking(&mut self, seat: Seat, token: TokenId, ask: bool) -> Result<()> {
        let (seat, now) = (self.acting_seat(seat), self.now);
        if let Some(done) = self.running_mut()?.set_asking(seat, token, ask, now)? {
            self.log(done);
        }
        Ok(())
    }

    pub(crate) fn resign(&mut self, seat: Seat) -> Result<()> {
        let (seat, now) = (self.acting_seat(seat), self.now);
        let done = self.running_mut()?.resign(seat, now)?;
        self.log(done);
        Ok(())
    }

    /// Whether `seat` keeps changing its mind, and has made no final move since.
    pub(crate) fn is_wavering(&self, seat: Seat) -> bool {
        self.running().is_some_and(|running| running.is_wavering(seat))
    }

    pub(crate) fn prompts_of_others(&self, seat: Seat) -> Vec<PromptId> {
        let prompts = self.running().into_iter().flat_map(|running| running.game.prompts());
        prompts.filter(|prompt| prompt.seat != seat).map(|prompt| prompt.id).collect()
    }

    fn check_running(&self) -> Result<()> {
        let paused = || request_error!(Paused, "game-paused");
        if self.is_paused() { Err(paused()) } else { Ok(()) }
    }

    /// The game, if `prompt` is what it is asking `seat`.
    pub(crate) fn check_prompt(&self, seat: Seat, prompt: PromptId) -> Result<&RunningGame> {
        let asks = |running: &&RunningGame| {
            running.game.prompt(seat).is_some_and(|open| open.id == prompt)
        };
        let stale = || request_error!(StalePrompt, "game-stale-prompt");
        self.running().filter(asks).ok_or_else(stale)
    }
}
