//! A search as a user asks for it.

use std::collections::BTreeSet;
use std::time::Duration;

use super::work::SearchWork;
use super::{Goal, Objective, Records, Tactics};
use crate::base::text;
use crate::options::Saving::{Fixed, Matched, Usual};
use crate::options::{flag, group, option, options, undeclared};
use crate::work::batch::listed;
use crate::work::job::{ListedJob, Seeding, Shard, Work};
use crate::{
    Board, Dictionary, Generator, Input, Options, Recorded, Result, Rules, Settings, Tile,
};

pub(super) const DEFAULT_TOP: usize = 10;
pub(super) const DEFAULT_TIME: Duration = Duration::from_secs(60);
const CONSTRAINTS: &str = "Constraints";

options! {
    /// What to look for, and when to stop: the options of `gridlex search`. When it resumes, what is
    /// left out is as in the saved result, and what is given must agree with that, but for the
    /// limits, `top` and the seed.
    #[must_use]
    pub struct Search {
        /// The size, letters, rules, words and threads. A pattern or a file of boards brings a size.
        pub common: Options = group(),
        /// Stop after this long, as in `90s`, `15m` or `2h`.
        pub time: Option<Duration> =
            option("D").default(format_args!("{DEFAULT_TIME:?}, or no limit with ⟨evaluations⟩")),
        /// Stop on finding a board with this many points, or words if they are the objective.
        pub target: Option<u64> = option("SCORE"),
        /// Stop after solving this many boards: a fixed budget, which repeats with ⟨seed⟩.
        pub evaluations: Option<u64> = option("N"),
        /// What to find most of: `score` or `words`.
        pub objective: Option<Objective> =
            option("OBJECTIVE").default(Objective::default()).saved(Fixed),
        /// How many of the best boards to keep.
        pub top: Option<usize> = option("K").default(DEFAULT_TOP).saved(Usual),
        /// The seed.
        pub seed: Option<u64> = Seeding::option(),
        /// Start from the boards in this file, one a line.
        pub from: Option<Input> = option("FILE"),
        /// Only part K, from 0, of N: the seed plus K, with its share of ⟨evaluations⟩.
        pub shard: Option<Shard> = option("K/N").joint("/"),
        /// A board with `?` for each cell that is free, and `{aeiou}` for one that holds any of those.
        pub pattern: Option<String> = option("BOARD").under(CONSTRAINTS).saved(Fixed),
        /// Keep these letters off the cells that are free, as in `es` or `s-z`.
        pub exclude: Option<Vec<Tile>> = option("LETTERS").under(CONSTRAINTS).saved(Fixed),
        /// No tile is on more cells than this.
        pub max_copies: Option<usize> = option("N").under(CONSTRAINTS).saved(Fixed),
        /// The board spells no offensive or sexual word of the language.
        pub no_offensive: bool = flag().under(CONSTRAINTS).saved(Fixed),
        /// The board spells none of these words; may be repeated.
        pub avoid: Vec<Input> =
            option("FILE").under(CONSTRAINTS).joint("\n").saved_as("avoided", Matched),
        /// A word that the board must hold; may be repeated.
        pub word: Vec<String> = option("WORD").under(CONSTRAINTS).saved_as("words", Fixed),
        /// The board must hold some word of this many letters or more.
        pub longest: Option<usize> = option("N").under(CONSTRAINTS).saved(Fixed),
        /// The parts of the method to use, which only its benchmark changes.
        pub tactics: Tactics = undeclared(),
    }
}

impl Search {
    /// Searches the boards that `generator` can make: with dice, only those that they can roll.
    pub fn new(dictionary: &Dictionary, rules: &Rules, generator: &Generator) -> Self {
        Self { common: Options::of(dictionary, rules, generator), ..Self::default() }
    }

    /// Sets the seed.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed: Some(seed), ..self }
    }

    /// Stops after solving at most this many boards. If nothing else stops it first, a seed then
    /// gives the same boards on any number of threads, within a release.
    pub fn evaluations(self, evaluations: u64) -> Self {
        Self { evaluations: Some(evaluations), ..self }
    }

    /// Makes every board hold a path that spells `word`, besides any words given before.
    pub fn word(mut self, word: &str) -> Self {
        self.word.push(word.into());
        self
    }
}

impl ListedJob<Records> for Search {
    const COMMAND: &str = "search";
    const ABOUT: &str = "Look for record boards";
    const EXAMPLES: &[&str] = &[
        "--time 10s",
        "--size 5 --objective words --time 15m --out best.json",
        "--dice new --word birthday --exclude z",
        "--qu --longest 17",
        "--pattern '{aeiou}???/????/????/???z'",
        "--max-copies 1 --no-offensive",
    ];

    fn start(mut self, earlier: Option<Records>) -> Result<Box<dyn Work<Records>>> {
        let common = &mut self.common;
        let pattern = common.read_pattern(self.pattern.as_deref())?;
        let starts = self.from.as_ref().map(|file| listed::read(file, &Settings::new(common)?));
        let starts = starts.transpose()?.unwrap_or_default();
        common.size = common.size.or(starts.first().map(Board::size));
        let settings = Settings::new(common)?;
        let (generator, dictionary) = settings.for_drawing()?;
        let (locale, accents) = (settings.options().locale, settings.options().fold_accents);
        let spelling = |word: &String| text::spelling(word.trim(), locale, accents).into();
        let words: BTreeSet<String> = self.word.iter().map(spelling).collect();
        let required = Vec::from_iter(words.iter().map(String::as_str));
        let avoided = settings.avoided(self.no_offensive, &self.avoid)?;
        let goal = Goal {
            recorded: Recorded::new(dictionary, settings.rules(), &generator),
            objective: self.objective.unwrap_or_default(),
            pattern: pattern.map(|pattern| settings.pattern(pattern, &required)).transpose()?,
            exclude: self.exclude.iter().flatten().map(|it| it.folded(locale, accents)).collect(),
            words,
            longest: self.longest.filter(|&letters| letters > 0),
            max_copies: self.max_copies,
            no_offensive: self.no_offensive,
            avoided: avoided.as_ref().map(|words| words.fingerprint().fingerprint),
        };
        Ok(Box::new(SearchWork::new(self, (dictionary, avoided), goal, &starts, earlier)?))
    }
}
