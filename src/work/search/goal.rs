//! What decides which boards are best.

use std::collections::BTreeSet;
use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::Pattern;
use crate::base::error::{difference, invalid, require_same};
use crate::base::text::{excerpt, serde_as_text};
use crate::solver::Tally;
use crate::{Dictionary, Error, Generator, Recorded, Result, Rules, Tile};

/// What a search wants most of. Written `score` or `words`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Objective {
    /// Points.
    #[default]
    Score,
    /// Words, whatever their points.
    Words,
}

impl Objective {
    /// What boards are ranked by: the objective, and then the other of the two.
    pub(crate) fn rank(self, score: u64, words: u32) -> (u64, u64) {
        match self {
            Self::Score => (score, words.into()),
            Self::Words => (words.into(), score),
        }
    }
}

impl fmt::Display for Objective {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(if *self == Self::Score { "score" } else { "words" })
    }
}

impl FromStr for Objective {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let known = [Self::Score, Self::Words].into_iter().find(|known| known.to_string() == text);
        known.ok_or_else(|| invalid!("{} is neither score nor words", excerpt(text)))
    }
}

serde_as_text!(Objective);

/// What is looked for. Results can be combined only if these are equal.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Goal {
    #[serde(flatten)]
    pub recorded: Recorded,
    pub objective: Objective,
    pub pattern: Option<Pattern>,
    pub exclude: BTreeSet<Tile>,
    pub words: BTreeSet<String>,
    /// The letters that some word of the board must have, at least.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub longest: Option<usize>,
}

impl Goal {
    pub(super) fn new(dictionary: &Dictionary, rules: &Rules, generator: &Generator) -> Self {
        Self {
            recorded: Recorded::new(dictionary, rules, generator),
            objective: Objective::default(),
            pattern: None,
            exclude: BTreeSet::new(),
            words: BTreeSet::new(),
            longest: None,
        }
    }

    /// Whether a board with these totals has as long a word as it must.
    pub(super) fn counts(&self, tally: &Tally) -> bool {
        usize::from(tally.longest) >= self.longest.unwrap_or(0)
    }

    /// The constraints in words, if there are any.
    pub fn constraints(&self) -> Option<String> {
        let excluded: String = self.exclude.iter().map(Tile::to_string).collect();
        let parts: Vec<_> = (self.pattern.iter().map(|pattern| format!("pattern {pattern}")))
            .chain((!excluded.is_empty()).then(|| format!("without {excluded}")))
            .chain(self.words.iter().map(|word| format!("holding {}", excerpt(word))))
            .chain(self.longest.map(|letters| format!("holding a word of {letters}+ letters")))
            .collect();
        (!parts.is_empty()).then(|| parts.join(", "))
    }

    /// Refuses settings other than `wanted`, naming each that differs.
    pub(super) fn require(&self, wanted: &Self) -> Result<()> {
        let constraints = |goal: &Self| goal.constraints().unwrap_or("none".into());
        require_same(self.recorded.differences(&wanted.recorded).into_iter().chain([
            difference("objective", Some((self.objective, wanted.objective))),
            difference("constraints", Some((constraints(self), constraints(wanted)))),
        ]))
    }
}
