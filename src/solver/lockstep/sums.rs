//! Under rules with values, the words of each length on each board of a walk, and their worth.
//!
//! Both are parts of one number, so that a find costs one update, as it does under plain rules.

use super::counts::{Counts, Kind, MAX_BOARDS, ROWS};
use crate::Result;
use crate::base::host::memory::{Pages, prefetch};
use crate::solver::Points;

/// The low bits of a sum count its words, and the rest add up their values.
pub(super) const COUNT_BITS: u32 = 10;
/// A row is emptied when either part of a sum reaches its top bit.
const FULL: u32 = 1 << (COUNT_BITS - 1) | 1 << 31;

/// A sum for each board, which is 0 between walks. The padding keeps a board's sums in different
/// cache sets.
pub(super) type Row = [u32; MAX_BOARDS + 2048];

pub(super) struct Sums {
    points: Points,
    rows: Pages,
    /// The length of the words in each row, or 0 if it is not in use.
    lengths: [u8; ROWS],
    raised: Vec<u32>,
}

/// What a word of this `worth` adds to a sum.
#[inline(always)]
pub(super) fn gain(worth: u16) -> u32 {
    u32::from(worth) << COUNT_BITS | 1
}

impl Sums {
    pub fn new(points: Points) -> Result<Self> {
        let rows = Pages::new(size_of::<[Row; ROWS]>())?;
        Ok(Self { points, rows, lengths: [0; _], raised: Vec::new() })
    }

    /// Starts to bring the sums of `boards` for words of `length` into the cache.
    #[inline(always)]
    pub fn prefetch(&mut self, length: u8, boards: &[u16]) {
        let sums = self.row(length);
        boards.iter().for_each(|&board| prefetch(sums, board.into()));
    }

    /// Adds to each of `boards`, which may repeat, one of its `gains`: the greatest, or any if they
    /// `are_alike`. It reads all the sums before it writes one.
    #[inline(always)]
    pub fn add(
        &mut self,
        length: u8,
        boards: &[u16],
        gains: impl Fn(usize) -> u32,
        are_alike: bool,
        counts: &mut Counts,
    ) {
        let place = usize::from(length) % ROWS;
        if self.lengths[place] != length {
            self.drain(place, counts);
            self.lengths[place] = length;
        }
        if self.raised.len() < boards.len() {
            self.raised.resize(boards.len(), 0);
        }
        let (sums, mut seen) = (&mut self.rows.parts::<[Row; ROWS]>()[0][place], 0);
        for (number, (&board, raised)) in boards.iter().zip(&mut self.raised).enumerate() {
            *raised = sums[usize::from(board)] + gains(number);
            seen |= *raised;
        }
        for (&board, &raised) in boards.iter().zip(&self.raised) {
            let sum = &mut sums[usize::from(board)];
            *sum = if are_alike { raised } else { raised.max(*sum) };
        }
        if seen & FULL != 0 {
            self.drain(place, counts);
        }
    }

    /// Moves all the sums into `counts`.
    pub fn finish(&mut self, counts: &mut Counts) {
        (0..ROWS).for_each(|place| self.drain(place, counts));
    }

    #[inline(always)]
    fn row(&mut self, length: u8) -> &mut Row {
        &mut self.rows.parts::<[Row; ROWS]>()[0][usize::from(length) % ROWS]
    }

    #[inline(never)]
    fn drain(&mut self, place: usize, counts: &mut Counts) {
        if let length @ 1.. = std::mem::take(&mut self.lengths[place]) {
            let kind = Kind { length, points: self.points.of(length.into()) };
            counts.add_sums(kind, self.row(length));
        }
    }
}
