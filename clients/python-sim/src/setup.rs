//! All that is fixed and public about a game.

use std::sync::Arc;

use pyo3::prelude::*;
use twister_rules::{self as rules, Library, Seat, SetupError};

use crate::{
    convert::{Json, from_json, invalid, to_json},
    observation::Frame,
};

#[pyclass(frozen, module = "twister_sim._engine")]
pub(crate) struct Setup {
    pub(crate) rules: Arc<rules::Setup>,
    pub(crate) frame: Frame,
}

impl From<rules::Setup> for Setup {
    fn from(setup: rules::Setup) -> Self {
        Self { frame: Frame::around(&setup), rules: Arc::new(setup) }
    }
}

#[pymethods]
impl Setup {
    #[new]
    fn new(scenario: &str, settings: &[u8]) -> PyResult<Self> {
        let library = Library::builtin();
        let setup = library.setup(scenario, from_json("a table's settings", settings)?);
        setup.map(Self::from).map_err(|error| match error {
            SetupError::UnknownScenario(_) => {
                let ids: Vec<_> = library.scenarios().map(|it| it.id.as_str()).collect();
                invalid(format!("{error} The scenarios are {}.", ids.join(", ")))
            }
            _ => invalid(error),
        })
    }

    #[staticmethod]
    fn parse(json: &[u8]) -> PyResult<Self> {
        from_json::<rules::Setup>("a setup", json).map(Self::from)
    }

    fn json(&self) -> PyResult<Json> {
        to_json(&*self.rules)
    }

    /// The side of each seat.
    fn teams(&self) -> Vec<usize> {
        Seat::all(self.rules.seats()).map(|seat| self.rules.team(seat).into()).collect()
    }

    /// The rows and columns of an observation.
    fn shape(&self) -> (usize, usize) {
        (self.frame.height, self.frame.width)
    }
}
