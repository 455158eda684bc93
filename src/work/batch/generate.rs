//! The boards of a batch as text: all of them, or those that pass a filter.

use std::collections::VecDeque;
use std::ops::Range;

use rayon::prelude::*;
use serde::Serialize;

use super::filter::Seen;
use super::series::Series;
use super::sieve::Sieve;
use super::{Filter, Selection, Source};
use crate::base::error::invalid;
use crate::base::store::json::Document;
use crate::options::{check, flag, group, option, options};
use crate::{Board, Fingerprint, Result, Rules, Settings, Solution, solve};

/// How many boards are tried for [`find`](GenerateOptions::find), unless the selection says.
const FIND_LIMIT: u128 = 1_000_000_000;
/// The most boards in an item, as printed forms and as JSON.
const AT_ONCE: [usize; 2] = [1 << 16, 1 << 10];

options! {
    /// The options of `gridlex generate`.
    pub struct GenerateOptions {
        /// The size, letters, rules and words.
        pub common: crate::Options = group(),
        /// The boards that are tried.
        pub selection: Selection = group(),
        /// Stop at the first N that pass the filters, of up to ⟨boards⟩, which is then a billion by
        /// default.
        pub find: Option<u64> = option("N"),
        /// Give each board as JSON, with its words and their paths.
        pub json: bool = flag(),
        /// What a board must have.
        pub filter: Filter = group(),
    }
}

/// The boards that a batch would solve, in order and one a line, as `gridlex generate` prints them.
/// If too few pass, an error follows them. Each item is some whole lines, or none.
/// The work is done on rayon's current pool.
///
/// ```
/// use gridlex::batch::{BoardLines, GenerateOptions};
///
/// let mut options = GenerateOptions::default();
/// (options.find, options.selection.boards) = (Some(3), Some(900));
/// (options.filter.words, options.filter.no_offensive) = (Some(30..=60), true);
///
/// let text = BoardLines::new(&options)?.collect::<gridlex::Result<String>>()?;
/// assert_eq!(text.lines().count(), 3);
/// # Ok::<(), gridlex::Error>(())
/// ```
pub struct BoardLines {
    options: GenerateOptions,
    settings: Settings,
    series: Series,
    /// The boards to try. Without a sieve, it is those that are left.
    numbers: Range<u64>,
    sieve: Option<Sieve>,
    seen: Seen,
    limit: u64,
    found: u64,
    /// Those that have passed, and are not yet printed.
    waiting: VecDeque<u64>,
    has_ended: bool,
}

#[derive(Serialize)]
struct Line<'a> {
    index: u64,
    board: &'a Board,
    #[serde(flatten)]
    solution: Solution,
    config: &'a Config<'a>,
}

#[derive(Serialize)]
struct Config<'a> {
    #[serde(flatten)]
    source: Source,
    rules: &'a Rules,
    dictionary: Fingerprint,
}

impl Document for Line<'_> {
    const FORMAT: &'static str = "gridlex-generate";
}

impl BoardLines {
    /// Checks `options`, and reads the words if they are needed.
    pub fn new(options: &GenerateOptions) -> Result<Self> {
        check(&mut options.clone())?;
        let GenerateOptions { common, mut selection, filter, find, .. } = options.clone();
        if find == Some(0) {
            return Err(invalid!("⟨find⟩ must be at least 1").with_value(0));
        }
        if find.is_some() && !selection.exhaustive {
            selection.boards.get_or_insert(FIND_LIMIT);
        }
        let settings = Settings::new(&common)?;
        let (series, plan) = selection.choose(&settings, None)?;
        let numbers = plan.target().as_slice().first().cloned().unwrap_or_default();
        let sieve = (!filter.is_open()).then(|| {
            let solving = (settings.for_drawing()?.1, settings.rules(), common.strategy);
            let avoided = filter.avoided(&settings)?;
            Sieve::new(solving, series.clone(), numbers.clone(), (filter, avoided), usize::MAX)
        });
        Ok(Self {
            options: options.clone(),
            sieve: sieve.transpose()?,
            seen: Seen::NONE,
            limit: plan.count(),
            found: 0,
            waiting: VecDeque::new(),
            has_ended: false,
            settings,
            series,
            numbers,
        })
    }

    /// How many boards have been tried.
    pub fn tried(&self) -> u64 {
        self.seen.boards
    }

    /// How many of them have passed.
    pub fn found(&self) -> u64 {
        self.found
    }

    /// The share of the work that is done, from 0 to 1.
    pub fn share(&self) -> f64 {
        let found = self.options.find.map_or(0.0, |find| self.found as f64 / find as f64);
        (self.tried() as f64 / self.limit.max(1) as f64).max(found)
    }

    /// Tries more boards, unless enough have passed or none is left.
    fn try_more(&mut self) -> Option<()> {
        let wanted = self.options.find.map_or(u64::MAX, |find| find - self.found);
        let wanted = Some(wanted.try_into().unwrap_or(usize::MAX)).filter(|&wanted| wanted > 0)?;
        let passed = match &mut self.sieve {
            Some(sieve) => sieve.sift(wanted, &mut self.seen)?,
            None => {
                let all: Vec<_> = self.numbers.by_ref().take(wanted.min(AT_ONCE[0])).collect();
                self.seen.boards += all.len() as u64;
                Some(all).filter(|all| !all.is_empty())?
            }
        };
        self.found += passed.len() as u64;
        self.waiting = passed.into();
        Some(())
    }

    fn lines(&self, numbers: &[u64]) -> Result<String> {
        let series = &self.series;
        if !self.options.json {
            let printed = |numbers: &[u64]| {
                let (mut codes, mut text) = (vec![0; series.cells()], String::new());
                for &number in numbers {
                    series.fill(number, &mut codes);
                    series.push_line(&codes, &mut text);
                }
                text
            };
            return Ok(numbers.par_chunks(2048).map(printed).collect());
        }
        let (dictionary, rules) = (self.settings.dictionary()?, self.settings.rules());
        let config =
            &Config { source: series.source(), rules, dictionary: dictionary.fingerprint() };
        let line = |&index: &u64| {
            let board = &series.board(index);
            Line { index, board, solution: solve(board, dictionary, rules), config }.to_json_line()
        };
        Ok(numbers.par_iter().map(line).collect())
    }

    /// Says if too few boards passed: in an error if a number of them was asked for.
    fn end(&self) -> Result<()> {
        let shortfall = self.seen.shortfall(self.found, &self.options.filter);
        match self.options.find {
            Some(find) if self.found < find => Err(invalid!(Incomplete, "{shortfall}")
                .with_value(self.found)
                .with_remedy("ask for less, or raise ⟨boards⟩")),
            None if self.found == 0 && self.sieve.is_some() => {
                self.options.common.notes.add(shortfall);
                Ok(())
            }
            _ => Ok(()),
        }
    }
}

impl Iterator for BoardLines {
    type Item = Result<String>;

    fn next(&mut self) -> Option<Result<String>> {
        if self.waiting.is_empty() && self.try_more().is_none() {
            let had_ended = std::mem::replace(&mut self.has_ended, true);
            return if had_ended { None } else { self.end().err().map(Err) };
        }
        let count = self.waiting.len().min(AT_ONCE[usize::from(self.options.json)]);
        let numbers: Vec<_> = self.waiting.drain(..count).collect();
        Some(self.lines(&numbers))
    }
}
