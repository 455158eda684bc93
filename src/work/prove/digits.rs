//! How a term is written.
//!
//! A term is one `u64`: a digit for each level, with the first level highest, and its points below
//! them. Digit 0 means that the term does not use the level's cell. In a sorted run, the terms under
//! any node of the [tree](super::tree) lie together, so a run is a subtree that needs no pointers.

use std::array::from_fn;

use super::class::Class;
use super::node::Place;

/// Points, as bounds count them. Sums saturate, so a bound is the lesser of its true value and
/// `Bound::MAX`, which no threshold exceeds.
pub(super) type Bound = i16;

/// The most levels that the terms of a run may differ on: one to a lane of a vector.
pub(super) const LANES: usize = 8;

/// Where the digits of a class's terms lie. A cell with one tile needs none.
pub(super) struct Digits {
    /// The cells with several tiles, which are the levels of the tree.
    pub cells: Vec<usize>,
    /// For each level, the bit above its digit. The entries after those are the bit above the points.
    pub tops: [u32; 32],
    /// For each level, its greatest digit.
    tiles: [u8; 32],
    /// The first level at which a run may stand for a subtree.
    pub first_run: usize,
    /// For each bit of a term, the slot in a sum of the terms whose highest bit it is.
    sum_slots: [u8; 64],
}

impl Digits {
    /// Digits that leave room below them for points, or for the number of one of `spellings`.
    pub fn new(class: &Class, spellings: usize) -> Self {
        let cells: Vec<_> = class.open_cells().collect();
        let tiles = from_fn(|level| cells.get(level).map_or(0, |&cell| class.0[cell].len() as u8));
        let mut tops = [spellings.next_power_of_two().ilog2().max(Bound::BITS); 32];
        for level in (0..cells.len()).rev() {
            tops[level] = tops[level + 1] + tiles[level].ilog2() + 1;
        }
        let first_run =
            cells.len().saturating_sub(LANES).max(tops.partition_point(|&top| top > 64));
        let lows = &tops[1..=cells.len()];
        let sum_slots = from_fn(|bit| lows.iter().filter(|&&low| low <= bit as u32).count() as u8);
        Self { cells, tops, tiles, first_run, sum_slots }
    }

    /// The last slot of a list at `place`.
    #[inline(always)]
    pub fn last_slot(&self, place: Place) -> usize {
        match place {
            Place::Sum(level) => self.cells.len() - level,
            Place::Choice(level) => self.tiles[level % 32].into(),
        }
    }

    /// The place of what is in a slot.
    #[inline(always)]
    pub fn child(&self, place: Place, slot: usize) -> Place {
        match place {
            Place::Sum(_) => Place::Choice(self.cells.len() - slot),
            Place::Choice(level) => Place::Sum(level + 1),
        }
    }

    /// The bits of a term from `level` on.
    #[inline(always)]
    pub fn mask(&self, level: usize) -> u64 {
        below(self.tops[level % 32])
    }

    /// Gives the slot in which a term belongs, in a list at `place`.
    #[inline(always)]
    pub fn slots(&self, place: Place) -> impl Fn(u64) -> usize + Copy {
        let (mask, low) = (self.mask(place.level()), self.tops[place.level() + 1]);
        move |term| {
            usize::from(match place {
                Place::Sum(_) => self.sum_slots[(term & mask | 1).ilog2() as usize],
                Place::Choice(_) => ((term & mask) >> low) as u8,
            })
        }
    }
}

/// The `bits` lowest bits.
#[inline(always)]
pub(super) fn below(bits: u32) -> u64 {
    !u64::MAX.unbounded_shl(bits)
}
