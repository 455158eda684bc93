//! The library's errors as Python's exceptions.

use gridlex::ErrorKind;
use pyo3::exceptions::{PyMemoryError, PyOSError, PyValueError};
use pyo3::prelude::*;

pyo3::create_exception!(
    gridlex,
    Error,
    PyValueError,
    "Bad input. Its `kind`, `value`, `limit` and `remedy` say more, where they apply."
);

/// A failure of the library or of Python, so that `?` takes either.
pub struct Failure(PyErr);

pub type Result<T> = std::result::Result<T, Failure>;

impl From<gridlex::Error> for Failure {
    fn from(error: gridlex::Error) -> Self {
        let error = error.spelled(crate::keywords::as_keyword);
        let (message, details) = (error.to_string(), error.details());
        Self(match error.io_error() {
            _ if details.kind == ErrorKind::Resources => PyMemoryError::new_err(message),
            // With its number, it becomes a FileNotFoundError or the like.
            Some(source) => match source.raw_os_error() {
                Some(number) if cfg!(unix) => PyOSError::new_err((number, message)),
                _ => PyOSError::new_err(message),
            },
            _ => Python::attach(|py| {
                let error = Error::new_err(message);
                let fields = error.value(py);
                let kind = format!("{:?}", details.kind).to_lowercase();
                (fields.setattr("kind", kind))
                    .and_then(|()| fields.setattr("value", details.value))
                    .and_then(|()| fields.setattr("limit", details.limit))
                    .and_then(|()| fields.setattr("remedy", details.remedy))
                    .map_or_else(|failure| failure, |()| error)
            }),
        })
    }
}

impl From<PyErr> for Failure {
    fn from(error: PyErr) -> Self {
        Self(error)
    }
}

impl From<Failure> for PyErr {
    fn from(failure: Failure) -> Self {
        failure.0
    }
}
