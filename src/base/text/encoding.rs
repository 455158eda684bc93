//! The encodings of text files, and the guess that is made for a file that declares none.

use std::fmt;
use std::str::FromStr;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

use super::{excerpt, is_letter, serde_as_text};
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
    pub(super) const WESTERN: Self = Self(encoding_rs::WINDOWS_1252);

    /// The likeliest encoding of a `sample` that is not UTF-8.
    ///
    /// Left to itself the detector misreads short Western lists, and told to expect one it misreads
    /// every Polish list. So it is asked both ways, and the answer that gives more letters wins.
    pub(super) fn guess(sample: &[u8]) -> Self {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(sample, false);
        let guess = |domain: Option<&[u8]>| Self(detector.guess(domain, Utf8Detection::Deny));
        let strays = |guess: &Self| {
            let text = guess.0.decode_without_bom_handling(sample).0;
            text.matches(|c: char| !c.is_ascii() && !is_letter(c)).count()
        };
        let (western, open) = (guess(Some(b"fr")), guess(None));
        // Almost any pair of bytes is a letter in a double-byte encoding, so letters prove nothing.
        let is_better = !western.0.is_single_byte() || strays(&open) < strays(&western);
        if open.0.is_single_byte() && is_better { open } else { western }
    }

    /// The text of `bytes`, unless they are malformed.
    pub(super) fn decode(self, bytes: &[u8]) -> Option<String> {
        self.0.decode_without_bom_handling_and_without_replacement(bytes).map(String::from)
    }

    /// The text of a whole file, with U+FFFD for whatever is malformed.
    pub(crate) fn decode_lossily(self, bytes: &[u8]) -> String {
        self.0.decode(bytes).0.into()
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
