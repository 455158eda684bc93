//! The boards that a search may try.

use std::ops::Deref;

use super::Goal;
use super::avoiding::Avoided;
use super::holding::LongWords;
use crate::base::error::invalid;
use crate::solver::Problem;
pub(super) use crate::work::fit::Cells;
use crate::work::fit::Frame;
use crate::{Board, Dictionary, Result, Tile};

pub(super) struct Space {
    frame: Frame,
    /// The board of the fixed tiles alone, and the set of the open cells.
    pub bare: (Cells, u64),
    pub words: Vec<String>,
    pub long: Option<LongWords>,
    pub avoided: Option<Avoided>,
    /// For each symmetry that keeps the pattern, where each cell comes from.
    pub symmetries: Vec<Vec<usize>>,
    /// The same for each that makes two boards the same.
    orientations: Vec<Vec<usize>>,
}

impl Deref for Space {
    type Target = Frame;

    fn deref(&self) -> &Frame {
        &self.frame
    }
}

impl Space {
    pub fn new(goal: &Goal, dictionary: &Dictionary, avoided: Option<Dictionary>) -> Result<Self> {
        let Goal { recorded, pattern, exclude, max_copies, .. } = goal;
        let is_excluded = |tile: &Tile| {
            let holds = |part: &Tile| *part != Tile::BLANK && tile.as_str().contains(part.as_str());
            exclude.contains(tile) || exclude.iter().any(holds)
        };
        let frame = Frame::new(recorded, pattern.as_ref(), is_excluded, *max_copies)?;
        recorded.rules.check(recorded.size, frame.tiles.tiles())?;
        let (orientations, choices) = (recorded.symmetries(), &frame.choices);
        let keeps_pattern =
            |sources: &&Vec<usize>| sources.iter().map(|&from| &choices[from]).eq(choices);
        let rules = recorded.rules.for_any_word();
        let mut space = Self {
            bare: (frame.blanked(&frame.fixed), frame.open.iter().map(|cell| 1 << cell).sum()),
            avoided: avoided.map(|dictionary| Avoided { dictionary, rules }),
            words: goal.words.iter().cloned().collect(),
            long: None,
            symmetries: orientations.iter().filter(keeps_pattern).cloned().collect(),
            orientations,
            frame,
        };
        let problem = space.problem(goal, dictionary);
        let long = goal.longest.map(|letters| LongWords::new(&space, &problem, letters));
        space.long = long.transpose()?;
        space.check_avoided().map(|()| space)
    }

    /// The problem of solving its boards.
    pub fn problem(&self, goal: &Goal, dictionary: &Dictionary) -> Problem {
        let (rules, tiles) = (goal.recorded.rules.clone(), self.tiles.clone());
        Problem { dictionary: dictionary.clone(), rules, size: self.size, tiles }
    }

    /// Whether a board of allowed and fixed tiles meets the constraints, but for a long word.
    pub fn admits(&self, cells: &Cells) -> bool {
        self.keeps(cells) && self.avoided_word(cells).is_none()
    }

    /// The same, but for the words to avoid too.
    pub fn keeps(&self, cells: &Cells) -> bool {
        self.permits(self.codes(cells)) && self.words.iter().all(|word| self.holds(cells, word))
    }

    /// The board itself, and then its other orientations that keep the pattern in place.
    pub fn images(&self, cells: &Cells) -> impl Iterator<Item = Cells> {
        self.symmetries.iter().map(|sources| image(self.codes(cells), sources))
    }

    /// The first of the board's rotations and reflections that fits the pattern, if any does.
    pub fn orient(&self, codes: &[u8]) -> Option<Cells> {
        let fits = |image: &Cells| (0..codes.len()).all(|cell| self.fits(cell, image[cell]));
        self.orientations.iter().map(|sources| image(codes, sources)).filter(fits).min()
    }

    /// The cells of a board from outside, or why it is not of this space.
    pub fn adopt(&self, board: &Board) -> Result<Cells> {
        let refuse = |why: &str| invalid!("the board {board} {why}");
        if board.size() != self.size {
            return Err(refuse(&format!("is {}, not {}", board.size(), self.size)));
        }
        let mut cells = [0; _];
        for (cell, &tile) in cells.iter_mut().zip(board.tiles()) {
            let is_usable =
                |code: &u8| self.allowed.contains(code) || self.fixed.contains(&Some(*code));
            let code = self.tiles.code(tile).filter(is_usable);
            *cell =
                code.ok_or_else(|| refuse(&format!("holds {tile}, which the search may not use")))?;
        }
        let cells =
            self.orient(self.codes(&cells)).ok_or_else(|| refuse("does not fit the pattern"))?;
        if let Some(word) = self.words.iter().find(|word| !self.holds(&cells, word)) {
            return Err(refuse(&format!("does not hold {word:?}")));
        }
        if let Some(long) = self.long.as_ref().filter(|_| self.long_word(&cells).is_none()) {
            return Err(refuse(&format!("holds no word of {} letters or more", long.letters())));
        }
        if let Some(word) = self.avoided_word(&cells) {
            return Err(refuse(&format!("spells {word:?}, which is to be avoided")));
        }
        if self.surplus(self.codes(&cells)).is_some() {
            return Err(refuse("has a tile on more cells than ⟨max_copies⟩ allows"));
        }
        self.can_roll(self.codes(&cells))
            .then_some(cells)
            .ok_or_else(|| refuse("cannot be rolled with these dice"))
    }
}

fn image(codes: &[u8], sources: &[usize]) -> Cells {
    std::array::from_fn(|cell| sources.get(cell).map_or(0, |&from| codes[from]))
}
