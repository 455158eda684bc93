//! The encodings of text files.

use std::fmt;
use std::str::FromStr;

use super::{excerpt, serde_as_text};
use crate::base::error::invalid;
use crate::{Error, Result};

/// How the bytes of a text file stand for characters. It parses from any
/// [WHATWG label](https://encoding.spec.whatwg.org/#names-and-labels), and prints as its name.
///
/// ```
/// let encoding: gridlex::Encoding = "latin2".parse()?;
/// assert_eq!(encoding.to_string(), "ISO-8859-2");
/// # Ok::<(), gridlex::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Encoding(pub(super) &'static encoding_rs::Encoding);

impl Encoding {
    pub(crate) const UTF_8: Self = Self(encoding_rs::UTF_8);

    /// The text of `bytes`, unless they are malformed.
    pub(crate) fn decode(self, bytes: &[u8]) -> Option<String> {
        self.0.decode_without_bom_handling_and_without_replacement(bytes).map(String::from)
    }
}

impl FromStr for Encoding {
    type Err = Error;

    fn from_str(label: &str) -> Result<Self> {
        encoding_rs::Encoding::for_label_no_replacement(label.as_bytes()).map(Self).ok_or_else(
            || {
                invalid!("{} is no encoding", excerpt(label))
                    .with_value(label)
                    .with_remedy("give a WHATWG label, such as windows-1251, koi8-r or iso-8859-2")
            },
        )
    }
}

impl fmt::Display for Encoding {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.0.name())
    }
}

serde_as_text!(Encoding);
