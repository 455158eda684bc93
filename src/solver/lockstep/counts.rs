//! How many words of each kind each board of a walk has.
//!
//! Finds land on boards all over the block, so what they update must be small enough to stay in
//! cache. It is a byte for each board, in a row for each kind of word. A byte is added to its board's
//! tally when it is near overflowing, and at the end.
//!
//! A board comes once for each path that spells a word, but must count the word once. Both ways of
//! counting allow for that: a common word sets a bit for each board, and a rare one reads all its
//! boards' counts before it writes any. Either way, the second write repeats the first.

use std::ops::Range;

use bytemuck::{Pod, Zeroable};

use super::tree::Node;
use super::vector::{Lane, Vector, WIDEST, in_runs};
use crate::model::rules::MAX_WORD_LENGTH;
use crate::solver::{Points, Tally};

/// The most boards in one walk, so that their numbers fit the narrowest lane.
pub(super) const MAX_BOARDS: usize = 1 << 16;
/// A word's row is its length modulo this. A row is emptied before another length uses it.
pub(super) const ROWS: usize = 16;
/// A count goes into its tally when it reaches this bit.
const FULL: u8 = 128;
/// The boards whose counts are moved into their tallies together.
const PART: usize = 64;

/// A byte for each board. The padding keeps a board's bytes in different cache sets.
type Bytes = [u8; MAX_BOARDS + 2048];

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Row {
    counts: Bytes,
    /// A bit for each of up to eight words that are yet to be added to the counts.
    marks: Bytes,
}

/// Between walks every row is 0.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Rows {
    rows: [Row; ROWS],
    spare: Bytes,
}

/// The words that one row counts.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Kind {
    /// 0 for a row that is not in use.
    pub length: u8,
    pub points: u16,
}

impl Kind {
    #[inline(always)]
    pub fn of(length: u8, points: &Points) -> Self {
        Self { length, points: points.of(length.into()) }
    }
}

pub(super) struct Counts<'a> {
    rows: &'a mut Rows,
    kinds: [Kind; ROWS],
    /// For each row, the words in its marks.
    marked: [u8; ROWS],
    tallies: &'a mut [Tally],
    /// The words that have been added to the tallies, by length.
    by_length: [u64; MAX_WORD_LENGTH + 1],
}

impl<'a> Counts<'a> {
    pub fn new(rows: &'a mut Rows, tallies: &'a mut [Tally]) -> Self {
        Self { rows, kinds: [Kind::default(); _], marked: [0; _], tallies, by_length: [0; _] }
    }

    /// Counts a word of `kind` on each of `boards`, of which there are at most [`MAX_BOARDS`].
    #[inline(always)]
    pub fn add<V: Vector>(&mut self, kind: Kind, boards: &[V::Lane]) {
        // Setting a bit costs a third as much for each find as raising a count does, but the bits
        // of every board of the walk must later be added up. That pays only for a word with many
        // finds.
        if 3 * size_of::<V>() * boards.len() < self.tallies.len() {
            return self.add_few(kind, boards);
        }
        let place = self.mark(kind, boards);
        if self.marked[place] == 8 {
            let (row, boards) = (&mut self.rows.rows[place], self.tallies.len());
            self.marked[place] = 0;
            if V::enable(
                #[inline(always)]
                || row.count_marks(boards),
            ) >= FULL
            {
                self.spill_row(place);
            }
        }
    }

    /// Sets the next bit of the marks of `boards`, and returns the place of the row.
    #[inline(never)]
    fn mark(&mut self, kind: Kind, boards: &[impl Lane]) -> usize {
        let place = self.place(kind);
        let (marks, bit) = (&mut self.rows.rows[place].marks, 1 << self.marked[place]);
        in_runs!(boards, |board| { marks[board.index()] |= bit });
        self.marked[place] += 1;
        place
    }

    /// As [`add`](Self::add), by reading all the counts before writing any.
    #[inline(never)]
    pub fn add_few(&mut self, kind: Kind, boards: &[impl Lane]) {
        let place = self.place(kind);
        let (counts, raised) =
            (&mut self.rows.rows[place].counts, &mut self.rows.spare[..boards.len()]);
        let mut seen = 0;
        for (board, raised) in boards.iter().zip(&mut *raised) {
            *raised = counts[board.index()].wrapping_add(1);
            seen |= *raised;
        }
        boards.iter().zip(raised).for_each(|(board, raised)| counts[board.index()] = *raised);
        if seen >= FULL {
            boards.iter().for_each(|board| self.spill(place, board.index()));
        }
    }

    /// Counts the words of `node` on one `board`.
    #[inline(always)]
    pub fn add_one(&mut self, node: Node, points: &Points, board: u16) {
        let place = self.place(Kind::of(node.length, points));
        let count = &mut self.rows.rows[place].counts[usize::from(board)];
        *count += node.word_count() as u8;
        self.spill(place, board.into());
    }

    /// Moves the count of `board` in the row at `place` into its tally, if it is full.
    #[inline(always)]
    fn spill(&mut self, place: usize, board: usize) {
        let count = &mut self.rows.rows[place].counts[board];
        if *count >= FULL {
            let count = std::mem::take(count).into();
            self.add_to_tally(self.kinds[place], board, count, 0);
        }
    }

    /// The same for every board. Its neighbours go with it, which saves a branch on each.
    #[inline(never)]
    fn spill_row(&mut self, place: usize) {
        for part in 0..self.tallies.len().div_ceil(PART) {
            let counts = &self.rows.rows[place].counts[part * PART..][..PART];
            if counts.iter().fold(0, |all, count| all | count) >= FULL {
                self.drain_part(place..place + 1, part);
            }
        }
    }

    /// Adds to the tally of `board` so many `words` of `kind`, and their `value`.
    #[inline(always)]
    pub fn add_to_tally(
        &mut self,
        Kind { length, points }: Kind,
        board: usize,
        words: u32,
        value: u32,
    ) {
        let tally = &mut self.tallies[board];
        tally.score += u64::from(value + words * u32::from(points));
        tally.words += words;
        tally.longest = tally.longest.max(length * u8::from(words > 0));
        self.by_length[usize::from(length)] += u64::from(words);
    }

    pub fn boards(&self) -> usize {
        self.tallies.len()
    }

    /// The place of the row for `kind`, which is emptied first if it holds another.
    #[inline(always)]
    fn place(&mut self, kind: Kind) -> usize {
        let place = usize::from(kind.length) % ROWS;
        if self.kinds[place] != kind {
            if self.kinds[place].length != 0 {
                self.drain(place..place + 1);
            }
            self.kinds[place] = kind;
        }
        place
    }

    /// How many different `boards` there are.
    pub fn distinct(&mut self, boards: &[impl Lane]) -> u32 {
        let spare = &mut self.rows.spare;
        boards.iter().for_each(|board| spare[board.index()] = 1);
        boards.iter().map(|board| u32::from(std::mem::take(&mut spare[board.index()]))).sum()
    }

    /// Moves all the counts into the tallies, and returns their sums by length.
    pub fn finish(mut self) -> [u64; MAX_WORD_LENGTH + 1] {
        self.drain(0..ROWS);
        self.by_length
    }

    /// Moves the counts of some rows into the tallies, a few boards at a time through narrow sums.
    #[inline(never)]
    fn drain(&mut self, places: Range<usize>) {
        for place in places.clone().filter(|&place| std::mem::take(&mut self.marked[place]) > 0) {
            self.rows.rows[place].count_marks(self.tallies.len());
        }
        (0..self.tallies.len().div_ceil(PART))
            .for_each(|part| self.drain_part(places.clone(), part));
    }

    /// The same for one `part` of the boards, whose marks have been counted.
    #[inline(never)]
    fn drain_part(&mut self, places: Range<usize>, part: usize) {
        let (mut scores, mut words, mut longest) = ([0u32; PART], [0u16; PART], [0u8; PART]);
        for place in places.clone().filter(|&place| self.kinds[place].length != 0) {
            let (Kind { length, points }, row) = (self.kinds[place], &mut self.rows.rows[place]);
            let counts = std::mem::replace(&mut row.counts.as_chunks_mut().0[part], [0; PART]);
            if counts == [0; PART] {
                continue;
            }
            let sum: u16 = counts.iter().map(|&count| u16::from(count)).sum();
            self.by_length[usize::from(length)] += u64::from(sum);
            for (board, count) in counts.into_iter().enumerate() {
                scores[board] += u32::from(count) * u32::from(points);
                words[board] += u16::from(count);
                longest[board] = longest[board].max(if count > 0 { length } else { 0 });
            }
        }
        for (board, tally) in self.tallies[part * PART..].iter_mut().take(PART).enumerate() {
            tally.score += u64::from(scores[board]);
            tally.words += u32::from(words[board]);
            tally.longest = tally.longest.max(longest[board]);
        }
    }
}

impl Row {
    /// Moves the marks of the first `boards` into their counts. Returns the `or` of all the counts,
    /// which shows whether any has reached [`FULL`].
    #[inline(always)]
    fn count_marks(&mut self, boards: usize) -> u8 {
        let (parts, mut seen) = (boards.div_ceil(WIDEST), [0; WIDEST]);
        let counts = &mut self.counts.as_chunks_mut::<WIDEST>().0[..parts];
        for (counts, marks) in counts.iter_mut().zip(self.marks.as_chunks_mut::<WIDEST>().0) {
            let (mut sums, marks) = (*counts, std::mem::replace(marks, [0; WIDEST]));
            for board in 0..WIDEST {
                sums[board] = sums[board].wrapping_add(marks[board].count_ones() as u8);
                seen[board] |= sums[board];
            }
            *counts = sums;
        }
        seen.into_iter().fold(0, |all, bits| all | bits)
    }
}
