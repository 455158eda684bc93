//! A puzzle in the making, and the one rule that it keeps.
//!
//! The scanner watches for the puzzle's own words and for offensive ones. An occurrence of either
//! is a *stray* unless it lies within a single placed word. A grid with no strays shows each word
//! once, apart from copies inside other words, and spells nothing offensive by accident.

use super::Orientation;
use super::run::Run;
use super::scan::{Label, NO_LABEL, Scanner};
use super::shape::Mask;

/// For each axis, the number of the word that runs through a cell. Words never overlap lengthwise.
type Owners = [Option<u32>; 4];

/// Words, known by their numbers, and the cells of those that are placed.
pub(super) struct Canvas<'a> {
    pub mask: Mask,
    pub scanner: &'a Scanner<'a>,
    pub words: &'a [Vec<Label>],
    pub cells: Vec<Label>,
    /// Where each word lies.
    pub runs: Vec<Option<Run>>,
    owners: Vec<Owners>,
    /// The length of the longest watched word.
    reach: usize,
}

impl<'a> Canvas<'a> {
    pub fn new(mask: Mask, scanner: &'a Scanner, words: &'a [Vec<Label>], reach: usize) -> Self {
        let (cells, owners) = (vec![NO_LABEL; mask.open.len()], vec![[None; 4]; mask.open.len()]);
        Self { mask, scanner, words, cells, runs: vec![None; words.len()], owners, reach }
    }

    /// Whether `cell` is in the shape and in no word.
    pub fn is_free(&self, cell: usize) -> bool {
        self.mask.open[cell] && self.owners[cell] == [None; 4]
    }

    /// How many letters `word` would share along `run`, if nothing is in its way.
    pub fn crossings(&self, word: usize, run: Run) -> Option<usize> {
        let mut crossings = 0;
        for (index, &letter) in self.words[word].iter().enumerate() {
            let cell = run.cell(index);
            if self.cells[cell] == NO_LABEL && self.mask.open[cell] {
                continue;
            }
            if self.cells[cell] != letter || self.blockers_at(word, run, index).next().is_some() {
                return None;
            }
            crossings += 1;
        }
        Some(crossings)
    }

    /// Replaces `blockers` with the words that keep `word` from `run`.
    pub fn blockers(&self, word: usize, run: Run, blockers: &mut Vec<usize>) {
        blockers.clear();
        for index in (0..run.length).filter(|&index| self.cells[run.cell(index)] != NO_LABEL) {
            blockers.extend(self.blockers_at(word, run, index));
        }
        blockers.sort_unstable();
        blockers.dedup();
    }

    /// Two words share a cell only where they cross at a common letter. Nor do rain and rainbow,
    /// as the key would seem to point into the longer word.
    fn blockers_at(&self, word: usize, run: Run, index: usize) -> impl Iterator<Item = usize> {
        let (cell, letters) = (run.cell(index), &self.words[word]);
        self.owners[cell].into_iter().enumerate().filter_map(move |(axis, owner)| {
            let owner = owner? as usize;
            let blocks = self.cells[cell] != letters[index]
                || axis == run.orientation.axis()
                || one_holds_other(letters, &self.words[owner]);
            blocks.then_some(owner)
        })
    }

    /// Writes `word` along `run`, which nothing blocks, unless that would make a stray.
    pub fn try_place(&mut self, word: usize, run: Run) -> bool {
        for (cell, &letter) in run.cells().zip(&self.words[word]) {
            self.cells[cell] = letter;
            self.owners[cell][run.orientation.axis()] = Some(word as u32);
        }
        self.runs[word] = Some(run);
        if run.cells().any(|cell| self.has_stray_through(cell)) {
            self.erase(word);
        }
        self.runs[word].is_some()
    }

    /// Takes `word` off the grid, and any that would still spell it or a part of it by crossing it.
    pub fn lift(&mut self, word: usize, lifted: &mut impl FnMut(usize)) {
        let Some(run) = self.erase(word) else { return };
        lifted(word);
        for cell in run.cells() {
            while self.has_stray_through(cell)
                && let Some(owner) = self.owners[cell].into_iter().flatten().next()
            {
                self.lift(owner as usize, lifted);
            }
        }
    }

    fn erase(&mut self, word: usize) -> Option<Run> {
        let run = self.runs[word].take()?;
        for cell in run.cells() {
            self.owners[cell][run.orientation.axis()] = None;
            if self.is_free(cell) {
                self.cells[cell] = NO_LABEL;
            }
        }
        Some(run)
    }

    /// Whether a watched word along `run` is a stray.
    pub fn is_stray(&self, run: Run) -> bool {
        let owner = |cell: usize| self.owners[cell][run.orientation.axis()];
        match run.length {
            1 => self.is_free(run.start),
            _ => owner(run.start).is_none() || owner(run.start) != owner(run.cell(run.length - 1)),
        }
    }

    pub fn has_stray_through(&self, cell: usize) -> bool {
        let line = |start, orientation| Run::to_edge(self.mask.size, start, orientation);
        Orientation::ALL.into_iter().any(|orientation| {
            let behind = line(cell, orientation.reversed()).cells().take(self.reach);
            let mut starts = behind.take_while(|&start| self.cells[start] != NO_LABEL).enumerate();
            starts.any(|(distance, start)| {
                let mut found = self.scanner.words_along(&self.cells, line(start, orientation));
                found.any(|(_, run)| run.length > distance && self.is_stray(run))
            })
        })
    }
}

/// Whether the shorter of two words is part of the other, forwards or backwards.
fn one_holds_other(a: &[Label], b: &[Label]) -> bool {
    let (short, long) = if a.len() < b.len() { (a, b) } else { (b, a) };
    long.windows(short.len()).any(|part| part == short || part.iter().rev().eq(short))
}
