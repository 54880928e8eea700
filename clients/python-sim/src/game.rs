//! A game, and which of its waiting seats goes next.

use pyo3::prelude::*;
use rand::{SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};
use sha2::{Digest, Sha256};
use twister_rules::{self as rules, Command, Event, Position, Prompt, Refusal, Seat, Viewer};

use crate::{
    board::Board,
    convert::{Json, from_json, invalid, refused, seat_of, to_json},
    decision::Decision,
    options::Options,
    setup::Setup,
};

#[pyclass(module = "twister_sim._engine")]
pub(crate) struct Game {
    #[pyo3(get)]
    setup: Py<Setup>,
    game: rules::Game,
    /// Seats that decide at the same time take turns from here, so that two elevations keep pace.
    first_in_line: u8,
}

#[pymethods]
impl Game {
    /// The deal of a server's table with this `seed`.
    #[new]
    fn new(setup: Py<Setup>, seed: u64) -> Self {
        let game = rules::Game::new((*setup.get().rules).clone(), stretch(seed));
        Self::starting_with(Seat(0), setup, game)
    }

    #[staticmethod]
    fn from_case(py: Python<'_>, text: &str, seed: u64) -> PyResult<Self> {
        let (setup, position) = Position::from_case(text).map_err(invalid)?;
        let game = rules::Game::from_position(setup.clone(), position.restarted(stretch(seed)));
        Ok(Self::starting_with(Seat(0), Py::new(py, Setup::from(setup))?, game.map_err(invalid)?))
    }

    #[staticmethod]
    fn load(setup: Py<Setup>, saved: &[u8], first_in_line: u8) -> PyResult<Self> {
        let game = rules::Game::load((*setup.get().rules).clone(), saved).map_err(invalid)?;
        Ok(Self { setup, game, first_in_line })
    }

    fn save(&self) -> (Vec<u8>, u8) {
        (self.game.save(), self.first_in_line)
    }

    fn copy(&self, py: Python<'_>) -> Self {
        Self { setup: self.setup.clone_ref(py), game: self.game.clone(), ..*self }
    }

    fn seat(&self) -> Option<u8> {
        self.next().map(|seat| seat.0)
    }

    fn waiting(&self) -> Vec<usize> {
        self.game.prompts().map(|prompt| prompt.seat.index()).collect()
    }

    /// The seat, the id and the kind.
    fn prompt(&self, py: Python<'_>, seat: Option<i64>) -> PyResult<(u8, u32, String)> {
        let Prompt { seat, id, kind, .. } = self.open_prompt(py, seat)?;
        Ok((seat.0, id.0, kind.to_string()))
    }

    fn outcome(&self) -> PyResult<Option<Json>> {
        self.game.outcome().map(to_json).transpose()
    }

    fn scores(&self) -> Vec<usize> {
        self.game.view(Viewer::Spectator).seats.iter().map(|seat| seat.points().into()).collect()
    }

    fn view(&self, seat: Option<i64>) -> PyResult<Json> {
        to_json(&self.game.view(self.named(seat)?.map_or(Viewer::Spectator, Viewer::Seat)))
    }

    fn options(&self, seat: Option<i64>) -> PyResult<Options> {
        Ok(Options(self.game.options(self.named_or_next(seat)?)))
    }

    fn decision(&self, py: Python<'_>, seat: i64) -> PyResult<Decision> {
        let seat = seat_of(self.game.setup(), seat)?;
        let (view, options) = (self.game.view(Viewer::Seat(seat)), self.game.options(seat));
        Ok(Decision { setup: self.setup.clone_ref(py), seat, view, options })
    }

    fn apply(&mut self, py: Python<'_>, command: &[u8], seat: Option<i64>) -> PyResult<Json> {
        let (seat, command) = (self.named_or_next(seat)?, from_json("a command", command)?);
        to_json(&self.play(seat, &command).map_err(|refusal| refused(py, refusal))?)
    }

    fn apply_option(&mut self, py: Python<'_>, asked: &Decision, index: usize) -> PyResult<()> {
        let command = asked.options.get(index).ok_or(Refusal::NotOnOffer);
        let events = command.and_then(|command| self.play(asked.seat, command));
        events.map(drop).map_err(|refusal| refused(py, refusal))
    }

    fn preview(&self, py: Python<'_>, command: &[u8], seat: Option<i64>) -> PyResult<Json> {
        let (seat, command) = (self.named_or_next(seat)?, from_json("a command", command)?);
        to_json(&self.game.preview(seat, &command).map_err(|refusal| refused(py, refusal))?)
    }

    fn odds(&self, seat: Option<i64>) -> PyResult<Json> {
        to_json(&self.game.odds(self.named_or_next(seat)?))
    }

    fn playout(&mut self, py: Python<'_>, seed: u64) -> PyResult<usize> {
        let (mut dice, mut steps) = (ChaCha8Rng::seed_from_u64(seed), 0);
        while let Some(seat) = self.next() {
            let options = self.game.options(seat);
            let command = options.choose(&mut dice).unwrap_or(&Command::Pass {});
            self.play(seat, command).map_err(|refusal| refused(py, refusal))?;
            steps += 1;
        }
        Ok(steps)
    }

    fn board(&self, seat: Option<i64>) -> PyResult<Board> {
        Ok(Board::new(&self.game, self.named_or_next(seat)?))
    }
}

impl Game {
    pub(crate) const fn starting_with(seat: Seat, setup: Py<Setup>, game: rules::Game) -> Self {
        Self { setup, game, first_in_line: seat.0 }
    }

    fn next(&self) -> Option<Seat> {
        let waiting = self.game.prompts().map(|prompt| prompt.seat);
        waiting.min_by_key(|seat| seat.0.wrapping_sub(self.first_in_line))
    }

    fn named(&self, seat: Option<i64>) -> PyResult<Option<Seat>> {
        seat.map(|seat| seat_of(self.game.setup(), seat)).transpose()
    }

    /// After the end any seat will do, since the rules answer alike for all.
    fn named_or_next(&self, seat: Option<i64>) -> PyResult<Seat> {
        Ok(self.named(seat)?.or_else(|| self.next()).unwrap_or(Seat(0)))
    }

    fn open_prompt(&self, py: Python<'_>, seat: Option<i64>) -> PyResult<Prompt> {
        let refusal = self.game.outcome().map_or(Refusal::NotAsked, |_| Refusal::GameOver);
        self.game.prompt(self.named_or_next(seat)?).ok_or_else(|| refused(py, refusal))
    }

    fn play(&mut self, seat: Seat, command: &Command) -> Result<Vec<Event>, Refusal> {
        let events = self.game.apply(seat, command)?;
        self.first_in_line = seat.0 + 1;
        Ok(events)
    }
}

fn stretch(seed: u64) -> [u8; 32] {
    Sha256::digest(seed.to_le_bytes()).into()
}
