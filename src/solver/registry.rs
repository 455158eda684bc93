//! The list of strategies, which tests, benchmarks and the command line all read.

use super::*;
use crate::Result;
use crate::error::invalid;

/// In order of preference. Those after `general`, which fits every problem, are for comparison.
const STRATEGIES: &[Strategy] = &[
    lockstep::AVX2,
    lockstep::PORTABLE,
    bitset::STRATEGY,
    general::STRATEGY,
    pointer::STRATEGY,
    hashed::STRATEGY,
    wordwise::STRATEGY,
    reference::STRATEGY,
];

/// A named way to make a [`Solver`].
#[derive(Clone, Copy, Debug)]
pub struct Strategy {
    name: &'static str,
    about: &'static str,
    prepare: fn(&Problem) -> Result<Box<dyn Solver>>,
}

impl Strategy {
    /// A strategy. `prepare` returns an error, saying why, for a problem that it does not support.
    pub const fn new(
        name: &'static str,
        about: &'static str,
        prepare: fn(&Problem) -> Result<Box<dyn Solver>>,
    ) -> Self {
        Self { name, about, prepare }
    }

    /// The built-in strategies.
    pub fn all() -> &'static [Self] {
        STRATEGIES
    }

    /// The built-in strategy called `name`.
    pub fn named(name: &str) -> Result<Self> {
        STRATEGIES.iter().copied().find(|strategy| strategy.name == name).ok_or_else(|| {
            let names: Vec<_> = STRATEGIES.iter().map(Self::name).collect();
            invalid!("there is no strategy {name:?}; choose from {}", names.join(", "))
        })
    }

    /// Its name on the command line and in results.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// How it works, in a line.
    pub fn about(&self) -> &'static str {
        self.about
    }

    /// Builds or opens what the strategy needs, or says why it does not fit `problem`.
    pub fn prepare(&self, problem: &Problem) -> Result<Box<dyn Solver>> {
        (self.prepare)(problem)
            .map_err(|error| error.at(format_args!("strategy {} does not fit", self.name)))
    }

    /// Prepares the fastest strategy that fits, for about this many `boards`. For a few, that is
    /// the one with nothing to prepare.
    pub fn fastest(problem: &Problem, boards: u64) -> (Self, Box<dyn Solver>) {
        const FEW_CELLS: u64 = 16_000;
        let is_few = boards.saturating_mul(problem.size.cells() as u64) < FEW_CELLS;
        let candidates = if is_few { &[general::STRATEGY] } else { STRATEGIES };
        let prepared = |strategy: &Self| Some((*strategy, strategy.prepare(problem).ok()?));
        candidates.iter().find_map(prepared).expect("the general strategy fits every problem")
    }
}
