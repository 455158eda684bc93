//! The result of a proof.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{Cost, Goal};
use crate::base::error::invalid;
use crate::base::store::json::Document;
use crate::work::job::{ListedResult, Plan, Ranges, Run};
use crate::{Board, Pattern, Recorded, Result};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Stored {
    pub config: Goal,
    pub at: u64,
    pub complete: bool,
    pub top: Vec<Entry>,
    pub count: u64,
    pub classes: Classes,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub estimate: Option<Cost>,
    pub run: Run,
}

/// The boards that reach a threshold: all of them, if it [is complete](Self::is_complete).
#[derive(Clone, Debug)]
pub struct Proof(pub(crate) Stored);

/// A board that reaches the threshold, with totals on which two solvers agree.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Entry {
    /// In the first, alphabetically, of the orientations that keep its size and fit the pattern.
    pub board: Board,
    /// Its points.
    pub score: u64,
    /// How many words it holds.
    pub words: u32,
}

/// The numbered classes into which the boards were parted.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Classes {
    pub total: u64,
    /// A hash of which boards are in each, since a number means nothing without that.
    pub fingerprint: String,
    /// Those whose boards are all accounted for.
    pub done: Ranges,
}

impl Document for Stored {
    const FORMAT: &'static str = Proof::FORMAT;
    const VERSION: u32 = 2;

    fn version(&self) -> u32 {
        let Goal { recorded, pattern, .. } = &self.config;
        1 + u32::from(recorded.has_other_moves() || pattern.as_ref().is_some_and(Pattern::has_sets))
    }
}

impl Proof {
    /// The settings that it was made with.
    pub fn recorded(&self) -> &Recorded {
        &self.0.config.recorded
    }

    /// The threshold: in points, or in words if they are the objective.
    pub fn at(&self) -> u64 {
        self.0.at
    }

    /// Whether every board is accounted for. That is not so of a shard, a stopped run or an estimate.
    pub fn is_complete(&self) -> bool {
        self.0.complete
    }

    /// The boards that reach the threshold: best first, and distinct under rotation and reflection.
    pub fn top(&self) -> &[Entry] {
        &self.0.top
    }

    /// How many boards those stand for, with their rotations and reflections that fit the pattern.
    pub fn count(&self) -> u64 {
        self.0.count
    }

    /// The points of the best of them, or its words if they are the objective.
    pub fn best(&self) -> Option<u64> {
        self.top().first().map(|best| self.0.rank(best).0)
    }

    /// What the work would cost, if it was [sampled](super::Prover::estimate).
    pub fn estimate(&self) -> Option<Cost> {
        self.0.estimate
    }
}

impl Stored {
    fn rank(&self, entry: &Entry) -> (u64, u64) {
        self.config.objective.rank(entry.score, entry.words)
    }

    pub fn plan(&self) -> Plan {
        self.run.plan.clone().unwrap_or_else(|| Plan::new(0..self.classes.total, None))
    }

    /// Puts the boards in order, once each, and derives what follows from them and the classes.
    pub(super) fn summed_up(mut self) -> Self {
        let mut top = std::mem::take(&mut self.top);
        top.sort_by(|a, b| self.order(a).cmp(&self.order(b)));
        top.dedup();
        let images = self.config.images();
        self.count = top.iter().map(|entry| images.of(entry.board.tiles()).len() as u64).sum();
        self.complete = self.is_whole();
        Self { top, ..self }
    }

    fn order<'a>(&self, entry: &'a Entry) -> (Reverse<(u64, u64)>, &'a Board) {
        (Reverse(self.rank(entry)), &entry.board)
    }

    fn is_whole(&self) -> bool {
        let is_part = self.plan().shard().is_some_and(|shard| shard.count() > 1);
        !is_part && self.classes.done.count() == self.classes.total
    }

    /// Whether a class's number stands for the same boards in both.
    pub(super) fn has_classes_of(&self, other: &Self) -> bool {
        let (ours, theirs) = (&self.classes, &other.classes);
        (ours.total, &ours.fingerprint) == (theirs.total, &theirs.fingerprint)
    }

    pub(super) fn check(&self) -> Result<()> {
        self.config.check()?;
        let (plan, images) = (self.plan(), self.config.images());
        let copies = |entry: &Entry| {
            let fits =
                entry.board.size() == self.config.recorded.size && self.rank(entry).0 >= self.at;
            let images = fits.then(|| images.of(entry.board.tiles()))?;
            (images.first()? == entry.board.tiles()).then_some(images.len() as u64)
        };
        let fault = if !plan.is_sound()
            || *plan.whole() != (0..self.classes.total).into()
            || !self.classes.done.without(&plan.target()).is_empty()
            || self.complete != self.is_whole()
        {
            "classes does not match run.plan and complete"
        } else if self.top.iter().map(copies).sum::<Option<u64>>() != Some(self.count) {
            "top does not match config, at and count"
        } else if !self.top.is_sorted_by(|a, b| self.order(a) < self.order(b)) {
            "top is out of order"
        } else {
            return Ok(());
        };
        Err(invalid!("{fault}"))
    }
}
