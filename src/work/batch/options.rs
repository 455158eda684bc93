//! A batch as a user asks for it, and the rules for resuming one.

use std::path::PathBuf;

use super::listed::{self, FileWork, Listing};
use super::{Batch, DEFAULT_TOP, Kept, Selection, Summary};
use crate::base::error::invalid;
use crate::work::job::{Job, Work};
use crate::{Result, Settings, Threads};

/// The options of `gridlex batch`, as a [`Job`]. When it resumes, what is left out is as in the
/// saved result, and what is given must agree with that.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// The size, letters, rules, words and threads.
    pub common: crate::Options,
    /// Which boards are drawn.
    pub selection: Selection,
    /// A file of boards to sum up, in place of drawn ones; `-` is standard input.
    pub from: Option<PathBuf>,
    /// How that file is read.
    pub reading: listed::Options,
    /// How many of the best boards to keep: 10 by default.
    pub top: Option<usize>,
    /// Whether to count the boards that hold each word.
    pub word_stats: bool,
    /// Whether to count the boards that have each tile on each cell, and their scores.
    pub tile_stats: bool,
    /// Further numbers of boards whose best is wanted.
    pub best_of: Vec<u64>,
}

impl Job for Options {
    type Output = Summary;

    fn threads(&self) -> Threads {
        self.common.threads
    }

    fn inputs(&self) -> Vec<crate::Input> {
        self.common.inputs().into_iter().chain(self.from.iter().map(Into::into)).collect()
    }

    fn begin(self, earlier: Option<Summary>) -> Result<Box<dyn Work<Summary>>> {
        let saved = earlier.as_ref().map(Summary::config);
        let recorded = saved.map(|saved| saved.recorded());
        let settings = Settings::resumed(&self.common, recorded.as_ref())?;
        let kept = Kept {
            top: self.top.or(saved.map(|saved| saved.top)).unwrap_or(DEFAULT_TOP),
            word_stats: self.word_stats || saved.is_some_and(|saved| saved.word_stats),
            tile_stats: self.tile_stats || saved.is_some_and(|saved| saved.tile_stats),
            best_of: self.best_of.iter().copied().collect(),
        };
        let (rules, strategy) = (settings.rules(), self.common.strategy);

        if let Some(path) = &self.from {
            if self.selection.is_given() {
                return Err(invalid!(
                    "⟨from⟩ cannot be used with the options that pick drawn boards"
                ));
            }
            let dictionary = settings.dictionary()?;
            let listing = Listing::new(dictionary, rules, strategy, kept, earlier)?;
            return Ok(Box::new(FileWork::new(path, &settings, &self.reading, listing)?));
        }
        let (series, plan) = self.selection.choose(&settings, earlier.as_ref())?;
        let mut batch = Batch::of_series(settings.for_drawing()?.1, rules, series).plan(plan);
        batch.kept = kept;
        strategy.into_iter().fold(batch, Batch::strategy).begin(earlier)
    }
}
