//! Making the terms of a class: one for each way to lay a word along a path.

use std::ops::Range;

use super::buckets::Buckets;
use super::class::Class;
use super::digits::{Digits, below};
use super::pool::Pool;
use super::space::Space;
use super::{Cells, MAX_CELLS};
use crate::base::host::memory::prefetch;
use crate::model::geometry::bits;

/// For each tile, its digit in place.
type Row = [u64; 256];

/// Puts the terms of `class` in `buckets`. `None` if they do not fit, or it may not go on.
pub(super) fn make(
    space: &Space,
    class: &Class,
    digits: &Digits,
    buckets: &mut Buckets,
    pool: &mut Pool,
) -> Option<()> {
    let (lexicon, cells) = (&space.lexicon, class.0.len());
    // The last is for the positions past the end of a spelling.
    let mut by_cell = vec![[0; _]; cells + 1];
    for (level, &cell) in digits.cells.iter().enumerate() {
        let shift = digits.tops[level + 1] - digits.tops[digits.cells.len()];
        for (digit, &tile) in (1..).zip(space.tiles_of(class, cell)) {
            by_cell[cell][usize::from(tile)] = digit << shift;
        }
    }
    let fitting = |cell| {
        let tiles = space.tiles_of(class, cell);
        let positions = if tiles.len() < space.codes.len() { lexicon.longest() } else { 0 };
        (0..positions).map(|position| lexicon.with_any(position, tiles)).collect()
    };
    let mut walk = Walk {
        space,
        fixed: digits.cells.iter().fold(below(cells as u32), |fixed, cell| fixed ^ 1 << cell),
        fitting: &Vec::from_iter((0..cells).map(fitting)),
        by_cell: &by_cell,
        by_position: [(cells, [0; _]); _],
        buckets,
        pool,
        path: Vec::new(),
        parts: lexicon.all.iter().copied().enumerate().collect(),
        spellings: vec![0; lexicon.spellings.len() + 4],
        digits: Vec::new(),
        steps: 0,
    };
    walk.extend(below(cells as u32), 0, 0..lexicon.all.len())
}

/// A walk along every path, which carries the set of spellings that fit the path so far.
struct Walk<'a, 'b, 'c> {
    space: &'a Space,
    /// The cells that have one tile.
    fixed: u64,
    /// For each cell that lacks some tile, and each position, the spellings that fit there.
    fitting: &'a [Vec<Vec<u64>>],
    by_cell: &'a [Row],
    /// The cells of the last path that had terms, each with a copy of its row.
    by_position: [(usize, Row); MAX_CELLS],
    buckets: &'a mut Buckets<'b>,
    pool: &'a mut Pool<'c>,
    path: Vec<usize>,
    /// A stack of sets. Each is a stretch of parts: a block of spellings, and the bits of those that
    /// are in the set, of which there are some. A step that rules nothing out shares its set.
    parts: Vec<(usize, u64)>,
    /// Room for the terms of one path.
    spellings: Vec<u32>,
    digits: Vec<u64>,
    steps: u16,
}

impl Walk<'_, '_, '_> {
    /// Steps to each cell in `reach` that is not `used`. The spellings that `fit` are all longer
    /// than the path.
    fn extend(&mut self, reach: u64, used: u64, fit: Range<usize>) -> Option<()> {
        // A walk that makes no terms asks for no memory, which is how other work is stopped.
        self.steps = self.steps.wrapping_add(1);
        if self.steps == 0 && !(self.pool.goes_on)() {
            return None;
        }
        let (Space { lexicon, layout, .. }, position) = (self.space, self.path.len());
        for cell in bits(reach & !used) {
            let (mut set, free, used) = (fit.clone(), self.parts.len(), used | 1 << cell);
            if let Some(fitting) = self.fitting[cell].get(position) {
                set = self.keep(set, fitting, 0);
            }
            self.path.push(cell);
            for &(low, high) in &layout.ordered {
                if (cell == low || cell == high) && used >> low & used >> high & 1 != 0 {
                    let at = |cell| self.path.iter().take_while(|&&other| other != cell).count();
                    set = self.keep(set, lexicon.ordered(at(low), at(high)), 0);
                }
            }
            let is_ended = |part: &(usize, _)| part.0 < lexicon.blocks[position + 1].end;
            let longer = set.start + self.parts[set.clone()].partition_point(is_ended);
            if set.start < longer {
                let needed = self.needed(used, set.start..longer);
                self.lay(needed)?;
            }
            if longer < set.end {
                self.extend(layout.neighbours[cell], used, longer..set.end)?;
            }
            self.path.pop();
            self.parts.truncate(free);
        }
        Some(())
    }

    /// A new set, of the spellings of `set` that are in `other` once its bits are `flipped`.
    fn keep(&mut self, set: Range<usize>, other: &[u64], flipped: u64) -> Range<usize> {
        let start = self.parts.len();
        self.parts.resize(start + set.len(), (0, 0));
        let ((old, new), mut len) = (self.parts.split_at_mut(start), 0);
        for &(block, bits) in &old[set] {
            let bits = bits & (other[block] ^ flipped);
            new[len] = (block, bits);
            len += usize::from(bits != 0);
        }
        self.parts.truncate(start + len);
        start..start + len
    }

    /// `set` less the spellings for which a fixed cell could stand in for an open or a later one of
    /// the path. Every board that spells such a word here also spells it along that better path.
    fn needed(&mut self, used: u64, mut set: Range<usize>) -> Range<usize> {
        let (spare, neighbours) = (self.fixed & !used, &self.space.layout.neighbours);
        for position in 0..if spare == 0 { 0 } else { self.path.len() } {
            let beside = |at: usize| self.path.get(at).map_or(!0, |&cell| neighbours[cell]);
            let cell = self.path[position];
            let better = if self.fixed >> cell & 1 == 0 { !0 } else { below(cell as u32) };
            for other in
                bits(spare & better & beside(position.wrapping_sub(1)) & beside(position + 1))
            {
                set = match self.fitting[other].get(position) {
                    Some(fitting) => self.keep(set, fitting, !0),
                    None => 0..0,
                };
            }
        }
        set
    }

    /// Lays a set of spellings along the path, which is of their length.
    fn lay(&mut self, set: Range<usize>) -> Option<()> {
        let (all, mut len) = (&self.space.lexicon.spellings, 0);
        for &(block, mut bits) in &self.parts[set] {
            // Four at a time, whether or not there are four: a loop over them would be mispredicted.
            while bits != 0 {
                for spelling in &mut self.spellings[len..len + 4] {
                    *spelling = 64 * block as u32 + bits.trailing_zeros();
                    len += usize::from(bits != 0);
                    bits &= bits.wrapping_sub(1);
                }
            }
        }
        let spellings = &self.spellings[..len];
        spellings.iter().for_each(|&spelling| prefetch(all, spelling as usize));

        let (length, tiles) = (self.path.len().next_multiple_of(4), self.space.codes.len());
        for (position, (laid, row)) in self.by_position[..length].iter_mut().enumerate() {
            let cell = self.path.get(position).copied().unwrap_or(self.fitting.len());
            if std::mem::replace(laid, cell) != cell {
                row[..tiles].copy_from_slice(&self.by_cell[cell][..tiles]);
            }
        }
        let write = [write::<4>, write::<8>, write::<12>, write::<16>][length / 4 - 1];
        write(&self.by_position, all, spellings, &mut self.digits);
        self.buckets.extend(&self.digits, spellings, self.pool)
    }
}

/// Writes the digits of some of `all` the spellings, which have at most `LENGTH` tiles.
fn write<const LENGTH: usize>(
    rows: &[(usize, Row); MAX_CELLS],
    all: &[Cells],
    spellings: &[u32],
    digits: &mut Vec<u64>,
) {
    digits.clear();
    digits.extend(spellings.iter().map(|&spelling| {
        let tiles = &all[spelling as usize];
        (0..LENGTH).fold(0, |digits, at| digits | rows[at].1[usize::from(tiles[at])])
    }));
}
