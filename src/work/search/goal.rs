//! What decides which boards are best.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::Pattern;
use crate::base::text::{named_variants, serde_as_text};
use crate::options::typed_as_text;
use crate::solver::Tally;
use crate::{Recorded, Tile};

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

named_variants!(Objective: Score "score", Words "words");
serde_as_text!(Objective);
typed_as_text!(Objective);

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
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub max_copies: Option<usize>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub no_offensive: bool,
    /// The fingerprint of the words that a board must not spell, with any offensive ones.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub avoided: Option<String>,
}

impl Goal {
    /// Whether a board with these totals has as long a word as it must.
    pub(super) fn counts(&self, tally: &Tally) -> bool {
        usize::from(tally.longest) >= self.longest.unwrap_or(0)
    }

    /// The constraints in words, if there are any.
    #[cfg(feature = "report")]
    pub fn constraints(&self) -> Option<String> {
        let excluded: String = self.exclude.iter().map(Tile::to_string).collect();
        let parts: Vec<_> = (self.pattern.iter().map(|pattern| format!("pattern {pattern}")))
            .chain((!excluded.is_empty()).then(|| format!("without {excluded}")))
            .chain(
                self.words
                    .iter()
                    .map(|word| format!("holding {}", crate::base::text::excerpt(word))),
            )
            .chain(self.longest.map(|letters| format!("holding a word of {letters}+ letters")))
            .chain(self.max_copies.map(|most| match most {
                1 => "no tile twice".into(),
                _ => format!("no tile over {most} times"),
            }))
            .chain(self.avoided.as_ref().map(|_| match self.no_offensive {
                true => "no offensive word".into(),
                false => "no word to avoid".into(),
            }))
            .collect();
        (!parts.is_empty()).then(|| parts.join(", "))
    }
}
