//! A proof as a user asks for it.

use std::time::Duration;

use super::estimate::Sampling;
use super::work::ProofWork;
use super::{Goal, Objective, Proof};
use crate::options::Saving::Fixed;
use crate::options::{flag, group, option, options};
use crate::work::job::{ListedJob, Shard, Work};
use crate::{Dictionary, Generator, Options, Pattern, Recorded, Result, Rules, Settings};

options! {
    /// What to prove, of boards of up to 16 cells: the options of `gridlex prove`. When it resumes,
    /// what is left out is as in the saved result, and what is given must agree with that.
    #[must_use]
    pub struct Prover {
        /// The size, letters, rules, words and threads. A pattern brings a size.
        pub common: Options = group(),
        /// List every board with this many points or words.
        pub at: Option<u64> = option("SCORE").default("the best that a search finds").saved(Fixed),
        /// What to count: `score` or `words`.
        pub objective: Option<Objective> =
            option("OBJECTIVE").default(Objective::default()).saved(Fixed),
        /// Only the boards that fit this one, with `?` for each cell that is free, and `{aeiou}` for
        /// one that holds any of those.
        pub pattern: Option<String> = option("BOARD").saved(Fixed),
        /// Only part K, from 0, of N parts that cost about the same; needs ⟨at⟩.
        pub shard: Option<Shard> = option("K/N").joint("/"),
        /// Stop after this long, as in `90s`, `15m` or `2h`, with a result that ⟨resume⟩ can finish.
        pub time: Option<Duration> = option("D"),
        /// Prove nothing, but time a sample of the work and say what all of it would cost.
        pub estimate: bool = flag(),
    }
}

impl Prover {
    /// Proves which are the best of the boards that `generator` can make. Its letters must be uniform.
    pub fn new(dictionary: &Dictionary, rules: &Rules, generator: &Generator) -> Self {
        Self { common: Options::of(dictionary, rules, generator), ..Self::default() }
    }

    /// Lists every board with at least this many points, or words if they are the objective. Over
    /// 1,000,000 distinct boards are an error.
    pub fn at(self, at: u64) -> Self {
        Self { at: Some(at), ..self }
    }

    /// Fixes some of the cells, or gives them sets of tiles.
    pub fn pattern(self, pattern: Pattern) -> Self {
        Self { pattern: Some(pattern.to_string()), ..self }
    }

    /// Proves nothing, but times a sample of the classes to find the [cost](Proof::estimate) of all.
    /// With a time, the sample is as large as that allows.
    pub fn estimate(self, estimate: bool) -> Self {
        Self { estimate, ..self }
    }
}

impl ListedJob<Proof> for Prover {
    const COMMAND: &str = "prove";
    const ABOUT: &str = "Prove which board is best, or list every board that reaches a score";
    const EXAMPLES: &[&str] = &[
        "--size 3",
        "--size 3 --objective words --at 320",
        "--pattern 'pers/l??g/s??e/ters'",
        "--size 3x4 --at 1800 --estimate",
        "--size 3x4 --at 1800 --shard 0/8 --out 0.json",
    ];

    fn start(mut self, earlier: Option<Proof>) -> Result<Box<dyn Work<Proof>>> {
        let pattern = self.common.read_pattern(self.pattern.as_deref())?;
        let settings = Settings::new(&self.common)?;
        let (generator, dictionary) = settings.for_drawing()?;
        let goal = Goal {
            recorded: Recorded::new(dictionary, settings.rules(), &generator),
            objective: self.objective.unwrap_or_default(),
            pattern: pattern.map(|pattern| settings.pattern(pattern, &[])).transpose()?,
        };
        let work = ProofWork::new(&self, dictionary, &goal, earlier)?;
        Ok(if self.estimate { Box::new(Sampling::new(work)) } else { Box::new(work) })
    }
}
