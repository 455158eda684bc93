//! A batch being solved.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard};

use rayon::prelude::*;

use super::ledger::Ledger;
use super::ranges::Ranges;
use super::series::Series;
use super::summary::Summary;
use super::tallier::Tallier;
use super::worker::{Chunks, Worker};
use crate::solver::{Problem, Solver};

/// A [`Batch`](super::Batch) that is ready to solve. While one thread is in
/// [`solve`](Self::solve), others may follow its progress, save its summary or stop it.
pub struct Job {
    series: Series,
    problem: Problem,
    solver: Box<dyn Solver>,
    chunks: Chunks,
    total: u64,
    /// Locked twice a chunk, for microseconds.
    ledger: Mutex<Ledger>,
    stopped: AtomicBool,
}

impl Job {
    pub(super) fn new(
        series: Series,
        problem: Problem,
        solver: Box<dyn Solver>,
        todo: &Ranges,
        ledger: Ledger,
    ) -> Self {
        Self {
            chunks: Chunks::new(todo, solver.block_size()),
            total: ledger.summary.boards() + todo.count(),
            ledger: Mutex::new(ledger),
            stopped: AtomicBool::new(false),
            series,
            problem,
            solver,
        }
    }

    /// Solves boards on the current rayon pool, until none is left or the job is stopped.
    pub fn solve(&self) {
        (0..self.chunks.threads()).into_par_iter().with_max_len(1).for_each(|_| self.work());
    }

    /// Makes [`solve`](Self::solve) return once each thread has finished its block of boards.
    pub fn stop(&self) {
        self.stopped.store(true, Ordering::Relaxed);
    }

    /// How many boards have been solved, those of a resumed summary included.
    pub fn solved(&self) -> u64 {
        self.ledger().summary.boards()
    }

    /// How many will have been in the end.
    pub fn total(&self) -> u64 {
        self.total
    }

    /// The summary of the boards solved so far, from which a later job can resume.
    pub fn summary(&self) -> Summary {
        let ledger = self.ledger().clone();
        let partial = ledger.summary.boards() < self.total;
        ledger.close(partial)
    }

    fn work(&self) {
        let keeps_words = self.ledger().summary.config.word_stats;
        let mut worker = Worker::new(&*self.solver, &self.problem, keeps_words);
        let mut tallier = Tallier::default();
        while !self.stopped.load(Ordering::Relaxed)
            && let Some(chunk) = self.chunks.take()
        {
            worker.solve(&chunk, |block| self.series.fill(chunk.start, block));
            let bar = self.ledger().bar(chunk.start);
            let board = |offset| self.problem.board(worker.codes(offset));
            let totals = tallier.sum_up(chunk.start, worker.outcome.tallies(), &bar, board);

            let mut ledger = self.ledger();
            ledger.add_boards(chunk, totals);
            ledger.add_words(&worker.outcome);
        }
    }

    fn ledger(&self) -> MutexGuard<'_, Ledger> {
        self.ledger.lock().expect("no worker panics")
    }
}
