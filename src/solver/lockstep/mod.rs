//! The fast solver: tens of thousands of boards walk one tree together.
//!
//! A search of one board spends its time on mispredicted branches and cache misses. Here the tree
//! is walked once for a whole block, carrying every path of every board that spells the current
//! node. Each branch and each miss is then shared by many paths, and the work on the paths is
//! straight-line vector code. `docs/solvers.md` tells the design at length.
//!
//! | Module | Job |
//! |---|---|
//! | [`tree`] | the tree, and how it is tuned to the tiles' frequencies |
//! | [`walk`] | the walk, generic over the vector type |
//! | [`sparse`], [`pool`] | the same for nodes with few paths |
//! | [`walker`], [`arena`] | its state and its memory |
//! | [`path`], [`list`] | a path's record, and the paths of one node |
//! | [`columns`] | testing a list for the children of its node |
//! | [`step`] | growing paths by one tile |
//! | [`root`], [`extend`] | the first list, and how each list gives the next |
//! | [`credits`], [`counts`], [`rare`] | crediting each word once a board |
//! | [`codes`] | the codes of tiles, and what stands in for them |
//! | [`valuer`], [`sums`] | crediting letter values |
//! | [`worth`] | the worth of each path, with bonuses or wildcards |
//! | [`vector`], [`backend`] | the vector types |
//! | [`pace`], [`alone`] | how many boards to walk together, and the search for too few |

mod alone;
mod arena;
mod backend;
mod codes;
mod columns;
mod counts;
mod credits;
mod extend;
mod list;
mod pace;
mod path;
mod pool;
mod rare;
mod root;
mod sparse;
mod step;
mod sums;
mod tree;
mod valuer;
mod vector;
mod walk;
mod walker;
mod worth;

use std::sync::Arc;

use arena::Arena;
pub(super) use backend::Backend;
use codes::Codes;
use credits::{Credits, Scratch};
use pace::Pace;
use tree::{CODE_BITS, Tree};
use walk::{Kernel, Walk};
use walker::Work;

use super::problem::TUNED_TILES;
use super::shifts::Shifts;
use super::single::OneByOne;
use super::{Outcome, Problem, Solver};
use crate::Result;

/// Prepares the walk on the first of `backends` that this processor can run.
pub(super) fn prepare(problem: &Problem, backends: &[Backend]) -> Result<Box<dyn Solver>> {
    const { assert!(TUNED_TILES[0] < 1 << path::BOARD && TUNED_TILES[1] < 1 << CODE_BITS) };
    let codes = Codes::new(problem)?;
    problem.size.check_packed()?;
    let kernels = Backend::best_kernels(backends)?;
    let fits = |kernel: &Kernel| problem.size.cells() <= 8 * kernel.lane_bytes;
    let kernel = kernels.into_iter().find(fits).expect("the widest lanes hold 64 cells");
    Lockstep::boxed(problem, Arc::new((Tree::open(problem, &codes)?, codes)), kernel)
}

/// Tells the compiler that the branch which calls it is seldom taken.
#[cold]
#[inline(always)]
fn seldom() {}

struct Lockstep {
    problem: Problem,
    tables: Arc<(Tree, Codes)>,
    kernel: Kernel,
    pace: Pace,
    arena: Arena,
    scratch: Scratch,
    one_by_one: OneByOne,
}

impl Lockstep {
    fn boxed(
        problem: &Problem,
        tables: Arc<(Tree, Codes)>,
        kernel: Kernel,
    ) -> Result<Box<dyn Solver>> {
        Ok(Box::new(Self {
            problem: problem.clone(),
            scratch: Scratch::new(problem, &tables.1)?,
            pace: Pace::new(problem, &tables.1, kernel.lane_bytes),
            tables,
            kernel,
            arena: Arena::new()?,
            one_by_one: OneByOne::new(problem),
        }))
    }

    /// Solves `block`, whose first board is number `first`, or else reports nothing at all.
    fn walk(&mut self, block: &[u8], first: usize, outcome: &mut Outcome) -> Option<Work> {
        let Self { problem, tables, kernel, arena, scratch, .. } = self;
        let (size, (tree, codes)) = (problem.size, &**tables);
        let work = Credits::during(
            scratch,
            tree.nodes(),
            outcome,
            first..first + block.len() / size.cells(),
            |credits| (kernel.run)(Walk { problem, tree, codes, block, arena, credits }),
        )?;
        outcome.add_visits(work.hits);
        Some(work)
    }

    fn solve_alone(&mut self, block: &[u8], first: usize, outcome: &mut Outcome) {
        let shifts = Shifts::new(self.problem.size, self.problem.rules.moves());
        let queue = self.arena.whole();
        let is_plain = self.problem.is_plain();
        self.one_by_one.solve(block, first, outcome, &mut |codes, finds| {
            is_plain.then(|| alone::search(&self.tables.0, &shifts, codes, queue, finds))?
        });
    }
}

impl Solver for Lockstep {
    fn solve(&mut self, block: &[u8], outcome: &mut Outcome) {
        let cells = self.problem.size.cells();
        let (boards, mut first) = (block.len() / cells, 0);
        while first < boards {
            let count = self.pace.next_count(&block[first * cells..boards * cells]);
            let part = &block[first * cells..][..count * cells];
            if self.pace.is_few(count) {
                self.solve_alone(part, first, outcome);
                self.pace.note_alone();
            } else if let Some(work) = self.walk(part, first, outcome) {
                self.pace.note_walk(count, work);
            } else {
                self.pace.note_overflow(count);
                continue;
            }
            first += count;
        }
    }

    fn fork(&self) -> Box<dyn Solver> {
        self.try_fork().unwrap_or_else(|error| panic!("{error}"))
    }

    fn try_fork(&self) -> Result<Box<dyn Solver>> {
        Self::boxed(&self.problem, self.tables.clone(), self.kernel)
    }

    fn table_bytes(&self) -> usize {
        self.tables.0.bytes()
    }

    fn block_size(&self) -> usize {
        self.pace.block_size(self.problem.tiles.frequencies())
    }
}
