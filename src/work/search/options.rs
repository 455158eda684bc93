//! A search as a user asks for it, and the rules for resuming one.

use std::path::PathBuf;
use std::time::Duration;

use super::{Objective, Records, Search};
use crate::base::text::fold_accents;
use crate::base::text::localize;
use crate::work::batch::listed;
use crate::work::job::{Job, Seeding, Shard, Work};
use crate::{Board, Result, Settings, Threads, Tile};

/// The options of `gridlex search`, as a [`Job`]. When it resumes, what is left out is as in the
/// saved result, and what is given must agree with that, but for the limits, `top` and the seed.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// The size, letters, rules, words and threads. A pattern or a file of boards brings a size.
    pub common: crate::Options,
    /// See [`Search::time`].
    pub time: Option<Duration>,
    /// See [`Search::target`].
    pub target: Option<u64>,
    /// See [`Search::evaluations`].
    pub evaluations: Option<u64>,
    /// See [`Search::objective`].
    pub objective: Option<Objective>,
    /// See [`Search::top`].
    pub top: Option<usize>,
    /// The seed: by default a new one, which is noted.
    pub seed: Option<u64>,
    /// See [`Search::shard`].
    pub shard: Option<Shard>,
    /// A file of boards to [start](Search::starts) from.
    pub from: Option<PathBuf>,
    /// The text of a [`Pattern`](crate::Pattern).
    pub pattern: Option<String>,
    /// See [`Search::exclude`].
    pub exclude: Option<Vec<Tile>>,
    /// The words that every board must hold.
    pub word: Vec<String>,
    /// See [`Search::longest`].
    pub longest: Option<usize>,
}

impl Job for Options {
    type Output = Records;

    fn threads(&self) -> Threads {
        self.common.threads
    }

    fn inputs(&self) -> Vec<crate::Input> {
        self.common.inputs().into_iter().chain(self.from.iter().map(Into::into)).collect()
    }

    fn begin(self, earlier: Option<Records>) -> Result<Box<dyn Work<Records>>> {
        let mut common = self.common;
        let pattern = common.read_pattern(self.pattern.as_deref())?;
        let starts = match self.from {
            Some(path) => listed::read(path, &Settings::new(&common)?)?,
            None => Vec::new(),
        };
        common.size = common.size.or(starts.first().map(Board::size));

        let settings = Settings::resumed(&common, earlier.as_ref().map(Records::recorded))?;
        let (generator, dictionary) = settings.for_drawing()?;
        let mut search = Search::new(dictionary, settings.rules(), &generator).starts(starts);
        let saved = earlier.as_ref().map(|earlier| &earlier.0);
        if let Some(config) = saved.map(|saved| &saved.config) {
            search.goal = super::Goal { recorded: search.goal.recorded, ..config.goal.clone() };
            search.top = config.top;
        }
        let seeded = saved.map(|saved| (saved.config.seeds[0].seed, saved.run.plan.as_ref()));
        search.seeding = Seeding::choose(&common, (self.seed, self.shard), seeded)?;
        search.top = self.top.unwrap_or(search.top);
        search.strategy = common.strategy;
        (search.time, search.target, search.evaluations) =
            (self.time, self.target, self.evaluations);

        let goal = &mut search.goal;
        goal.objective = self.objective.unwrap_or(goal.objective);
        if let Some(pattern) = pattern {
            goal.pattern = Some(pattern.map(|tile| settings.tile(tile)));
        }
        if let Some(tiles) = self.exclude {
            goal.exclude = tiles.into_iter().collect();
        }
        if !self.word.is_empty() {
            goal.words.clear();
        }
        for word in self.word {
            let word = localize(&word, common.locale).into_owned();
            search =
                search.word(&if common.fold_accents { fold_accents(&word).into() } else { word });
        }
        self.longest.into_iter().fold(search, Search::longest).begin(earlier)
    }
}
