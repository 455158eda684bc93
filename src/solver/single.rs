//! What the strategies that search one board at a time have in common.

use std::sync::Arc;

use super::finds::{Finds, STEPS_PER_CELL};
use super::general::General;
use super::{Outcome, Problem, Solver};
use crate::Result;

/// Tables that can be searched for the words of one board.
pub(super) trait Tables: Send + Sync + 'static {
    /// Finds the words on the board whose cells hold `codes`, unless the steps run out.
    fn search(&self, codes: &[u8], finds: &mut Finds) -> Option<()>;

    fn bytes(&self) -> usize;

    fn into_solver(self, problem: &Problem) -> Result<Box<dyn Solver>>
    where
        Self: Sized,
    {
        Ok(TableSolver::boxed(Arc::new(self), problem))
    }
}

/// Takes the boards of a block in turn, and hands to [`General`] those that a search gives up on.
pub(super) struct OneByOne {
    finds: Finds,
    general: General,
}

impl OneByOne {
    pub fn new(problem: &Problem) -> Self {
        Self { finds: Finds::new(&problem.dictionary), general: General::new(problem) }
    }

    /// Solves `block`, whose first board is number `first` in `outcome`.
    pub fn solve(
        &mut self,
        block: &[u8],
        first: usize,
        outcome: &mut Outcome,
        search: &mut dyn FnMut(&[u8], &mut Finds) -> Option<()>,
    ) {
        let Self { finds, general } = self;
        let cells = general.problem().size.cells();
        let budget = STEPS_PER_CELL * cells as u64;
        for (board, codes) in (first..).zip(block.chunks_exact(cells)) {
            finds.reset(budget);
            match search(codes, finds) {
                Some(()) => finds.report(board, outcome),
                None => general.solve_one(board, codes, outcome),
            }
            outcome.add_visits(budget - finds.steps_left());
        }
    }
}

struct TableSolver {
    tables: Arc<dyn Tables>,
    one_by_one: OneByOne,
}

impl TableSolver {
    fn boxed(tables: Arc<dyn Tables>, problem: &Problem) -> Box<dyn Solver> {
        Box::new(Self { tables, one_by_one: OneByOne::new(problem) })
    }
}

impl Solver for TableSolver {
    fn solve(&mut self, block: &[u8], outcome: &mut Outcome) {
        self.one_by_one
            .solve(block, 0, outcome, &mut |codes, finds| self.tables.search(codes, finds));
    }

    fn fork(&self) -> Box<dyn Solver> {
        Self::boxed(self.tables.clone(), self.one_by_one.general.problem())
    }

    fn table_bytes(&self) -> usize {
        self.tables.bytes()
    }
}
