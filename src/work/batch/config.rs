//! The settings that decide a result.

use std::collections::BTreeSet;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::base::error::{difference, limit, require_same};
use crate::base::stats::check_best_of;
use crate::base::store::json;
use crate::base::text::grouped;
use crate::work::job::Ranges;
use crate::{Dictionary, Fingerprint, Letters, Recorded, Result, Rules, Shape, Size};

pub(crate) const DEFAULT_TOP: usize = 10;
const MAX_TOP: usize = 100_000;

/// Where a batch's boards come from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "source", rename_all = "lowercase")]
#[non_exhaustive]
pub enum Source {
    /// Drawn at random.
    #[non_exhaustive]
    Seeded {
        /// What they are drawn with.
        #[serde(with = "json::seed")]
        seed: u64,
        /// Their size.
        size: Size,
        /// The cells that they have, if they lack some.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        shape: Option<Shape>,
        /// What they are drawn from.
        letters: Letters,
    },
    /// Every board of a size, in the order of its letters.
    #[non_exhaustive]
    Exhaustive {
        /// Their size.
        size: Size,
        /// The cells that they have, if they lack some.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        shape: Option<Shape>,
        /// What each cell may hold.
        letters: Letters,
    },
    /// The user's own, numbered from 0.
    #[non_exhaustive]
    Listed {
        /// Their size, if all have the same.
        size: Option<Size>,
        /// In hexadecimal, the XXH3-128 of their printed forms, each ended by a line feed.
        fingerprint: String,
    },
}

impl Source {
    /// The seed, of boards that were drawn at random.
    pub fn seed(&self) -> Option<u64> {
        if let Self::Seeded { seed, .. } = self { Some(*seed) } else { None }
    }

    /// The size, if all the boards have the same.
    pub fn size(&self) -> Option<Size> {
        match self {
            Self::Seeded { size, .. } | Self::Exhaustive { size, .. } => Some(*size),
            Self::Listed { size, .. } => *size,
        }
    }

    /// The cells that drawn boards have, if they lack some.
    pub fn shape(&self) -> Option<&Shape> {
        match self {
            Self::Seeded { shape, .. } | Self::Exhaustive { shape, .. } => shape.as_ref(),
            Self::Listed { .. } => None,
        }
    }

    /// The letters, unless the boards are the user's own.
    pub fn letters(&self) -> Option<&Letters> {
        match self {
            Self::Seeded { letters, .. } | Self::Exhaustive { letters, .. } => Some(letters),
            Self::Listed { .. } => None,
        }
    }

    fn kind(&self) -> &'static str {
        match self {
            Self::Seeded { .. } => "seeded boards",
            Self::Exhaustive { .. } => "⟨exhaustive⟩",
            Self::Listed { .. } => "⟨from⟩",
        }
    }
}

/// Everything that decides the numbers in a [`Summary`](super::Summary).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Config {
    /// Where the boards come from.
    #[serde(flatten)]
    pub source: Source,
    pub(crate) ranges: Ranges,
    /// Which words count, and for how much.
    pub rules: Rules,
    /// Which words exist.
    pub dictionary: Fingerprint,
    /// How many of the best boards are kept.
    pub top: usize,
    /// Whether each word's boards are counted.
    pub word_stats: bool,
    /// Whether the boards that have each tile on each cell are counted.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub tile_stats: bool,
    /// The numbers of boards, besides the powers of ten, whose best is given.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub best_of: BTreeSet<u64>,
}

/// What a batch keeps of its boards, beside their distributions.
#[derive(Clone, Debug)]
pub(super) struct Kept {
    pub top: usize,
    pub word_stats: bool,
    pub tile_stats: bool,
    pub best_of: BTreeSet<u64>,
}

impl Default for Kept {
    fn default() -> Self {
        Self { top: DEFAULT_TOP, word_stats: false, tile_stats: false, best_of: BTreeSet::new() }
    }
}

impl Config {
    /// The settings of a run that has solved nothing yet.
    pub(super) fn new(
        source: Source,
        dictionary: &Dictionary,
        rules: &Rules,
        Kept { top, word_stats, tile_stats, best_of }: Kept,
    ) -> Result<Self> {
        check_best_of(best_of.iter().map(|&boards| boards as f64))?;
        if top > MAX_TOP {
            return Err(limit!(
                top,
                MAX_TOP,
                "{} best boards are over the limit of {}",
                grouped(top),
                grouped(MAX_TOP)
            )
            .with_remedy("lower ⟨top⟩"));
        }
        let (rules, dictionary) = (rules.clone(), dictionary.fingerprint());
        Ok(Self {
            source,
            ranges: Ranges::default(),
            rules,
            dictionary,
            top,
            word_stats,
            tile_stats,
            best_of,
        })
    }

    /// The numbers of the boards that have been solved, sorted and joined.
    pub fn ranges(&self) -> &[Range<u64>] {
        self.ranges.as_slice()
    }

    /// The settings to resume with. The user's own boards have the default size and letters.
    pub(super) fn recorded(&self) -> Recorded {
        Recorded {
            size: self.source.size().unwrap_or_default(),
            shape: self.source.shape().cloned(),
            letters: self.source.letters().cloned().unwrap_or_default(),
            rules: self.rules.clone(),
            dictionary: self.dictionary.clone(),
        }
    }

    /// Refuses settings other than `wanted`, naming each that differs. The boards may differ.
    pub(super) fn require(&self, wanted: &Self) -> Result<()> {
        let (found, other) = (&self.source, &wanted.source);
        let on = |is_on| if is_on { "on" } else { "off" };
        let size = |source: &Source| source.letters().and(source.size());
        require_same([
            difference("source", Some((found.kind(), other.kind()))),
            difference("seed", found.seed().zip(other.seed())),
            difference("size", size(found).zip(size(other))),
            Recorded::shape_difference(found.shape(), other.shape()),
            difference("letters", found.letters().zip(other.letters())),
            difference("rules", Some((&self.rules, &wanted.rules))),
            difference("dictionary", Some((&self.dictionary, &wanted.dictionary))),
            difference("⟨top⟩", Some((self.top, wanted.top))),
            difference("⟨word_stats⟩", Some((on(self.word_stats), on(wanted.word_stats)))),
            difference("⟨tile_stats⟩", Some((on(self.tile_stats), on(wanted.tile_stats)))),
        ])
    }
}
