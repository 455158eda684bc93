//! Sorted runs of terms, and their bounds.
//!
//! A term is one `u64`: a digit for each level, with the first level highest, and its points below
//! them. Digit 0 means that the term does not use the level's cell. In a sorted run, the terms under
//! any node of the [tree](super::tree) lie together, so a run is a subtree that needs no pointers.

use std::array::from_fn;
use std::cell::Cell;
use std::hint::select_unpredictable;

use super::class::Class;

/// Points, as bounds count them. Sums saturate, so a bound is the lesser of its true value and
/// `Bound::MAX`, which no threshold exceeds.
pub(super) type Bound = i16;

/// The most levels that the terms of a run may differ on: one to a lane of a 128-bit vector.
const LANES: usize = 8;

/// Where the digits of a class's terms lie. A cell with one tile needs none.
pub(super) struct Digits {
    /// The cells with several tiles, which are the levels of the tree.
    pub cells: Vec<usize>,
    /// For each level, the bit above its digit. The last entry is the bit above the points.
    pub tops: Vec<u32>,
    /// The first level at which a run may stand for a subtree.
    pub first_run: usize,
    /// For each bit: its level, counted from `first_run`, and all the bits of that level.
    lanes: [(usize, u64); 64],
}

impl Digits {
    /// Digits that leave room below them for points, or for the number of one of `spellings`.
    pub fn new(class: &Class, spellings: usize) -> Self {
        let cells: Vec<_> = class.open_cells().collect();
        let mut tops =
            vec![spellings.next_power_of_two().ilog2().max(Bound::BITS); cells.len() + 1];
        for (level, &cell) in cells.iter().enumerate().rev() {
            tops[level] = tops[level + 1] + class.0[cell].len().ilog2() + 1;
        }
        let first_run =
            cells.len().saturating_sub(LANES).max(tops.partition_point(|&top| top > 64));
        let mut lanes = [(0, 0); 64];
        for (lane, ends) in tops[first_run..].windows(2).enumerate() {
            lanes[ends[1] as usize..ends[0] as usize].fill((lane, below(ends[0]) ^ below(ends[1])));
        }
        Self { cells, tops, first_run, lanes }
    }

    /// The bound of `run`, whose terms are distinct and agree before `first_run`.
    ///
    /// This is the tree's bound, found in one pass with no branch. It follows the total of the best
    /// choice of terms that ends with each term. A term parts from the one before at some level. If
    /// that one skipped the level's cell, the term adds to the `best` total under their common node.
    /// If it had another tile there, the term is its rival, and starts from the same `base`.
    #[inline]
    pub fn bound(&self, run: &[Cell<u64>]) -> Bound {
        const FROM: [Bound; 2 * LANES] = [0, 0, 0, 0, 0, 0, 0, 0, !0, !0, !0, !0, !0, !0, !0, !0];
        if let [term] = run {
            return points(term.get());
        }
        let (mut previous, mut totals) = (0, [[0; LANES]; 2]);
        let mask = below(self.tops[self.first_run]);
        for term in run.iter().map(|term| term.get() & mask) {
            let (lane, bits) = self.lanes[((term ^ previous) | 1).ilog2() as usize];
            let lane = lane % LANES;
            let start = totals[usize::from(previous & bits != 0)][lane];
            let total = Bound::saturating_add(start, points(term));
            let ([best, base], from, after) =
                (totals, &FROM[LANES - lane..], &FROM[LANES - lane - 1..]);
            totals = [
                from_fn(|at| (best[at] & !after[at]).max(total)),
                from_fn(|at| base[at] & !from[at] | start & from[at]),
            ];
            previous = term;
        }
        totals[0][0]
    }

    /// Writes the sum of two runs, less their digits before `level`, and gives its length.
    pub fn merge(&self, runs: [&[Cell<u64>]; 2], level: usize, sum: &[Cell<u64>]) -> usize {
        let ([a, b], mask) = (runs, below(self.tops[level]));
        let (mut i, mut j, mut end) = (0, 0, 0);
        while i < a.len() && j < b.len() {
            let (x, y) = (a[i].get() & mask, b[j].get() & mask);
            let same = (x ^ y) >> Bound::BITS == 0;
            sum[end].set(select_unpredictable(same, with_more(x, points(y)), x.min(y)));
            (i, j, end) =
                (i + usize::from(same | (x < y)), j + usize::from(same | (y < x)), end + 1);
        }
        let rest = if i < a.len() { &a[i..] } else { &b[j..] };
        sum[end..].iter().zip(rest).for_each(|(to, term)| to.set(term.get() & mask));
        end + rest.len()
    }
}

/// The `bits` lowest bits.
pub(super) fn below(bits: u32) -> u64 {
    !u64::MAX.unbounded_shl(bits)
}

/// `term` with `more` points.
pub(super) fn with_more(term: u64, more: Bound) -> u64 {
    term & !below(Bound::BITS) | points(term).saturating_add(more) as u64
}

fn points(term: u64) -> Bound {
    term as Bound
}
