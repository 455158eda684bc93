//! The one error type.

mod details;
mod mismatch;

use std::fmt::Display;
use std::io;

pub use details::{Details, ErrorKind};
pub(crate) use mismatch::{Difference, difference, require_same};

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
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A file or stream could not be read or written, or the system had no memory to give.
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
    /// The failure of the file or stream called `name`.
    pub fn io(name: impl Display, source: io::Error) -> Self {
        Self::Io { name: name.to_string(), source }
    }

    /// What sort of failure this is.
    pub fn kind(&self) -> ErrorKind {
        self.details().kind
    }

    /// The kind, and whatever is known of the value at fault, its limit and the remedy.
    pub fn details(&self) -> Details {
        let usual = match self {
            Self::Io { source, .. } if source.kind() == io::ErrorKind::OutOfMemory => {
                ErrorKind::Resources
            }
            Self::Io { .. } => ErrorKind::Io,
            Self::Invalid(_) => ErrorKind::Invalid,
            Self::Limit(_) => ErrorKind::Limit,
        };
        details::of(self.text()).unwrap_or(Details::of_kind(usual))
    }

    /// Says where the error arose: a file, a line, an option.
    #[must_use]
    pub fn at(self, place: impl Display) -> Self {
        match self {
            Self::Io { .. } => self,
            _ => self.revised(|message, _| *message = format!("{place}: {message}")),
        }
    }

    /// Ends the message with what the user can do about it.
    pub(crate) fn with_remedy(self, remedy: impl Display) -> Self {
        let has_message = !matches!(self, Self::Io { .. });
        self.revised(|message, details| {
            message.extend(has_message.then(|| format!("; {remedy}")));
            details.remedy = Some(remedy.to_string());
        })
    }

    pub(crate) fn with_kind(self, kind: ErrorKind) -> Self {
        self.revised(|_, details| details.kind = kind)
    }

    pub(crate) fn with_value(self, value: impl Display) -> Self {
        self.revised(|_, details| details.value = Some(value.to_string()))
    }

    pub(crate) fn with_limit(self, limit: impl TryInto<u64>) -> Self {
        self.revised(|_, details| details.limit = limit.try_into().ok())
    }

    /// The one string that each variant holds.
    fn text(&self) -> &str {
        let (Self::Io { name: text, .. } | Self::Invalid(text) | Self::Limit(text)) = self;
        text
    }

    fn revised(mut self, revise: impl FnOnce(&mut String, &mut Details)) -> Self {
        let mut details = self.details();
        let (Self::Io { name: text, .. } | Self::Invalid(text) | Self::Limit(text)) = &mut self;
        revise(text, &mut details);
        details::attach(text, details);
        self
    }
}

/// Formats an [`Error::Invalid`], of the [`ErrorKind`] that is named first if one is.
macro_rules! invalid {
    ($kind:ident, $($message:tt)+) => {
        $crate::base::error::invalid!($($message)+).with_kind($crate::ErrorKind::$kind)
    };
    ($($message:tt)+) => { $crate::Error::Invalid(format!($($message)+)) };
}

/// Formats an [`Error::Limit`], for a value that is over a limit. Of a stream that was not read to
/// its end, the value is what had been read.
macro_rules! limit {
    ($value:expr, $limit:expr, $($message:tt)+) => {
        $crate::Error::Limit(format!($($message)+)).with_value(&$value).with_limit($limit)
    };
}

pub(crate) use {invalid, limit};

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn details_outlast_other_errors_and_follow_their_message() {
        let kept = limit!(9, 8, "too many").with_remedy("take fewer").at("list.txt");
        for count in 0..10_000 {
            let other = invalid!(Damaged, "list.txt: too many; take fewer").with_value(count);
            assert_eq!(other.details().value, Some(count.to_string()));
        }
        let Details { kind, value, limit, remedy } = kept.details();
        assert_eq!((kind, limit), (ErrorKind::Limit, Some(8)));
        assert_eq!((value.as_deref(), remedy.as_deref()), (Some("9"), Some("take fewer")));
        assert_eq!(kept.to_string(), "list.txt: too many; take fewer");
    }

    #[test]
    fn an_error_made_by_hand_has_the_kind_of_its_variant() {
        drop(invalid!(Damaged, "one message"));
        assert_eq!(Error::Limit("another one".into()).kind(), ErrorKind::Limit);
        let memory = Error::io("the tables", io::ErrorKind::OutOfMemory.into());
        assert_eq!(memory.kind(), ErrorKind::Resources);
    }
}
