//! Boards to time, with their right answers.

use std::sync::OnceLock;

use rayon::prelude::*;
use xxhash_rust::xxh3::Xxh3;

use crate::solver::{Outcome, Problem, Solver, Strategy, Tally};
use crate::work::batch::listed;
use crate::{Board, Dictionary, Generator, Result, Rules, Settings};

/// A set of boards, the words to find on them, and how they are fed to a solver.
#[derive(Debug)]
pub struct Workload {
    pub(super) name: String,
    pub(super) problem: Problem,
    pub(super) codes: Vec<u8>,
    /// Whether a solver gets its boards one at a time, and not in the blocks that it asks for.
    pub(super) is_single: bool,
    answers: OnceLock<Vec<Tally>>,
}

impl Workload {
    /// A workload of `boards`, which are of one size.
    pub fn of_boards(
        name: &str,
        dictionary: &Dictionary,
        rules: &Rules,
        boards: &[Board],
    ) -> Result<Self> {
        let (problem, codes) = Problem::of_boards(dictionary, rules, boards)?;
        Ok(Self::new(name, problem, codes))
    }

    /// The workload "your boards": those in the file, one a line.
    pub fn of_file(file: impl Into<crate::Input>, settings: &Settings) -> Result<Self> {
        let file = file.into();
        let (dictionary, boards) = (settings.dictionary()?, listed::read(&file, settings)?);
        Self::of_boards("your boards", dictionary, settings.rules(), &boards)
            .map_err(|error| error.at(file))
    }

    /// The workload "your settings": random boards, drawn as `settings` say.
    pub fn of_settings(settings: &Settings) -> Result<Self> {
        Ok(Self::of_generator(
            "your settings",
            settings.dictionary()?,
            settings.rules(),
            &settings.generator()?,
        ))
    }

    /// A workload of the first boards of seed 1: fewer as they get larger, for about the same work.
    pub(crate) fn of_generator(
        name: &str,
        dictionary: &Dictionary,
        rules: &Rules,
        generator: &Generator,
    ) -> Self {
        let cells = generator.size().cells();
        let mut codes = vec![0; ((1 << 24) / (cells * cells)).min(1 << 16) * cells];
        generator.fill(1, 0, &mut codes);
        Self::new(name, Problem::of_generator(dictionary, rules, generator), codes)
    }

    fn new(name: &str, problem: Problem, codes: Vec<u8>) -> Self {
        Self { name: name.into(), problem, codes, is_single: false, answers: OnceLock::new() }
    }

    /// Keeps only the first `boards`.
    pub(super) fn first(mut self, boards: usize) -> Self {
        self.codes.truncate(boards * self.problem.size.cells());
        self
    }

    /// Its name on the command line and in results.
    pub fn name(&self) -> &str {
        &self.name
    }

    pub(super) fn boards(&self) -> usize {
        self.codes.len() / self.problem.size.cells()
    }

    /// What tells this workload from every other, whatever its name.
    pub(super) fn fingerprint(&self) -> String {
        let Problem { dictionary, rules, size, tiles } = &self.problem;
        let mut hasher = Xxh3::new();
        let words = dictionary.fingerprint().fingerprint;
        hasher.update(
            format!("{words} {rules} {size} {:?} {}", tiles.tiles(), self.is_single).as_bytes(),
        );
        hasher.update(&self.codes);
        format!("{:016x}", hasher.digest())
    }

    /// Each board's totals by the general strategy, which shares no table with the tuned ones.
    pub(super) fn answers(&self) -> &[Tally] {
        self.answers.get_or_init(|| {
            let general =
                Strategy::named("general").and_then(|general| general.prepare(&self.problem));
            let (general, cells) =
                (general.expect("it fits every problem"), self.problem.size.cells());
            let solve = |solver: &mut Box<dyn Solver>, block: &[u8]| {
                let mut outcome = Outcome::new(&self.problem.rules);
                outcome.reset(block.len() / cells);
                solver.solve(block, &mut outcome);
                outcome.tallies().to_vec()
            };
            self.codes
                .par_chunks(256 * cells)
                .map_init(|| general.fork(), solve)
                .flatten_iter()
                .collect()
        })
    }
}
