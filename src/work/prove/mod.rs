//! Every board that reaches a score, with certainty.
//!
//! A [`Prover`] parts the boards into numbered classes. In each it fixes one cell after another, and
//! gives a branch up when a bound shows that no board in it can reach the threshold. The few boards
//! that survive are solved. Its result is a [`Proof`].
//!
//! ```
//! use gridlex::prove::Prover;
//! use gridlex::{Dictionary, Generator, Letters, Rules, Size};
//!
//! let dictionary = Dictionary::from_words(["tea", "eat", "ate", "teas", "fox"])?;
//! let generator = Generator::new(Size::new(2, 2)?, Letters::default())?;
//! let prover = Prover::new(&dictionary, &Rules::default(), &generator);
//!
//! // The best boards are the 24 ways to lay out a, e, s and t, of which three are distinct.
//! let proof = prover.clone().run()?;
//! assert!(proof.is_complete());
//! assert_eq!((proof.best(), proof.top().len(), proof.count()), (Some(4), 3, 24));
//!
//! // With an x in the corner, only "tea" and its anagrams make 3 points.
//! let with_x = prover.clone().pattern("x?/??".parse()?).at(3).run()?;
//! assert_eq!((with_x.top()[0].board.to_string(), with_x.count()), ("xa/et".into(), 6));
//!
//! let cost = prover.at(4).estimate(true).run()?.estimate().unwrap();
//! assert!(cost.low <= cost.seconds && cost.seconds <= cost.high);
//! # Ok::<(), gridlex::Error>(())
//! ```

// What a result holds.
mod goal;
mod merge;
mod proof;

// The boards and their classes.
mod class;
mod layout;
mod lexicon;
mod plan;
mod space;

// The search of one class.
mod branch;
mod node;
mod pool;
mod refine;
mod run;
mod terms;
mod tree;

// The job.
mod estimate;
mod options;
mod survivors;
mod work;

#[cfg(test)]
mod tests;

use std::time::Duration;

pub use estimate::Cost;
use goal::Goal;
pub(crate) use merge::Merger;
pub use options::Options;
pub use proof::{Entry, Proof};
use work::ProofWork;

pub use crate::Pattern;
pub use crate::search::Objective;
use crate::solver::Strategy;
use crate::work::job::{Job, Shard, Stop, Work};
use crate::{Dictionary, Generator, Recorded, Result, Rules};

/// A term has a digit for each cell, and a set of cells indexes a table.
const MAX_CELLS: usize = 16;

/// A board's tiles, and then zeros.
type Cells = [u8; MAX_CELLS];

/// What to prove: a [`Job`], for boards of up to 16 cells.
#[derive(Clone, Debug)]
#[must_use]
pub struct Prover {
    dictionary: Dictionary,
    goal: Goal,
    at: Option<u64>,
    shard: Option<Shard>,
    time: Option<Duration>,
    is_estimate: bool,
    strategy: Option<Strategy>,
}

impl Prover {
    /// Proves which are the best of the boards that `generator` can make. Its letters must be uniform.
    pub fn new(dictionary: &Dictionary, rules: &Rules, generator: &Generator) -> Self {
        let recorded = Recorded::new(dictionary, rules, generator);
        Self {
            dictionary: dictionary.clone(),
            goal: Goal { recorded, objective: Objective::default(), pattern: None },
            at: None,
            shard: None,
            time: None,
            is_estimate: false,
            strategy: None,
        }
    }

    /// Lists every board with at least this many points, or words if they are the objective. By
    /// default it is the best that a short search finds. Over 1,000,000 distinct boards are an error.
    pub fn at(self, at: u64) -> Self {
        Self { at: Some(at), ..self }
    }

    /// Sets what makes a board the best: by default, its points.
    pub fn objective(mut self, objective: Objective) -> Self {
        self.goal.objective = objective;
        self
    }

    /// Fixes some of the cells.
    pub fn pattern(mut self, pattern: Pattern) -> Self {
        self.goal.pattern = Some(pattern);
        self
    }

    /// Searches only this part of the classes. It needs [`at`](Self::at).
    pub fn shard(self, shard: Shard) -> Self {
        Self { shard: Some(shard), ..self }
    }

    /// Stops after about this long. The classes that are then under way are left undone.
    pub fn time(self, time: Duration) -> Self {
        Self { time: Some(time), ..self }
    }

    /// Proves nothing, but times a sample of the classes to find the [cost](Proof::estimate) of all.
    /// With a [`time`](Self::time), the sample is as large as that allows.
    pub fn estimate(self, is_estimate: bool) -> Self {
        Self { is_estimate, ..self }
    }

    /// Works on rayon's current pool. A [`Runner`](crate::job::Runner) can also watch, stop, save
    /// and resume it.
    pub fn run(&self) -> Result<Proof> {
        let work = self.clone().begin(None)?;
        work.run(&Stop::default())?;
        work.result()
    }
}

impl Job for Prover {
    type Output = Proof;

    fn begin(self, earlier: Option<Proof>) -> Result<Box<dyn Work<Proof>>> {
        let is_estimate = self.is_estimate;
        let work = ProofWork::new(self, earlier)?;
        Ok(if is_estimate { Box::new(estimate::Sampling::new(work)) } else { Box::new(work) })
    }
}
