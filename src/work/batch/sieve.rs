//! Picking out the boards of a series that reach a score.

use std::ops::Range;

use rayon::prelude::*;

use super::series::Series;
use super::worker::{Chunks, Worker};
use crate::solver::Strategy;
use crate::{Dictionary, Result, Rules};

/// Yields the boards that reach a score, in order, as lines of text. Each item is one block from
/// every thread, and comes with the number of boards that were tried for it.
pub(crate) struct Sieve {
    series: Series,
    chunks: Chunks,
    workers: Vec<Worker>,
    min_score: u64,
}

impl Sieve {
    pub fn new(
        dictionary: &Dictionary,
        rules: &Rules,
        series: Series,
        boards: Range<u64>,
        strategy: Option<Strategy>,
        min_score: u64,
    ) -> Result<Self> {
        let problem = series.problem(dictionary, rules);
        let (_, solver) = Strategy::choose(strategy, &problem, boards.end - boards.start)?;
        let chunks = Chunks::new(&boards.into(), solver.block_size());
        let workers = (0..chunks.threads())
            .map(|_| Worker::new(&*solver, &problem, false))
            .collect::<Result<_>>()?;
        Ok(Self { series, chunks, workers, min_score })
    }
}

impl Iterator for Sieve {
    type Item = (u64, String);

    fn next(&mut self) -> Option<(u64, String)> {
        let turn: Vec<_> = self.workers.iter().map_while(|_| self.chunks.take()).collect();
        let tried = turn.iter().map(|chunk| chunk.end - chunk.start).sum();
        let lines = self.workers.par_iter_mut().zip(turn).map(|(worker, chunk)| {
            worker.solve(&chunk, |block| self.series.fill(chunk.start, block));
            let mut text = String::new();
            for (offset, tally) in worker.outcome.tallies().iter().enumerate() {
                if tally.score >= self.min_score {
                    self.series.push_line(worker.codes(offset), &mut text);
                }
            }
            text
        });
        (tried > 0).then(|| (tried, lines.collect()))
    }
}
