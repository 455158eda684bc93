//! The result of a search: its boards, and what made them.

use serde::{Deserialize, Serialize};

use super::Goal;
use super::coverage::Coverage;

use crate::base::store::json::{self, Document};
use crate::work::job::{ListedResult, Run};
use crate::{Board, Pattern, Recorded};

/// The best boards that a search found. Better ones may exist, unless it [is exact](Self::is_exact).
#[derive(Clone, Debug)]
pub struct Records(pub(crate) Stored);

/// One of the best boards, with its totals as the reference solver has them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Entry {
    /// In the first, alphabetically, of the orientations that keep its size, shape and bonuses, and
    /// fit the pattern.
    pub board: Board,
    /// Its points.
    pub score: u64,
    /// How many words it holds.
    pub words: u32,
    /// How many restarts came upon it, or 1 if it was found only by trying every board.
    pub found_by: u64,
    /// With dice: the die on each cell that exists, row by row, by its place in the set from 0.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub dice: Option<Vec<usize>>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Stored {
    pub config: Config,
    pub top: Vec<Entry>,
    pub evaluated: u64,
    pub restarts: u64,
    /// For readers of the JSON. It follows from `census`.
    #[serde(skip_deserializing)]
    pub exact: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub census: Option<Coverage>,
    pub run: Run,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Config {
    #[serde(flatten)]
    pub goal: Goal,
    pub top: usize,
    /// In order of seed.
    pub seeds: Vec<Seeded>,
}

/// The work done with one seed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Seeded {
    #[serde(with = "json::seed")]
    pub seed: u64,
    /// Those numbered below this have been begun.
    pub restarts: u64,
    /// Whether any began from the user's boards.
    pub from_boards: bool,
}

impl Document for Stored {
    const FORMAT: &'static str = Records::FORMAT;
    const VERSION: u32 = 3;

    fn version(&self) -> u32 {
        let Goal { recorded, pattern, exclude, longest, max_copies, avoided, .. } =
            &self.config.goal;
        if pattern.as_ref().is_some_and(Pattern::has_sets)
            || max_copies.is_some()
            || avoided.is_some()
        {
            return 3;
        }
        let mut tiles = pattern.iter().flat_map(|it| it.cells()).flatten().chain(exclude);
        let is_later = longest.is_some() || tiles.any(|tile| tile.is_choice());
        recorded.version().max(1 + u32::from(is_later))
    }
}

impl Stored {
    /// With `exact` as the census has it.
    pub(super) fn with_exact(mut self) -> Self {
        self.exact = self.census.as_ref().is_some_and(|census| census.left().is_empty());
        self
    }
}

impl Records {
    /// Best first, and distinct under rotation and reflection.
    pub fn top(&self) -> &[Entry] {
        &self.0.top
    }

    /// The settings that it was made with.
    pub fn recorded(&self) -> &Recorded {
        &self.0.config.goal.recorded
    }

    /// The points of the best board, or its words if they were the objective.
    pub fn best(&self) -> Option<u64> {
        self.top().first().map(|best| self.0.config.goal.objective.rank(best.score, best.words).0)
    }

    /// Whether every board that meets the constraints was solved, so that none beats these. That is
    /// done where a required word leaves few cells free, if the time allows.
    pub fn is_exact(&self) -> bool {
        self.0.exact
    }

    /// How many boards were solved.
    pub fn evaluated(&self) -> u64 {
        self.0.evaluated
    }

    /// How many restarts were begun.
    pub fn restarts(&self) -> u64 {
        self.0.restarts
    }
}
