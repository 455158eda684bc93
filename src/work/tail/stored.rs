//! An [`Estimate`] as JSON. `docs/tail.md` describes the keys.

use serde::{Deserialize, Serialize};

use super::estimate::Config;
use super::options::MAX_POPULATION;
use super::replicates::{Best, Moments, Replicates};
use super::{BestOf, Chance, Estimate};
use crate::Result;
use crate::base::store::json::{Document, Saved};
use crate::work::job::{ListedResult, Run};

/// The fields that are skipped in reading follow from the rest, and are there for other programs.
#[derive(Serialize, Deserialize)]
struct Stored {
    #[serde(skip_deserializing)]
    probability: Option<f64>,
    #[serde(skip_deserializing)]
    low: Option<f64>,
    #[serde(skip_deserializing)]
    high: Option<f64>,
    at: u64,
    effective_replicates: Option<f64>,
    evaluated: u64,
    best: Option<Best>,
    config: Config,
    run: Run,
    curve: Vec<Chance>,
    #[serde(skip_deserializing)]
    extrapolated_best_of: Vec<BestOf>,
    #[serde(default)]
    seeds: Vec<Replicates>,
}

impl Document for Stored {
    const FORMAT: &'static str = Estimate::FORMAT;
    const VERSION: u32 = 3;

    fn version(&self) -> u32 {
        self.config.recorded.version()
    }
}

pub(super) fn read(saved: &Saved) -> Result<Estimate> {
    let Stored { at, effective_replicates, evaluated, best, config, run, curve, seeds, .. } =
        saved.parse()?;
    let estimate =
        Estimate { at, effective_replicates, evaluated, best, config, run, curve, seeds };
    match estimate.fault() {
        Some(fault) => Err(saved.damaged(&fault)),
        None => Ok(estimate),
    }
}

pub(super) fn write(estimate: &Estimate) -> String {
    let Estimate { at, effective_replicates, evaluated, best, config, run, curve, seeds } =
        estimate.clone();
    let chance = estimate.chance();
    let stored = Stored {
        probability: chance.map(|chance| chance.probability),
        low: chance.map(|chance| chance.low),
        high: chance.map(|chance| chance.high),
        extrapolated_best_of: estimate.best_of_each(),
        at,
        effective_replicates,
        evaluated,
        best,
        config,
        run,
        curve,
        seeds,
    };
    stored.to_json_line()
}

impl Estimate {
    /// What shows that no run could have made it.
    fn fault(&self) -> Option<String> {
        let is_sound = |at: &Chance| {
            let order = [0.0, at.low, at.probability, at.high, 1.0];
            order.is_sorted() && at.probability > 0.0 && at.score <= self.at
        };
        let falls = |a: &Chance, b: &Chance| a.score < b.score && a.probability >= b.probability;
        let broken = self.curve.iter().find(|chance| !is_sound(chance)).or_else(|| {
            self.curve.windows(2).find(|pair| !falls(&pair[0], &pair[1])).map(|pair| &pair[1])
        });
        let start = self.curve.first().map(|first| (first.score, first.probability));
        let size = self.config.recorded.size;
        if let Some(chance) = broken {
            Some(format!("the curve is impossible at score {}", chance.score))
        } else if start != (self.config.replicates > 0).then_some((0, 1.0)) {
            Some("the curve does not start at score 0 with chance 1".into())
        } else if self.best.as_ref().is_some_and(|best| best.board.size() != size) {
            Some(format!("the best board is not {size}"))
        } else if self.config.goal > self.at || !self.seeds_are_sound() {
            Some("its replicates are impossible".into())
        } else {
            None
        }
    }

    fn seeds_are_sound(&self) -> bool {
        let is_sound = |seed: &Replicates| {
            let fits = |Moments(sum, norm): &Moments| *sum >= 0.0 && *norm >= 0.0;
            seed.goal() <= self.at
                && (seed.count == 0 || (1..=MAX_POPULATION).contains(&seed.population))
                && seed.count < u64::MAX / 2
                && seed.moments.values().all(fits)
        };
        self.seeds.iter().all(is_sound) && self.seeds.is_sorted_by(|a, b| a.seed < b.seed)
    }
}
