//! How a result was made: all that may differ between two runs with the same settings.

use serde::{Deserialize, Serialize};

use super::plan::Plan;
use crate::base::host::machine;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Run {
    /// The time spent solving, summed over resumptions and shards.
    pub seconds: f64,
    pub boards_per_second: Option<f64>,
    /// The most that worked at once in one process.
    pub threads: usize,
    pub strategy: String,
    pub machine: String,
    pub gridlex: String,
    /// Whether it was stopped, or saved, before it had spent its budget.
    pub interrupted: bool,
    /// None for the user's own boards, whose number is unknown until the last is read, and for
    /// seeded work that is no shard.
    pub plan: Option<Plan>,
}

impl Run {
    /// A run that is about to start in this process.
    pub fn here(strategy: &str, plan: Option<Plan>) -> Self {
        Self {
            threads: rayon::current_num_threads(),
            strategy: strategy.into(),
            machine: machine::describe(),
            gridlex: env!("CARGO_PKG_VERSION").into(),
            plan,
            ..Self::default()
        }
    }

    /// Adds the work of a result that is resumed.
    pub fn resuming(mut self, earlier: Option<&Self>) -> Self {
        earlier.iter().for_each(|earlier| self.absorb(earlier));
        self
    }

    /// This run after `seconds` more, with `boards` solved in all.
    pub fn after(&self, seconds: f64, boards: u64, interrupted: bool) -> Self {
        let mut run = Self { seconds: self.seconds + seconds, interrupted, ..self.clone() };
        run.rate(boards);
        run
    }

    /// Adds the plan of `other`, a part of the same merge, which may be this run again.
    pub fn join_plan(&mut self, other: &Self) {
        let plans = [self.plan.take(), other.plan.clone()].into_iter().flatten();
        self.plan = plans.map(|plan| plan.clone().joined(&plan)).reduce(|a, b| a.joined(&b));
        self.interrupted |= other.interrupted;
    }

    /// Adds the work of `other`, but not its plan.
    pub fn absorb(&mut self, other: &Self) {
        self.seconds += other.seconds;
        self.threads = self.threads.max(other.threads);
        blend(&mut self.strategy, &other.strategy);
        blend(&mut self.machine, &other.machine);
        blend(&mut self.gridlex, &other.gridlex);
    }

    /// Sets the rate, given the boards solved in all.
    pub fn rate(&mut self, boards: u64) {
        self.boards_per_second =
            (self.seconds > 0.0).then(|| (boards as f64 / self.seconds).round());
    }
}

fn blend(name: &mut String, other: &str) {
    if name.is_empty() {
        *name = other.into();
    } else if name != other && !other.is_empty() {
        *name = "mixed".into();
    }
}
