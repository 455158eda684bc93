//! One strategy on one workload.

use std::time::Duration;

use super::Workload;
use crate::Result;
use crate::base::error::invalid;
use crate::base::host::clock::Clock;
use crate::solver::{Outcome, SMALL_BLOCK, Solver, Strategy};

/// About how long a run should take: long enough to time, and short enough to interleave.
pub(super) const RUN_TIME: Duration = Duration::from_millis(50);
/// A part of a block would slow a solver that works on large blocks, so its runs may be longer.
const BLOCK_RUN_TIME: Duration = Duration::from_millis(400);

/// A solver that is ready to be timed on a workload.
pub struct Trial<'a> {
    workload: &'a Workload,
    solver: Box<dyn Solver>,
    outcome: Outcome,
    boards: usize,
    visits: u64,
}

impl Workload {
    /// Prepares `strategy`, and checks its answers. The error says that it does not fit, or names a
    /// board that it gets wrong.
    pub fn trial(&self, strategy: &Strategy) -> Result<Trial<'_>> {
        Trial::new(self, strategy.prepare(&self.problem)?)
    }
}

impl<'a> Trial<'a> {
    /// A solver too slow for all the boards gets the first few.
    pub(super) fn new(workload: &'a Workload, solver: Box<dyn Solver>) -> Result<Self> {
        let (outcome, all) = (Outcome::new(&workload.problem.rules), workload.boards());
        let wants_blocks = solver.block_size() > SMALL_BLOCK && !workload.is_single;
        let enough = if wants_blocks { BLOCK_RUN_TIME } else { RUN_TIME * 2 / 3 };
        let mut trial = Self { workload, solver, outcome, boards: all.min(16), visits: 0 };
        workload.answers();
        loop {
            let started = Clock::start(None);
            trial.run()?;
            if trial.boards == all || started.elapsed() > enough {
                return Ok(trial);
            }
            trial.boards = all.min(2 * trial.boards);
        }
    }

    /// How many boards a run solves.
    pub fn boards(&self) -> usize {
        self.boards
    }

    /// Solves the boards, and compares each with its answer, which takes about a nanosecond.
    pub fn run(&mut self) -> Result<()> {
        let Workload { problem, codes, is_single, .. } = self.workload;
        let cells = problem.size.cells();
        let most = if *is_single { 1 } else { self.solver.block_size().max(1) };
        let length = self.boards.div_ceil(self.boards.div_ceil(most));
        let answers = self.workload.answers()[..self.boards].chunks(length);
        self.visits = 0;
        for (block, answers) in codes[..self.boards * cells].chunks(length * cells).zip(answers) {
            self.outcome.reset(answers.len());
            self.solver.solve(block, &mut self.outcome);
            self.visits += self.outcome.visits();
            let pairs = self.outcome.tallies().iter().zip(answers);
            if let Some((at, (found, right))) =
                pairs.enumerate().find(|(_, (found, right))| found != right)
            {
                return Err(invalid!(
                    "it gives {} {} points and {} words, not {} and {}",
                    problem.board(&block[at * cells..][..cells]),
                    found.score,
                    found.words,
                    right.score,
                    right.words
                ));
            }
        }
        Ok(())
    }

    /// The same trial for another thread.
    pub(super) fn fork(&self) -> Result<Self> {
        Ok(Self { solver: self.solver.try_fork()?, outcome: self.outcome.clone(), ..*self })
    }

    pub(super) fn visits_per_board(&self) -> f64 {
        self.visits as f64 / self.boards as f64
    }

    pub(super) fn table_bytes(&self) -> usize {
        self.solver.table_bytes()
    }
}
