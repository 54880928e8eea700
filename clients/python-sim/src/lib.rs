//! The compiled part of `twister_sim`. It speaks the protocol's JSON, so that a bot meets the same
//! dictionaries as online. The public interface is the Python in `python/twister_sim`.
#![cfg(feature = "python")]

mod board;
mod convert;
mod decision;
mod game;
mod observation;
mod options;
mod setup;

use pyo3::prelude::*;

#[pymodule]
fn _engine(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<board::Board>()?;
    module.add_class::<decision::Decision>()?;
    module.add_class::<game::Game>()?;
    module.add_class::<options::Options>()?;
    module.add_class::<setup::Setup>()?;
    module.add("BOTS", twister_bots::NAMES)?;
    module.add("PLANES", observation::planes::names())?;
    module.add("STATUS", observation::status::names())?;
    module.add("FEATURES", observation::features::names())
}
