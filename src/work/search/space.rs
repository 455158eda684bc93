//! The boards that a search may try.

use super::Goal;
use super::rolls::Rolls;
use crate::base::error::invalid;
use crate::model::geometry::{MAX_PACKED_CELLS, bits};
use crate::model::tileset::TileSet;
use crate::{Board, Letters, Recorded, Result, Size, Tile};

/// A board's codes, row by row, and then zeros.
pub(super) type Cells = [u8; MAX_PACKED_CELLS];

pub(super) struct Space {
    pub size: Size,
    pub tiles: TileSet,
    /// The codes that an open cell may hold.
    pub allowed: Vec<u8>,
    /// For each cell, the code that the pattern fixes.
    pub fixed: Vec<Option<u8>>,
    pub open: Vec<usize>,
    pub around: Vec<u64>,
    pub words: Vec<String>,
    pub rolls: Option<Rolls>,
    /// For each symmetry of the size, where each cell comes from.
    symmetries: Vec<Vec<usize>>,
}

impl Space {
    pub fn new(goal: &Goal) -> Result<Self> {
        let Goal { recorded: Recorded { size, letters, .. }, pattern, exclude, .. } = goal;
        let open_pattern = vec![None; size.cells()];
        let fixed = match pattern {
            Some(pattern) if pattern.size() != *size => {
                return Err(invalid!(
                    "the pattern is {}, but the boards are {size}",
                    pattern.size()
                ));
            }
            Some(pattern) => pattern.cells(),
            None => &open_pattern,
        };
        let is_excluded = |tile: &Tile| {
            let holds = |part: &Tile| *part != Tile::BLANK && tile.as_str().contains(part.as_str());
            exclude.contains(tile) || exclude.iter().any(holds)
        };
        if let Some(tile) = fixed.iter().flatten().find(|tile| is_excluded(tile)) {
            return Err(invalid!("the pattern holds {tile}, which is excluded"));
        }
        let faces = letters.faces();
        let allowed = || faces.iter().flatten().filter(|tile| !is_excluded(tile));
        if allowed().next().is_none() {
            return Err(invalid!("every letter is excluded"));
        }
        let tiles = TileSet::new(allowed().chain(fixed.iter().flatten()).map(|&tile| (tile, 1.0)))?;
        let allowed: std::collections::BTreeSet<_> =
            allowed().filter_map(|&tile| tiles.code(tile)).collect();
        Ok(Self {
            size: *size,
            allowed: allowed.into_iter().collect(),
            fixed: fixed.iter().map(|&tile| tiles.code(tile?)).collect(),
            open: (0..size.cells()).filter(|&cell| fixed[cell].is_none()).collect(),
            around: size.neighbour_sets(),
            words: goal.words.iter().cloned().collect(),
            rolls: if let Letters::Dice(dice) = letters {
                Some(Rolls::new(dice, &tiles))
            } else {
                None
            },
            symmetries: size
                .symmetries()
                .map(|symmetry| symmetry.sources(*size).collect())
                .collect(),
            tiles,
        })
    }

    pub fn codes<'a>(&self, cells: &'a Cells) -> &'a [u8] {
        &cells[..self.size.cells()]
    }

    pub fn letters(&self, code: u8) -> &[u8] {
        self.tiles.tiles()[usize::from(code)].as_bytes()
    }

    /// Whether a board of allowed and fixed tiles can be rolled, and holds the words.
    pub fn admits(&self, cells: &Cells) -> bool {
        self.can_roll(self.codes(cells)) && self.words.iter().all(|word| self.holds(cells, word))
    }

    pub fn can_roll(&self, codes: &[u8]) -> bool {
        self.rolls.as_ref().is_none_or(|rolls| rolls.assign(codes).is_some())
    }

    /// A board with too many paths to try is taken not to hold the word.
    fn holds(&self, cells: &Cells, word: &str) -> bool {
        self.spells(cells, word.as_bytes(), !0 >> (64 - self.size.cells()), 0, &mut 100_000)
    }

    fn spells(&self, cells: &Cells, rest: &[u8], next: u64, used: u64, steps: &mut u32) -> bool {
        *steps = steps.saturating_sub(1);
        let step = |cell: usize| match self.letters(cells[cell]) {
            [] => false,
            letters => rest.strip_prefix(letters).is_some_and(|rest| {
                *steps > 0 && self.spells(cells, rest, self.around[cell], used | 1 << cell, steps)
            }),
        };
        rest.is_empty() || bits(next & !used).any(step)
    }

    fn fits_pattern(&self, cells: &Cells) -> bool {
        let fits = |(fixed, code): (&Option<u8>, _)| {
            fixed.map_or(self.allowed.contains(code), |fixed| fixed == *code)
        };
        self.fixed.iter().zip(cells).all(fits)
    }

    /// The first of the board's rotations and reflections that fits the pattern, if any does.
    pub fn orient(&self, cells: &Cells) -> Option<Cells> {
        let image = |sources: &Vec<usize>| {
            std::array::from_fn(|cell| sources.get(cell).map_or(0, |&from| cells[from]))
        };
        self.symmetries.iter().map(image).filter(|image| self.fits_pattern(image)).min()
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
        let cells = self.orient(&cells).ok_or_else(|| refuse("does not fit the pattern"))?;
        if let Some(word) = self.words.iter().find(|word| !self.holds(&cells, word)) {
            return Err(refuse(&format!("does not hold {word:?}")));
        }
        self.can_roll(self.codes(&cells))
            .then_some(cells)
            .ok_or_else(|| refuse("cannot be rolled with these dice"))
    }
}
