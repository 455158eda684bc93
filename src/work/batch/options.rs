//! A batch as a user asks for it.

use std::ops::Range;

use super::listed::{self, FileWork};
use super::work::BatchWork;
use super::{DEFAULT_TOP, Selection, Summary};
use crate::options::Saving::Fixed;
use crate::options::{flag, group, option, options};
use crate::work::job::{ListedJob, Plan, Work};
use crate::{Dictionary, Generator, Input, Options, Result, Rules, Settings};

options! {
    /// Boards to solve, and what to keep of them: the options of `gridlex batch`. When it resumes,
    /// what is left out is as in the saved result, and what is given must agree with that.
    #[must_use]
    pub struct Batch {
        /// The size, letters, rules, words and threads.
        pub common: Options = group(),
        /// Which boards are drawn.
        pub selection: Selection = group(),
        /// Sum up this file's boards, one a line; `-` is standard input.
        pub from: Option<Input> =
            option("FILE").not_with(&["boards", "seed", "start", "shard", "exhaustive"]),
        /// How that file is read.
        pub reading: listed::Options =
            group().only(|it| it.name != "canonical").each(|it| it.needs("from")),
        /// How many of the best boards to keep.
        pub top: Option<usize> = option("K").default(DEFAULT_TOP).saved(Fixed),
        /// Count the boards that hold each word.
        pub word_stats: bool = flag().saved(Fixed),
        /// Count the boards that have each tile on each cell, and their scores.
        pub tile_stats: bool = flag().saved(Fixed),
        /// Give the expected best of this many boards too; may be repeated.
        pub best_of: Vec<u64> = option("N"),
    }
}

impl Batch {
    /// The boards that `generator` makes from `seed`: the first million, unless told otherwise.
    pub fn new(dictionary: &Dictionary, rules: &Rules, generator: &Generator, seed: u64) -> Self {
        let selection = Selection { seed: Some(seed), ..Selection::default() };
        Self { common: Options::of(dictionary, rules, generator), selection, ..Self::default() }
    }

    /// Solves the boards with these numbers.
    pub fn boards(self, numbers: Range<u64>) -> Self {
        self.plan(Plan::new(numbers, None))
    }

    /// Solves the boards of `plan`, which may be a shard. A merge then names any that are missing.
    pub fn plan(mut self, plan: Plan) -> Self {
        self.selection.plan = Some(plan);
        self
    }
}

impl ListedJob<Summary> for Batch {
    const COMMAND: &str = "batch";
    const ABOUT: &str = "Solve many boards, and sum up their scores";
    const EXAMPLES: &[&str] = &[
        "",
        "--dice new --boards 100M --seed 1 --out new.json",
        "--size 2x2 --exhaustive",
        "--from boards.txt --word-stats",
    ];

    fn start(self, earlier: Option<Summary>) -> Result<Box<dyn Work<Summary>>> {
        let settings = Settings::new(&self.common)?;
        Ok(match &self.from {
            Some(file) => Box::new(FileWork::new(file, &self, &settings, earlier)?),
            None => Box::new(BatchWork::new(&self, &settings, earlier)?),
        })
    }
}
