//! Parting the boards into the numbered classes that are a proof's units of work.
//!
//! Wide classes share the most work, but a cell with one tile lets a word count once wherever else
//! that tile is. So the cells that most paths cross are cut finely, and the rest only as far as memory
//! and the sharing of work demand. The arithmetic is of the sort that every platform rounds alike.

use std::collections::BTreeMap;

use xxhash_rust::xxh3::Xxh3;

use super::class::Class;
use super::space::Space;
use crate::base::order::Order;
use crate::model::geometry::bits;

/// Solving a board costs about as much as this many terms.
const TERMS_A_BOARD: f64 = 32.0;
/// A term takes about 16 bytes, with what the search adds to the tree, and a forecast is mostly too
/// high. So this many fit in 1 GiB. Where there is more, larger classes gain little.
const MOST_TERMS: f64 = 7e7;
/// Enough to keep threads busy and shards even. Every cut repeats some work, so the second number is
/// only for classes of more than `FEW_TERMS`, which take about a second.
const FEWEST_CLASSES: [usize; 2] = [16, 64];
const FEW_TERMS: f64 = 3e7;
/// Past this, classes are cut only when they are searched.
const MOST_CLASSES: usize = 100_000;
/// Cutting on a later cell repeats more work in both halves and fixes none, so a cell's merit
/// for a cut is multiplied by this for each open cell before it.
const DISCOUNT: f64 = 0.5;

/// Foresees how many terms a class has. A wrong guess costs only time.
pub(super) struct Forecast {
    /// The terms of a board that is open everywhere.
    total: f64,
    /// For each cell, the share of them that use it.
    usage: Vec<f64>,
    /// For each cell and each of its tiles, the share of the words' tiles that are earlier ones of these.
    before: Vec<Vec<f64>>,
}

impl Forecast {
    pub fn new(space: &Space) -> Self {
        let (lexicon, mut usage, mut total) =
            (&space.lexicon, vec![0.0; space.boards.0.len()], 1.0);
        let spellings: Vec<_> = lexicon.counts().collect();
        for (set, paths) in (0u64..).zip(space.layout.paths(lexicon.longest())) {
            let spellings = spellings.get(set.count_ones() as usize).copied().unwrap_or(0);
            let terms = paths as f64 * spellings as f64;
            bits(set).for_each(|cell| usage[cell] += terms);
            total += terms;
        }
        usage.iter_mut().for_each(|usage| *usage /= total);
        let uses = |tile: &u8| space.uses[usize::from(*tile)] + 1;
        let all = (0..space.uses.len() as u8).map(|tile| uses(&tile)).sum::<u64>() as f64;
        let before = |tiles: &Vec<u8>| {
            let share = |count| tiles[..count].iter().map(uses).sum::<u64>() as f64 / all;
            (0..=tiles.len()).map(share).collect()
        };
        Self { total, usage, before: space.choices.iter().map(before).collect() }
    }

    /// Of all terms, the shares that `class` keeps on `cell`: those that use it, and the others.
    fn kept(&self, class: &Class, cell: usize) -> (f64, f64) {
        let (tiles, before) = (&class.0[cell], &self.before[cell]);
        let share = before[usize::from(tiles.end)] - before[usize::from(tiles.start)];
        // A fixed cell can stand in for about three cells of a path that misses it.
        let needed =
            if tiles.len() == 1 { (1.0 - share) * (1.0 - share) * (1.0 - share) } else { 1.0 };
        (self.usage[cell] * share, (1.0 - self.usage[cell]) * needed)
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
        let (tiles, before) = (&class.0[best.1], |tile: u8| self.before[best.1][usize::from(tile)]);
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
            let cost = self.cost(&class);
            let is_wanted =
                count < FEWEST_CLASSES[usize::from(cost > FEW_TERMS)] || cost > MOST_TERMS;
            if is_wanted && count < MOST_CLASSES && class.boards() > 1.0 {
                open.extend(self.halves(&class, space).map(keyed));
            } else {
                classes.push(class);
            }
        }
        let mut ranked: Vec<_> = (0u32..).zip(classes).collect();
        ranked.order_by_key(|(rank, _)| rank.reverse_bits());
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
    for tiles in &space.choices {
        hasher.update(&[&[tiles.len() as u8], &tiles[..]].concat());
    }
    classes.iter().for_each(|class| hasher.update(&class.ends()));
    format!("{:016x}", hasher.digest())
}
