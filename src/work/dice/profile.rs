//! What a set of dice is like to play with.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::base::error::invalid;
use crate::base::store::json::{self, Document};
use crate::work::batch::{Batch, Summary};
use crate::{Dice, Generator, Letters, Recorded, Result, Settings, Tile};

/// A set's faces, and what its rolls gave.
#[derive(Clone, Debug)]
pub struct Profile {
    dice: Dice,
    recorded: Recorded,
    seed: u64,
    rolls: Summary,
}

#[derive(Serialize)]
pub(super) struct Written<'a> {
    config: Config<'a>,
    dice: &'a Dice,
    shares: Vec<Share>,
    mean_words: f64,
    mean_words_interval: Option<(f64, f64)>,
    mean_score: f64,
    poor_below: u64,
    poor_share: f64,
}

#[derive(Serialize)]
struct Config<'a> {
    #[serde(flatten)]
    recorded: &'a Recorded,
    #[serde(with = "json::seed")]
    seed: u64,
    boards: u64,
}

#[derive(Serialize)]
struct Share {
    tile: Tile,
    share: f64,
}

impl Document for Written<'_> {
    const FORMAT: &'static str = "gridlex-dice";
}

impl Profile {
    /// How many rolls are usual.
    pub const ROLLS: u64 = 100_000;

    /// Rolls the dice of `settings` as a batch of this `seed` does, on rayon's current pool.
    pub fn new(settings: &Settings, seed: u64, rolls: u64) -> Result<Self> {
        Self::of_generator(settings, &settings.for_drawing()?.0, seed, rolls)
    }

    pub(super) fn of_generator(
        settings: &Settings,
        generator: &Generator,
        seed: u64,
        rolls: u64,
    ) -> Result<Self> {
        let Letters::Dice(dice) = generator.letters() else {
            return Err(invalid!("there are no dice to describe"));
        };
        if rolls == 0 {
            return Err(invalid!("⟨boards⟩ must be at least 1").with_value(0));
        }
        let (dictionary, rules) = (settings.dictionary()?, settings.rules());
        Ok(Self {
            dice: dice.clone(),
            recorded: Recorded::new(dictionary, rules, generator),
            seed,
            rolls: Batch::new(dictionary, rules, generator, seed).boards(0..rolls).run()?,
        })
    }

    /// The dice.
    pub fn dice(&self) -> &Dice {
        &self.dice
    }

    /// The summary of their rolls.
    pub fn rolls(&self) -> &Summary {
        &self.rolls
    }

    /// The share of cells that show each tile, commonest first.
    pub fn shares(&self) -> Vec<(Tile, f64)> {
        let (mut shares, dice) = (BTreeMap::<Tile, f64>::new(), self.dice.faces());
        for die in dice {
            die.iter().for_each(|&face| *shares.entry(face).or_default() += 1.0 / die.len() as f64);
        }
        let mut shares: Vec<_> =
            shares.into_iter().map(|(tile, sum)| (tile, sum / dice.len() as f64)).collect();
        shares.sort_by(|a, b| b.1.total_cmp(&a.1));
        shares
    }

    /// The mean number of words on a board.
    pub fn mean_words(&self) -> f64 {
        self.rolls.words().mean().unwrap_or_default()
    }

    /// A board is poor if it has fewer words than this: two for each cell.
    pub fn poor_below(&self) -> u64 {
        2 * self.recorded.size.cells() as u64
    }

    /// The share of the rolls that were poor.
    pub fn poor_share(&self) -> f64 {
        let (words, boards) = (self.rolls.words(), self.rolls.boards());
        (boards - words.count_at_least(self.poor_below())) as f64 / boards as f64
    }

    /// One line of JSON.
    pub fn to_json(&self) -> String {
        self.written().to_json_line()
    }

    pub(super) fn written(&self) -> Written<'_> {
        Written {
            config: Config {
                recorded: &self.recorded,
                seed: self.seed,
                boards: self.rolls.boards(),
            },
            dice: &self.dice,
            shares: self.shares().into_iter().map(|(tile, share)| Share { tile, share }).collect(),
            mean_words: self.mean_words(),
            mean_words_interval: self.rolls.words().mean_interval(),
            mean_score: self.rolls.score().mean().unwrap_or_default(),
            poor_below: self.poor_below(),
            poor_share: self.poor_share(),
        }
    }
}
