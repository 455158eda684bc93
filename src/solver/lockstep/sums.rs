//! Under rules with values, the words of each length on each board of a walk, and their worth.
//!
//! Both are parts of one number, so that a find costs one update, as it does under plain rules.

use super::counts::{Counts, Kind, MAX_BOARDS, ROWS};
use super::tree::Node;
use crate::Result;
use crate::base::host::memory::Pages;
use crate::solver::Points;

/// The low bits of a sum count its words, and the rest add up their values.
pub(super) const COUNT_BITS: u32 = 10;
/// A sum goes into its tally when either part reaches its top bit.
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

impl Sums {
    pub fn new(points: Points) -> Result<Self> {
        let rows = Pages::new(size_of::<[Row; ROWS]>())?;
        Ok(Self { points, rows, lengths: [0; _], raised: Vec::new() })
    }

    /// Adds so many `words` of `length` to each of `boards`, which may repeat, at the greatest of its
    /// `worths`. It reads all the sums before it writes one.
    #[inline(always)]
    pub fn add(
        &mut self,
        length: u8,
        boards: &[u16],
        worths: &[u16],
        words: u32,
        counts: &mut Counts,
    ) {
        let place = self.place(length, counts);
        if self.raised.len() < boards.len() {
            self.raised.resize(boards.len(), 0);
        }
        let sums = &mut self.rows.parts::<[Row; ROWS]>()[0][place];
        let (before, mut seen) = (&mut self.raised[..boards.len()], 0);
        for (before, &board) in before.iter_mut().zip(boards) {
            *before = sums[usize::from(board)];
        }
        let shift = COUNT_BITS + words / 2;
        for (sum, &worth) in before.iter_mut().zip(worths) {
            *sum += (u32::from(worth) << shift) + words;
            seen |= *sum;
        }
        for (&board, &raised) in boards.iter().zip(&*before) {
            sums[usize::from(board)] = raised.max(sums[usize::from(board)]);
        }
        if seen & FULL != 0 {
            let kind = Kind::of(length, &self.points);
            for (&board, _) in boards.iter().zip(&*before).filter(|(_, sum)| *sum & FULL != 0) {
                empty(&mut sums[usize::from(board)], kind, board.into(), counts);
            }
        }
    }

    /// Adds the words of `node` to one `board` at this `worth`. Unless the find `is_new`, it only
    /// adds the worth.
    #[inline(always)]
    pub fn add_one(
        &mut self,
        node: Node,
        board: u16,
        worth: u16,
        is_new: bool,
        counts: &mut Counts,
    ) {
        let place = self.place(node.length, counts);
        let sum = &mut self.rows.parts::<[Row; ROWS]>()[0][place][usize::from(board)];
        *sum += node.word_count() * (u32::from(worth) << COUNT_BITS | u32::from(is_new));
        if *sum & FULL != 0 {
            let kind = Kind::of(node.length, &self.points);
            empty(sum, kind, board.into(), counts);
        }
    }

    /// The place of the row for `length`, which is emptied first if it holds another.
    #[inline(always)]
    fn place(&mut self, length: u8, counts: &mut Counts) -> usize {
        let place = usize::from(length) % ROWS;
        if self.lengths[place] != length {
            self.drain(place, counts);
            self.lengths[place] = length;
        }
        place
    }

    /// Moves all the sums into `counts`.
    pub fn finish(&mut self, counts: &mut Counts) {
        (0..ROWS).for_each(|place| self.drain(place, counts));
    }

    #[inline(never)]
    fn drain(&mut self, place: usize, counts: &mut Counts) {
        let length @ 1.. = std::mem::take(&mut self.lengths[place]) else { return };
        let kind = Kind::of(length, &self.points);
        let sums = &mut self.rows.parts::<[Row; ROWS]>()[0][place][..counts.boards()];
        for (part, sums) in sums.chunks_mut(8).enumerate() {
            if *sums != [0; 8] {
                for (sum, board) in sums.iter_mut().zip(8 * part..) {
                    empty(sum, kind, board, counts);
                }
            }
        }
    }
}

#[inline(always)]
fn empty(sum: &mut u32, kind: Kind, board: usize, counts: &mut Counts) {
    let sum = std::mem::take(sum);
    counts.add_to_tally(kind, board, sum % (1 << COUNT_BITS), sum >> COUNT_BITS);
}
