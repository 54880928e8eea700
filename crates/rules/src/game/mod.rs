//! A whole game: its teams, its elevations, and what joins them.

mod deal;
mod do_not_ask;
mod ending;
mod linked_rotation;
mod position;
mod preview;
mod scene;
mod snapshot;
#[cfg(test)]
mod stored;
mod twin;
mod undo;

use std::sync::Arc;

use rand::seq::IndexedRandom;

pub use self::snapshot::LoadError;
use crate::{
    command::Command,
    event::Event,
    id::{MAX_SEATS, PromptId, Seat},
    outcome::Outcome,
    play::{flow, leavers, turn},
    position::Position,
    prompt::{Prompt, PromptKind, Timing},
    refusal::Refusal,
    setup::Setup,
    state::Elevation,
};

/// A game of Dungeon Twister. It says which seats must decide something, lists what each may do,
/// and applies one command at a time. The same setup, seed and commands give the same game.
///
/// ```
/// use twister_rules::{Game, Library, Settings};
///
/// let setup = Library::builtin().setup("duel", Settings::default())?;
/// let mut game = Game::new(setup, [7; 32]);
/// while let Some(prompt) = game.prompts().next() {
///     let options = game.options(prompt.seat);
///     game.apply(prompt.seat, &options[options.len() / 2])?;
/// }
/// assert!(game.outcome().is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game {
    setup: Arc<Setup>,
    position: Position,
}

impl Game {
    /// Deals a new game. Whoever knows `seed` knows every secret.
    pub fn new(setup: Setup, seed: [u8; 32]) -> Self {
        let position = Position::before_deal(&setup, seed);
        let mut game = Self { setup: Arc::new(setup), position };
        game.deal_if_ready();
        game.issue_prompts(|_| true);
        game
    }

    /// The scenario, settings and rooms.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The result, once the game is over.
    pub fn outcome(&self) -> Option<&Outcome> {
        self.position.outcome.as_ref()
    }

    /// The decisions that the game is waiting for. There is at least one until it is over.
    pub fn prompts(&self) -> impl Iterator<Item = Prompt> + use<> {
        let prompts: [_; MAX_SEATS] = std::array::from_fn(|seat| self.prompt(Seat(seat as u8)));
        prompts.into_iter().flatten()
    }

    /// The decision that `seat` must make, if any.
    pub fn prompt(&self, seat: Seat) -> Option<Prompt> {
        let (id, kind) = (*self.position.asked.get(seat.index())?)?;
        let turn = &self.elevation(seat).turn;
        let timing = match turn.number {
            0 => Timing::Setup,
            number if turn.seat == seat => {
                Timing::Turn { number, extra_minutes: turn.extra_minutes }
            }
            _ => Timing::Answer,
        };
        Some(Prompt { id, seat, kind, timing })
    }

    /// Commands that answer the seat's prompt; none if it has no prompt. Moves are the one
    /// open-ended command: any legal path is accepted, listed or not.
    pub fn options(&self, seat: Seat) -> Vec<Command> {
        match self.prompt(seat) {
            Some(prompt) => self.options_for(seat, prompt.kind),
            None => Vec::new(),
        }
    }

    /// What a timeout plays: a random choice during setup, and the most modest one afterwards.
    pub fn default_command(&self, seat: Seat) -> Option<Command> {
        self.default_for(seat, self.prompt(seat)?.kind)
    }

    /// Answers the seat's prompt, and tells what followed.
    ///
    /// # Errors
    /// A refused command changes nothing.
    pub fn apply(&mut self, seat: Seat, command: &Command) -> Result<Vec<Event>, Refusal> {
        let (next, events) = self.after(seat, command)?;
        *self = next;
        Ok(events)
    }

    /// The game as it would be after a command.
    fn after(&self, seat: Seat, command: &Command) -> Result<(Self, Vec<Event>), Refusal> {
        self.check_asked(seat)?;
        let (mut next, mut events) = (self.clone(), Vec::new());
        next.answer(seat, command, &mut events)?;
        next.advance(&mut events);
        next.reissue_prompts(self, seat);
        Ok((next, events))
    }

    fn check_playing(&self, seat: Seat) -> Result<(), Refusal> {
        Refusal::GameOver.when(self.outcome().is_some())?;
        Refusal::NotPlaying.when(seat.0 >= self.setup.seats() || self.has_left(seat))
    }

    fn check_asked(&self, seat: Seat) -> Result<(), Refusal> {
        self.check_playing(seat)?;
        Refusal::NotAsked.unless(self.prompt(seat).is_some())
    }

    fn asked(&self, seat: Seat) -> Option<PromptKind> {
        match self.position.outcome {
            Some(_) => None,
            None if self.position.teams.is_built() => flow::asked(self.elevation(seat), seat),
            None => self.position.teams.asked(seat),
        }
    }

    fn options_for(&self, seat: Seat, kind: PromptKind) -> Vec<Command> {
        if !self.position.teams.is_built() {
            return self.position.teams.options(&self.setup, seat);
        }
        let mut options = flow::options(self.elevation(seat), seat);
        if kind == PromptKind::Action {
            options.splice(0..0, self.rotation_options(seat));
        }
        options
    }

    fn default_for(&self, seat: Seat, kind: PromptKind) -> Option<Command> {
        if self.elevation(seat).turn.number > 0 {
            return flow::default(self.elevation(seat), seat);
        }
        let key = self.position.prompts_issued * MAX_SEATS as u32 + u32::from(seat.0);
        self.options_for(seat, kind).choose(&mut self.position.dice.glance(key)).cloned()
    }

    fn answer(
        &mut self,
        seat: Seat,
        command: &Command,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        if !self.position.teams.is_built() {
            events.push(Arc::make_mut(&mut self.position.teams).answer(
                &self.setup,
                seat,
                command,
            )?);
            self.deal_if_ready();
            return Ok(());
        }
        match *command {
            Command::Rotate { by, room, direction }
                if self.asked(seat) == Some(PromptKind::Action) =>
            {
                self.order_rotation(seat, by, room, direction)
            }
            _ => flow::answer(self.elevation_mut(seat), seat, command),
        }
    }

    /// Does all that needs nobody's decision, until a seat must be asked or the game is over.
    fn advance(&mut self, events: &mut Vec<Event>) {
        loop {
            self.position.elevations.iter_mut().for_each(leavers::withdraw);
            self.collect(events);
            self.share_progress(events);
            if let Some(ending) = self.ending() {
                return events.push(self.end(ending, Self::score));
            }
            if !(self.land_rotation(events)
                || self.answer_for_leaver(events)
                || self.begin_next_turn())
            {
                return;
            }
        }
    }

    fn collect(&mut self, events: &mut Vec<Event>) {
        for elevation in &mut self.position.elevations {
            // Taken whole, so that a game at rest holds no empty buffer.
            let done = std::mem::take(&mut elevation.events);
            if events.is_empty() {
                *events = done
            } else {
                events.extend(done)
            }
            elevation.refresh_index();
        }
    }

    /// A seat that has left gives the default answer to whatever it is still asked.
    fn answer_for_leaver(&mut self, events: &mut Vec<Event>) -> bool {
        let mut leavers = self.seats().filter(|&seat| self.has_left(seat));
        let due = leavers.find_map(|seat| Some((seat, self.default_for(seat, self.asked(seat)?)?)));
        due.is_some_and(|(seat, command)| self.answer(seat, &command, events).is_ok())
    }

    fn begin_next_turn(&mut self) -> bool {
        let mut waiting = self.position.elevations.iter_mut().filter(|it| it.is_between_turns());
        !self.position.time_called
            && waiting.any(|here| turn::next_seat(here).map(|it| turn::begin(here, it)).is_some())
    }

    /// One seat's answer leaves the others' open questions as they are, unless it changed the
    /// board on which they were choosing an action.
    fn reissue_prompts(&mut self, before: &Self, answered: Seat) {
        let mut stale = [false; MAX_SEATS];
        for Prompt { seat, kind, .. } in before.prompts() {
            let disturbed = self.elevation(seat).barriers != before.elevation(seat).barriers;
            stale[seat.index()] = seat == answered || (disturbed && kind == PromptKind::Action);
        }
        self.issue_prompts(|seat| stale[seat.index()]);
    }

    fn issue_prompts(&mut self, is_stale: impl Fn(Seat) -> bool) {
        for seat in self.seats() {
            let (was, now) = (self.position.asked[seat.index()], self.asked(seat));
            if is_stale(seat) || was.map(|(_, kind)| kind) != now {
                self.position.prompts_issued += u32::from(now.is_some());
                self.position.asked[seat.index()] =
                    now.map(|kind| (PromptId(self.position.prompts_issued), kind));
            }
        }
    }

    fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        Seat::all(self.setup.seats())
    }

    fn elevation(&self, seat: Seat) -> &Elevation {
        &self.position.elevations[self.elevation_index(seat)]
    }

    fn elevation_index(&self, seat: Seat) -> usize {
        if self.position.elevations.len() == 1 { 0 } else { self.setup.elevation(seat).into() }
    }

    fn elevation_mut(&mut self, seat: Seat) -> &mut Elevation {
        let index = self.elevation_index(seat);
        &mut self.position.elevations[index]
    }
}
