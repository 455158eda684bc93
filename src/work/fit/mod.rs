//! Fitting words on a board, for searches and puzzles.
//!
//! [`counting`] refuses what cannot fit. An attempt first [lays](lay) the words one after another,
//! which settles most sets at once, and otherwise [anneals](anneal). [`cover`] is for boards that the
//! words must fill.

mod anneal;
mod counting;
mod cover;
mod frame;
mod lay;
mod pieces;
mod rolls;

pub(crate) use cover::{cover, covered_cells};
pub(crate) use frame::{Cells, Frame, Partial};

use rayon::prelude::*;

use crate::base::host::clock::Clock;
use crate::base::random::Random;

/// The steps of the first attempt at annealing. Later ones have up to 64 times as many.
const FIRST_STEPS: u64 = 30_000;

/// Words to fit, in lower case, and words that they must not make by accident.
#[derive(Clone, Copy)]
pub(crate) struct Wanted<'a> {
    pub words: &'a [&'a str],
    pub avoided: &'a [&'a str],
}

/// Why an attempt gave no board.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Miss {
    /// Every way has been tried.
    Impossible,
    /// The number and the places of the fewest words that were left out. There are none if the words
    /// went in only with one that is to be avoided.
    LeftOut(usize, Vec<usize>),
}

impl Miss {
    /// That of an attempt which has nothing to show.
    pub fn of_all(words: &[&str]) -> Self {
        Self::LeftOut(words.len(), (0..words.len()).collect())
    }

    /// Those of `words` that it left out.
    pub fn left_out<'a>(&self, words: &[&'a str]) -> Vec<&'a str> {
        match self {
            Self::Impossible => words.to_vec(),
            Self::LeftOut(_, places) => places.iter().map(|&place| words[place]).collect(),
        }
    }
}

impl Frame {
    /// Attempt `number` at a board that holds the words. Cells that it leaves empty are free.
    pub fn attempt(
        &self,
        wanted: Wanted,
        number: u64,
        random: &mut Random,
        clock: &Clock,
    ) -> Result<Partial, Miss> {
        match self.lay(wanted.words, random) {
            Ok(cells) if !self.spells_any(&cells, wanted.avoided) => return Ok(cells),
            Err(Miss::Impossible) => return Err(Miss::Impossible),
            _ => {}
        }
        anneal::anneal(self, wanted, number, FIRST_STEPS << (number / 2).min(6), random, clock)
    }

    /// Whether the cells that are filled spell any of `words`.
    fn spells_any(&self, cells: &Partial, words: &[&str]) -> bool {
        let cells = self.blanked(cells);
        words.iter().any(|word| self.holds(&cells, word))
    }
}

/// Whether `inner` is a part of `word`, in either direction.
pub(crate) fn lies_inside(inner: &str, word: &str) -> bool {
    word.contains(inner) || word.contains(&inner.chars().rev().collect::<String>())
}

/// What the first of `numbers` to succeed gives, or else the least of their failures. If it
/// `has_threads`, they are tried on rayon's current pool, which cannot change what succeeds first.
/// `is_over` ends the tries.
pub(crate) fn first_success<T: Send, E: Ord + Send>(
    numbers: std::ops::Range<u64>,
    has_threads: bool,
    is_over: impl Fn(&E) -> bool,
    attempt: impl Fn(u64) -> Result<T, E> + Sync,
) -> Result<T, E> {
    let (mut next, mut least) = (numbers.start, None);
    loop {
        // The first mostly succeeds, so it goes alone.
        let count = if next == 0 || !has_threads { 1 } else { rayon::current_num_threads() as u64 };
        let turn = Vec::from_iter(next..numbers.end.min(next + count));
        next += count;
        for outcome in turn.into_par_iter().map(&attempt).collect::<Vec<_>>() {
            match outcome {
                Ok(found) => return Ok(found),
                Err(failure) => least = least.into_iter().chain([failure]).min(),
            }
        }
        if let Some(failure) = least.take_if(|least| next >= numbers.end || is_over(least)) {
            return Err(failure);
        }
    }
}
