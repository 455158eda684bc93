//! The result of a search: saved, read back and merged.

use std::cmp::{Ordering, Reverse};
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::Goal;
use super::coverage::Coverage;
use crate::base::error::invalid;
use crate::base::store::json::{self, Document, Saved};
use crate::work::job::{JobResult, Run};
use crate::{Board, Letters, Recorded, Result};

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
    const VERSION: u32 = 2;

    fn version(&self) -> u32 {
        let Goal { recorded, pattern, exclude, longest, .. } = &self.config.goal;
        let mut tiles = pattern.iter().flat_map(|it| it.cells()).flatten().chain(exclude);
        if longest.is_some() || tiles.any(|tile| tile.is_choice()) { 2 } else { recorded.version() }
    }
}

impl Stored {
    /// With `exact` as the census has it.
    pub(super) fn settled(mut self) -> Self {
        self.settle();
        self
    }

    fn settle(&mut self) {
        self.exact = self.census.as_ref().is_some_and(|census| census.left().is_empty());
    }
}

impl Records {
    pub(crate) const FORMAT: &str = "gridlex-search";

    /// Reads a result that was saved as JSON.
    pub fn open(path: impl Into<crate::Input>) -> Result<Self> {
        Self::from_saved(&Saved::open(&path.into())?)
    }

    pub(crate) fn from_saved(saved: &Saved) -> Result<Self> {
        let stored: Stored = saved.parse()?;
        let Config { goal: Goal { recorded: settings, .. }, seeds, .. } = &stored.config;
        let dice = if let Letters::Dice(dice) = &settings.letters { dice.faces().len() } else { 0 };
        let cells = settings.cells().into_iter().filter(|&exists| exists).count();
        let is_sound = |entry: &Entry| {
            let fits = |on: &Vec<_>| on.len() == cells && on.iter().all(|&die| die < dice);
            entry.board.size() == settings.size && entry.dice.as_ref().is_none_or(fits)
        };
        let fault = if !stored.top.iter().all(is_sound) {
            "a board does not fit the settings"
        } else if seeds.is_empty() || !seeds.is_sorted_by(|a, b| a.seed < b.seed) {
            "its seeds are missing or out of order"
        } else {
            return Ok(Self(stored.settled()));
        };
        Err(saved.damaged(&fault))
    }

    /// The result as one line of JSON.
    pub fn to_json(&self) -> String {
        self.0.to_json_line()
    }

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

    /// Names the shards that it lacks, if it is made of shards.
    pub fn missing(&self) -> Option<String> {
        self.0
            .run
            .plan
            .as_ref()?
            .missing_seeds(self.0.config.seeds.iter().map(|seeded| seeded.seed))
    }

    /// How many boards were solved.
    pub fn evaluated(&self) -> u64 {
        self.0.evaluated
    }

    /// How many restarts were begun.
    pub fn restarts(&self) -> u64 {
        self.0.restarts
    }

    /// Adds a search that was run apart, with the same settings and another seed. One that is in
    /// this result already counts once.
    pub fn merge(&mut self, other: Self) -> Result<()> {
        let (ours, theirs) = (&mut self.0, other.0);
        theirs.config.goal.require(&ours.config.goal)?;
        let known =
            |seeded: &Seeded| ours.config.seeds.iter().find(|ours| ours.seed == seeded.seed);
        if theirs.config.seeds.iter().all(|seeded| known(seeded) == Some(seeded))
            && (ours.config.seeds != theirs.config.seeds
                || (&ours.top, &ours.census) == (&theirs.top, &theirs.census))
        {
            ours.run.join_plan(&theirs.run);
            return Ok(());
        }
        if let Some(Seeded { seed, .. }) = theirs.config.seeds.iter().find_map(known) {
            return Err(invalid!(
                Mismatch,
                "it shares seed {seed} with another search, so their restarts overlap"
            )
            .with_value(seed));
        }
        ours.config.seeds.extend(theirs.config.seeds);
        ours.config.seeds.sort_by_key(|seeded| seeded.seed);
        // A census vouches for no more boards than its result kept.
        match (ours.config.top.cmp(&theirs.config.top), &mut ours.census, theirs.census) {
            (Ordering::Equal, Some(census), Some(other)) => census.absorb(&other),
            (Ordering::Less, _, other) | (Ordering::Equal, None, other) => ours.census = other,
            _ => {}
        }
        ours.settle();
        ours.config.top = ours.config.top.max(theirs.config.top);
        ours.evaluated = ours.evaluated.saturating_add(theirs.evaluated);
        ours.restarts = ours.restarts.saturating_add(theirs.restarts);
        ours.run.absorb(&theirs.run);
        ours.run.join_plan(&theirs.run);
        ours.run.rate(ours.evaluated);

        let objective = ours.config.goal.objective;
        ours.top.extend(theirs.top);
        ours.top
            .sort_by_cached_key(|e| (Reverse(objective.rank(e.score, e.words)), e.board.clone()));
        ours.top.dedup_by(|later, kept| {
            let is_same = later.board == kept.board;
            kept.found_by = kept.found_by.saturating_add(if is_same { later.found_by } else { 0 });
            is_same
        });
        ours.top.truncate(ours.config.top);
        Ok(())
    }
}

impl JobResult for Records {
    fn open(path: &Path) -> Result<Self> {
        Self::open(path)
    }

    fn to_json(&self) -> String {
        self.to_json()
    }
}
