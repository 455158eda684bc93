//! Looking for record boards.
//!
//! A [`Search`] runs independent *restarts* on every thread. Each breeds a small population of good
//! boards: a child takes a region of one and the rest of another, and then climbs by small changes.
//! Only the changes that look most promising are solved. What looks promising is learnt from the
//! dictionary and from the boards solved so far, so the search knows no language.
//!
//! Where a required word leaves few cells free, every board that holds it is solved, and the result
//! is [exact](Records::is_exact).
//!
//! ```
//! use gridlex::search::Search;
//! use gridlex::{Dictionary, Generator, Letters, Rules, Size};
//!
//! let dictionary = Dictionary::from_words(["tea", "eat", "ate", "teas", "fox"])?;
//! let generator = Generator::new(Size::new(2, 2)?, Letters::default())?;
//! let search = Search::new(&dictionary, &Rules::default(), &generator).seed(1).evaluations(2000);
//! assert_eq!(search.clone().run()?.top()[0].score, 4);
//! assert_eq!(search.word("fox").run()?.top()[0].score, 1);
//! # Ok::<(), gridlex::Error>(())
//! ```

// What a result holds.
mod coverage;
mod goal;
mod records;

// The boards that may be tried.
mod changes;
mod holding;
mod layout;
mod rolls;
mod space;

// One restart.
mod chooser;
mod climb;
mod guide;
mod judge;
mod memory;
mod population;
mod restart;
mod tactics;

// The search.
mod agenda;
mod census;
mod leaders;
mod options;
mod progress;
mod work;

use std::ops::ControlFlow;
use std::time::Duration;

pub use crate::Pattern;
use goal::Goal;
pub use goal::Objective;
pub use options::Options;
pub use progress::Progress;
pub use records::{Entry, Records};
pub use tactics::Tactics;
use work::SearchWork;

use crate::base::text;
use crate::solver::Strategy;
use crate::work::job::{Job, Seeding, Shard, Stop, Work};
use crate::{Board, Dictionary, Generator, Result, Rules, Tile};

/// What to look for, and when to stop. With neither [`time`](Self::time) nor
/// [`evaluations`](Self::evaluations), it stops after a minute.
#[derive(Clone, Debug)]
#[must_use]
pub struct Search {
    dictionary: Dictionary,
    goal: Goal,
    top: usize,
    seeding: Seeding,
    strategy: Option<Strategy>,
    starts: Vec<Board>,
    earlier: Option<Records>,
    time: Option<Duration>,
    evaluations: Option<u64>,
    target: Option<u64>,
    tactics: Tactics,
}

impl Search {
    const DEFAULT_TOP: usize = 10;
    const DEFAULT_TIME: Duration = Duration::from_secs(60);

    /// Searches the boards that `generator` can make: with dice, only those that they can roll.
    /// The seed is a new one.
    pub fn new(dictionary: &Dictionary, rules: &Rules, generator: &Generator) -> Self {
        Self {
            dictionary: dictionary.clone(),
            goal: Goal::new(dictionary, rules, generator),
            top: Self::DEFAULT_TOP,
            seeding: Seeding { seed: crate::random_seed(), shard: None },
            strategy: None,
            starts: Vec::new(),
            earlier: None,
            time: None,
            evaluations: None,
            target: None,
            tactics: Tactics::default(),
        }
    }

    /// Sets what makes a board the best: by default, its points.
    pub fn objective(mut self, objective: Objective) -> Self {
        self.goal.objective = objective;
        self
    }

    /// Fixes some of the cells.
    pub fn pattern(mut self, pattern: Pattern) -> Self {
        self.goal.pattern = Some(pattern);
        self
    }

    /// Keeps `tiles` off the board. A letter takes with it the longer tiles that hold it.
    pub fn exclude(mut self, tiles: impl IntoIterator<Item = Tile>) -> Self {
        self.goal.exclude.extend(tiles);
        self
    }

    /// Makes every board hold a path that spells `word`, besides any words given before.
    pub fn word(mut self, word: &str) -> Self {
        self.goal.words.insert(text::normalize(word.trim()).into_owned());
        self
    }

    /// Makes every board hold a word that counts, of this many `letters` or more.
    pub fn longest(mut self, letters: usize) -> Self {
        self.goal.longest = (letters > 0).then_some(letters);
        self
    }

    #[doc(hidden)]
    pub fn tactics(self, tactics: Tactics) -> Self {
        Self { tactics, ..self }
    }

    /// Keeps this many of the best boards: 10 by default, and from 1 to 10,000.
    pub fn top(self, top: usize) -> Self {
        Self { top, ..self }
    }

    /// Sets the seed.
    pub fn seed(self, seed: u64) -> Self {
        Self { seeding: Seeding { seed, ..self.seeding }, ..self }
    }

    /// Does one part of the work. Shard K adds K to the seed, and takes its share of the evaluations.
    pub fn shard(self, shard: Shard) -> Self {
        Self { seeding: Seeding { shard: Some(shard), ..self.seeding }, ..self }
    }

    /// Founds the restarts' populations with these boards in turn. Random ones make up the number.
    pub fn starts(self, starts: Vec<Board>) -> Self {
        Self { starts, ..self }
    }

    /// Adds to `earlier`, whose settings must be the same. None of its restarts is repeated.
    pub fn resume(self, earlier: Records) -> Self {
        Self { earlier: Some(earlier), ..self }
    }

    /// Stops after searching this long. Building the solver's tables does not count.
    pub fn time(self, time: Duration) -> Self {
        Self { time: Some(time), ..self }
    }

    /// Stops after solving at most this many boards. If nothing else stops it first, a seed then
    /// gives the same boards on any number of threads, within a release.
    pub fn evaluations(self, evaluations: u64) -> Self {
        Self { evaluations: Some(evaluations), ..self }
    }

    /// Stops on finding a board with this many points, or words if they are the objective.
    pub fn target(self, target: u64) -> Self {
        Self { target: Some(target), ..self }
    }

    /// Searches on rayon's current pool. Constraints that no board meets are an error.
    pub fn run(&self) -> Result<Records> {
        self.run_with(|_| ControlFlow::Continue(()))
    }

    /// As [`run`](Self::run), but every worker calls `watch` after each step, and all stop once
    /// that breaks.
    pub fn run_with(&self, watch: impl Fn(&Progress) -> ControlFlow<()> + Sync) -> Result<Records> {
        let (work, stop) = (SearchWork::new(self.clone())?, Stop::default());
        work.run_with(&stop, &|| {
            if watch(&Progress(&work)).is_break() {
                stop.request();
            }
        })?;
        work.result()
    }
}

impl Job for Search {
    type Output = Records;

    fn begin(self, earlier: Option<Records>) -> Result<Box<dyn Work<Records>>> {
        Ok(Box::new(SearchWork::new(earlier.into_iter().fold(self, Self::resume))?))
    }
}
