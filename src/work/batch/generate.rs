//! The boards of a batch as text.

use std::ops::Range;

use super::Selection;
use super::series::Series;
use super::sieve::{Filter, Sieve};
use crate::{Result, Settings};

/// The boards that a batch would solve, in order and one a line, as `gridlex generate` prints them.
/// Each item is some lines, after the number of boards that were tried for them.
///
/// ```
/// use gridlex::batch::{BoardLines, Selection};
/// use gridlex::{Options, Settings};
///
/// let mut selection = Selection::default();
/// selection.boards = Some(3);
/// let lines = BoardLines::new(&Settings::new(&Options::default())?, &selection, None)?;
/// assert_eq!(lines.map(|(_, text)| text.lines().count()).sum::<usize>(), 3);
/// # Ok::<(), gridlex::Error>(())
/// ```
pub struct BoardLines {
    boards: u64,
    pieces: Box<dyn Iterator<Item = (u64, String)> + Send>,
}

impl BoardLines {
    /// The boards of `selection`; with a `min_score`, only those that reach it, which are solved
    /// on rayon's current pool.
    pub fn new(settings: &Settings, selection: &Selection, min_score: Option<u64>) -> Result<Self> {
        let (series, plan) = selection.choose(settings, None)?;
        let numbers = plan.target().as_slice().first().cloned().unwrap_or_default();
        let (rules, strategy) = (settings.rules(), settings.options().strategy);
        let pieces: Box<dyn Iterator<Item = _> + Send> = match min_score {
            None => Box::new(all(series, numbers)),
            Some(min_score) => {
                let solving = (settings.dictionary()?, rules, strategy);
                let filter = Filter { score: min_score..=u64::MAX, ..Filter::default() };
                let sieve = Sieve::new(solving, series, numbers, filter, usize::MAX)?;
                Box::new(sieve.map(|sifted| (sifted.tried, sifted.lines)))
            }
        };
        Ok(Self { boards: plan.count(), pieces })
    }

    /// How many boards are tried in all.
    pub fn boards(&self) -> u64 {
        self.boards
    }
}

impl Iterator for BoardLines {
    type Item = (u64, String);

    fn next(&mut self) -> Option<(u64, String)> {
        self.pieces.next()
    }
}

fn all(series: Series, numbers: Range<u64>) -> impl Iterator<Item = (u64, String)> {
    const BLOCK: usize = 2048;
    let mut block = Vec::new();
    numbers.clone().step_by(BLOCK).map(move |first| {
        let boards = (numbers.end - first).min(BLOCK as u64);
        block.resize(boards as usize * series.cells(), 0);
        series.fill(first, &mut block);
        let mut text = String::with_capacity(2 * block.len());
        block.chunks_exact(series.cells()).for_each(|codes| series.push_line(codes, &mut text));
        (boards, text)
    })
}
