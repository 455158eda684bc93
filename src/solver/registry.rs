//! The list of strategies, which tests, benchmarks and the command line all read.

use super::*;
use crate::base::error::invalid;
use crate::{ErrorKind, Result};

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
            let error = invalid!("there is no strategy {name:?}").with_value(name);
            error.with_remedy(format_args!("choose from {}", names.join(", ")))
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
    ///
    /// # Panics
    ///
    /// If the system has no memory for it. [`choose`](Self::choose) returns that as an error.
    pub fn fastest(problem: &Problem, boards: u64) -> (Self, Box<dyn Solver>) {
        Self::choose(None, problem, boards).unwrap_or_else(|error| panic!("{error}"))
    }

    /// Prepares the strategy that is `wanted`, or else the fastest that fits for about this many
    /// `boards`. A strategy gives way to the next only if it does not fit the problem or the
    /// processor.
    pub fn choose(
        wanted: Option<Self>,
        problem: &Problem,
        boards: u64,
    ) -> Result<(Self, Box<dyn Solver>)> {
        const FEW_CELLS: u64 = 16_000;
        if let Some(strategy) = wanted {
            return Ok((strategy, strategy.prepare(problem)?));
        }
        let is_few = boards.saturating_mul(problem.size.cells() as u64) < FEW_CELLS;
        let candidates = if is_few { &[general::STRATEGY] } else { STRATEGIES };
        for strategy in candidates {
            match strategy.prepare(problem) {
                Err(error) if matches!(error.kind(), ErrorKind::Limit | ErrorKind::Unsupported) => {
                }
                prepared => return Ok((*strategy, prepared?)),
            }
        }
        unreachable!("the general strategy fits every problem")
    }
}
