//! A solver with its outcome, for callers that want only each board's totals.

use super::{Outcome, Problem, Solver, Tally};

pub(crate) struct Scorer {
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
