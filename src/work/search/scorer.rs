//! Solving boards for a worker, and telling the search of each.

use std::ops::ControlFlow;

use crate::solver::{Outcome, Problem, Solver, Tally};

/// Takes a block of boards with their totals, and breaks if the search is to stop.
pub(super) type Report<'a> = &'a mut dyn FnMut(&[u8], &[Tally]) -> ControlFlow<()>;

pub(super) struct Scorer {
    pub solver: Box<dyn Solver>,
    outcome: Outcome,
    /// The cells of a board.
    pub cells: usize,
}

impl Scorer {
    pub fn new(solver: Box<dyn Solver>, problem: &Problem) -> Self {
        Self { solver, outcome: Outcome::new(problem.rules()), cells: problem.size().cells() }
    }

    /// The totals of the boards of `block`.
    pub fn tallies(&mut self, block: &[u8]) -> &[Tally] {
        self.outcome.reset(block.len() / self.cells);
        self.solver.solve(block, &mut self.outcome);
        self.outcome.tallies()
    }
}
