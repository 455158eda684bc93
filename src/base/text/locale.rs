//! The languages whose letter case differs from that of all others.

use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

use unicode_normalization::UnicodeNormalization;

use super::{excerpt, normalize, serde_as_text};
use crate::base::error::invalid;
use crate::{Error, Result};

/// A language in which I is the capital of ı, and İ of i. It parses from `tr` or `az`.
///
/// ```
/// use gridlex::{Options, Settings};
///
/// let mut options = Options::default();
/// options.locale = Some("tr".parse()?);
/// assert_eq!(Settings::new(&options)?.parse_board("KI/Zİ")?.to_string(), "kı/zi");
/// # Ok::<(), gridlex::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Locale {
    /// `tr`
    Turkish,
    /// `az`
    Azerbaijani,
}

/// As [`normalize`], with the letter case of `locale`.
pub(crate) fn normalize_in(text: &str, locale: Option<Locale>) -> Cow<'_, str> {
    match localize(text, locale) {
        Cow::Borrowed(text) => normalize(text),
        Cow::Owned(text) => normalize(&text).into_owned().into(),
    }
}

/// `text`, changed so that the usual rules lower-case it as `locale` does.
pub(crate) fn localize(text: &str, locale: Option<Locale>) -> Cow<'_, str> {
    if locale.is_none() || !text.contains('I') {
        return text.into();
    }
    text.nfc().map(|c| if c == 'I' { 'ı' } else { c }).collect()
}

/// `letter`, changed so that the usual rules upper-case it as `locale` does.
pub(crate) fn dotted(letter: char, locale: Option<Locale>) -> char {
    if locale.is_some() && letter == 'i' { 'İ' } else { letter }
}

impl FromStr for Locale {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        match name.to_ascii_lowercase().split(['-', '_']).next() {
            Some("tr") => Ok(Self::Turkish),
            Some("az") => Ok(Self::Azerbaijani),
            _ => Err(invalid!("{} is neither tr nor az", excerpt(name))
                .with_value(name)
                .with_remedy("other languages need no locale")),
        }
    }
}

impl fmt::Display for Locale {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Self::Turkish => "tr",
            Self::Azerbaijani => "az",
        })
    }
}

serde_as_text!(Locale);
