//! Saying which boards to solve, and what to keep of them.

use std::ops::Range;

use super::config::{Config, Kept};
use super::draft::Draft;
use super::job::Job;
use super::series::Series;
use super::summary::Summary;
use crate::base::error::invalid;
use crate::solver::Strategy;
use crate::work::job::Plan;
use crate::work::job::Run;
use crate::work::job::{self, Work};
use crate::{Dictionary, Generator, Result, Rules};

/// Boards to solve, and what to keep of them.
#[derive(Clone, Debug)]
#[must_use]
pub struct Batch {
    dictionary: Dictionary,
    rules: Rules,
    series: Series,
    plan: Plan,
    pub(super) kept: Kept,
    strategy: Option<Strategy>,
}

impl Batch {
    /// The boards that `generator` makes from `seed`: the first million, unless told otherwise.
    pub fn new(dictionary: &Dictionary, rules: &Rules, generator: &Generator, seed: u64) -> Self {
        Self::of_series(dictionary, rules, Series::seeded(generator.clone(), seed))
    }

    /// Every board that `generator` can make from uniform letters, if they are at most 2^32.
    pub fn exhaustive(
        dictionary: &Dictionary,
        rules: &Rules,
        generator: &Generator,
    ) -> Result<Self> {
        Ok(Self::of_series(dictionary, rules, Series::exhaustive(generator.clone())?))
    }

    pub(crate) fn of_series(dictionary: &Dictionary, rules: &Rules, series: Series) -> Self {
        Self {
            dictionary: dictionary.clone(),
            rules: rules.clone(),
            plan: Plan::new(0..series.usual_count(), None),
            series,
            kept: Kept::default(),
            strategy: None,
        }
    }

    /// Solves the boards with these numbers.
    pub fn boards(self, numbers: Range<u64>) -> Self {
        self.plan(Plan::new(numbers, None))
    }

    /// Solves the boards of `plan`, which may be a shard. A merge then names any that are missing.
    pub fn plan(self, plan: Plan) -> Self {
        Self { plan, ..self }
    }

    /// Keeps this many of the best boards: 10 by default, and at most 100,000.
    pub fn top(mut self, top: usize) -> Self {
        self.kept.top = top;
        self
    }

    /// Counts the boards that hold each word.
    pub fn word_stats(mut self, word_stats: bool) -> Self {
        self.kept.word_stats = word_stats;
        self
    }

    /// Counts the boards that have each tile on each cell, and their scores.
    pub fn tile_stats(mut self, tile_stats: bool) -> Self {
        self.kept.tile_stats = tile_stats;
        self
    }

    /// Adds the best of `boards` boards to [`Summary::best_of`].
    pub fn best_of(mut self, boards: u64) -> Self {
        self.kept.best_of.insert(boards);
        self
    }

    /// Solves with this strategy, in place of the fastest that fits.
    pub fn strategy(self, strategy: Strategy) -> Self {
        Self { strategy: Some(strategy), ..self }
    }

    /// Solves the boards on the current rayon pool.
    pub fn run(self) -> Result<Summary> {
        let job = self.start()?;
        job.run(&job::Stop::default())?;
        Ok(job.summary())
    }

    /// Prepares a job that other threads can watch and stop.
    pub fn start(self) -> Result<Job> {
        self.job(None)
    }

    /// Prepares a job that solves the boards which `earlier` lacks. The settings must be the same.
    pub fn resume(self, earlier: Summary) -> Result<Job> {
        self.job(Some(earlier))
    }

    fn job(self, earlier: Option<Summary>) -> Result<Job> {
        let Self { dictionary, rules, series, plan, kept, strategy } = self;
        let config = Config::new(series.source(), &dictionary, &rules, kept)?;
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
        let problem = series.problem(&dictionary, &rules);
        let (strategy, solver) = Strategy::choose(strategy, &problem, todo.count())?;
        let run = match &earlier {
            // With nothing left to do, the credit stays where it is.
            Some(earlier) if todo.is_empty() => {
                Run { seconds: 0.0, plan: Some(plan), ..earlier.run.clone() }
            }
            _ => Run::here(strategy.name(), Some(plan)),
        };
        Job::new(series, problem, &*solver, &todo, Draft::open(&dictionary, config, run, earlier))
    }
}

impl job::Job for Batch {
    type Output = Summary;

    fn begin(self, earlier: Option<Summary>) -> Result<Box<dyn Work<Summary>>> {
        Ok(Box::new(self.job(earlier)?))
    }
}
