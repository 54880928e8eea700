//! Values and errors on their way to and from Python.

use std::fmt::Display;

use pyo3::{exceptions::PyValueError, import_exception, prelude::*, types::PyDict};
use serde::{Serialize, de::DeserializeOwned};
use twister_rules::{Refusal, Seat, Setup};

import_exception!(twister_client, RefusedError);
import_exception!(twister_sim._errors, NotDealtError);

pub(crate) type Json = Vec<u8>;

pub(crate) fn to_json(value: &impl Serialize) -> PyResult<Json> {
    serde_json::to_vec(value).map_err(invalid)
}

/// `what` is a noun with its article, for the error.
pub(crate) fn from_json<T: DeserializeOwned>(what: &str, json: &[u8]) -> PyResult<T> {
    // Tracking the path is slow, so it is done only to explain a failure.
    serde_json::from_slice(json).or_else(|_| {
        let value: serde_json::Value = serde_json::from_slice(json).map_err(invalid)?;
        serde_path_to_error::deserialize(value)
            .map_err(|error| invalid(format!("This is not {what}: {error}")))
    })
}

pub(crate) fn invalid(cause: impl Display) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

/// The exception that the client raises when a server refuses the same command.
pub(crate) fn refused(py: Python<'_>, refusal: Refusal) -> PyErr {
    let raise = || {
        let error = PyDict::new(py);
        error.set_item("code", refusal.code())?;
        error.set_item("message", refusal.to_string())?;
        error.set_item("retryable", false)?;
        Ok(RefusedError::new_err((error.unbind(),)))
    };
    raise().unwrap_or_else(|error: PyErr| error)
}

/// The rules index by seat, so every seat from Python comes through here.
pub(crate) fn seat_of(setup: &Setup, number: i64) -> PyResult<Seat> {
    let seat = u8::try_from(number).ok().filter(|&seat| seat < setup.seats()).map(Seat);
    seat.ok_or_else(|| {
        invalid(format!("There is no seat {number}. The seats are 0 to {}.", setup.seats() - 1))
    })
}
