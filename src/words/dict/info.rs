//! What `gridlex dict info` says of a dictionary.

use std::fmt;

use serde::Serialize;

use super::{Dictionary, Fingerprint};
use crate::base::store::json::Document;
use crate::base::text::grouped;

/// The measures of a dictionary. It displays as a small table.
///
/// ```
/// let info = gridlex::Dictionary::from_words(["tea", "teas"])?.info();
/// assert_eq!((info.words, info.longest, &*info.alphabet), (2, 4, "aest"));
/// # Ok::<(), gridlex::Error>(())
/// ```
#[derive(Clone, Debug, Serialize)]
pub struct DictionaryInfo {
    config: Config,
    /// The number of words.
    pub words: usize,
    /// As in [`Fingerprint`].
    pub fingerprint: String,
    /// The distinct letters, in order.
    pub alphabet: String,
    /// The letters in the longest word.
    pub longest: usize,
    /// The nodes of the trie.
    pub nodes: usize,
    /// The size of the `.glx` file.
    pub bytes: usize,
}

#[derive(Clone, Debug, Serialize)]
struct Config {
    dictionary: Fingerprint,
}

impl Document for DictionaryInfo {
    const FORMAT: &'static str = "gridlex-dict-info";
}

impl Dictionary {
    /// Its measures.
    pub fn info(&self) -> DictionaryInfo {
        DictionaryInfo {
            config: Config { dictionary: self.fingerprint() },
            words: self.word_count(),
            fingerprint: self.fingerprint().fingerprint,
            alphabet: self.alphabet().iter().collect(),
            longest: self.words().map(|word| word.chars().count()).max().unwrap_or(0),
            nodes: self.trie().node_count(),
            bytes: self.bytes().len(),
        }
    }
}

impl DictionaryInfo {
    /// One line of JSON, with its line ending.
    pub fn to_json(&self) -> String {
        self.to_json_line()
    }
}

impl fmt::Display for DictionaryInfo {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let rows = [
            ("Words", grouped(self.words)),
            ("Longest", format!("{} letters", self.longest)),
            ("Alphabet", format!("{} ({})", self.alphabet, self.alphabet.chars().count())),
            ("Trie nodes", grouped(self.nodes)),
            ("Compiled", format!("{} bytes", grouped(self.bytes))),
            ("Fingerprint", self.fingerprint.clone()),
        ];
        rows.iter().try_for_each(|(name, value)| writeln!(f, "{name:<13}{value}"))
    }
}
