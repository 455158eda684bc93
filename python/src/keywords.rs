//! Keyword arguments, each read as the command reads the option of that name.

use std::fmt::Display;
use std::path::PathBuf;
use std::str::FromStr;

use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList, PyTuple};

use crate::error::Result;

/// The keywords that have not yet been taken. One that is `None` was not given.
pub struct Keywords<'py>(Bound<'py, PyDict>);

impl<'py> Keywords<'py> {
    pub fn new(given: &Bound<'py, PyDict>) -> Result<Self> {
        Ok(Self(given.copy()?))
    }

    pub fn py(&self) -> Python<'py> {
        self.0.py()
    }

    pub fn take(&self, name: &str) -> Result<Option<Bound<'py, PyAny>>> {
        if self.0.is_empty() {
            return Ok(None);
        }
        let Some(value) = self.0.get_item(name)? else { return Ok(None) };
        self.0.del_item(name)?;
        Ok(Some(value).filter(|value| !value.is_none()))
    }

    pub fn flag(&self, name: &str) -> Result<bool> {
        Ok(self.take(name)?.map_or(Ok(false), |value| value.is_truthy())?)
    }

    pub fn path(&self, name: &str) -> Result<Option<PathBuf>> {
        self.take(name)?.map(|value| path(name, &value)).transpose()
    }

    /// One path, or a list of them.
    pub fn paths(&self, name: &str) -> Result<Vec<PathBuf>> {
        self.each(name)?.iter().map(|value| path(name, value)).collect()
    }

    /// What `parse` makes of the value's text. The items of a tuple are first joined by `joint`.
    pub fn joined<T, E: Display>(
        &self,
        name: &str,
        joint: &str,
        parse: impl Fn(&str) -> std::result::Result<T, E>,
    ) -> Result<Option<T>> {
        let Some(value) = self.take(name)? else { return Ok(None) };
        let texts: Vec<_> = items(value)?.iter().map(text).collect::<Result<_>>()?;
        Ok(Some(parse(&texts.join(joint)).map_err(|error| refusal(name, error))?))
    }

    pub fn with<T>(&self, name: &str, parse: fn(&str) -> gridlex::Result<T>) -> Result<Option<T>> {
        self.joined(name, ",", parse)
    }

    pub fn parsed<T: FromStr<Err: Display>>(&self, name: &str) -> Result<Option<T>> {
        self.joined(name, ",", T::from_str)
    }

    /// An option that may be repeated: one value, or a list of them.
    pub fn repeated<T, E: Display>(
        &self,
        name: &str,
        parse: impl Fn(&str) -> std::result::Result<T, E>,
    ) -> Result<Vec<T>> {
        let each = |value| Ok(parse(&text(value)?).map_err(|error| refusal(name, error))?);
        self.each(name)?.iter().map(each).collect()
    }

    /// Fails if any is left.
    pub fn finish(self) -> Result<()> {
        match self.0.iter().next() {
            Some((name, _)) => {
                Err(PyTypeError::new_err(format!("unexpected keyword '{name}'")).into())
            }
            None => Ok(()),
        }
    }

    fn each(&self, name: &str) -> Result<Vec<Bound<'py, PyAny>>> {
        self.take(name)?.map_or(Ok(Vec::new()), items)
    }
}

fn items(value: Bound<'_, PyAny>) -> Result<Vec<Bound<'_, PyAny>>> {
    if value.is_instance_of::<PyTuple>() || value.is_instance_of::<PyList>() {
        Ok(value.try_iter()?.collect::<PyResult<_>>()?)
    } else {
        Ok(vec![value])
    }
}

fn text(value: &Bound<PyAny>) -> Result<String> {
    Ok(value.str()?.to_cow()?.into_owned())
}

pub fn path(name: &str, value: &Bound<PyAny>) -> Result<PathBuf> {
    Ok(value.extract().map_err(|_| refusal(name, "expected a path"))?)
}

pub fn refusal(name: &str, cause: impl Display) -> gridlex::Error {
    gridlex::Error::new(gridlex::ErrorKind::Invalid, format!("{name}: {cause}"))
}
