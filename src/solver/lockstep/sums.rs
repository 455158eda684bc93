//! Under rules with values, the words of each length on each board of a walk, and their worth.
//!
//! Both are parts of one number, so that a find costs one update, as it does under plain rules.

use super::counts::{Counts, Kind, MAX_BOARDS};
use crate::solver::Points;

/// The low bits of a sum count its words, and the rest add up their values.
pub(super) const COUNT_BITS: u32 = 10;
/// A row is emptied when either part of a sum reaches its top bit.
const FULL: u32 = 1 << (COUNT_BITS - 1) | 1 << 31;

struct Row {
    /// By board. Between walks they are 0.
    sums: Box<[u32; MAX_BOARDS]>,
    is_used: bool,
}

pub(super) struct Sums {
    points: Points,
    /// By length.
    rows: Vec<Row>,
    raised: Vec<u32>,
}

/// What `value` adds to a sum, if it comes with a `count` of words.
#[inline(always)]
pub(super) fn gain(value: u16, count: u32) -> u32 {
    u32::from(value) << COUNT_BITS | count
}

impl Sums {
    pub fn new(points: Points) -> Self {
        Self { points, rows: Vec::new(), raised: Vec::new() }
    }

    /// Adds to each board one of its `finds`, which are pairs of a board and a gain: the greatest,
    /// or any if they `are_alike`. It reads all the sums before it writes one.
    #[inline(always)]
    pub fn add(
        &mut self,
        length: u8,
        finds: impl Iterator<Item = (usize, u32)> + Clone,
        are_alike: bool,
        counts: &mut Counts,
    ) {
        while self.rows.len() <= length.into() {
            self.rows.push(Row { sums: bytemuck::zeroed_box(), is_used: false });
        }
        let (Row { sums, is_used }, mut seen) = (&mut self.rows[usize::from(length)], 0);
        *is_used = true;
        self.raised.clear();
        self.raised.extend(finds.clone().map(|(board, gain)| sums[board] + gain));
        for ((board, _), &sum) in finds.zip(&self.raised) {
            sums[board] = if are_alike { sum } else { sums[board].max(sum) };
            seen |= sum;
        }
        if seen & FULL != 0 {
            self.drain(length, counts);
        }
    }

    /// Moves all the sums into `counts`.
    pub fn finish(&mut self, counts: &mut Counts) {
        (0..self.rows.len()).for_each(|length| self.drain(length as u8, counts));
    }

    #[inline(never)]
    fn drain(&mut self, length: u8, counts: &mut Counts) {
        let row = &mut self.rows[usize::from(length)];
        if std::mem::take(&mut row.is_used) {
            counts.add_sums(Kind { length, points: self.points.of(length.into()) }, &mut row.sums);
        }
    }
}
