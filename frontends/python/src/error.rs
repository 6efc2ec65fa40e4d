//! The libraries' errors, as Python's.

use std::fmt::Display;

use pyo3::{PyErr, exceptions::PyValueError};

pyo3::import_exception!(gymnasium.error, ResetNeeded);

pub fn invalid(cause: impl Display) -> PyErr {
    PyValueError::new_err(cause.to_string())
}
