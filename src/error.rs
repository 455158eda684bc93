//! The one error type.

use std::fmt::Display;
use std::io;

/// A result whose error is an [`Error`].
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why gridlex could not do what it was asked. Each message names the cause, and is fit to show.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A file or stream could not be read or written.
    #[error("{name}: {source}")]
    #[non_exhaustive]
    Io {
        /// The file's path, or the name of the stream.
        name: String,
        /// What the operating system said.
        source: io::Error,
    },
    /// Text, a setting or a stored file is malformed, or does not fit the rest.
    #[error("{0}")]
    Invalid(String),
    /// The input is beyond a documented limit.
    #[error("{0}")]
    Limit(String),
}

impl Error {
    pub(crate) fn io(name: impl Display, source: io::Error) -> Self {
        Self::Io { name: name.to_string(), source }
    }

    /// Says where the error arose: a file, a line, an option.
    pub(crate) fn at(self, place: impl Display) -> Self {
        match self {
            Self::Invalid(message) => Self::Invalid(format!("{place}: {message}")),
            Self::Limit(message) => Self::Limit(format!("{place}: {message}")),
            Self::Io { .. } => self,
        }
    }
}

/// Formats an [`Error::Invalid`].
macro_rules! invalid {
    ($($message:tt)+) => { $crate::Error::Invalid(format!($($message)+)) };
}

/// Formats an [`Error::Limit`].
macro_rules! limit {
    ($($message:tt)+) => { $crate::Error::Limit(format!($($message)+)) };
}

pub(crate) use {invalid, limit};

/// Says how a stored setting differs from the wanted one, if there are two and they do.
pub(crate) fn difference<T: PartialEq + Display>(
    name: &str,
    values: Option<(T, T)>,
) -> Option<String> {
    let (found, wanted) = values.filter(|(found, wanted)| found != wanted)?;
    let (found, wanted) = (found.to_string(), wanted.to_string());
    let another = if found == wanted { "another " } else { "" };
    Some(format!("it has {name} ({found}), not {another}({wanted})"))
}

/// Fails with all the [`difference`]s that there are.
pub(crate) fn require_same(differences: impl IntoIterator<Item = Option<String>>) -> Result<()> {
    let differences: Vec<_> = differences.into_iter().flatten().collect();
    if differences.is_empty() { Ok(()) } else { Err(invalid!("{}", differences.join("; "))) }
}
