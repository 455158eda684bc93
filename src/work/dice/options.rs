//! A design, or the description of a set, as a user asks for it.

use std::time::Duration;

use super::profile::ROLLS;
use super::set::FACES;
use super::work::DesignWork;
use super::{Design, Profile};
use crate::options::Saving::Usual;
use crate::options::{group, option, options};
use crate::work::job::{ListedJob, Seeding, Shard, Work};
use crate::{Input, Options, Result, Settings};

pub(super) const DEFAULT_TIME: Duration = Duration::from_secs(60);

options! {
    /// The options of `gridlex dice design`: six-faced dice, one a cell, that hold every tile of the
    /// alphabet and give as many words as they can. When it resumes, what is left out is as in the
    /// saved result, and the size, alphabet, rules and words must agree with that.
    pub struct DesignOptions {
        /// The size, alphabet, rules, words and threads.
        pub common: Options = group(),
        /// The most faces of one die that may show the same letter.
        pub max_repeats: Option<usize> = option("N").default(FACES).saved(Usual),
        /// Stop after this long, as in `90s`, `15m` or `2h`.
        pub time: Option<Duration> =
            option("D").default(format_args!("{DEFAULT_TIME:?}, or no limit with ⟨steps⟩")),
        /// Stop at this many steps in all: a fixed budget, which repeats with ⟨seed⟩.
        pub steps: Option<u64> = option("N"),
        /// The seed.
        pub seed: Option<u64> = Seeding::option(),
        /// Only part K, from 0, of N: a whole design from the seed plus K.
        pub shard: Option<Shard> = option("K/N").joint("/"),
    }
}

impl ListedJob<Design> for DesignOptions {
    const COMMAND: &str = "dice design";
    const ABOUT: &str =
        "Search for six-faced dice that hold every letter, and give as many words as they can";
    const EXAMPLES: &[&str] = &["--qu --max-repeats 2 --out dice.txt"];

    fn start(self, earlier: Option<Design>) -> Result<Box<dyn Work<Design>>> {
        Ok(Box::new(DesignWork::new(self, earlier)?))
    }
}

options! {
    /// The options of `gridlex dice show`.
    pub struct ShowOptions {
        /// The size, rules, words and threads.
        pub common: Options = group(),
        /// `classic`, `new`, `big`, `master`, `super-big`, or a file of one die a line.
        pub set: Option<Input> =
            option("SET").positional().required().not_with(&["dice", "alphabet", "weights"]),
        /// How many times to roll them.
        pub boards: Option<u64> = option("N").default(ROLLS),
        /// The seed of the rolls.
        pub seed: Option<u64> = option("S").default(0),
    }
}

impl ShowOptions {
    /// Rolls the dice as a batch of the same seed does.
    pub fn profile(&self) -> Result<Profile> {
        let dice = self.set.clone().or(self.common.dice.clone());
        self.common.threads.run(|| {
            let settings = Settings::new(&Options { dice, ..self.common.clone() })?;
            let (seed, rolls) = (self.seed.unwrap_or(0), self.boards.unwrap_or(ROLLS));
            Profile::unrolled(&settings, &settings.for_drawing()?.0, seed)?.rolled(&settings, rolls)
        })
    }
}
