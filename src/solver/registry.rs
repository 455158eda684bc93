//! The list of strategies, which tests, benchmarks and the command line all read.

use std::sync::LazyLock;

use super::lockstep::Backend::{self, *};
use super::*;
use crate::base::error::invalid;
use crate::{ErrorKind, Moves, Result};

const LOCKSTEP: Strategy = Strategy::lockstep(
    "lockstep",
    "many boards walk a tree together, in the widest vectors; up to 64 cells and 63 tiles",
    &[Avx512Vbmi2, Avx512, Avx2, Bits128, Portable],
);

/// Those after `general`, which fits every problem, are for comparison.
const STRATEGIES: &[Strategy] = &[
    LOCKSTEP,
    Strategy::lockstep(
        "lockstep-avx512",
        "lockstep in AVX-512, with VBMI2 if there is any",
        &[Avx512Vbmi2, Avx512],
    ),
    Strategy::lockstep("lockstep-avx512bw", "lockstep in AVX-512 without VBMI2", &[Avx512]),
    Strategy::lockstep("lockstep-avx2", "lockstep in AVX2", &[Avx2]),
    Strategy::lockstep("lockstep-128", "lockstep in SSE4.2, NEON or SIMD128", &[Bits128]),
    Strategy::lockstep(
        "lockstep-portable",
        "lockstep in plain Rust, for any processor",
        &[Portable],
    ),
    general::STRATEGY,
    bitset::STRATEGY,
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
    method: Method,
}

type Prepare = fn(&Problem) -> Result<Box<dyn Solver>>;

#[derive(Clone, Copy, Debug)]
enum Method {
    /// For words that score by their length, tiles that leave no choice, and the usual moves.
    Plain(Prepare),
    /// It is given every problem, and refuses for itself any that it cannot take.
    AllRules(Prepare),
    /// `lockstep`, on the first of these back ends that the processor can run.
    Lockstep(&'static [Backend]),
}

impl Strategy {
    /// A strategy. `prepare` returns an error, saying why, for a problem that it does not support.
    /// It is never given one with letter values, wildcards, either-or tiles or other
    /// [moves](crate::Moves) than the usual.
    pub const fn new(
        name: &'static str,
        about: &'static str,
        prepare: fn(&Problem) -> Result<Box<dyn Solver>>,
    ) -> Self {
        Self { name, about, method: Method::Plain(prepare) }
    }

    pub(super) const fn for_all_rules(
        name: &'static str,
        about: &'static str,
        prepare: Prepare,
    ) -> Self {
        Self { name, about, method: Method::AllRules(prepare) }
    }

    const fn lockstep(
        name: &'static str,
        about: &'static str,
        backends: &'static [Backend],
    ) -> Self {
        Self { name, about, method: Method::Lockstep(backends) }
    }

    /// The built-in strategies that this processor can run.
    pub fn all() -> &'static [Self] {
        static RUNNABLE: LazyLock<Vec<Strategy>> = LazyLock::new(|| {
            let is_runnable = |strategy: &Strategy| match strategy.method {
                Method::Plain(_) | Method::AllRules(_) => true,
                Method::Lockstep(backends) => Backend::first_supported(backends).is_some(),
            };
            STRATEGIES.iter().copied().filter(is_runnable).collect()
        });
        &RUNNABLE
    }

    /// The built-in strategy called `name`, whether or not this processor can run it.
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
    pub(crate) fn about(&self) -> &'static str {
        self.about
    }

    /// Builds or opens what the strategy needs, or says why it does not fit `problem`.
    pub fn prepare(&self, problem: &Problem) -> Result<Box<dyn Solver>> {
        problem.check_points()?;
        let solver = match self.method {
            Method::Plain(_) if problem.rules.moves() != Moves::default() => {
                Err(invalid!(Unsupported, "it takes none of ⟨no_diagonals⟩, ⟨wrap⟩ and ⟨reuse⟩"))
            }
            Method::Plain(prepare) => problem.check_plain().and_then(|()| prepare(problem)),
            Method::AllRules(prepare) => prepare(problem),
            Method::Lockstep(backends) => lockstep::prepare(problem, backends),
        };
        // `at` leaves an out-of-memory error as it is, so that is not reported as a misfit.
        solver.map_err(|error| error.at(format_args!("strategy {} does not fit", self.name)))
    }

    /// Prepares the strategy that is `wanted`, or else the fastest that fits for about this many
    /// `boards`: `lockstep`, or `general` for a few boards and where `lockstep` does not fit.
    ///
    /// The strategy returned names the back end in use, so it is never plain `lockstep`.
    pub fn choose(
        wanted: Option<Self>,
        problem: &Problem,
        boards: u64,
    ) -> Result<(Self, Box<dyn Solver>)> {
        /// `general` solves boards of this many cells in all while `lockstep` would still be
        /// opening its tree for the built-in list.
        const FEW_CELLS: u64 = 16_000;
        // Tracing each word's best path makes `general` several times slower, as do wildcards.
        let few_cells = if problem.is_plain() { FEW_CELLS } else { FEW_CELLS / 8 };
        let prepare = |strategy: Self| Ok((strategy.in_use(), strategy.prepare(problem)?));
        match wanted {
            Some(strategy) => prepare(strategy),
            None if boards.saturating_mul(problem.size.cells() as u64) < few_cells => {
                prepare(general::STRATEGY)
            }
            None => prepare(LOCKSTEP).or_else(|error: crate::Error| match error.kind() {
                ErrorKind::Limit | ErrorKind::Unsupported => prepare(general::STRATEGY),
                _ => Err(error),
            }),
        }
    }

    /// The strategy that is named for the back end that this one runs on; else this one.
    fn in_use(self) -> Self {
        let Method::Lockstep(backends) = self.method else { return self };
        let Some(backend) = Backend::first_supported(backends) else { return self };
        let is_named = |other: &&Self| matches!(other.method, Method::Lockstep([first, ..]) if *first == backend);
        *STRATEGIES.iter().rfind(is_named).unwrap_or(&self)
    }
}
