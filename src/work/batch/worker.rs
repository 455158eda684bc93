//! Dividing boards among threads.

use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering};

use crate::Result;
use crate::solver::{Outcome, Problem, Solver};
use crate::work::job::Ranges;

/// One thread's solver and scratch space.
pub(super) struct Worker {
    solver: Box<dyn Solver>,
    cells: usize,
    /// The boards that were solved last.
    block: Vec<u8>,
    pub outcome: Outcome,
}

impl Worker {
    pub fn new(solver: &dyn Solver, problem: &Problem, keeps_words: bool) -> Result<Self> {
        let outcome = Outcome::new(problem.rules());
        Ok(Self {
            solver: solver.try_fork()?,
            cells: problem.size().cells(),
            block: Vec::new(),
            outcome: if keeps_words { outcome.keeping_words() } else { outcome },
        })
    }

    /// Solves as many boards as `chunk` spans, which `fill` writes end to end.
    pub fn solve(&mut self, chunk: &Range<u64>, fill: impl FnOnce(&mut [u8])) {
        let boards = (chunk.end - chunk.start) as usize;
        self.block.resize(boards * self.cells, 0);
        fill(&mut self.block);
        self.outcome.reset(boards);
        self.solver.solve(&self.block, &mut self.outcome);
    }

    /// The cells of one of the boards that were solved last.
    pub fn codes(&self, offset: usize) -> &[u8] {
        &self.block[offset * self.cells..][..self.cells]
    }
}

/// Hands out ranges of boards, in ascending order, to whichever thread asks next.
pub(super) struct Chunks {
    /// Each range, after the number of its first chunk.
    ranges: Vec<(u64, Range<u64>)>,
    length: u64,
    count: u64,
    next: AtomicU64,
}

impl Chunks {
    /// Cuts `boards` into chunks of at most `block_size`, as many for each thread.
    pub fn new(boards: &Ranges, block_size: usize) -> Self {
        let threads = rayon::current_num_threads() as u64;
        let turns = boards.count().div_ceil(block_size as u64 * threads).max(1);
        let length = boards.count().div_ceil(turns).div_ceil(threads).max(1);
        let (mut ranges, mut count) = (Vec::new(), 0);
        for range in boards.as_slice() {
            ranges.push((count, range.clone()));
            count += (range.end - range.start).div_ceil(length);
        }
        Self { ranges, length, count, next: AtomicU64::new(0) }
    }

    /// How many threads they can keep busy.
    pub fn threads(&self) -> usize {
        self.count.min(rayon::current_num_threads() as u64) as usize
    }

    pub fn take(&self) -> Option<Range<u64>> {
        let number = Some(self.next.fetch_add(1, Ordering::Relaxed)).filter(|&n| n < self.count)?;
        let (first, range) =
            &self.ranges[self.ranges.partition_point(|(first, _)| *first <= number) - 1];
        let start = range.start + (number - first) * self.length;
        Some(start..range.end.min(start.saturating_add(self.length)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn chunks_cover_each_board_once() {
        let boards = Ranges::from_iter([0..1, 5..1000, u64::MAX - 70..u64::MAX]);
        let chunks = Chunks::new(&boards, 64);
        let taken: Vec<_> = std::iter::from_fn(|| chunks.take()).collect();
        assert!(taken.iter().all(|chunk| (1..=64).contains(&(chunk.end - chunk.start))));
        assert!(taken.into_iter().flatten().eq(boards.as_slice().iter().cloned().flatten()));
    }
}
