//! The boards that may be made, and where a word lies on one.

use std::collections::BTreeSet;

use super::rolls::Rolls;
use crate::base::error::invalid;
use crate::base::order::Order;
use crate::base::random::Random;
use crate::model::geometry::{MAX_PACKED_CELLS, bits};
use crate::model::pattern::Given;
use crate::model::tileset::TileSet;
use crate::{Letters, Moves, Pattern, Recorded, Result, Size, Tile};

/// A board's codes, row by row, and then zeros.
pub(crate) type Cells = [u8; MAX_PACKED_CELLS];
/// A board whose open cells may be empty.
pub(crate) type Partial = Vec<Option<u8>>;

/// A board with more paths to try is taken not to hold the word.
const MAX_STEPS: u32 = 1 << 24;
/// The draws that are tried for a cell with a set, before any of its tiles will do.
const DRAWS: usize = 8;

pub(crate) struct Frame {
    pub size: Size,
    pub moves: Moves,
    pub around: Vec<u64>,
    pub tiles: TileSet,
    /// For each cell, the codes that it may hold.
    pub choices: Vec<Vec<u8>>,
    /// By code: the cells that may hold it.
    homes: [u64; 256],
    /// The codes that some open cell may hold.
    pub allowed: Vec<u8>,
    /// Whether the pattern gives some cell a set of its own.
    pub has_sets: bool,
    /// The most cells that one tile may be on.
    pub max_copies: Option<usize>,
    /// For each cell, the code that the pattern or the shape fixes.
    pub fixed: Partial,
    pub open: Vec<usize>,
    /// By cell: whether the shape has it.
    pub exists: Vec<bool>,
    rolls: Option<Rolls>,
}

impl Frame {
    /// The boards that fit `pattern`, with no tile on a `?` that `is_excluded`.
    pub fn new(
        boards: &Recorded,
        pattern: Option<&Pattern>,
        is_excluded: impl Fn(&Tile) -> bool,
        max_copies: Option<usize>,
    ) -> Result<Self> {
        let (size, moves, given) = (boards.size, boards.rules.moves(), boards.given(pattern)?);
        let faces = boards.letters.faces();
        let usual: Vec<_> = faces.iter().flatten().filter(|tile| !is_excluded(tile)).collect();
        let has_sets = pattern.is_some_and(Pattern::has_sets);
        if usual.is_empty() && (!has_sets || given.iter().any(Given::is_empty)) {
            return Err(invalid!("every letter is excluded"));
        }
        let all = usual.iter().copied().chain(given.iter().flatten());
        let tiles = TileSet::new(all.map(|&tile| (tile, 1.0)))?;
        let code = |tile: &Tile| tiles.code(*tile).expect("the set has every tile");
        let usual = Vec::from_iter(BTreeSet::from_iter(usual.into_iter().map(code)));
        let codes = |given: &Given| match given.is_empty() {
            true => usual.clone(),
            false => given.iter().map(code).collect(),
        };
        let choices: Vec<Vec<_>> = given.iter().map(codes).collect();
        let open: Vec<_> = (0..size.cells()).filter(|&cell| given[cell].len() != 1).collect();
        let mut homes = [0; _];
        for (cell, codes) in choices.iter().enumerate() {
            codes.iter().for_each(|&code| homes[usize::from(code)] |= 1 << cell);
        }
        let allowed =
            BTreeSet::from_iter(open.iter().flat_map(|&cell| &choices[cell]).chain(&usual));
        let frame = Self {
            size,
            moves,
            around: moves.neighbour_sets(size),
            allowed: allowed.into_iter().copied().collect(),
            has_sets,
            max_copies,
            fixed: given.iter().map(|it| it.first().filter(|_| it.len() == 1).map(code)).collect(),
            rolls: match &boards.letters {
                Letters::Dice(dice) => Some(Rolls::new(dice, &tiles)),
                _ => None,
            },
            exists: boards.cells(),
            choices,
            homes,
            open,
            tiles,
        };
        if !frame.can_roll(&frame.fixed) {
            return Err(invalid!("the dice cannot roll the tiles of the pattern"));
        }
        match frame.surplus(&frame.fixed) {
            Some(code) => {
                let tile = frame.tiles.tiles()[usize::from(code)];
                Err(invalid!("the pattern has {tile} on more cells than ⟨max_copies⟩ allows"))
            }
            None => Ok(frame),
        }
    }

    pub fn codes<'a>(&self, cells: &'a Cells) -> &'a [u8] {
        &cells[..self.size.cells()]
    }

    pub fn has_dice(&self) -> bool {
        self.rolls.is_some()
    }

    /// Whether `cell` may hold `code`.
    pub fn fits(&self, cell: usize, code: u8) -> bool {
        self.homes[usize::from(code)] >> cell & 1 != 0
    }

    /// Whether the codes that these `cells` have so far keep to the sets, the copies and the dice.
    pub fn permits(&self, cells: &[impl Into<Option<u8>> + Copy]) -> bool {
        let fits = |cell: &usize| cells[*cell].into().is_none_or(|code| self.fits(*cell, code));
        (!self.has_sets || self.open.iter().all(fits))
            && self.surplus(cells).is_none()
            && self.can_roll(cells)
    }

    /// A code, other than the blank's, that is on too many of `cells`.
    pub fn surplus(&self, cells: &[impl Into<Option<u8>> + Copy]) -> Option<u8> {
        let (most, mut copies) = (self.max_copies?, [0u8; 256]);
        cells.iter().filter_map(|&code| code.into()).find(|&code| {
            copies[usize::from(code)] += 1;
            code != 0 && usize::from(copies[usize::from(code)]) > most
        })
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
        let is_fixed = |(fixed, &exists): (&Option<u8>, &bool)| exists && fixed.is_some();
        self.has_sets || self.fixed.iter().zip(&self.exists).any(is_fixed)
    }

    /// What narrows its boards besides their size, in words.
    pub fn constraints(&self) -> Vec<&'static str> {
        let all = [
            (self.has_pattern(), "the pattern"),
            (self.exists.contains(&false), "the shape"),
            (self.has_dice(), "the dice"),
            (self.max_copies.is_some(), "⟨max_copies⟩"),
        ];
        all.into_iter().filter_map(|(applies, name)| applies.then_some(name)).collect()
    }

    /// A tile that `cell` may hold, which is drawn if that soon gives one.
    pub fn draw_for(
        &self,
        cell: usize,
        random: &mut Random,
        draw: impl Fn(&mut Random) -> u8,
    ) -> u8 {
        let drawn = (0..DRAWS).map(|_| draw(random)).find(|&code| self.fits(cell, code));
        drawn.unwrap_or_else(|| *random.pick(&self.choices[cell]))
    }

    /// Fills the empty `cells` with tiles that are drawn, or with others if those are not permitted.
    pub fn fill(
        &self,
        mut cells: Partial,
        random: &mut Random,
        draw: impl Fn(&mut Random) -> u8,
    ) -> Option<Cells> {
        let mut open = self.open.clone();
        random.shuffle(&mut open);
        // The cells with the fewest tiles are the likeliest to be left with none.
        open.order_by_key(|&cell| self.choices[cell].len());
        let draws = if self.max_copies.is_some() { DRAWS } else { 1 };
        for cell in open {
            if cells[cell].is_none() {
                let drawn = (0..draws).map(|_| self.draw_for(cell, random, &draw));
                drawn.chain(self.choices[cell].iter().copied()).find(|&code| {
                    cells[cell] = Some(code);
                    self.permits(&cells)
                })?;
            }
        }
        Some(self.blanked(&cells))
    }

    /// `cells` with a blank on each that is empty.
    pub fn blanked(&self, cells: &Partial) -> Cells {
        std::array::from_fn(|cell| cells.get(cell).copied().flatten().unwrap_or(0))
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
