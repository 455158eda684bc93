//! The replicates of one seed, added up as they finish.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::ladder::{Ascent, Ladder};
use crate::Board;
use crate::base::store::json;

/// A board, and its score.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Best {
    pub board: Board,
    pub score: u64,
}

/// What one climb found.
pub(super) struct Replicate {
    pub ascent: Ascent,
    pub best: Option<Best>,
    pub solved: u64,
}

/// The replicates' estimates of one chance.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Moments(
    /// Their sum.
    pub f64,
    /// The root of the sum of their squares. The squares themselves could underflow.
    pub f64,
);

/// Replicates 0 to `count` of a seed. They are added in that order, so that neither threads nor
/// resuming leave a trace in the rounding.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Replicates {
    #[serde(with = "json::seed")]
    pub seed: u64,
    pub population: usize,
    pub count: u64,
    /// The boards solved for them and for the pilot.
    pub(super) evaluated: u64,
    /// The best board that they met, or while there are none, that the pilot did.
    pub(super) best: Option<Best>,
    pub(super) ladder: Ladder,
    /// By score. One that is left out has those of the next.
    pub(super) moments: BTreeMap<u64, Moments>,
}

impl Replicates {
    /// None yet, of a seed whose pilot has found `ladder`.
    pub(super) fn new(seed: u64, population: usize, ladder: Ladder) -> Self {
        let moments = BTreeMap::new();
        Self { seed, population, count: 0, evaluated: 0, best: None, ladder, moments }
    }

    /// The score that they climb to.
    pub fn goal(&self) -> u64 {
        self.ladder.goal
    }

    /// Adds replicate number `count`.
    pub(super) fn add(&mut self, Replicate { ascent, best, solved }: Replicate) {
        for &(score, _) in &ascent {
            self.moments.insert(score, self.moments_at(score));
        }
        for (&score, Moments(sum, norm)) in &mut self.moments {
            let step = ascent.get(ascent.partition_point(|&(reached, _)| reached < score));
            let chance = step.map_or(0.0, |&(_, chance)| chance);
            (*sum, *norm) = (*sum + chance, norm.hypot(chance));
        }
        let score = |best: &Option<Best>| best.as_ref().map(|best| best.score);
        if self.count == 0 || score(&best) > score(&self.best) {
            self.best = best;
        }
        self.evaluated = self.evaluated.saturating_add(solved);
        self.count += 1;
    }

    /// To these replicates, a score that they never met is as likely as the next one that they did.
    pub(super) fn moments_at(&self, score: u64) -> Moments {
        self.moments.range(score..).next().map_or_else(Moments::default, |(_, &moments)| moments)
    }
}
