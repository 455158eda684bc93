//! What a board must have to be picked, and how near those that were tried came to it.

use std::fmt;
use std::ops::RangeInclusive;

use crate::base::error::invalid;
use crate::base::text::{counted, grouped};
use crate::options::{flag, option, options};
use crate::solver::{Tally, find_words, unused_tiles};
use crate::{Board, Dictionary, Input, Result, Rules, Settings};

const FILTERS: &str = "Filters";

options! {
    /// What a board must have to be picked. By default every board passes.
    #[derive(PartialEq, Eq)]
    pub struct Filter {
        /// Only boards that score at least this.
        pub min_score: Option<u64> = option("SCORE").under(FILTERS),
        /// Only boards that score at most this.
        pub max_score: Option<u64> = option("SCORE").under(FILTERS),
        /// Only boards with this many words: `80-100`, `50-` or `-20`.
        pub words: Option<RangeInclusive<u32>> = option("RANGE").under(FILTERS).joint("-"),
        /// Only boards with a word of N letters or more.
        pub longest: Option<usize> = option("N").under(FILTERS),
        /// Only boards on which every tile is part of a word.
        pub all_tiles: bool = flag().under(FILTERS),
        /// Only boards that spell no offensive or sexual word of the language, whatever the list and the lengths in play.
        pub no_offensive: bool = flag().under(FILTERS),
        /// Only boards that spell none of these words; may be repeated.
        pub avoid: Vec<Input> = option("FILE").under(FILTERS).joint("\n"),
    }
}

/// A board's points, words and longest word.
type Measures<T> = [T; 3];
const MEASURES: Measures<fn(&Tally) -> u64> =
    [|it| it.score, |it| it.words.into(), |it| it.longest.into()];
const UNITS: Measures<&str> = ["point", "word", "letter"];

impl Filter {
    /// Whether every board passes.
    pub fn is_open(&self) -> bool {
        *self == Self::default()
    }

    /// Refuses a filter that contradicts itself.
    pub(crate) fn check(&self) -> Result<()> {
        let empty = self.ranges().into_iter().zip(UNITS).find(|(range, _)| range.is_empty());
        empty.map_or(Ok(()), |(range, unit)| {
            let (least, most) = (counted(range.start(), unit), grouped(range.end()));
            Err(invalid!("no board has at least {least} and at most {most}")
                .with_value(range.start()))
        })
    }

    /// The words that a board must not spell, if there are any.
    pub(crate) fn avoided(&self, settings: &Settings) -> Result<Option<Dictionary>> {
        settings.avoided(self.no_offensive, &self.avoid)
    }

    pub(super) fn ranges(&self) -> Measures<RangeInclusive<u64>> {
        let words = self.words.clone().map_or((0, u32::MAX), RangeInclusive::into_inner);
        [
            self.min_score.unwrap_or(0)..=self.max_score.unwrap_or(u64::MAX),
            words.0.into()..=if words.1 == u32::MAX { u64::MAX } else { words.1.into() },
            self.longest.unwrap_or(0) as u64..=u64::MAX,
        ]
    }

    /// The places of those `tallies` that pass, but for [`admits`](Self::admits).
    pub(super) fn pick(&self, tallies: &[Tally], seen: &mut Seen) -> Vec<usize> {
        let mut places: Vec<_> = (0..tallies.len()).collect();
        for ((range, measure), spread) in
            self.ranges().into_iter().zip(MEASURES).zip(&mut seen.spreads)
        {
            if range != (0..=u64::MAX) {
                tallies.iter().for_each(|tally| spread.add(measure(tally), &range));
                places.retain(|&place| range.contains(&measure(&tallies[place])));
            }
        }
        places
    }

    /// Whether a board passes the tests that need more than its totals.
    pub(super) fn admits(
        &self,
        board: impl FnOnce() -> Board,
        (dictionary, rules): (&Dictionary, &Rules),
        avoided: Option<&Dictionary>,
        seen: &mut Seen,
    ) -> bool {
        if !self.all_tiles && avoided.is_none() {
            return true;
        }
        let board = board();
        let words =
            || find_words(&board, dictionary, rules).into_iter().map(|it| dictionary.word(it.0));
        match self.faults(&board, words, rules, avoided) {
            (0, unused) => {
                seen.fewest_unused = seen.fewest_unused.min(unused);
                unused == 0
            }
            _ => {
                seen.avoided += 1;
                false
            }
        }
    }

    /// How many words to avoid `board` spells, and how many of its tiles are on none of its `words`,
    /// if that matters.
    pub(crate) fn faults<'a, W: Iterator<Item = &'a str>>(
        &self,
        board: &Board,
        words: impl FnOnce() -> W,
        rules: &Rules,
        avoided: Option<&Dictionary>,
    ) -> (usize, usize) {
        let spelt = avoided.map_or(0, |it| find_words(board, it, &rules.for_any_word()).len());
        (spelt, if self.all_tiles { unused_tiles(board, rules.moves(), words()) } else { 0 })
    }

    /// How far the totals of a board are from passing.
    pub(crate) fn distance(&self, tally: &Tally) -> u64 {
        let each = self.ranges().into_iter().zip(MEASURES);
        each.map(|(range, measure)| distance(measure(tally), &range)).fold(0, u64::saturating_add)
    }
}

/// How far `value` is outside `range`.
#[inline]
pub(crate) fn distance(value: u64, range: &RangeInclusive<u64>) -> u64 {
    range.start().saturating_sub(value) | value.saturating_sub(*range.end())
}

/// What a board must have, as in `80 to 100 words and every tile in a word`.
impl fmt::Display for Filter {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let amount = |(range, unit): (RangeInclusive<u64>, _)| match range.into_inner() {
            (0, u64::MAX) => None,
            (min, u64::MAX) => Some(format!("at least {}", counted(min, unit))),
            (min, max) if min == max => Some(format!("exactly {}", counted(min, unit))),
            (min, max) => Some(format!("{} to {}", grouped(min), counted(max, unit))),
        };
        let [points, words, letters] =
            std::array::from_fn(|at| amount((self.ranges()[at].clone(), UNITS[at])));
        let parts = [
            points,
            words,
            letters.map(|letters| format!("a word of {letters}")),
            self.all_tiles.then(|| "every tile in a word".into()),
            self.no_offensive.then(|| "no offensive word".into()),
            (!self.avoid.is_empty()).then(|| "no word to avoid".into()),
        ];
        f.write_str(&parts.into_iter().flatten().collect::<Vec<_>>().join(" and "))
    }
}

/// What the boards that were tried were like.
#[derive(Clone, Copy)]
pub(crate) struct Seen {
    pub boards: u64,
    spreads: Measures<Spread>,
    /// These two are of the boards that passed all else.
    avoided: u64,
    fewest_unused: usize,
}

#[derive(Clone, Copy)]
struct Spread {
    least: u64,
    most: u64,
    /// How far the nearest value was from the range, and that value.
    nearest: (u64, u64),
}

impl Spread {
    #[inline]
    fn add(&mut self, value: u64, range: &RangeInclusive<u64>) {
        self.absorb(Self { least: value, most: value, nearest: (distance(value, range), value) });
    }

    #[inline]
    fn absorb(&mut self, other: Self) {
        (self.least, self.most) = (self.least.min(other.least), self.most.max(other.most));
        self.nearest = self.nearest.min(other.nearest);
    }
}

impl Seen {
    pub const NONE: Self = Self {
        boards: 0,
        spreads: [Spread { least: u64::MAX, most: 0, nearest: (u64::MAX, 0) }; 3],
        avoided: 0,
        fewest_unused: usize::MAX,
    };

    pub fn absorb(&mut self, other: &Self) {
        self.boards += other.boards;
        self.spreads.iter_mut().zip(other.spreads).for_each(|(ours, theirs)| ours.absorb(theirs));
        self.avoided += other.avoided;
        self.fewest_unused = self.fewest_unused.min(other.fewest_unused);
    }

    /// Says that only `found` of the boards pass `filter`, and how near the rest came.
    pub fn shortfall(&self, found: u64, filter: &Filter) -> String {
        let boards = counted(self.boards, "board");
        let mut parts = vec![match found {
            _ if filter.is_open() => format!("there are only {boards}"),
            0 => format!("none of {boards} has {filter}"),
            1 => format!("only 1 of {boards} has {filter}"),
            _ => format!("only {} of {boards} have {filter}", grouped(found)),
        }];
        let spreads = self.spreads.iter().zip(["points", "words", "letters in their longest word"]);
        for (spread, unit) in spreads.filter(|(spread, _)| spread.least <= spread.most) {
            let (least, most, (distance, nearest)) = (spread.least, spread.most, spread.nearest);
            let closest =
                (distance > 0).then(|| format!(", the closest being {}", grouped(nearest)));
            parts.push(format!(
                "they have from {} to {} {unit}{}",
                grouped(least),
                grouped(most),
                closest.unwrap_or_default()
            ));
        }
        if self.avoided > 0 {
            let word =
                if filter.avoid.is_empty() { "an offensive word" } else { "a word to avoid" };
            parts.push(format!("{} spell {word}", grouped(self.avoided)));
        }
        if (1..usize::MAX).contains(&self.fewest_unused) {
            parts
                .push(format!("the closest leaves {} unused", counted(self.fewest_unused, "tile")));
        }
        parts.join("; ")
    }
}
