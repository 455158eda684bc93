//! What a run found.

use serde::{Deserialize, Serialize};

use super::moves::Moves;
use super::pooling::Pooled;
use super::replicates::{Best, Replicates};
use super::{BestOf, Chance, best_of};
use crate::base::order::Order;
use crate::base::stats::check_best_of;
use crate::base::store::json;
use crate::work::job::Run;
use crate::{Board, Recorded, Result};

/// The chance of a score, and of every score on the way to it.
#[derive(Clone, Debug)]
pub struct Estimate {
    pub(crate) at: u64,
    /// How many equal replicates would be as telling as those behind the chance of `at`.
    pub(crate) effective_replicates: Option<f64>,
    pub(crate) evaluated: u64,
    pub(crate) best: Option<Best>,
    pub(crate) config: Config,
    pub(crate) run: Run,
    pub(crate) curve: Vec<Chance>,
    /// All the rest follows from these, which are in order of seed. The first release saved none.
    pub(crate) seeds: Vec<Replicates>,
}

/// What the estimate depends on. Of several seeds, it has the first's seed and population.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Config {
    #[serde(with = "json::seed")]
    pub seed: u64,
    #[serde(flatten)]
    pub recorded: Recorded,
    /// The top of the ladder: `at`, or less if the pilot ran out of time.
    pub goal: u64,
    pub population: usize,
    pub replicates: u64,
    /// The numbers of boards, besides the powers of ten, whose best is given. Ascending.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub best_of: Vec<f64>,
}

impl Estimate {
    /// Pools `seeds`, of which there is at least one.
    pub(super) fn new(
        at: u64,
        recorded: Recorded,
        mut seeds: Vec<Replicates>,
        mut run: Run,
    ) -> Result<Self> {
        seeds.order_by_key(|seed| seed.seed);
        let steps = Moves::new(&recorded.generator()?).sweep();
        let pooled = Pooled::new(&seeds);
        let first = pooled.seeds().next().unwrap_or(&seeds[0]);
        let evaluated = seeds.iter().fold(0, |sum, seed| seed.evaluated.saturating_add(sum));
        run.rate(evaluated);
        Ok(Self {
            at,
            effective_replicates: pooled.effective(at),
            evaluated,
            best: seeds
                .iter()
                .flat_map(|seed| &seed.best)
                .rev()
                .max_by_key(|best| best.score)
                .cloned(),
            config: Config {
                seed: first.seed,
                recorded,
                goal: first.goal(),
                population: first.population,
                replicates: pooled.count,
                best_of: Vec::new(),
            },
            run,
            curve: pooled.curve(steps),
            seeds,
        })
    }

    /// The score that was asked for.
    pub fn at(&self) -> u64 {
        self.at
    }

    /// The settings that it was made with.
    pub fn recorded(&self) -> &Recorded {
        &self.config.recorded
    }

    /// The chance of the score that was asked for, unless no replicate reached it.
    pub fn chance(&self) -> Option<Chance> {
        self.curve.last().copied().filter(|chance| chance.score == self.at)
    }

    /// The survival curve, ascending from 0 to the score asked for, or as far as the run came. A
    /// score that is left out has the chance of the next. It is empty if no replicate finished.
    pub fn curve(&self) -> &[Chance] {
        &self.curve
    }

    /// The expected best score among this many `boards`: an extrapolation, from the curve. There is
    /// none if that best has a chance above 1% of reaching the curve's end.
    pub fn expected_best_of(&self, boards: f64) -> Option<f64> {
        best_of(&self.curve, boards).map(|best| best.expected)
    }

    /// The best board that the run met, and its score.
    pub fn best(&self) -> Option<(&Board, u64)> {
        self.best.as_ref().map(|best| (&best.board, best.score))
    }

    /// How many replicates the estimate comes from.
    pub fn replicates(&self) -> u64 {
        self.config.replicates
    }

    /// The seeds that the curve comes from.
    #[cfg(feature = "report")]
    pub(crate) fn pooled_seeds(&self) -> Vec<&Replicates> {
        Pooled::new(&self.seeds).seeds().collect()
    }

    /// Adds the best of each of these numbers of `boards`, none below 1, to the JSON and to reports.
    pub(crate) fn with_best_of(mut self, boards: impl IntoIterator<Item = f64>) -> Result<Self> {
        let wanted = &mut self.config.best_of;
        wanted.extend(boards);
        check_best_of(wanted.iter().copied())?;
        wanted.order_by(f64::total_cmp);
        wanted.dedup();
        Ok(self)
    }

    /// The best of 1, 10, 100 and so on boards, and of the numbers that were asked for, ascending
    /// and for as far as the curve tells.
    pub(crate) fn best_of_each(&self) -> Vec<BestOf> {
        // Parsing gives the nearest number to each power, which multiplying does not.
        let powers = (0..=f64::MAX_10_EXP).flat_map(|power| format!("1e{power}").parse());
        let mut numbers: Vec<f64> = powers.chain(self.config.best_of.iter().copied()).collect();
        numbers.order_by(f64::total_cmp);
        numbers.dedup();
        numbers.into_iter().map_while(|boards| best_of(&self.curve, boards)).collect()
    }
}
