//! Picking out the boards of a series that pass a filter, for `generate` and for the game.

use std::ops::Range;

use rayon::prelude::*;

use super::filter::{Filter, Seen};
use super::series::Series;
use super::worker::{Chunks, Worker};
use crate::solver::{Problem, Strategy};
use crate::{Dictionary, Result, Rules};

/// Sifts boards in order, on rayon's current pool.
pub(crate) struct Sieve {
    series: Series,
    problem: Problem,
    chunks: Chunks,
    workers: Vec<Worker>,
    filter: Filter,
    avoided: Option<Dictionary>,
}

impl Sieve {
    /// A block has at most `most_at_once` boards, for a caller that watches a clock. The filter
    /// comes with its [avoided](Filter::avoided) words.
    pub fn new(
        (dictionary, rules, strategy): (&Dictionary, &Rules, Option<Strategy>),
        series: Series,
        boards: Range<u64>,
        (filter, avoided): (Filter, Option<Dictionary>),
        most_at_once: usize,
    ) -> Result<Self> {
        series.check(&filter, dictionary, rules)?;
        let problem = series.problem(dictionary, rules);
        let (_, solver) = Strategy::choose(strategy, &problem, boards.end - boards.start)?;
        let chunks = Chunks::new(&boards.into(), solver.block_size().min(most_at_once));
        let workers = (0..chunks.threads()).map(|_| Worker::new(&*solver, &problem, false));
        Ok(Self {
            workers: workers.collect::<Result<_>>()?,
            series,
            problem,
            chunks,
            filter,
            avoided,
        })
    }

    /// Tries one more block on every thread, if any is left, and notes its boards in `seen`. Returns
    /// the numbers of the first that pass, no more than are `wanted`.
    pub fn sift(&mut self, wanted: usize, seen: &mut Seen) -> Option<Vec<u64>> {
        let Self { series, problem, chunks, workers, filter, avoided } = self;
        let turn: Vec<_> = workers.iter().map_while(|_| chunks.take()).collect();
        let sift = |(worker, chunk): (&mut Worker, Range<u64>)| {
            worker.solve(&chunk, |block| series.fill(chunk.start, block));
            let mut seen = Seen::NONE;
            seen.boards = chunk.end - chunk.start;
            let picked = filter.pick(worker.outcome.tallies(), &mut seen).into_iter();
            let words = (problem.dictionary(), problem.rules());
            let passed = picked.filter(|&at| {
                filter.admits(
                    || problem.board(worker.codes(at)),
                    words,
                    avoided.as_ref(),
                    &mut seen,
                )
            });
            (passed.take(wanted).map(|at| chunk.start + at as u64).collect::<Vec<_>>(), seen)
        };
        let blocks: Vec<_> = workers.par_iter_mut().zip(turn).map(sift).collect();
        blocks.iter().for_each(|(_, its)| seen.absorb(its));
        (!blocks.is_empty())
            .then(|| blocks.into_iter().flat_map(|(passed, _)| passed).take(wanted).collect())
    }
}
