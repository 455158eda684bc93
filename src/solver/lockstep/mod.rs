//! The fast solver: tens of thousands of boards walk one tree together.
//!
//! A search of one board spends its time on mispredicted branches and cache misses. Here the tree
//! is walked once for a whole block, carrying every path of every board that spells the current
//! node. Each branch and each miss is then shared by many paths, and the work on the paths is
//! straight-line vector code. `docs/solvers.md` tells the design at length.
//!
//! | Module | Job |
//! |---|---|
//! | [`tree`], [`grow`], [`cover`] | the tree, and how it is tuned to the tiles' frequencies |
//! | [`walk`], [`arena`] | the walk, generic over the vector type, and its memory |
//! | [`root`], [`steps`] | the first list of paths, and how each list gives the next |
//! | [`ledger`] | crediting each word once a board |
//! | [`vector`], `avx2`, [`portable`] | the vector types |

mod arena;
#[cfg(target_arch = "x86_64")]
mod avx2;
mod cover;
mod grow;
mod ledger;
mod portable;
mod root;
mod steps;
mod tree;
mod vector;
mod walk;

use std::sync::Arc;

use arena::{Arena, MAX_PATHS};
use ledger::Ledger;
use tree::{CODE_BITS, Tree};
use vector::{FIELDS, Vector};
use walk::Walk;

use super::general::General;
use super::problem::TUNED_TILES;
use super::{Outcome, Problem, Solver, Strategy};
use crate::Result;

pub(super) const AVX2: Strategy = Strategy::new(
    "lockstep",
    "many boards walk a growth tree together, in AVX2; up to 64 cells and 31 tiles",
    #[cfg(target_arch = "x86_64")]
    avx2::prepare,
    #[cfg(not(target_arch = "x86_64"))]
    |_| Err(crate::base::error::invalid!(Unsupported, "this processor has no AVX2")),
);

pub(super) const PORTABLE: Strategy = Strategy::new(
    "lockstep-portable",
    "lockstep in plain Rust, for any processor",
    portable::prepare,
);

/// The walk, compiled for one vector type.
#[derive(Clone, Copy)]
struct Kernel {
    lane_bytes: usize,
    walk: fn(Walk) -> Option<u64>,
}

impl Kernel {
    fn of<V: Vector>() -> Self {
        Self { lane_bytes: size_of::<V::Lane>(), walk: |walk| walk.run::<V>() }
    }
}

struct Lockstep {
    problem: Problem,
    tree: Arc<Tree>,
    kernel: Kernel,
    /// The most boards that the next walk takes. It halves when their paths prove too many.
    stride: usize,
    arena: Option<Arena>,
    ledger: Ledger,
    /// For a board that has too many paths by itself.
    general: Option<General>,
}

impl Lockstep {
    /// Takes the first of `kernels` whose lanes hold a board.
    fn prepare(problem: &Problem, kernels: [Kernel; 3]) -> Result<Box<dyn Solver>> {
        const { assert!(TUNED_TILES < 1 << CODE_BITS) };
        problem.check_fits(TUNED_TILES)?;
        let fits = |kernel: &Kernel| problem.size.cells() <= 8 * kernel.lane_bytes;
        let kernel = kernels.into_iter().find(fits).expect("the widest lanes hold 64 cells");
        Ok(Self::boxed(problem, Arc::new(Tree::open(problem)?), kernel))
    }

    fn boxed(problem: &Problem, tree: Arc<Tree>, kernel: Kernel) -> Box<dyn Solver> {
        let (problem, ledger) = (problem.clone(), Ledger::new());
        Box::new(Self {
            problem,
            tree,
            kernel,
            stride: MAX_PATHS,
            arena: None,
            ledger,
            general: None,
        })
    }

    /// How many boards to walk together, given the share of cells that each tile has. More share
    /// the cost of each node better, until the list of the commonest tile outgrows the caches.
    fn boards_a_walk(&self, shares: impl Iterator<Item = f64>) -> usize {
        const LONGEST_LIST_BYTES: usize = 640 << 10;
        let paths = LONGEST_LIST_BYTES / (FIELDS * self.kernel.lane_bytes);
        let paths_a_board = shares.skip(1).fold(0.0, f64::max) * self.problem.size.cells() as f64;
        ((paths as f64 / paths_a_board) as usize).min(MAX_PATHS)
    }

    /// The same, going by a sample of `block`, whose tiles may be far from those expected. There is
    /// some slack, so that chance does not split a block of the expected size.
    fn boards_like(&self, block: &[u8]) -> usize {
        let (sample, mut shares) = (&block[..block.len().min(1 << 14)], [0.0; 256]);
        sample.iter().for_each(|&code| shares[usize::from(code)] += 0.75 / sample.len() as f64);
        self.boards_a_walk(shares.into_iter())
    }

    /// Solves `block`, whose first board is number `first`, or else reports nothing at all.
    fn walk(&mut self, block: &[u8], first: usize, outcome: &mut Outcome) -> Option<()> {
        let Self { problem, tree, kernel, arena, ledger, general, .. } = self;
        let (size, cells) = (problem.size, problem.size.cells());
        if arena.is_none() {
            *arena = Arena::new(kernel.lane_bytes).ok();
        }
        ledger.reset(block.len() / cells, outcome);
        outcome.add_visits((kernel.walk)(Walk {
            tree,
            size,
            block,
            arena: arena.as_mut()?,
            ledger,
        })?);
        ledger.close(tree, first, outcome, |board| {
            let mut alone = Outcome::new(&problem.rules);
            alone.reset(1);
            let general = general.get_or_insert_with(|| General::new(problem));
            general.solve_one(0, &block[board * cells..][..cells], &mut alone);
            alone.tallies[0]
        });
        Some(())
    }
}

impl Solver for Lockstep {
    fn solve(&mut self, block: &[u8], outcome: &mut Outcome) {
        let cells = self.problem.size.cells();
        let (boards, mut first) = (block.len() / cells, 0);
        let most = self.boards_like(block);
        while first < boards {
            let left = boards - first;
            let count = left.div_ceil(left.div_ceil(self.stride.min(most)));
            let part = &block[first * cells..][..count * cells];
            if self.walk(part, first, outcome).is_some() {
                self.stride = (self.stride + self.stride.div_ceil(4)).min(MAX_PATHS);
            } else if count == 1 {
                let general = self.general.get_or_insert_with(|| General::new(&self.problem));
                general.solve_one(first, part, outcome);
            } else {
                self.stride = count.div_ceil(2);
                continue;
            }
            first += count;
        }
    }

    fn fork(&self) -> Box<dyn Solver> {
        Self::boxed(&self.problem, self.tree.clone(), self.kernel)
    }

    fn table_bytes(&self) -> usize {
        self.tree.bytes()
    }

    fn block_size(&self) -> usize {
        self.boards_a_walk(self.problem.tiles.frequencies().iter().copied())
    }
}
