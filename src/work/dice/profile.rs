//! What a set of dice is like to play with.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::base::error::invalid;
use crate::base::order::Order;
use crate::base::stats::Distribution;
use crate::base::store::json::{self, Document};
use crate::work::batch::Batch;
use crate::{Dice, Generator, Letters, Recorded, Result, Settings, Tile};

pub(super) const ROLLS: u64 = 100_000;

/// A set's faces, and what its rolls gave.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Profile {
    pub(crate) config: Config,
    pub(crate) dice: Dice,
    /// The share of cells that show each tile, commonest first.
    pub(crate) shares: Vec<Share>,
    mean_words: f64,
    pub(crate) mean_words_interval: Option<(f64, f64)>,
    pub(crate) mean_score: f64,
    /// A board is poor if it has fewer words than this: two for each cell.
    pub(crate) poor_below: u64,
    pub(crate) poor_share: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Config {
    #[serde(flatten)]
    pub recorded: Recorded,
    #[serde(with = "json::seed")]
    pub seed: u64,
    /// None, in a design's checkpoint.
    pub boards: u64,
    /// What its design was told.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub max_repeats: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Share {
    pub tile: Tile,
    pub share: f64,
}

impl Document for Profile {
    const FORMAT: &'static str = "gridlex-dice";
}

impl Profile {
    /// Of the dice of `generator`, before any roll.
    pub(super) fn unrolled(settings: &Settings, generator: &Generator, seed: u64) -> Result<Self> {
        let Letters::Dice(dice) = generator.letters() else {
            return Err(invalid!("there are no dice to describe"));
        };
        let recorded = Recorded::new(settings.dictionary()?, settings.rules(), generator);
        Ok(Self {
            config: Config { recorded, seed, boards: 0, max_repeats: None },
            dice: dice.clone(),
            shares: shares(dice),
            mean_words: 0.0,
            mean_words_interval: None,
            mean_score: 0.0,
            poor_below: 2 * generator.size().cells() as u64,
            poor_share: 0.0,
        })
    }

    /// After so many `rolls`, on rayon's current pool.
    pub(super) fn rolled(self, settings: &Settings, rolls: u64) -> Result<Self> {
        if rolls == 0 {
            return Err(invalid!("⟨boards⟩ must be at least 1").with_value(0));
        }
        let Config { recorded, seed, .. } = &self.config;
        let batch =
            Batch::new(settings.dictionary()?, settings.rules(), &recorded.generator()?, *seed);
        let summary = batch.boards(0..rolls).run()?;
        Ok(self.with_rolls(summary.words(), summary.score()))
    }

    /// After rolls that had these `words` and `scores`.
    pub(super) fn with_rolls(self, words: &Distribution, scores: &Distribution) -> Self {
        let rolls = words.count();
        Self {
            config: Config { boards: rolls, ..self.config },
            mean_words: words.mean().unwrap_or_default(),
            mean_words_interval: words.mean_interval(),
            mean_score: scores.mean().unwrap_or_default(),
            poor_share: (rolls - words.count_at_least(self.poor_below)) as f64 / rolls as f64,
            ..self
        }
    }

    /// The mean number of words on a board.
    pub fn mean_words(&self) -> f64 {
        self.mean_words
    }

    /// One line of JSON, which has all its figures.
    pub fn to_json(&self) -> String {
        self.to_json_line()
    }
}

fn shares(dice: &Dice) -> Vec<Share> {
    let (mut sums, dice) = (BTreeMap::<Tile, f64>::new(), dice.faces());
    for die in dice {
        die.iter().for_each(|&face| *sums.entry(face).or_default() += 1.0 / die.len() as f64);
    }
    let share = |(tile, sum)| Share { tile, share: sum / dice.len() as f64 };
    let mut shares: Vec<_> = sums.into_iter().map(share).collect();
    shares.order_by(|a, b| b.share.total_cmp(&a.share));
    shares
}
