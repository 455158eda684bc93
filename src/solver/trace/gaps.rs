//! Laying wildcards in the gaps between the [anchors](super::anchors) of a path.

use rustc_hash::FxHashMap;

use crate::model::geometry::bits;
use crate::model::rules::MAX_WORD_LENGTH;
use crate::solver::shifts::Shifts;
use crate::{Moves, Size};

/// The most sets of gaps that are remembered.
const MAX_KNOWN: usize = 1 << 16;

/// The longest gap whose needs are worked out. To show that a longer one has no way could take long.
const MAX_STUDIED: usize = 8;

/// A run of letters that wildcards must spell, and the cells on each side of it.
#[derive(Clone, Copy)]
pub(super) struct Gap {
    pub start: usize,
    pub length: usize,
    pub from: Option<usize>,
    pub to: Option<usize>,
}

impl Gap {
    /// All that decides how it can be filled. Those with the least choice have the least keys.
    fn key(&self) -> u32 {
        let [from, to] = [self.from, self.to].map(|cell| cell.map_or(u8::MAX, |cell| cell as u8));
        let is_loose = self.from.is_none() || self.to.is_none();
        u32::from_be_bytes([is_loose.into(), self.length as u8, from, to])
    }
}

/// The wildcards of a board of up to 64 cells.
pub(super) struct Wildcards {
    shifts: Shifts<u64>,
    cells: u64,
    /// By length: the wildcards that lie in a patch of at least that many.
    roomy: Vec<u64>,
    /// By cell and length: where a run from that cell could end, and the cells that could follow it.
    runs: Vec<Vec<(u64, u64)>>,
    /// By letter of the word: the wildcard that spells it.
    laid: [u8; MAX_WORD_LENGTH],
    /// By the keys of gaps that have been met before, if they could be filled: where their
    /// wildcards start in `ways`.
    known: FxHashMap<Box<[u32]>, Option<usize>>,
    ways: Vec<u8>,
    keys: Vec<u32>,
    /// By the key of one gap: its [`needs`](Self::needs).
    needs: FxHashMap<u32, Option<u64>>,
    /// The size of a set of *links*: wildcards that include one of every two that touch. A run of
    /// wildcards takes at least half its length of them.
    pub links: usize,
}

impl Wildcards {
    pub fn new(size: Size, moves: Moves, cells: u64) -> Self {
        let shifts = Shifts::new(size, moves);
        let mut roomy = vec![0; cells.count_ones() as usize + 1];
        for cell in bits(cells) {
            let room = patch(&shifts, 1 << cell, cells).count_ones() as usize;
            roomy[..=room].iter_mut().for_each(|roomy| *roomy |= 1 << cell);
        }
        let runs_from = |cell: usize| {
            let first = (1 << cell, shifts.around(1 << cell) & !0 >> (64 - size.cells()));
            let mut roomy = roomy[1..].iter();
            let longer = |&(_, next): &(u64, u64)| {
                let ends = next & roomy.next()?;
                (ends != 0).then(|| (ends, shifts.around(ends) & !(1 << cell)))
            };
            std::iter::successors(Some(first), longer).collect()
        };
        let runs = (0..size.cells()).map(runs_from).collect();
        let (known, ways, keys, needs) = Default::default();
        let links = links(&shifts, cells);
        Self { shifts, cells, roomy, runs, laid: [0; _], known, ways, keys, needs, links }
    }

    pub fn count(&self) -> usize {
        self.roomy.len() - 1
    }

    /// How many of the `free` cells touch `cell`.
    pub fn exits(&self, cell: usize, free: u64) -> u32 {
        (self.runs[cell][0].1 & free).count_ones()
    }

    /// Whether `length` wildcards might follow the cell `from`, or stand alone.
    #[inline]
    pub fn can_trail(&self, from: Option<usize>, length: usize) -> bool {
        match from {
            Some(cell) => length < self.runs[cell].len(),
            None => self.roomy.get(length).is_some_and(|&cells| cells != 0),
        }
    }

    /// Whether they might lie between it and the cell `to`.
    #[inline]
    pub fn can_join(&self, from: Option<usize>, length: usize, to: usize) -> bool {
        match from {
            Some(cell) => self.runs[cell].get(length).is_some_and(|run| run.1 >> to & 1 == 1),
            None => self.can_trail(Some(to), length),
        }
    }

    /// Some wildcards that every way to fill `gap` takes, or nothing if there is no way.
    pub fn needs(&mut self, gap: Gap) -> Option<u64> {
        if !(1..=MAX_STUDIED).contains(&gap.length) {
            return Some(0);
        } else if let Some(&needs) = self.needs.get(&gap.key()) {
            return needs;
        }
        let gaps = [Gap { start: 0, ..gap }];
        let needs = self.begin(&gaps, self.cells).then(|| {
            let way: u64 = self.laid[..gap.length].iter().map(|&cell| 1 << cell).sum();
            bits(way)
                .filter(|&cell| !self.begin(&gaps, self.cells ^ 1 << cell))
                .map(|cell| 1 << cell)
                .sum()
        });
        self.needs.insert(gap.key(), needs);
        needs
    }

    /// For each letter in `gaps` a wildcard of its own, if there is a way.
    pub fn fill(&mut self, gaps: &mut Vec<Gap>) -> Option<&[u8; MAX_WORD_LENGTH]> {
        gaps.retain(|gap| gap.length > 0);
        gaps.sort_unstable_by_key(Gap::key);
        self.keys.clear();
        self.keys.extend(gaps.iter().map(Gap::key));
        let letters = gaps.iter().flat_map(|gap| gap.start..gap.start + gap.length);
        if let Some(&way) = self.known.get(&self.keys[..]) {
            letters.zip(&self.ways[way?..]).for_each(|(letter, &cell)| self.laid[letter] = cell);
            return Some(&self.laid);
        }
        if self.known.len() == MAX_KNOWN {
            self.known.clear();
            self.ways.clear();
        }
        let way = self.begin(gaps, self.cells).then_some(self.ways.len());
        self.known.insert(self.keys[..].into(), way);
        way?;
        self.ways.extend(letters.map(|letter| self.laid[letter]));
        Some(&self.laid)
    }

    fn begin(&mut self, gaps: &[Gap], free: u64) -> bool {
        gaps.first().is_none_or(|gap| self.lay(gaps, 0, self.first_cells(gap), free))
    }

    /// Where a gap is laid from: the cell before it, or else backwards from the one after it.
    fn first_cells(&self, gap: &Gap) -> u64 {
        gap.from.or(gap.to).map_or(!0, |cell| self.runs[cell][0].1) & self.roomy[gap.length]
    }

    /// Lays the rest of `gaps`, after `done` letters of the first, from one of the cells `next`.
    fn lay(&mut self, gaps: &[Gap], done: usize, next: u64, free: u64) -> bool {
        let Gap { start, length, from, to } = gaps[0];
        if done == length {
            return self.begin(&gaps[1..], free);
        }
        let goal = to.filter(|_| from.is_some());
        let mut untried = next & free & goal.map_or(!0, |to| self.runs[to][length - done].0);
        let letter = if from.is_some() { start + done } else { start + length - 1 - done };
        let mut is_first = true;
        while let Some(cell) = bits(untried).min_by_key(|&cell| self.exits(cell, free)) {
            untried ^= 1 << cell;
            self.laid[letter] = cell as u8;
            if self.lay(gaps, done + 1, self.runs[cell][0].1, free ^ 1 << cell) {
                return true;
            }
            // Most gaps are filled at the first try, so the room is measured only after that.
            if std::mem::take(&mut is_first) && !self.has_room(gaps, done, untried, free) {
                return false;
            }
        }
        false
    }

    /// Whether each of the `gaps`, and all together, can reach as many `free` wildcards as they need.
    fn has_room(&self, gaps: &[Gap], done: usize, next: u64, free: u64) -> bool {
        let (mut all, mut needed) = (0u64, 0);
        let later = gaps[1..].iter().map(|gap| (gap, self.first_cells(gap), gap.length));
        [(&gaps[0], next, gaps[0].length - done)].into_iter().chain(later).all(
            |(gap, next, length)| {
                let reached = patch(&self.shifts, next & free, free);
                (all, needed) = (all | reached, needed + length);
                reached.count_ones() as usize >= length
                    && all.count_ones() as usize >= needed
                    && gap
                        .to
                        .filter(|_| gap.from.is_some())
                        .is_none_or(|to| self.exits(to, reached) > 0)
            },
        )
    }
}

/// How many of `cells` are left once some that do not touch each other are set aside, the most
/// hemmed-in first.
fn links(shifts: &Shifts<u64>, mut cells: u64) -> usize {
    let mut links = 0;
    while let Some(cell) =
        bits(cells).min_by_key(|&it| (shifts.around(1 << it) & cells).count_ones())
    {
        cells ^= 1 << cell;
        links += (shifts.around(1 << cell) & cells).count_ones() as usize;
        cells &= !shifts.around(1 << cell);
    }
    links
}

/// All the cells `within` that `seeds` are joined to.
fn patch(shifts: &Shifts<u64>, mut seeds: u64, within: u64) -> u64 {
    loop {
        match seeds | shifts.take(seeds).1 & within {
            grown if grown == seeds => return seeds,
            grown => seeds = grown,
        }
    }
}
