//! A batch being solved.

use std::sync::{Mutex, MutexGuard};

use rayon::prelude::*;

use super::draft::Draft;
use super::series::Series;
use super::summary::Summary;
use super::tallier::Tallier;
use super::tile_stats::TileCounter;
use super::worker::{Chunks, Worker};
use crate::Result;
use crate::solver::{Problem, Solver};
use crate::work::job::Ranges;
use crate::work::job::{Progress, Stop, Work};

/// A [`Batch`](super::Batch) that is ready to solve. While one thread is in
/// [`solve`](Self::solve), others may follow its progress, save its summary or stop it. A
/// [`Runner`](crate::job::Runner) does all that for any job.
pub struct Job {
    series: Series,
    problem: Problem,
    /// One for each thread, made ahead so that solving cannot fail.
    workers: Vec<Mutex<Worker>>,
    chunks: Chunks,
    total: u64,
    /// Locked twice a chunk, for microseconds.
    draft: Mutex<Draft>,
    stop: Stop,
}

impl Job {
    pub(super) fn new(
        series: Series,
        problem: Problem,
        solver: &dyn Solver,
        todo: &Ranges,
        draft: Draft,
    ) -> Result<Self> {
        let chunks = Chunks::new(todo, solver.block_size());
        let worker = |_| Worker::new(solver, &problem, draft.summary.config.word_stats);
        Ok(Self {
            workers: (0..chunks.threads())
                .map(|n| worker(n).map(Mutex::new))
                .collect::<Result<_>>()?,
            total: draft.summary.boards() + todo.count(),
            draft: Mutex::new(draft),
            stop: Stop::default(),
            chunks,
            series,
            problem,
        })
    }

    /// Solves boards on the current rayon pool, until none is left or the job is stopped.
    pub fn solve(&self) {
        self.solve_until(&self.stop);
    }

    /// Makes [`solve`](Self::solve) return once each thread has finished its block of boards.
    pub fn stop(&self) {
        self.stop.request();
    }

    /// How many boards have been solved, those of a resumed summary included.
    pub fn solved(&self) -> u64 {
        self.draft().summary.boards()
    }

    /// How many will have been in the end.
    pub fn total(&self) -> u64 {
        self.total
    }

    /// The summary of the boards solved so far, from which a later job can resume.
    pub fn summary(&self) -> Summary {
        let draft = self.draft().clone();
        let partial = draft.summary.boards() < self.total;
        draft.close(partial)
    }

    fn solve_until(&self, stop: &Stop) {
        let workers = self.workers.par_iter().with_max_len(1);
        workers.for_each(|worker| self.work(&mut worker.lock().expect("no worker panics"), stop));
    }

    fn work(&self, worker: &mut Worker, stop: &Stop) {
        let mut tallier = Tallier::default();
        let mut tiles = self.draft().summary.config.tile_stats.then(TileCounter::default);
        while !stop.is_requested()
            && let Some(chunk) = self.chunks.take()
        {
            worker.solve(&chunk, |block| self.series.fill(chunk.start, block));
            let threshold = self.draft().threshold(chunk.start);
            let board = |offset| self.problem.board(worker.codes(offset));
            let mut totals =
                tallier.sum_up(chunk.start, worker.outcome.tallies(), &threshold, board);
            if let Some(counter) = &mut tiles {
                counter.reset(self.series.cells());
                for (offset, tally) in worker.outcome.tallies().iter().enumerate() {
                    counter.add(worker.codes(offset).iter().copied(), tally.score);
                }
                totals
                    .tile_stats
                    .extend(counter.stats(|code| self.problem.tiles()[usize::from(code)]));
            }

            let mut draft = self.draft();
            draft.add_boards(chunk, totals);
            draft.add_words(&worker.outcome);
        }
    }

    fn draft(&self) -> MutexGuard<'_, Draft> {
        self.draft.lock().expect("no worker panics")
    }
}

impl Work<Summary> for Job {
    fn run(&self, stop: &Stop) -> Result<()> {
        self.solve_until(stop);
        Ok(())
    }

    fn progress(&self) -> Progress {
        let solved = self.solved();
        Progress::new(solved, "boards", Some(solved as f64 / self.total.max(1) as f64))
    }

    fn result(&self) -> Result<Summary> {
        Ok(self.summary())
    }
}
