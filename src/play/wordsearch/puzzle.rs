//! Making a set of puzzles from what a user asked for.

use super::supply::Supply;
use super::{Grid, Maker, Orientation, Words};
use crate::base::error::limit;
use crate::base::text::grouped;
use crate::{Options, Result, Size};

const MAX_PUZZLES: usize = 1000;
const MAX_CELLS: usize = 4_000_000;

/// A finished word search, and what it was made with.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Puzzle {
    /// The letters and the words.
    pub grid: Grid,
    /// The seed that makes it again.
    pub seed: u64,
    /// The directions that its words were allowed.
    pub directions: Vec<Orientation>,
    /// What its unused cells start with.
    pub message: Option<String>,
    /// The title of the list that its words came from.
    pub title: Option<String>,
}

impl Maker {
    /// `count` puzzles, from `seed` and the seeds that follow it. Each chooses its own `words`, if
    /// they are to be chosen. With no seed, a new one is noted.
    ///
    /// ```
    /// use gridlex::Options;
    /// use gridlex::wordsearch::{Maker, Words};
    ///
    /// let mut words = Words::default();
    /// (words.theme, words.count) = (Some("fruit".parse()?), Some(8));
    /// let puzzles = Maker::new().puzzles(&words, &Options::default(), Some(1), 30)?;
    /// assert_eq!((puzzles[29].seed, puzzles[29].grid.words().len()), (30, 8));
    /// # Ok::<(), gridlex::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`make`](Self::make); and for a named word that has digits, or the letters of another.
    pub fn puzzles(
        &self,
        words: &Words,
        options: &Options,
        seed: Option<u64>,
        count: usize,
    ) -> Result<Vec<Puzzle>> {
        check_totals(count, self.fixed_size()?.map_or(0, Size::cells).saturating_mul(count))?;
        let maker = self.reading_as(options);
        let supply = Supply::new(words, options, self.longest_word()?)?;
        let (first, mut cells) = (options.seed_or_new(seed), 0);
        let puzzle = |offset: usize| {
            let seed = first.wrapping_add(offset as u64);
            let puzzle =
                supply.words(seed).and_then(|it| maker.make_puzzle(&mut it.into_iter(), seed));
            let puzzle = puzzle.map_err(|error| match count {
                1 => error,
                _ => error.at(format_args!("puzzle {}", offset + 1)),
            })?;
            cells += puzzle.grid.size().cells();
            check_totals(count, cells).map(|()| Puzzle { title: supply.title.clone(), ..puzzle })
        };
        (0..count).map(puzzle).collect()
    }
}

fn check_totals(puzzles: usize, cells: usize) -> Result<()> {
    for (count, most, noun) in [(puzzles, MAX_PUZZLES, "puzzles"), (cells, MAX_CELLS, "cells")] {
        if count > most {
            return Err(limit!(
                count,
                most,
                "over the limit of {} {noun} in one run",
                grouped(most)
            )
            .with_remedy("make them in several runs"));
        }
    }
    Ok(())
}
