//! Keyword arguments as the library's options.

use std::fmt::Display;
use std::path::PathBuf;

use gridlex::options::{Declaration, Declared, Kind, Value};
use gridlex::{ErrorKind, Input, Notes, Options};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyBytes, PyDict, PyList, PyString, PyTuple};

use crate::dictionary::Dictionary;
use crate::error::{Failure, Result};

/// How Python writes a setting. `from` is a word of its own.
pub fn as_keyword(name: &str, value: Option<&str>) -> String {
    let keyword = if name == "from" { "from_" } else { name };
    value.map_or_else(|| keyword.into(), |value| format!("{keyword}={value:?}"))
}

/// The keywords that have not yet been taken. One that is `None` was not given.
pub struct Keywords<'py>(Bound<'py, PyDict>);

impl<'py> Keywords<'py> {
    /// All the keywords as `options`, whose notes go to `notes`.
    pub fn read<T>(given: &Bound<'py, PyDict>, options: T, notes: Notes) -> Result<T>
    where
        T: Declared + AsMut<Options> + Clone,
    {
        let keywords = Self::new(given)?;
        let options = keywords.take_common(options, notes)?;
        keywords.finish().map(|()| options)
    }

    pub fn new(given: &Bound<'py, PyDict>) -> Result<Self> {
        Ok(Self(given.copy()?))
    }

    /// As [`take`](Self::take), where `dict` may be a list that is open already.
    pub fn take_common<T>(&self, mut options: T, notes: Notes) -> Result<T>
    where
        T: Declared + AsMut<Options> + Clone,
    {
        let common = options.as_mut();
        common.notes = notes;
        if let Some(dict) = self.0.get_item("dict")?
            && let Ok(open) = dict.cast::<Dictionary>()
        {
            let Dictionary(open) = open.get();
            (common.dictionary, common.locale) = (Some(open.clone()), open.locale());
            self.0.del_item("dict")?;
        }
        self.take(options)
    }

    /// `options`, with the keywords that they declare.
    pub fn take<T: Declared + Clone>(&self, mut options: T) -> Result<T> {
        if self.0.is_empty() {
            return Ok(options);
        }
        let mut values = Vec::new();
        for option in options.declarations() {
            let keyword = as_keyword(option.name, None);
            if let Some(given) = self.0.get_item(&keyword)? {
                self.0.del_item(keyword)?;
                values
                    .extend((!given.is_none()).then(|| Ok((option.name, value(&option, &given)?))));
            }
        }
        options.set(values.into_iter().collect::<Result<_>>()?)?;
        Ok(options)
    }

    /// Fails if any is left.
    pub fn finish(self) -> Result<()> {
        self.0.iter().next().map_or(Ok(()), |(name, _)| Err(unexpected(name)))
    }
}

fn value(option: &Declaration, given: &Bound<PyAny>) -> Result<Value> {
    let is_list = given.is_instance_of::<PyTuple>() || given.is_instance_of::<PyList>();
    Ok(match option.kind {
        Kind::Flag => given.is_truthy()?.into(),
        _ if is_list => {
            Value::List(given.try_iter()?.map(|item| value(option, &item?)).collect::<Result<_>>()?)
        }
        _ if given.is_instance_of::<PyBool>() => given.is_truthy()?.into(),
        // It may be a name, or a part of a value, unless it is a path that is not Unicode.
        Kind::Input | Kind::Output if given.extract::<String>().is_err() => {
            input(option.name, given)?.into()
        }
        _ => given.str()?.to_cow()?.into_owned().into(),
    })
}

/// A path, bytes, or an object to `read` text or bytes from. Messages call the last two `name`.
pub fn input(name: &str, given: &Bound<PyAny>) -> Result<Input> {
    if let Ok(bytes) = given.cast::<PyBytes>() {
        return Ok(Input::bytes(name, bytes.as_bytes()));
    }
    if let Ok(path) = given.extract::<PathBuf>() {
        return Ok(path.into());
    }
    if !given.hasattr("read")? {
        return Err(refusal(name, "expected a path, bytes or an open file").into());
    }
    let name = given.getattr("name").and_then(|name| name.extract()).unwrap_or(name.to_owned());
    let content = given.call_method0("read")?;
    Ok(match content.cast::<PyString>() {
        // The mark settles how it is decoded, whatever `encoding` says of the files.
        Ok(text) => Input::bytes(name, format!("\u{feff}{}", text.to_cow()?)),
        Err(_) => Input::bytes(name, content.extract::<&[u8]>().map_err(PyErr::from)?),
    })
}

pub fn unexpected(keyword: impl Display) -> Failure {
    PyTypeError::new_err(format!("unexpected keyword '{keyword}'")).into()
}

pub fn refusal(name: &str, cause: &str) -> gridlex::Error {
    gridlex::Error::new(ErrorKind::Invalid, format!("{name}: {cause}"))
}
