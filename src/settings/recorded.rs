//! The settings as a saved result keeps them.

use serde::{Deserialize, Serialize};

use crate::base::error::{Difference, difference};
use crate::{Dictionary, Fingerprint, Generator, Letters, Rules, Size};

/// The settings that a result was made with. Results are joined only if these are equal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Recorded {
    /// The size of the boards.
    pub size: Size,
    /// What their cells hold.
    pub letters: Letters,
    /// Which words count, and for how much.
    pub rules: Rules,
    /// Which words exist.
    pub dictionary: Fingerprint,
}

impl Recorded {
    pub(crate) fn new(dictionary: &Dictionary, rules: &Rules, generator: &Generator) -> Self {
        Self {
            size: generator.size(),
            letters: generator.letters().clone(),
            rules: rules.clone(),
            dictionary: dictionary.fingerprint(),
        }
    }

    /// The ways in which these differ from the `wanted` ones.
    pub(crate) fn differences(&self, wanted: &Self) -> [Option<Difference>; 4] {
        [
            difference("size", Some((self.size, wanted.size))),
            difference("letters", Some((&self.letters, &wanted.letters))),
            difference("rules", Some((&self.rules, &wanted.rules))),
            difference("dictionary", Some((&self.dictionary, &wanted.dictionary))),
        ]
    }
}
