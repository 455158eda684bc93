//! Making the terms of a class: one for each way to lay a word along a path.

use std::cell::Cell;

use super::class::Class;
use super::pool::{Pool, UNSORTED};
use super::run::{Digits, below, with_more};
use super::space::Space;
use super::{Cells, MAX_CELLS};
use crate::model::geometry::bits;

/// The most bits of a term that may spill from its word into the number of its bucket.
const MAX_BUCKET_BITS: u32 = 20;
/// Buckets are pages of this many words. A page's first word holds where the page before it ends.
const PAGE: usize = 64;

/// A class's terms, parted by their first digits. In place of its points, each has its spelling.
pub(super) struct Buckets<'a> {
    /// How many levels have their digits in the number of a bucket.
    pub levels: usize,
    /// Where each bucket's last page ends: 0 if it has none.
    ends: Vec<u32>,
    space: &'a Space,
    spelling_mask: u64,
    scratch: Vec<u64>,
}

impl<'a> Buckets<'a> {
    /// The terms of `class`, of which about `expected` are foreseen. `None` if they do not fit.
    pub fn fill(
        space: &'a Space,
        class: &Class,
        digits: &Digits,
        expected: f64,
        pool: &mut Pool,
    ) -> Option<Self> {
        let tops = &digits.tops;
        let wanted = ((expected as u64 / 256).max(1).ilog2()).min(12);
        let levels = tops.partition_point(|&top| tops[0] - top <= wanted) - 1;
        let levels = levels.max(tops.partition_point(|&top| top > 64));
        let bucket_bits = Some(tops[0] - tops[levels]).filter(|&bits| bits <= MAX_BUCKET_BITS)?;

        let mut values = vec![[0; 256]; class.0.len()];
        for (level, &cell) in digits.cells.iter().enumerate() {
            let shift = tops[level + 1] + if level < levels { 64 - tops[levels] } else { 0 };
            for (digit, tile) in (1..).zip(class.0[cell].clone()) {
                values[cell][usize::from(tile)] = digit << shift;
            }
        }
        let (mut ends, path, found) = (vec![0; 1 << bucket_bits], Vec::new(), Vec::new());
        let mut walk = Walk { space, class, values: &values, ends: &mut ends, path, found };
        let mut sets = vec![Vec::new(); MAX_CELLS];
        walk.extend(below(class.0.len() as u32), 0, &space.lexicon.all, &mut sets, pool)?;
        let spelling_mask = below(tops[digits.cells.len()]);
        Some(Self { levels, ends, space, spelling_mask, scratch: Vec::new() })
    }

    /// A bucket as a run. Words that ask for the same tiles share a term, and each counts once.
    pub fn sorted(&mut self, bucket: usize, words: &[Cell<u64>]) -> &[Cell<u64>] {
        let (terms, mut end) = (&mut self.scratch, self.ends[bucket] as usize);
        terms.clear();
        while end != 0 {
            let page = (end - 1) / PAGE * PAGE;
            terms.extend(words[page + 1..end].iter().map(Cell::get));
            end = words[page].get() as usize;
        }
        terms.sort_unstable();
        let (mut len, mut previous) = (0, None);
        for index in 0..terms.len() {
            let term = terms[index];
            let digits = term & !self.spelling_mask;
            let points = self.space.lexicon.points[(term & self.spelling_mask) as usize / 64];
            match previous.replace(term) {
                Some(previous) if previous == term => {}
                Some(previous) if previous & !self.spelling_mask == digits => {
                    terms[len - 1] = with_more(terms[len - 1], points);
                }
                _ => (terms[len], len) = (with_more(digits, points), len + 1),
            }
        }
        Cell::from_mut(&mut terms[..len]).as_slice_of_cells()
    }
}

/// A walk along every path, which carries the set of spellings that fit the path so far.
struct Walk<'a> {
    space: &'a Space,
    class: &'a Class,
    /// For each cell and tile, its digit in place: in the bucket's number, or in the term.
    values: &'a [[u128; 256]],
    ends: &'a mut [u32],
    path: Vec<usize>,
    found: Vec<(usize, Cells)>,
}

impl Walk<'_> {
    /// Steps to each cell in `reach` that is not `used`. The spellings that `fit` are all longer
    /// than the path.
    fn extend(
        &mut self,
        reach: u64,
        used: u64,
        fit: &[u64],
        sets: &mut [Vec<u64>],
        pool: &mut Pool,
    ) -> Option<()> {
        let (Space { lexicon, layout, .. }, position) = (self.space, self.path.len());
        if fit.iter().all(|&block| block == 0) {
            return Some(());
        }
        let (set, sets) = sets.split_first_mut().expect("no spelling is longer than the board");
        for cell in bits(reach & !used) {
            fit.clone_into(set);
            if self.class.0[cell].len() < self.space.codes.len() {
                lexicon.keep_within(set, position, &self.class.0[cell]);
            }
            for &(low, high) in &layout.ordered {
                let earlier = |other| self.path.iter().position(|&cell| cell == other);
                if let Some(high) = earlier(high).filter(|_| low == cell) {
                    lexicon.keep_ordered(set, position, high);
                } else if let Some(low) = earlier(low).filter(|_| high == cell) {
                    lexicon.keep_ordered(set, low, position);
                }
            }
            self.path.push(cell);
            let (ended, longer) = set.split_at(lexicon.blocks[position + 1].len());
            self.add(ended, pool)?;
            self.extend(layout.neighbours[cell], used | 1 << cell, longer, sets, pool)?;
            self.path.pop();
        }
        Some(())
    }

    /// Lays a set of spellings along the path, which is of their length.
    fn add(&mut self, ended: &[u64], pool: &mut Pool) -> Option<()> {
        let lexicon = &self.space.lexicon;
        let blocks = lexicon.blocks[self.path.len()].clone();
        let mut left: Vec<_> = blocks.zip(ended.iter().copied()).collect();
        self.found.clear();
        // A bit from each block in turn: a loop over one block's bits would be mispredicted.
        loop {
            let mut len = 0;
            for index in 0..left.len() {
                left[len] = left[index];
                len += usize::from(left[index].1 != 0);
            }
            if len == 0 {
                break;
            }
            left.truncate(len);
            self.found.extend(left.iter_mut().map(|(block, set)| {
                let index = 64 * *block + set.trailing_zeros() as usize;
                *set &= *set - 1;
                (index, lexicon.spellings[index])
            }));
        }
        let values: [_; MAX_CELLS] =
            std::array::from_fn(|at| &self.values[self.path.get(at).map_or(0, |&cell| cell)]);
        let values = &values[..self.path.len()];
        for (index, spelling) in &self.found {
            let digits =
                values.iter().zip(spelling).map(|(values, &tile)| values[usize::from(tile)]);
            let term = digits.fold(*index as u128, |term, digit| term | digit);
            let end = &mut self.ends[(term >> 64) as usize];
            if (*end as usize).is_multiple_of(PAGE) {
                let page = pool.room(UNSORTED, PAGE)?;
                pool.keep(UNSORTED, PAGE);
                pool.words[page].set((*end).into());
                *end = page as u32 + 1;
            }
            pool.words[*end as usize].set(term as u64);
            *end += 1;
        }
        Some(())
    }
}
