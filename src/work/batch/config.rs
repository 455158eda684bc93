//! The settings that decide a result.

use std::collections::BTreeSet;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::Batch;
use crate::base::error::{difference, limit, require_same};
use crate::base::stats::check_best_of;
use crate::base::store::json;
use crate::base::text::grouped;
use crate::settings::SavedSettings;
use crate::work::job::Ranges;
use crate::{Fingerprint, Letters, Recorded, Result, Rules, Settings, Shape, Size};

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

impl Config {
    /// The settings of a run that has solved nothing yet.
    pub(super) fn new(source: Source, settings: &Settings, batch: &Batch) -> Result<Self> {
        let Batch { word_stats, tile_stats, .. } = *batch;
        let (top, best_of) =
            (batch.top.unwrap_or(DEFAULT_TOP), BTreeSet::from_iter(batch.best_of.clone()));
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
        let (rules, dictionary) = (settings.rules().clone(), settings.dictionary()?.fingerprint());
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
            size: self.source.letters().and(self.source.size()).unwrap_or_default(),
            shape: self.source.shape().cloned(),
            letters: self.source.letters().cloned().unwrap_or_default(),
            rules: self.rules.clone(),
            dictionary: self.dictionary.clone(),
        }
    }

    pub(super) fn settings(&self) -> SavedSettings {
        SavedSettings::new(&self.recorded(), self)
    }

    /// Refuses settings other than `wanted`, naming each that differs. The boards may differ.
    pub(super) fn require(&self, wanted: &Self) -> Result<()> {
        self.require_source(wanted)?;
        self.settings().require::<Batch>(&wanted.settings())
    }

    pub(super) fn require_source(&self, wanted: &Self) -> Result<()> {
        require_same([difference("source", Some((self.source.kind(), wanted.source.kind())))])
    }
}
