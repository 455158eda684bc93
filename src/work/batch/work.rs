//! A batch being solved.

use std::sync::{Mutex, MutexGuard};

use rayon::prelude::*;

use super::draft::Draft;
use super::series::Series;
use super::summary::Summary;
use super::tallier::Tallier;
use super::tile_stats::TileCounter;
use super::worker::{Chunks, Worker};
use super::{Batch, Config};
use crate::base::error::invalid;
use crate::solver::{Problem, Strategy};
use crate::work::job::{Progress, Run, Stop, Work};
use crate::{Result, Settings};

pub(super) struct BatchWork {
    series: Series,
    problem: Problem,
    /// One for each thread, made ahead so that solving cannot fail.
    workers: Vec<Mutex<Worker>>,
    chunks: Chunks,
    total: u64,
    /// Locked twice a chunk, for microseconds.
    draft: Mutex<Draft>,
}

impl BatchWork {
    /// Prepares to solve the boards that `batch` asks for, and that `earlier` lacks.
    pub fn new(batch: &Batch, settings: &Settings, earlier: Option<Summary>) -> Result<Self> {
        let (series, plan) = batch.selection.choose(settings, earlier.as_ref())?;
        let (dictionary, rules) = (settings.for_drawing()?.1, settings.rules());
        let config = Config::new(series.source(), settings, batch)?;
        let mut todo = plan.target();
        if let Some((count, last)) = series.count().zip(todo.as_slice().last())
            && last.end > count
        {
            return Err(invalid!("there are only {count} such boards, not {}", last.end));
        }
        if let Some(earlier) = &earlier {
            earlier.config.require(&config)?;
            let strays = earlier.config.ranges.without(&todo);
            if !strays.is_empty() {
                return Err(invalid!(
                    Mismatch,
                    "it has boards {strays}, which are not among {todo}"
                ));
            }
            todo = todo.without(&earlier.config.ranges);
        }
        let problem = series.problem(dictionary, rules);
        let (strategy, solver) = Strategy::choose(batch.common.strategy, &problem, todo.count())?;
        let run = match &earlier {
            // With nothing left to do, the credit stays where it is.
            Some(earlier) if todo.is_empty() => {
                Run { seconds: 0.0, plan: Some(plan), ..earlier.run.clone() }
            }
            _ => Run::here(strategy.name(), Some(plan)),
        };
        let draft = Draft::open(dictionary, config, run, earlier);
        let chunks = Chunks::new(&todo, solver.block_size());
        let worker = |_| Worker::new(&*solver, &problem, draft.summary.config.word_stats);
        Ok(Self {
            workers: (0..chunks.threads())
                .map(|n| worker(n).map(Mutex::new))
                .collect::<Result<_>>()?,
            total: draft.summary.boards() + todo.count(),
            draft: Mutex::new(draft),

            chunks,
            series,
            problem,
        })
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
            if draft.summary.check_size().is_err() {
                return;
            }
        }
    }

    fn draft(&self) -> MutexGuard<'_, Draft> {
        self.draft.lock().expect("no worker panics")
    }
}

impl Work<Summary> for BatchWork {
    fn run(&self, stop: &Stop) -> Result<()> {
        let workers = self.workers.par_iter().with_max_len(1);
        workers.for_each(|worker| self.work(&mut worker.lock().expect("no worker panics"), stop));
        Ok(())
    }

    fn progress(&self) -> Progress {
        let solved = self.draft().summary.boards();
        Progress::new(solved, "boards", Some(solved as f64 / self.total.max(1) as f64))
    }

    fn conclude(&self) -> Result<()> {
        self.draft().summary.check_size()
    }

    fn result(&self) -> Result<Summary> {
        let draft = self.draft().clone();
        let partial = draft.summary.boards() < self.total;
        Ok(draft.close(partial))
    }
}
