//! The one error type.

mod details;
mod mismatch;

use std::fmt::{self, Display};
use std::io;

pub use details::{Details, ErrorKind};
pub(crate) use mismatch::{Difference, difference, require_same};

use super::spelling::{Spelling, as_field, shown};

/// A result whose error is an [`Error`].
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why gridlex could not do what it was asked. Each message names the cause, and is fit to show.
///
/// A program that wants to act on an error asks for its [`details`](Self::details):
///
/// ```
/// use gridlex::{ErrorKind, Generator, Letters};
///
/// let error = Generator::new("9x9".parse()?, Letters::default()).unwrap_err();
/// let details = error.details();
/// assert_eq!(details.kind, ErrorKind::Limit);
/// assert_eq!((details.value.as_deref(), details.limit), (Some("81"), Some(64)));
/// assert_eq!(details.remedy.as_deref(), Some("take a smaller size"));
/// # Ok::<(), gridlex::Error>(())
/// ```
#[derive(Debug)]
pub struct Error(Box<Inner>);

#[derive(Debug)]
struct Inner {
    /// Without the remedy. In both, settings are marked and not yet spelled.
    message: String,
    details: Details,
    source: Option<io::Error>,
    spelling: Spelling,
}

impl Error {
    /// An error of a program's own, such as that of a job or a strategy that it adds.
    pub fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        let details = Details { kind, value: None, limit: None, remedy: None };
        Self(Box::new(Inner { message: message.into(), details, source: None, spelling: as_field }))
    }

    /// The failure of the file or stream called `name`.
    pub fn io(name: impl Display, source: io::Error) -> Self {
        let is_memory = source.kind() == io::ErrorKind::OutOfMemory;
        let kind = if is_memory { ErrorKind::Resources } else { ErrorKind::Io };
        let mut error = Self::new(kind, format!("{name}: {source}"));
        error.0.source = Some(source);
        error
    }

    /// What sort of failure this is.
    pub fn kind(&self) -> ErrorKind {
        self.0.details.kind
    }

    /// The kind, and whatever is known of the value at fault, its limit and the remedy.
    pub fn details(&self) -> Details {
        let remedy = self.0.details.remedy.as_ref().map(|it| shown(it, self.0.spelling));
        Details { remedy, ..self.0.details.clone() }
    }

    /// What the operating system said, if the failure was its own.
    pub fn io_error(&self) -> Option<&io::Error> {
        self.0.source.as_ref()
    }

    /// Names settings in the way of `spelling`, and not as the fields of options.
    #[must_use]
    pub fn spelled(mut self, spelling: Spelling) -> Self {
        self.0.spelling = spelling;
        self
    }

    /// Says where the error arose: a file, a line, an option. That of a file already says so.
    #[must_use]
    pub fn at(mut self, place: impl Display) -> Self {
        if self.0.source.is_none() {
            self.0.message = format!("{place}: {}", self.0.message);
        }
        self
    }

    /// Whether one line or value is at fault, so that reading may go on after it.
    pub(crate) fn is_bad_input(&self) -> bool {
        matches!(self.kind(), ErrorKind::Invalid | ErrorKind::Ambiguous)
    }

    /// Ends the message with what the user can do about it.
    pub(crate) fn with_remedy(mut self, remedy: impl Display) -> Self {
        if let Some(earlier) = self.0.details.remedy.replace(remedy.to_string()) {
            self.0.message.extend(["; ", &earlier]);
        }
        self
    }

    /// With `remedy` in place of any that it had.
    pub(crate) fn instead(mut self, remedy: impl Display) -> Self {
        self.0.details.remedy = Some(remedy.to_string());
        self
    }

    pub(crate) fn with_kind(mut self, kind: ErrorKind) -> Self {
        self.0.details.kind = kind;
        self
    }

    pub(crate) fn with_value(mut self, value: impl Display) -> Self {
        self.0.details.value = Some(value.to_string());
        self
    }

    pub(crate) fn with_limit(mut self, limit: impl TryInto<u64>) -> Self {
        self.0.details.limit = limit.try_into().ok();
        self
    }

    /// The whole message with its settings still marked, to go into a note or another error.
    pub(crate) fn unspelled(&self) -> String {
        let Inner { message, details, .. } = &*self.0;
        details.remedy.as_ref().map_or_else(|| message.clone(), |it| format!("{message}; {it}"))
    }
}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&shown(&self.unspelled(), self.0.spelling))
    }
}

impl std::error::Error for Error {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        self.io_error().map(|source| source as _)
    }
}

/// Formats an error of the [`ErrorKind`] that is named first, or else an invalid one.
macro_rules! invalid {
    ($kind:ident, $($message:tt)+) => {
        $crate::Error::new($crate::ErrorKind::$kind, format!($($message)+))
    };
    ($($message:tt)+) => { $crate::base::error::invalid!(Invalid, $($message)+) };
}

/// Formats the error for a value that is over a limit. Of a stream that was not read to its end,
/// the value is what had been read.
macro_rules! limit {
    ($value:expr, $limit:expr, $($message:tt)+) => {
        $crate::base::error::invalid!(Limit, $($message)+).with_value(&$value).with_limit($limit)
    };
}

pub(crate) use {invalid, limit};

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_client_spells_the_message_and_the_remedy() {
        let error = limit!(9, 8, "⟨top⟩ is too high").with_remedy("give ⟨top 8⟩").at("a.toml");
        assert_eq!(error.to_string(), "a.toml: `top` is too high; give `top` = 8");

        let error = error.spelled(|name, value| format!("/{name}{}", value.unwrap_or_default()));
        assert_eq!(error.to_string(), "a.toml: /top is too high; give /top8");
        let Details { kind, value, limit, remedy } = error.details();
        assert_eq!((kind, limit), (ErrorKind::Limit, Some(8)));
        assert_eq!((value.as_deref(), remedy.as_deref()), (Some("9"), Some("give /top8")));
    }

    #[test]
    fn a_lack_of_memory_is_no_fault_of_a_file() {
        let memory = Error::io("the tables", io::ErrorKind::OutOfMemory.into());
        assert_eq!(memory.kind(), ErrorKind::Resources);
    }
}
