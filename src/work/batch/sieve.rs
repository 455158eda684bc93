//! Picking out the boards of a series that pass a filter, for `generate` and for the game.

use std::ops::{Range, RangeInclusive};

use rayon::prelude::*;

use super::series::Series;
use super::worker::{Chunks, Worker};
use crate::solver::Strategy;
use crate::{Dictionary, Result, Rules};

/// What a board must have to pass.
#[derive(Clone, Debug)]
pub(crate) struct Filter {
    pub score: RangeInclusive<u64>,
    pub words: RangeInclusive<u32>,
}

impl Default for Filter {
    fn default() -> Self {
        Self { score: 0..=u64::MAX, words: 0..=u32::MAX }
    }
}

/// What came of some boards that were tried together.
pub(crate) struct Sifted {
    pub tried: u64,
    /// The number of the first that passed.
    pub first: Option<u64>,
    /// All that passed, one a line.
    pub lines: String,
    /// The fewest and the most words that any had.
    pub words: (u32, u32),
}

/// Sifts boards in order, on rayon's current pool. Each item is one block from every thread.
pub(crate) struct Sieve {
    series: Series,
    chunks: Chunks,
    workers: Vec<Worker>,
    filter: Filter,
}

impl Sieve {
    /// A block has at most `most_at_once` boards, for a caller that watches a clock.
    pub fn new(
        (dictionary, rules, strategy): (&Dictionary, &Rules, Option<Strategy>),
        series: Series,
        boards: Range<u64>,
        filter: Filter,
        most_at_once: usize,
    ) -> Result<Self> {
        let problem = series.problem(dictionary, rules);
        let (_, solver) = Strategy::choose(strategy, &problem, boards.end - boards.start)?;
        let chunks = Chunks::new(&boards.into(), solver.block_size().min(most_at_once));
        let workers = (0..chunks.threads()).map(|_| Worker::new(&*solver, &problem, false));
        Ok(Self { workers: workers.collect::<Result<_>>()?, series, chunks, filter })
    }
}

impl Iterator for Sieve {
    type Item = Sifted;

    fn next(&mut self) -> Option<Sifted> {
        let turn: Vec<_> = self.workers.iter().map_while(|_| self.chunks.take()).collect();
        let (series, Filter { score, words }) = (&self.series, &self.filter);
        let sift = |(worker, chunk): (&mut Worker, Range<u64>)| {
            worker.solve(&chunk, |block| series.fill(chunk.start, block));
            let (mut first, mut lines, mut fewest, mut most) = (None, String::new(), u32::MAX, 0);
            for (offset, tally) in worker.outcome.tallies().iter().enumerate() {
                (fewest, most) = (fewest.min(tally.words), most.max(tally.words));
                if score.contains(&tally.score) && words.contains(&tally.words) {
                    first.get_or_insert(chunk.start + offset as u64);
                    series.push_line(worker.codes(offset), &mut lines);
                }
            }
            Sifted { tried: chunk.end - chunk.start, first, lines, words: (fewest, most) }
        };
        let blocks: Vec<_> = self.workers.par_iter_mut().zip(turn).map(sift).collect();
        blocks.into_iter().reduce(Sifted::followed_by)
    }
}

impl Sifted {
    pub fn followed_by(self, later: Self) -> Self {
        Self {
            tried: self.tried + later.tried,
            first: self.first.or(later.first),
            lines: self.lines + &later.lines,
            words: (self.words.0.min(later.words.0), self.words.1.max(later.words.1)),
        }
    }
}
