//! Finding one word's best path.
//!
//! [`Tracer`] does it on any board, cell by cell. On up to 64 cells with values or tiles that leave
//! a choice, [`Anchors`] is far quicker.

mod adjacency;
mod anchors;
mod gaps;
mod hope;
mod tracer;

pub(super) use adjacency::Adjacency;
use anchors::Anchors;
pub(super) use tracer::{Direction, Tracer};

use crate::model::geometry::bits;
use crate::model::rules::Bonus;
use crate::{Board, Rules};

/// One place where a path stands: a cell whose tile spells the word's bytes from `start` to `end`.
#[derive(Clone, Copy)]
pub(super) struct Stand {
    pub cell: usize,
    pub start: usize,
    pub end: usize,
}

/// A path from the start of its word, and what its tiles are worth.
pub(super) type Traced<'a> = (&'a [Stand], u64);

/// The value of some cells of a path, and what their word bonuses multiply it by.
#[derive(Clone, Copy)]
struct Worth {
    sum: u64,
    factor: u64,
}

impl Worth {
    const NONE: Self = Self { sum: 0, factor: 1 };

    fn of(value: u32, bonus: Bonus) -> Self {
        Self { sum: u64::from(value) * u64::from(bonus.letter), factor: bonus.word.into() }
    }

    fn and(self, other: Self) -> Self {
        Self { sum: self.sum + other.sum, factor: self.factor.saturating_mul(other.factor) }
    }

    fn most(self, other: Self) -> Self {
        Self { sum: self.sum.max(other.sum), factor: self.factor.max(other.factor) }
    }

    fn least(self, other: Self) -> Self {
        Self { sum: self.sum.min(other.sum), factor: self.factor.min(other.factor) }
    }

    fn points(self) -> u64 {
        self.sum.saturating_mul(self.factor)
    }
}

/// Finds paths anywhere on a board of up to 64 cells.
pub(super) enum Pathfinder<'a> {
    /// With the cells by the first and by the last byte of their tiles.
    Tracer(Box<(Tracer<'a>, [[u64; 256]; 2])>),
    Anchors(Box<Anchors>),
}

impl<'a> Pathfinder<'a> {
    pub fn new(board: &'a Board, rules: &'a Rules) -> Self {
        if !rules.moves().reuse && (rules.values().is_some() || board.has_choices()) {
            return Self::Anchors(Anchors::new(board, rules).into());
        }
        let mut by_byte = [[0; 256]; 2];
        for (cell, tile) in board.tiles().iter().enumerate() {
            let ends = tile.as_bytes().first().into_iter().chain(tile.as_bytes().last());
            by_byte.iter_mut().zip(ends).for_each(|(by, &it)| by[usize::from(it)] |= 1 << cell);
        }
        Self::Tracer((Tracer::new(board, rules), by_byte).into())
    }

    /// The best path that spells `word`, which is normalised.
    pub fn trace(&mut self, word: &str) -> Option<Traced<'_>> {
        let ends = [word.bytes().next()?, word.bytes().next_back()?];
        match self {
            Self::Anchors(anchors) => anchors.trace(word),
            Self::Tracer(parts) => {
                // Starting at the end that fewer cells match keeps the hard cases rare.
                let [first, last] = [0, 1].map(|end| parts.1[end][usize::from(ends[end])]);
                match last.count_ones() < first.count_ones() {
                    true => parts.0.trace(word, bits(last), Direction::Backwards),
                    false => parts.0.trace(word, bits(first), Direction::Forwards),
                }
            }
        }
    }

    /// The cells entered so far.
    pub fn steps(&self) -> u64 {
        match self {
            Self::Anchors(anchors) => anchors.steps,
            Self::Tracer(parts) => parts.0.steps,
        }
    }
}
