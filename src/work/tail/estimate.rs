//! What a run found, as it is returned and as it is saved.

use serde::{Deserialize, Serialize};

use super::{BestOf, Chance, best_of};
use crate::base::error::invalid;
use crate::base::store::json::{self, Document};
use crate::{Board, Fingerprint, Letters, Result, Rules, Size};

/// The chance of a score, and of every score on the way to it.
#[derive(Clone, Debug)]
pub struct Estimate(pub(crate) Record);

impl Estimate {
    /// The chance of the score that was asked for, unless no replicate reached it.
    pub fn chance(&self) -> Option<Chance> {
        self.0.chance()
    }

    /// The survival curve, ascending from 0 to the score asked for, or as far as the run came. A
    /// score that is left out has the chance of the next. It is empty if no replicate finished.
    pub fn curve(&self) -> &[Chance] {
        &self.0.curve
    }

    /// The expected best score among this many `boards`: an extrapolation, from the curve. There is
    /// none if that best has a chance above 1% of reaching the curve's end.
    pub fn expected_best_of(&self, boards: f64) -> Option<f64> {
        best_of(self.curve(), boards).map(|best| best.expected)
    }

    /// The best board that the run met, and its score.
    pub fn best(&self) -> Option<(&Board, u64)> {
        self.0.best.as_ref().map(|best| (&best.board, best.score))
    }

    /// How many replicates the estimate comes from.
    pub fn replicates(&self) -> u64 {
        self.0.config.replicates
    }

    /// One line of JSON, which `gridlex report` reads.
    pub fn to_json(&self) -> String {
        let (record, chance) = (&self.0, self.chance());
        let written = Written {
            probability: chance.map(|chance| chance.probability),
            low: chance.map(|chance| chance.low),
            high: chance.map(|chance| chance.high),
            extrapolated_best_of: record.best_of_powers(),
            record,
        };
        written.to_json_line()
    }
}

/// All that is read back from a saved estimate.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Record {
    pub at: u64,
    /// How many equal replicates would be as telling as those behind the chance of `at`.
    pub effective_replicates: Option<f64>,
    pub evaluated: u64,
    pub best: Option<Best>,
    pub config: Config,
    pub run: Run,
    pub curve: Vec<Chance>,
}

/// A [`Record`], led by what follows from it.
#[derive(Serialize)]
struct Written<'a> {
    probability: Option<f64>,
    low: Option<f64>,
    high: Option<f64>,
    #[serde(flatten)]
    record: &'a Record,
    extrapolated_best_of: Vec<BestOf>,
}

impl Document for Record {
    const FORMAT: &'static str = "gridlex-tail";
}

impl Document for Written<'_> {
    const FORMAT: &'static str = Record::FORMAT;
    const VERSION: u32 = Record::VERSION;
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Best {
    pub board: Board,
    pub score: u64,
}

/// Everything that the estimate depends on.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Config {
    #[serde(with = "json::seed")]
    pub seed: u64,
    pub size: Size,
    pub letters: Letters,
    pub rules: Rules,
    pub dictionary: Fingerprint,
    /// The top of the ladder: `at`, or less if the pilot ran out of time.
    pub goal: u64,
    pub population: usize,
    pub replicates: u64,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Run {
    pub seconds: f64,
    pub threads: usize,
    pub strategy: String,
    pub interrupted: bool,
}

impl Record {
    pub fn chance(&self) -> Option<Chance> {
        self.curve.last().copied().filter(|chance| chance.score == self.at)
    }

    /// The best of 1, 10, 100 and so on boards, for as far as the curve tells.
    pub fn best_of_powers(&self) -> Vec<BestOf> {
        // Parsing gives the nearest number to each power, which multiplying does not.
        let powers = (0..=f64::MAX_10_EXP).flat_map(|power| format!("1e{power}").parse());
        powers.map_while(|boards| best_of(&self.curve, boards)).collect()
    }

    /// Refuses a record that no run could have made.
    pub fn check(&self) -> Result<()> {
        let is_sound = |at: &Chance| {
            let order = [0.0, at.low, at.probability, at.high, 1.0];
            order.is_sorted() && at.probability > 0.0 && at.score <= self.at
        };
        let falls = |a: &Chance, b: &Chance| a.score < b.score && a.probability >= b.probability;
        let broken = self.curve.iter().find(|chance| !is_sound(chance)).or_else(|| {
            self.curve.windows(2).find(|pair| !falls(&pair[0], &pair[1])).map(|pair| &pair[1])
        });
        if let Some(chance) = broken {
            return Err(invalid!("damaged: the curve is impossible at score {}", chance.score));
        }
        let start = self.curve.first().map(|first| (first.score, first.probability));
        if start != (self.config.replicates > 0).then_some((0, 1.0)) {
            return Err(invalid!("damaged: the curve does not start at score 0 with chance 1"));
        }
        if self.best.as_ref().is_some_and(|best| best.board.size() != self.config.size) {
            return Err(invalid!("damaged: the best board is not {}", self.config.size));
        }
        Ok(())
    }
}
