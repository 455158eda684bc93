//! Parting the boards into the numbered classes that are a proof's units of work.
//!
//! Wide classes share the most work, so a class is cut only as far as memory and the sharing of work
//! among threads and machines demand. The arithmetic is of the sort that every platform rounds alike.

use std::collections::BTreeMap;

use xxhash_rust::xxh3::Xxh3;

use super::class::Class;
use super::space::Space;
use crate::model::geometry::bits;

/// Solving a board costs about as much as this many terms.
pub(super) const TERMS_A_BOARD: f64 = 32.0;
/// A term takes about 16 bytes, with what the search adds to the tree, and a thread has 1 GiB.
const MOST_TERMS: f64 = 6e7;
/// Enough to keep threads busy and shards even.
const FEWEST_CLASSES: usize = 64;
/// Past this, classes are cut only when they are searched.
const MOST_CLASSES: usize = 100_000;
/// Cutting on a later cell repeats more work in both halves, so a cell's merit for a cut is
/// multiplied by this for each open cell before it.
const DISCOUNT: f64 = 0.93;

/// Foresees how many terms a class has. A wrong guess costs only time.
pub(super) struct Forecast {
    /// The terms of a board that is open everywhere.
    total: f64,
    /// For each cell, the share of them that use it.
    usage: Vec<f64>,
    /// For each tile, the share of the words' tiles that come before it.
    before: Vec<f64>,
}

impl Forecast {
    pub fn new(space: &Space) -> Self {
        let (lexicon, mut usage, mut total) =
            (&space.lexicon, vec![0.0; space.boards.0.len()], 1.0);
        let in_blocks = |blocks: &std::ops::Range<usize>| -> u32 {
            lexicon.all[blocks.clone()].iter().map(|block| block.count_ones()).sum()
        };
        let spellings: Vec<_> = lexicon.blocks.iter().map(in_blocks).collect();
        for (set, paths) in (0u64..).zip(space.layout.paths(lexicon.longest())) {
            let spellings = spellings.get(set.count_ones() as usize).copied().unwrap_or(0);
            let terms = paths as f64 * f64::from(spellings);
            bits(set).for_each(|cell| usage[cell] += terms);
            total += terms;
        }
        usage.iter_mut().for_each(|usage| *usage /= total);
        let uses = |tiles: usize| (space.uses[..tiles].iter().sum::<u64>() + tiles as u64) as f64;
        let before = (0..=space.uses.len()).map(|tile| uses(tile) / uses(space.uses.len()));
        Self { total, usage, before: before.collect() }
    }

    /// Of all terms, the shares that `class` keeps on `cell`: those that use it, and the others.
    fn kept(&self, class: &Class, cell: usize) -> (f64, f64) {
        let tiles = &class.0[cell];
        let share = self.before[usize::from(tiles.end)] - self.before[usize::from(tiles.start)];
        (self.usage[cell] * share, 1.0 - self.usage[cell])
    }

    pub fn terms(&self, class: &Class) -> f64 {
        let kept = (0..class.0.len()).map(|cell| self.kept(class, cell));
        kept.fold(self.total, |terms, (using, others)| terms * (using + others))
    }

    /// Cuts a class of several boards in two, less what symmetry saves.
    ///
    /// Terms that miss the cell which is cut fall in both halves, and what is done before the cell
    /// is fixed is done in both. So it is a cell that many terms use, and an early one.
    pub fn halves(&self, class: &Class, space: &Space) -> impl Iterator<Item = Class> + use<> {
        let (mut best, mut discount) = ((-1.0, 0), 1.0);
        for cell in class.open_cells() {
            let (using, others) = self.kept(class, cell);
            let merit = discount * using / (using + others);
            best = if merit > best.0 { (merit, cell) } else { best };
            discount *= DISCOUNT;
        }
        let (tiles, before) = (&class.0[best.1], |tile: u8| self.before[usize::from(tile)]);
        let off_centre =
            |tile| (before(tiles.start) + before(tiles.end) - 2.0 * before(tile)).abs();
        let cuts = tiles.start + 1..tiles.end;
        let cut = cuts.min_by(|&a, &b| off_centre(a).total_cmp(&off_centre(b)));
        let halves = class.cut(best.1, cut.expect("the class has an open cell"));
        halves.map(|half| half.narrowed(&space.layout.ordered)).into_iter().flatten()
    }

    /// Classes that between them hold an image of every board. They are numbered so that any stretch
    /// of them is a fair sample of the large and the small.
    pub fn classes(&self, space: &Space) -> Vec<Class> {
        // The order of positive numbers is that of their bits.
        let keyed = |class: Class| ((self.cost(&class).to_bits(), class.ends()), class);
        let (mut open, mut classes) = (BTreeMap::from([keyed(space.boards.clone())]), Vec::new());
        while let Some((_, class)) = open.pop_last() {
            let count = classes.len() + open.len() + 1;
            let is_wanted = count < FEWEST_CLASSES || self.cost(&class) > MOST_TERMS;
            if is_wanted && count < MOST_CLASSES && class.boards() > 1.0 {
                open.extend(self.halves(&class, space).map(keyed));
            } else {
                classes.push(class);
            }
        }
        let mut ranked: Vec<_> = (0u32..).zip(classes).collect();
        ranked.sort_by_key(|(rank, _)| rank.reverse_bits());
        ranked.into_iter().map(|(_, class)| class).collect()
    }

    /// The terms of a class, or their worth in boards if it is cheaper to solve them all.
    fn cost(&self, class: &Class) -> f64 {
        self.terms(class).min(TERMS_A_BOARD * class.boards())
    }

    /// The words of memory that a worker should have for `classes`.
    pub fn memory(&self, classes: &[Class]) -> usize {
        const MEBIBYTE: usize = 1 << 17;
        // The rest of 1 GiB, or of 4, is for the tables and the solver.
        let most = if self.usage.len() <= 12 { 832 } else { 3584 } * MEBIBYTE;
        let largest = classes.iter().map(|class| self.cost(class)).fold(0.0, f64::max);
        ((8.0 * largest) as usize).clamp(32 * MEBIBYTE, most)
    }
}

/// A hash of which boards are in each class.
pub(super) fn fingerprint(space: &Space, classes: &[Class]) -> String {
    let mut hasher = Xxh3::new();
    let ordered = space.layout.ordered.iter().flat_map(|&(low, high)| [low, high]);
    let cells = space.layout.places.iter().copied().chain(ordered);
    hasher.update(&cells.map(|cell| cell as u8).collect::<Vec<_>>());
    space.tiles.iter().for_each(|tile| hasher.update(tile.to_string().as_bytes()));
    classes.iter().for_each(|class| hasher.update(&class.ends()));
    format!("{:016x}", hasher.digest())
}
