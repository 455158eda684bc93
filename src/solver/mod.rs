//! Ways of solving boards, behind one trait and one registry.
//!
//! [`solve`] answers for one board. For many, a [`Strategy`] prepares a [`Solver`] for a
//! [`Problem`], and each thread feeds blocks of boards to its own fork of that solver.
//!
//! ```
//! use gridlex::solver::{Outcome, Problem, Strategy};
//! use gridlex::{Dictionary, Rules};
//!
//! let (dictionary, rules) = (Dictionary::from_words(["tea", "eat", "ten"])?, Rules::default());
//! let boards = ["te/ax".parse()?, "te/nx".parse()?];
//! let (problem, block) = Problem::of_boards(&dictionary, &rules, &boards)?;
//!
//! let mut solver = Strategy::named("general")?.prepare(&problem)?;
//! let mut outcome = Outcome::new(&rules);
//! outcome.reset(boards.len());
//! solver.solve(&block, &mut outcome);
//! assert_eq!([outcome.tallies()[0].score, outcome.tallies()[1].score], [2, 1]);
//! # Ok::<(), gridlex::Error>(())
//! ```

mod ceiling;
mod finds;
mod lattice;
mod outcome;
mod points;
mod problem;
mod registry;
mod scorer;
mod shifts;
mod single;
mod solution;
mod spellings;
mod trace;
mod uses;

// The strategies.
mod bitset;
mod general;
mod hashed;
mod lockstep;
mod pointer;
mod reference;
mod wordwise;

pub(crate) use general::{find_words, solve_into};
pub use outcome::{Outcome, Tally};
pub(crate) use points::Points;
pub use problem::Problem;
pub use registry::Strategy;
pub(crate) use scorer::Scorer;
pub(crate) use shifts::Shifts;
#[cfg(feature = "report")]
pub(crate) use solution::solve_watched;
pub use solution::{FoundWord, Solution, solve, try_solve};
pub(crate) use solution::{best_path, on_path};
pub(crate) use spellings::{Spelling, Spellings};
pub(crate) use uses::unused_tiles;
#[cfg(feature = "report")]
pub(crate) use uses::{TileUse, tile_uses};

/// The block of a solver that takes its boards one by one.
pub(crate) const SMALL_BLOCK: usize = 256;

/// Solves the boards of one [`Problem`].
pub trait Solver: Send + Sync {
    /// Reports the words of each board in `block` to `outcome`, which has been reset for it.
    ///
    /// A block is any number of boards end to end. Each is its cells row by row, and each cell is
    /// an index into [`Problem::tiles`].
    fn solve(&mut self, block: &[u8], outcome: &mut Outcome);

    /// A solver for another thread, with the same tables and scratch space of its own.
    ///
    /// # Panics
    ///
    /// If the system has no memory for it. [`try_fork`](Self::try_fork) returns that as an error.
    fn fork(&self) -> Box<dyn Solver>;

    /// As [`fork`](Self::fork), but scratch space that cannot be had is an error. Jobs call this.
    fn try_fork(&self) -> crate::Result<Box<dyn Solver>> {
        Ok(self.fork())
    }

    /// The size of the tables that the solver searches.
    fn table_bytes(&self) -> usize;

    /// How many boards a block should hold for the solver to reach its speed.
    fn block_size(&self) -> usize {
        SMALL_BLOCK
    }
}
