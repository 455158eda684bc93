//! Filling a board with words, so that each cell belongs to one.
//!
//! The words are laid in turn along random paths, with backtracking. A path is kept only if the free
//! patches that it leaves could each be filled by some of the other words.

use super::pieces::{Holding, Pieces};
use super::{Frame, Partial, Wanted};
use crate::base::random::Random;
use crate::model::geometry::bits;

/// The paths that one attempt may try, and that one word may try before an earlier is laid again.
const PATHS: [u32; 2] = [20_000, 40];

struct Cover<'a> {
    frame: &'a Frame,
    pieces: &'a Pieces,
    holding: Holding<'a>,
    cells: Partial,
    /// By cell: those that a step may go to without crossing a step that has been laid.
    steps: Vec<u64>,
    /// By word: its cells, once it is laid.
    paths: Vec<Vec<usize>>,
    /// The top and the bottom row, and the left and the right column.
    sides: [[u64; 2]; 2],
    has_span: bool,
    paths_left: u32,
}

/// How many cells `words` cover, with their pieces as short as can be and as long.
pub(crate) fn covered_cells(frame: &Frame, words: &[&str]) -> [usize; 2] {
    let pieces = |are_long| Pieces::new(frame, Wanted { words, avoided: &[] }, are_long);
    [false, true].map(|it| pieces(it).map_or(usize::MAX, |it| it.words.iter().map(Vec::len).sum()))
}

/// One attempt at a board that the words fill, with the path of each. No two steps cross, and no word
/// can be traced on other cells. With `has_span`, the first word touches two opposite sides.
pub(crate) fn cover(
    frame: &Frame,
    wanted: Wanted,
    has_span: bool,
    random: &mut Random,
) -> Option<(Partial, Vec<Vec<usize>>)> {
    let free: u64 =
        (0..frame.size.cells()).filter(|&it| frame.fixed[it] != Some(0)).map(|it| 1 << it).sum();
    let are_long = covered_cells(frame, wanted.words)[0] != free.count_ones() as usize;
    let pieces = &Pieces::new(frame, wanted, are_long)?;
    let side = |axis: usize| {
        let line = |cell| <[_; 2]>::from(frame.size.position(cell))[axis];
        let cells = |at: Option<usize>| {
            bits(free).filter(|&it| Some(line(it)) == at).map(|it| 1 << it).sum()
        };
        [cells(bits(free).map(line).min()), cells(bits(free).map(line).max())]
    };
    let mut cover = Cover {
        frame,
        pieces,
        holding: Holding::new(frame),
        cells: frame.fixed.clone(),
        steps: frame.around.clone(),
        paths: vec![Vec::new(); pieces.words.len()],
        sides: [side(0), side(1)],
        has_span,
        paths_left: PATHS[0],
    };
    while cover.paths_left > 0 {
        if cover.lay_rest(free, random) {
            return Some((cover.cells, cover.paths));
        }
    }
    None
}

impl Cover<'_> {
    fn lay_rest(&mut self, free: u64, random: &mut Random) -> bool {
        let left: Vec<_> = (0..self.paths.len()).filter(|&it| self.paths[it].is_empty()).collect();
        if left.is_empty() {
            return true;
        }
        for _ in 0..PATHS[1].min(self.paths_left) {
            self.paths_left = self.paths_left.saturating_sub(1);
            let word = if self.has_span && left[0] == 0 { 0 } else { *random.pick(&left) };
            let before = (self.steps.clone(), self.cells.clone());
            if let Some(path) = self.wander(word, free, random) {
                let rest = path.iter().fold(free, |free, cell| free ^ 1 << cell);
                self.flip(&path);
                self.paths[word] = path;
                if self.can_fill(rest) && self.is_sound() && self.lay_rest(rest, random) {
                    return true;
                }
                let path = std::mem::take(&mut self.paths[word]);
                self.flip(&path);
            }
            (self.steps, self.cells) = before;
        }
        false
    }

    /// Adds the tiles of `path` to what the board holds, or takes it out again.
    fn flip(&mut self, path: &[usize]) {
        for &cell in path {
            let pieces = self.cells[cell].map_or(&[][..], |it| &self.pieces.given[usize::from(it)]);
            pieces.iter().for_each(|&piece| self.holding.cells[usize::from(piece)] ^= 1 << cell);
        }
    }

    /// Writes `word` along a random path of `free` cells, forwards or backwards.
    fn wander(&mut self, word: usize, mut free: u64, random: &mut Random) -> Option<Vec<usize>> {
        let (mut pieces, is_backwards) = (self.pieces.words[word].clone(), random.below(2) == 0);
        if is_backwards {
            pieces.reverse();
        }
        let (mut path, mut next, mut goal) = (Vec::new(), free, None);
        if self.has_span && word == 0 {
            let (sides, first) = (*random.pick(&self.sides), random.below(2));
            (next, goal) = (sides[first], Some(sides[1 - first]));
        }
        for (place, &piece) in pieces.iter().enumerate() {
            // The cells from which the steps that are left could reach the far side.
            let in_reach = goal.map_or(!0, |goal| {
                (place + 1..pieces.len()).fold(goal, |cells, _| self.spread(cells))
            });
            let fits = |&cell: &usize| match (
                self.frame.fixed[cell],
                self.pieces.codes[usize::from(piece)],
            ) {
                (Some(code), _) => self.pieces.given[usize::from(code)].contains(&piece),
                (None, code) => code.is_none_or(|code| self.frame.fits(cell, code)),
            };
            // Cells with few ways out are likelier, since they are the hardest to use later.
            let luck = if path.is_empty() && goal.is_none() { 3 } else { 6 };
            let urgency = |&cell: &usize| {
                (self.steps[cell] & free).count_ones() as usize * 16 + random.below(16 * luck)
            };
            let cell = bits(next & free & in_reach).filter(fits).min_by_key(urgency)?;
            self.cells[cell] =
                Some(self.frame.fixed[cell].or(self.pieces.codes[usize::from(piece)])?);
            path.last().into_iter().for_each(|&last| self.bar_crossing(last, cell));
            path.push(cell);
            (next, free, goal) =
                (self.steps[cell], free ^ 1 << cell, goal.filter(|it| it >> cell & 1 == 0));
        }
        if is_backwards {
            path.reverse();
        }
        Some(path)
    }

    /// Bars the step that would cross the one between two cells.
    fn bar_crossing(&mut self, from: usize, to: usize) {
        let [(row, col), (to_row, to_col)] = [from, to].map(|cell| self.frame.size.position(cell));
        if row != to_row && col != to_col {
            let [one, other] =
                [(row, to_col), (to_row, col)].map(|it| it.0 * self.frame.size.cols() + it.1);
            self.steps[one] &= !(1 << other);
            self.steps[other] &= !(1 << one);
        }
    }

    fn spread(&self, cells: u64) -> u64 {
        bits(cells).fold(cells, |all, cell| all | self.steps[cell])
    }

    /// Whether each patch of the `free` cells is as large as some of the words that are left.
    fn can_fill(&self, mut free: u64) -> bool {
        let left = self.pieces.words.iter().zip(&self.paths).filter(|(_, path)| path.is_empty());
        let sums = left.fold(1u128, |sums, (word, _)| sums | sums << word.len());
        while free != 0 {
            let grown = |&patch: &u64| Some(self.spread(patch) & free).filter(|&it| it != patch);
            let patch = std::iter::successors(Some(1 << free.trailing_zeros()), grown)
                .last()
                .unwrap_or(free);
            if sums >> patch.count_ones() & 1 == 0 {
                return false;
            }
            free ^= patch;
        }
        true
    }

    /// Whether each word so far lies on its own cells alone, and none that is to be avoided is spelt.
    fn is_sound(&self) -> bool {
        let has_rival = |(word, path): (&Vec<u8>, &Vec<usize>)| {
            self.holding.has_rival(word, path.iter().map(|cell| 1 << cell).sum())
        };
        !self.pieces.words.iter().zip(&self.paths).any(has_rival)
            && !self.pieces.avoided.iter().any(|word| self.holding.spells(word))
            && self.frame.can_roll(&self.cells)
    }
}
