//! The terms of a class, which are too many to sort in one piece.

use std::cell::Cell;
use std::hint::select_unpredictable;

use super::digits::{Bound, Digits, below};
use super::pool::{LINE, Pool, UNSORTED};
use super::radix;
use super::vector::Vector;
use crate::base::host::memory::prefetch;

/// With more buckets than these bits can number, the pages being filled fall out of the cache.
const BUCKET_BITS: u32 = 15;
/// The most bits of a term that may spill from its word into the number of its bucket.
const MAX_BUCKET_BITS: u32 = 20;
/// Buckets are pages of this many words. A page's first word holds where the page before it ends.
const PAGE: usize = 128;

/// Terms, parted by their first digits. In place of its points, each has its spelling.
pub(super) struct Buckets<'a> {
    /// How many levels have their digits in the number of a bucket.
    pub levels: usize,
    /// As [`Digits::tops`] has them, from that level on.
    tops: &'a [u32],
    /// The points of each 64 spellings.
    points: &'a [Bound],
    /// Where each bucket's last page ends: 0 if it has none.
    ends: Vec<u32>,
    scratch: [Vec<u64>; 2],
}

impl<'a> Buckets<'a> {
    /// Buckets for about `expected` terms. `None` if a term has too many digits.
    pub fn new(digits: &'a Digits, points: &'a [Bound], expected: f64) -> Option<Self> {
        let tops = &digits.tops[..=digits.cells.len()];
        let wanted = ((expected as u64 / 256).max(1).ilog2()).min(BUCKET_BITS);
        let levels = tops.partition_point(|&top| tops[0] - top <= wanted) - 1;
        let levels = levels.max(tops.partition_point(|&top| top > 64));
        let bits = tops[0] - tops[levels];
        (bits <= MAX_BUCKET_BITS && tops[0] - tops[tops.len() - 1] <= 64).then(|| Self {
            levels,
            tops: &tops[levels..],
            points,
            ends: vec![0; 1 << bits],
            scratch: Default::default(),
        })
    }

    /// Adds terms: the digits of each, with the last at bit 0, and the number of its spelling.
    #[inline(always)]
    pub fn extend(&mut self, digits: &[u64], spellings: &[u32], pool: &mut Pool) -> Option<()> {
        let low = self.tops[self.tops.len() - 1];
        let (bits, words, ends) = (self.tops[0] - low, pool.words, &mut self.ends[..]);
        for (&digits, &spelling) in digits.iter().zip(spellings) {
            let end = &mut ends[(digits >> bits) as usize];
            let mut at = *end as usize;
            if at.is_multiple_of(PAGE) {
                let page = pool.take(UNSORTED, PAGE)?;
                words[page].set(at as u64);
                at = page + 1;
            }
            words[at].set((digits & below(bits)) << low | u64::from(spelling));
            prefetch(words, at + LINE);
            *end = at as u32 + 1;
        }
        Some(())
    }

    /// A bucket as a run. Words that ask for the same tiles share a term, and each counts once.
    pub fn sorted<V: Vector>(&mut self, zero: V, bucket: usize, words: &[Cell<u64>]) -> &[u64] {
        let ([terms, spare], mut end) = (&mut self.scratch, self.ends[bucket] as usize);
        terms.clear();
        while end != 0 {
            let page = (end - 1) / PAGE * PAGE;
            let before = words[page].get() as usize;
            (1..PAGE).step_by(LINE).for_each(|back| prefetch(words, before.wrapping_sub(back)));
            terms.extend(words[page + 1..end].iter().map(Cell::get));
            end = before;
        }
        spare.resize(terms.len().max(spare.len()), 0);
        let spare = &mut spare[..terms.len()];
        radix::sort(zero, terms, spare, self.tops);

        let spelling = below(self.tops[self.tops.len() - 1]);
        let Some(&first) = terms.first() else { return &[] };
        let points = |term: u64| self.points[(term & spelling) as usize / 64] as u64;
        let (mut last, mut previous, mut total) = (0, first, points(first));
        for &term in &*terms {
            let is_new = term ^ previous > spelling;
            total = select_unpredictable(is_new, 0, total);
            total += select_unpredictable(term == previous, 0, points(term));
            (last, previous) = (last + usize::from(is_new), term);
            spare[last] = term & !spelling | total.min(Bound::MAX as u64);
        }
        &spare[..=last]
    }
}
