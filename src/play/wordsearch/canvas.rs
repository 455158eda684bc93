//! A puzzle in the making, and the one rule that it keeps.
//!
//! The scanner watches for the puzzle's own words and for offensive ones. An occurrence of either
//! is a *stray* unless it lies within a single placed word. A grid with no strays shows each word
//! once, apart from copies inside other words, and spells nothing offensive by accident.
//!
//! The cells of a hidden message are closed to words and filler. An offensive word that lies wholly
//! within the message is the user's own and no stray, but a copy of a puzzle's word there is one.

use super::Orientation;
use super::scan::{Label, NO_LABEL, Scanner};
use super::segment::Segment;
use crate::WordId;
use crate::model::shape::Mask;

/// For each axis, the number of the word that runs through a cell. Words never overlap lengthwise.
type Owners = [Option<u32>; 4];

/// Words, known by their numbers, and the cells of those that are placed.
pub(super) struct Canvas<'a> {
    pub mask: Mask,
    pub scanner: &'a Scanner<'a>,
    pub words: &'a [Vec<Label>],
    pub cells: Vec<Label>,
    /// Where each word lies.
    pub segments: Vec<Option<Segment>>,
    /// The cells of the message, in its order.
    pub message: Vec<usize>,
    /// Whether two words may share a cell.
    pub overlaps: bool,
    owners: Vec<Owners>,
    /// The length of the longest watched word.
    reach: usize,
}

impl<'a> Canvas<'a> {
    pub fn new(mask: Mask, scanner: &'a Scanner, words: &'a [Vec<Label>], reach: usize) -> Self {
        let (cells, owners) = (vec![NO_LABEL; mask.open.len()], vec![[None; 4]; mask.open.len()]);
        Self {
            mask,
            scanner,
            words,
            cells,
            segments: vec![None; words.len()],
            message: Vec::new(),
            overlaps: true,
            owners,
            reach,
        }
    }

    /// Whether `cell` is in the shape, and in neither a word nor the message.
    pub fn is_free(&self, cell: usize) -> bool {
        self.mask.open[cell] && self.owners[cell] == [None; 4]
    }

    /// How many letters `word` would share along `segment`, if nothing is in its way.
    #[inline]
    pub fn crossings(&self, word: usize, segment: Segment) -> Option<usize> {
        let mut crossings = 0;
        for (index, &letter) in self.words[word].iter().enumerate() {
            let cell = segment.cell(index);
            if self.cells[cell] == NO_LABEL && self.mask.open[cell] {
                continue;
            }
            if self.cells[cell] != letter || self.blockers_at(word, segment, index).next().is_some()
            {
                return None;
            }
            crossings += 1;
        }
        Some(crossings)
    }

    /// Replaces `blockers` with the words that keep `word` from `segment`.
    pub fn blockers(&self, word: usize, segment: Segment, blockers: &mut Vec<usize>) {
        blockers.clear();
        for index in
            (0..segment.length).filter(|&index| self.cells[segment.cell(index)] != NO_LABEL)
        {
            blockers.extend(self.blockers_at(word, segment, index));
        }
        blockers.sort_unstable();
        blockers.dedup();
    }

    /// The words that keep letter `index` of `word` from its cell. Two words may share a cell only
    /// by crossing at a common letter. If one holds the other, as rainbow holds rain, they may not
    /// even cross, because the key would seem to point into the longer word.
    fn blockers_at(
        &self,
        word: usize,
        segment: Segment,
        index: usize,
    ) -> impl Iterator<Item = usize> {
        let (cell, letters) = (segment.cell(index), &self.words[word]);
        self.owners[cell].into_iter().enumerate().filter_map(move |(axis, owner)| {
            let owner = owner? as usize;
            let blocks = !self.overlaps
                || self.cells[cell] != letters[index]
                || axis == segment.orientation.axis()
                || one_holds_other(letters, &self.words[owner]);
            blocks.then_some(owner)
        })
    }

    /// Writes `word` along `segment`, which nothing blocks, unless that would make a stray.
    pub fn try_place(&mut self, word: usize, segment: Segment) -> bool {
        for (cell, &letter) in segment.cells().zip(&self.words[word]) {
            self.cells[cell] = letter;
            self.owners[cell][segment.orientation.axis()] = Some(word as u32);
        }
        self.segments[word] = Some(segment);
        if segment.cells().any(|cell| self.has_stray_through(cell)) {
            self.erase(word);
        }
        self.segments[word].is_some()
    }

    /// Takes `word` off the grid, and any that would still spell it or a part of it by crossing it.
    pub fn lift(&mut self, word: usize, lifted: &mut impl FnMut(usize)) {
        let Some(segment) = self.erase(word) else { return };
        lifted(word);
        for cell in segment.cells() {
            while self.has_stray_through(cell)
                && let Some(owner) = self.owners[cell].into_iter().flatten().next()
            {
                self.lift(owner as usize, lifted);
            }
        }
    }

    fn erase(&mut self, word: usize) -> Option<Segment> {
        let segment = self.segments[word].take()?;
        for cell in segment.cells() {
            self.owners[cell][segment.orientation.axis()] = None;
            if self.is_free(cell) {
                self.cells[cell] = NO_LABEL;
            }
        }
        Some(segment)
    }

    /// Whether a watched word along `segment` is a stray.
    pub fn is_stray(&self, segment: Segment) -> bool {
        let owner = |cell: usize| self.owners[cell][segment.orientation.axis()];
        match segment.length {
            1 => self.owners[segment.start] == [None; 4] && !self.is_within_message(segment),
            _ if self.is_within_message(segment) => false,
            _ => {
                owner(segment.start).is_none()
                    || owner(segment.start) != owner(segment.cell(segment.length - 1))
            }
        }
    }

    fn is_within_message(&self, segment: Segment) -> bool {
        let spells = |word: &Vec<Label>| segment.cells().map(|cell| &self.cells[cell]).eq(word);
        segment.orientation.axis() == Orientation::HR.axis()
            && segment.cells().all(|cell| !self.mask.open[cell])
            && !self.words.iter().any(spells)
    }

    pub fn has_stray_through(&self, cell: usize) -> bool {
        self.stray_through(cell).is_some()
    }

    #[inline]
    pub fn stray_through(&self, cell: usize) -> Option<WordId> {
        let line = |start, orientation| Segment::to_edge(self.mask.size, start, orientation);
        Orientation::ALL.into_iter().find_map(|orientation| {
            let behind = line(cell, orientation.reversed()).cells().take(self.reach);
            let mut starts = behind.take_while(|&start| self.cells[start] != NO_LABEL).enumerate();
            starts.find_map(|(distance, start)| {
                self.scanner.find_along(&self.cells, line(start, orientation), |_, found| {
                    found.length > distance && self.is_stray(found)
                })
            })
        })
    }
}

/// Whether the shorter of two words is part of the other, forwards or backwards.
fn one_holds_other(a: &[Label], b: &[Label]) -> bool {
    let (short, long) = if a.len() < b.len() { (a, b) } else { (b, a) };
    long.windows(short.len()).any(|part| part == short || part.iter().rev().eq(short))
}
