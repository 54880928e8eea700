//! A prompt's commands. Turning them all into dictionaries takes longer than listing them, so they
//! stay here until they are read.

use pyo3::{exceptions::PyIndexError, prelude::*};
use twister_rules::Command;

use crate::convert::{Json, to_json};

#[pyclass(frozen, module = "twister_sim._engine")]
pub(crate) struct Options(pub(crate) Vec<Command>);

#[pymethods]
impl Options {
    fn __len__(&self) -> usize {
        self.0.len()
    }

    fn one(&self, index: isize) -> PyResult<Json> {
        let count = self.0.len();
        let from_start = usize::try_from(index).ok().or(count.checked_add_signed(index));
        let missing = || PyIndexError::new_err(format!("There is no option {index} of {count}."));
        to_json(from_start.and_then(|index| self.0.get(index)).ok_or_else(missing)?)
    }

    fn all(&self) -> PyResult<Json> {
        to_json(&self.0)
    }
}
