//! The boards that may be made, and where a word lies on one.

use std::collections::BTreeSet;

use super::rolls::Rolls;
use crate::base::error::invalid;
use crate::base::random::Random;
use crate::model::geometry::{MAX_PACKED_CELLS, bits};
use crate::model::tileset::TileSet;
use crate::{Letters, Moves, Result, Size, Tile};

/// A board's codes, row by row, and then zeros.
pub(crate) type Cells = [u8; MAX_PACKED_CELLS];
/// A board whose open cells may be empty.
pub(crate) type Partial = Vec<Option<u8>>;

/// A board with more paths to try is taken not to hold the word.
const MAX_STEPS: u32 = 1 << 24;

pub(crate) struct Frame {
    pub size: Size,
    pub moves: Moves,
    pub around: Vec<u64>,
    pub tiles: TileSet,
    /// The codes that an open cell may hold.
    pub allowed: Vec<u8>,
    /// For each cell, the code that the pattern or the shape fixes.
    pub fixed: Partial,
    pub open: Vec<usize>,
    /// By cell: whether the shape has it.
    pub exists: Vec<bool>,
    rolls: Option<Rolls>,
}

impl Frame {
    /// `cells` has for each whether it exists, and any tile that is fixed there.
    pub fn new(
        (size, moves): (Size, Moves),
        letters: &Letters,
        (exists, fixed): (Vec<bool>, &[Option<Tile>]),
        is_excluded: impl Fn(&Tile) -> bool,
    ) -> Result<Self> {
        let faces = letters.faces();
        let allowed: Vec<_> = faces.iter().flatten().filter(|tile| !is_excluded(tile)).collect();
        if allowed.is_empty() {
            return Err(invalid!("every letter is excluded"));
        }
        let all = allowed.iter().copied().chain(fixed.iter().flatten());
        let tiles = TileSet::new(all.map(|&tile| (tile, 1.0)))?;
        let allowed = BTreeSet::from_iter(allowed.into_iter().filter_map(|&it| tiles.code(it)));
        let frame = Self {
            size,
            moves,
            around: moves.neighbour_sets(size),
            allowed: allowed.into_iter().collect(),
            fixed: fixed.iter().map(|&tile| tiles.code(tile?)).collect(),
            open: (0..size.cells()).filter(|&cell| fixed[cell].is_none()).collect(),
            rolls: if let Letters::Dice(dice) = letters {
                Some(Rolls::new(dice, &tiles))
            } else {
                None
            },
            exists,
            tiles,
        };
        if !frame.can_roll(&frame.fixed) {
            return Err(invalid!("the dice cannot roll the tiles of the pattern"));
        }
        Ok(frame)
    }

    pub fn codes<'a>(&self, cells: &'a Cells) -> &'a [u8] {
        &cells[..self.size.cells()]
    }

    pub fn has_dice(&self) -> bool {
        self.rolls.is_some()
    }

    /// Whether the dice, if there are any, can show the codes that these `cells` have so far.
    pub fn can_roll(&self, cells: &[impl Into<Option<u8>> + Copy]) -> bool {
        self.rolls.is_none() || self.dice(cells).is_some()
    }

    /// A die for each of `cells` that exists and has a code.
    pub fn dice(&self, cells: &[impl Into<Option<u8>> + Copy]) -> Option<Vec<usize>> {
        let cells = cells.iter().zip(&self.exists).filter(|(_, exists)| **exists);
        self.rolls.as_ref()?.assign(&Vec::from_iter(cells.filter_map(|(&code, _)| code.into())))
    }

    pub fn has_pattern(&self) -> bool {
        self.fixed.iter().zip(&self.exists).any(|(fixed, &exists)| exists && fixed.is_some())
    }

    /// What narrows its boards besides their size, in words.
    pub fn constraints(&self) -> Vec<&'static str> {
        let all = [
            (self.has_pattern(), "the pattern"),
            (self.exists.contains(&false), "the shape"),
            (self.has_dice(), "the dice"),
        ];
        all.into_iter().filter_map(|(applies, name)| applies.then_some(name)).collect()
    }

    /// Fills the empty `cells` with tiles that are drawn, or with others if the dice lack those.
    pub fn fill(
        &self,
        mut cells: Partial,
        random: &mut Random,
        draw: impl Fn(&mut Random) -> u8,
    ) -> Option<Cells> {
        let mut open = self.open.clone();
        random.shuffle(&mut open);
        for cell in open {
            if cells[cell].is_none() {
                std::iter::once(&draw(random)).chain(&self.allowed).find(|&&code| {
                    cells[cell] = Some(code);
                    self.can_roll(&cells)
                })?;
            }
        }
        Some(std::array::from_fn(|cell| cells.get(cell).copied().flatten().unwrap_or(0)))
    }

    pub fn holds(&self, cells: &Cells, word: &str) -> bool {
        self.trace(cells, word, &mut |_| ())
    }

    /// The cells of a path that spells `word`, from its end.
    pub fn path(&self, cells: &Cells, word: &str) -> Option<Vec<usize>> {
        let mut path = Vec::new();
        self.trace(cells, word, &mut |cell| path.push(cell)).then_some(path)
    }

    fn trace(&self, cells: &Cells, word: &str, found: &mut dyn FnMut(usize)) -> bool {
        let all = !0 >> (64 - self.size.cells());
        Tracing { frame: self, cells, steps: MAX_STEPS, found }.spells(word.as_bytes(), all, all)
    }

    /// What is left of `word` after the tile of `code`, for each way that the tile can begin it.
    pub fn after<'a>(&self, code: u8, word: &'a [u8]) -> impl Iterator<Item = &'a [u8]> {
        self.tiles.tiles()[usize::from(code)].spans(word).map(|span| &word[span..])
    }

    pub fn each_code(&self) -> impl Iterator<Item = u8> + use<> {
        (0..=u8::MAX).take(self.tiles.tiles().len())
    }

    pub fn fewest_tiles(&self, word: &str) -> Option<usize> {
        // By the number of bytes left to spell.
        let mut fewest = vec![Some(0)];
        for start in (0..word.len()).rev() {
            let rests =
                self.each_code().flat_map(|code| self.after(code, &word.as_bytes()[start..]));
            fewest.push(rests.filter_map(|rest| fewest[rest.len()]).min().map(|tiles| tiles + 1));
        }
        fewest[word.len()]
    }

    /// The most tiles in a word's path.
    pub fn longest_path(&self) -> usize {
        self.moves.longest_path(self.fixed.iter().filter(|&&fixed| fixed != Some(0)).count())
    }
}

struct Tracing<'a> {
    frame: &'a Frame,
    cells: &'a Cells,
    steps: u32,
    /// Takes the cells of the path that is found, from its end.
    found: &'a mut dyn FnMut(usize),
}

impl Tracing<'_> {
    /// Whether `free` cells spell `rest`, from one of `next` on.
    fn spells(&mut self, rest: &[u8], next: u64, free: u64) -> bool {
        self.steps = self.steps.saturating_sub(1);
        let frame = self.frame;
        let step = |&cell: &usize| {
            frame.after(self.cells[cell], rest).any(|rest| {
                self.steps > 0
                    && self.spells(rest, frame.around[cell], free ^ frame.moves.spent(cell))
            })
        };
        rest.is_empty() || bits(next & free).find(step).map(&mut *self.found).is_some()
    }
}
