//! What one seat knows. Samples, built-in bots and observations start from this and never from a
//! game, so that no secret can reach them.

use pyo3::prelude::*;
use twister_rules::{self as rules, Command, SampleError, Seat, View};

use crate::{
    convert::{Json, NotDealtError, from_json, invalid, seat_of, to_json},
    game::Game,
    observation::{self, Arrays},
    setup::Setup,
};

#[pyclass(frozen, module = "twister_sim._engine")]
pub(crate) struct Decision {
    pub(crate) setup: Py<Setup>,
    pub(crate) seat: Seat,
    pub(crate) view: View,
    pub(crate) options: Vec<Command>,
}

#[pymethods]
impl Decision {
    #[new]
    fn new(setup: Py<Setup>, seat: i64, view: &[u8], options: &[u8]) -> PyResult<Self> {
        let rules = &setup.get().rules;
        let (seat, view): (_, View) = (seat_of(rules, seat)?, from_json("a view", view)?);
        if view.seats.len() != usize::from(rules.seats()) {
            return Err(invalid(SampleError::Impossible));
        }
        Ok(Self { setup, seat, view, options: from_json("a list of commands", options)? })
    }

    fn __len__(&self) -> usize {
        self.options.len()
    }

    fn sample(&self, py: Python<'_>, seed: u64) -> PyResult<Game> {
        let game = self.guess(seed).map_err(|error| match error {
            SampleError::NotDealt => NotDealtError::new_err(error.to_string()),
            _ => invalid(error),
        })?;
        Ok(Game::starting_with(self.seat, self.setup.clone_ref(py), game))
    }

    /// A bot trusts its input, so a decision that came from Python is first put to the rules.
    fn check(&self) -> PyResult<()> {
        let is_pick = |it: &Command| matches!(it, Command::Pick { .. } | Command::PickRooms { .. });
        let are_legal = match self.guess(0) {
            Ok(game) => {
                let listed = game.options(self.seat);
                let is_legal = |it| listed.contains(it) || game.preview(self.seat, it).is_ok();
                listed == self.options || self.options.iter().all(is_legal)
            }
            Err(SampleError::NotDealt) => self.options.iter().all(is_pick),
            Err(error) => return Err(invalid(error)),
        };
        if self.options.is_empty() || !are_legal {
            return Err(invalid("The options must be legal in this view, and there must be one."));
        }
        Ok(())
    }

    fn suggest(&self, py: Python<'_>, bot: &str, seed: u64) -> PyResult<Json> {
        let mut bot = twister_bots::named(bot, seed).ok_or_else(|| invalid("No such bot."))?;
        let setup = &self.setup.get().rules;
        to_json(&py.detach(|| bot.choose(setup, self.seat, &self.view, &self.options)))
    }

    fn observe<'py>(&self, py: Python<'py>, most: usize) -> PyResult<Arrays<'py>> {
        observation::arrays(py, self.setup.get(), self.seat, &self.view, &self.options, most)
    }
}

impl Decision {
    fn guess(&self, seed: u64) -> Result<rules::Game, SampleError> {
        rules::Game::sample(&self.setup.get().rules, self.seat, &self.view, seed)
    }
}
