//! Puzzles as a user asks for them.

use std::num::NonZero;
use std::ops::RangeInclusive;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use rayon::prelude::*;

use super::Puzzle;
use super::maker::Maker;
use super::themes::{self, Theme};
use crate::base::error::limit;
use crate::options::{check, flag, group, option, options};
use crate::work::batch::Filter;
use crate::{Input, Result};

pub(super) const DEFAULT_TIME: Duration = Duration::from_secs(30);
pub(super) const MAX_PUZZLES: usize = 10_000;
const THEME: &str = "Theme";
const FILTERS: &str = "Filters";

options! {
    /// What a puzzle must hold and pass.
    pub struct Options {
        /// The size, letters, rules, words and threads.
        pub common: crate::Options = group().only(|it| it.name != "strategy").each(|it| match it.name {
            "size" => it.default("4x4, or the smallest square that the words fit"),
            _ => it,
        }),
        /// Theme words, which the board holds. They need not be in the dictionary.
        pub theme: Vec<String> = option("WORD").positional(),
        /// Read theme words from this file, one a line; `-` is standard input.
        pub from: Option<Input> = option("FILE").under(THEME),
        /// Make a puzzle for each line of this file, which has its theme words between commas.
        pub each: Option<Input> = option("FILE").under(THEME).not_with(&["puzzles"]),
        /// Give each cell to one theme word, on paths that do not cross.
        pub cover: bool = flag().under(THEME),
        /// A further theme word, which touches two opposite sides.
        pub span: Option<String> = option("WORD").under(THEME).needs("cover"),
        /// A board with `?` for each cell that is free.
        pub pattern: Option<String> = option("BOARD").under(THEME),
        /// Make this many puzzles, from the seed and those that follow it.
        pub puzzles: Option<NonZero<usize>> = option("N").default(1),
        /// Make the same puzzles again.
        pub seed: Option<u64> = option("S").default("a new seed, which is shown"),
        /// How long to try for each puzzle.
        pub time: Option<Duration> = option("D").default(format_args!("{DEFAULT_TIME:?}")),
        /// What a board must have.
        pub filter: Filter = group(),
        /// Only boards with this many required words: `30-60`, `20-` or `-40`.
        pub required: Option<RangeInclusive<u32>> = option("RANGE").under(FILTERS).joint("-"),
        /// The words that a player must find; any other is a bonus.
        pub common_words: Option<Input> = option("FILE").under(FILTERS)
            .default("the built-in common words with the built-in list, or else all"),
        /// Let the board spell offensive and sexual words.
        pub allow_offensive: bool = flag().under(FILTERS).not_with(&["no_offensive"]),
    }
}

impl Options {
    /// The puzzles, in order. Their progress goes to the notes.
    ///
    /// # Errors
    ///
    /// If the words cannot fit, or no board is found in time. The error then names the words that
    /// would not go in, and a size that holds them all.
    pub fn make(&self) -> Result<Vec<Puzzle>> {
        check(&mut self.clone())?;
        let count = self.puzzles.map_or(1, NonZero::get);
        check_count(count)?;
        let mut common = self.common.clone();
        let pattern = common.read_pattern(self.pattern.as_deref())?;
        let themes = themes::read(self, &common)?;
        let themes: Vec<_> = themes.iter().flat_map(|it| std::iter::repeat_n(it, count)).collect();
        let maker = Maker::new(self, &common, pattern, &themes)?;
        let (first, done, failed) =
            (common.seed_or_new(self.seed), AtomicUsize::new(0), AtomicUsize::new(usize::MAX));
        let make = |(number, theme): (usize, &&Theme)| {
            // Only the first failure is told, so later puzzles need not be tried.
            (number < failed.load(Ordering::Relaxed)).then_some(())?;
            let puzzle = maker.make(theme, first.wrapping_add(number as u64));
            puzzle.is_err().then(|| failed.fetch_min(number, Ordering::Relaxed));
            let done = done.fetch_add(1, Ordering::Relaxed) + 1;
            common.notes.progress(done as f64 / (themes.len() + 1) as f64);
            Some(puzzle.map_err(|error| match themes.len() {
                2.. if theme.place.is_none() => error.at(format_args!("puzzle {}", number + 1)),
                _ => theme.locate(error),
            }))
        };
        let made = common.threads.run(|| {
            Ok(Vec::from_par_iter(themes.par_iter().with_max_len(1).enumerate().filter_map(make)))
        });
        common.notes.progress(1.0);
        made?.into_iter().collect()
    }
}

pub(super) fn check_count(puzzles: usize) -> Result<()> {
    if puzzles > MAX_PUZZLES {
        let error = limit!(puzzles, MAX_PUZZLES, "over the limit of 10,000 puzzles in one run");
        return Err(error.with_remedy("make them in several runs"));
    }
    Ok(())
}
