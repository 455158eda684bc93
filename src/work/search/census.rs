//! Every board that holds a long word: each of its paths, with each way to fill the other cells.
//!
//! A board that holds the word is one of these, or a rotation or reflection of one. So once all are
//! solved, the best boards are known exactly.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::ops::{ControlFlow, Range};

use super::Objective;
use super::coverage::Coverage;
use super::restart::Report;
use super::space::{Cells, Space};
use crate::base::order::Order;
use crate::base::random::Random;
use crate::model::geometry::bits;
use crate::solver::Scorer;

/// No census is taken of more boards than this, which is about a quarter of an hour's work.
const MAX_BOARDS: u64 = 1 << 30;
/// The most ways to fill the cells beside one path.
const MAX_FILLINGS: u64 = 1 << 20;
/// The most steps to spend on listing the paths of one length.
const MAX_STEPS: u32 = 1 << 24;
/// The boards in a *part*: the unit in which a census is sorted, sharded and saved.
const PART: u64 = 1 << 17;
/// Parts are sorted by the mean score of this many random boards from each.
const SAMPLE: usize = 32;

pub(super) struct Census {
    groups: Vec<Group>,
    /// A group, and some of its placements.
    parts: Vec<(usize, Range<u64>)>,
    /// Whether a board may fail the constraints even so.
    needs_check: bool,
}

/// The spellings that have one number of tiles. A *placement* is one of them on one path.
struct Group {
    tiles: usize,
    /// End to end, as are the paths.
    spellings: Vec<u8>,
    paths: Vec<u8>,
    /// The most ways to fill the cells beside a path.
    fillings: u64,
}

impl Census {
    /// The census by a required word, or else by the long words. Nothing if the boards are too many,
    /// as they are if a path may come back to a cell.
    pub fn new(space: &Space) -> Option<Self> {
        (!space.moves.reuse).then_some(())?;
        let longest = space.words.iter().max_by_key(|word| word.len());
        let by_word = longest.and_then(|word| Self::of(space, [word.as_str()].into_iter(), 1));
        by_word.or_else(|| Self::of(space, space.long_words(), 0))
    }

    /// The census of the boards that hold any of `words`. `settled` is how many of the required
    /// words every such board is sure to hold. The others must be checked board by board.
    fn of<'a>(space: &Space, words: impl Iterator<Item = &'a str>, settled: usize) -> Option<Self> {
        let mut groups = BTreeMap::<usize, Group>::new();
        for word in words {
            for spelling in space.spellings(word)? {
                let group = match groups.entry(spelling.len()) {
                    Entry::Occupied(group) => group.into_mut(),
                    Entry::Vacant(place) => place.insert(Group::new(space, spelling.len())?),
                };
                group.spellings.extend(spelling);
            }
        }
        let needs_check = space.has_dice()
            || space.max_copies.is_some()
            || space.avoided.is_some()
            || space.words.len() > settled;
        let mut census =
            Self { groups: groups.into_values().collect(), parts: vec![], needs_check };
        (1..=MAX_BOARDS).contains(&census.boards()).then_some(())?;
        for (number, group) in census.groups.iter().enumerate() {
            // A part is ranked by a sample, which means most if all its boards hold the same word.
            // So spellings share a part only if each has few boards.
            let is_small = group.path_count() * group.fillings < PART / 16;
            let run = if is_small { group.placements() } else { group.path_count() };
            for run in pieces(0..group.placements(), run) {
                let parts = pieces(run, PART.div_ceil(group.fillings));
                census.parts.extend(parts.map(|placements| (number, placements)));
            }
        }
        Some(census)
    }

    /// No more boards than this need solving.
    pub fn boards(&self) -> u64 {
        let each =
            self.groups.iter().map(|group| group.placements().saturating_mul(group.fillings));
        each.fold(0, u64::saturating_add)
    }

    /// The ways to spell its words.
    pub fn spellings(&self) -> u64 {
        self.groups.iter().map(Group::spelling_count).sum()
    }

    /// No more boards than this need solving in one part.
    pub fn boards_of(&self, part: u64) -> u64 {
        let (group, placements) = &self.parts[part as usize];
        (placements.end - placements.start) * self.groups[*group].fillings
    }

    /// The coverage of a census that has not begun.
    pub fn coverage(&self) -> Coverage {
        Coverage::new(self.parts.len() as u64, self.boards())
    }

    /// Puts the most promising `parts` last, so that a census which is cut short has done well.
    pub fn sort(
        &self,
        parts: &mut [u64],
        space: &Space,
        objective: Objective,
        scorer: &mut Scorer,
    ) {
        let mut promises = vec![0; self.parts.len()];
        for parts in parts.chunks(scorer.solver.block_size().div_ceil(SAMPLE)) {
            let boards = |&part: &u64| self.sample(part, space).map(move |cells| (part, cells));
            let sample: Vec<_> = parts.iter().flat_map(boards).collect();
            let block = sample.iter().flat_map(|(_, cells)| space.codes(cells)).copied();
            for ((part, _), tally) in sample.iter().zip(scorer.tallies(&Vec::from_iter(block))) {
                promises[*part as usize] += objective.rank(tally.score, tally.words).0;
            }
        }
        parts.order_by_key(|&part| promises[part as usize]);
    }

    /// A few random boards of a part.
    fn sample(&self, part: u64, space: &Space) -> impl Iterator<Item = Cells> {
        let (group, Range { start, end }) = self.parts[part as usize].clone();
        let mut random = Random::new(0, part);
        (0..SAMPLE).filter_map(move |_| {
            let placement = start + random.below((end - start) as usize) as u64;
            let (mut cells, free) = self.groups[group].lay(space, placement)?;
            bits(free).for_each(|cell| cells[cell] = *random.pick(&space.choices[cell]));
            Some(cells)
        })
    }

    /// Solves the boards of a part, unless `report` breaks first.
    pub fn solve(
        &self,
        part: u64,
        space: &Space,
        scorer: &mut Scorer,
        report: Report,
    ) -> ControlFlow<()> {
        let (group, placements) = self.parts[part as usize].clone();
        let (full, mut block) = (scorer.solver.block_size() * scorer.cells, Vec::new());
        for (cells, free) in placements.filter_map(|number| self.groups[group].lay(space, number)) {
            for cells in fillings(space, cells, free) {
                if !self.needs_check || space.admits(&cells) {
                    block.extend(space.codes(&cells));
                }
                if block.len() >= full {
                    report(&block, scorer.tallies(&block))?;
                    block.clear();
                }
            }
        }
        report(&block, scorer.tallies(&block))
    }
}

impl Group {
    fn new(space: &Space, tiles: usize) -> Option<Self> {
        let ways = |cells: &mut dyn Iterator<Item = &usize>| {
            let ways =
                cells.map(|&cell| space.choices[cell].len() as u64).fold(1, u64::saturating_mul);
            (ways <= MAX_FILLINGS).then_some(ways)
        };
        // No path leaves fewer ways than one over the cells with the most tiles.
        let mut open = space.open.clone();
        open.order_by_key(|&cell| space.choices[cell].len());
        ways(&mut open.iter().rev().skip(tiles))?;
        let mut paths = Paths { space, tiles, path: vec![], all: vec![], steps: MAX_STEPS };
        let lettered = (0..space.size.cells()).filter(|&cell| space.fixed[cell] != Some(0));
        paths.extend(!0, lettered.map(|cell| 1 << cell).sum())?;
        let beside =
            |path: &[u8]| ways(&mut open.iter().filter(|&&cell| !path.contains(&(cell as u8))));
        let fillings =
            paths.all.chunks(tiles).try_fold(1, |most, path| Some(beside(path)?.max(most)))?;
        Some(Self { tiles, spellings: Vec::new(), paths: paths.all, fillings })
    }

    fn spelling_count(&self) -> u64 {
        (self.spellings.len() / self.tiles) as u64
    }

    fn path_count(&self) -> u64 {
        (self.paths.len() / self.tiles) as u64
    }

    fn placements(&self) -> u64 {
        self.spelling_count() * self.path_count()
    }

    /// A placement among the fixed tiles, and the cells that it leaves, if it fits the pattern.
    fn lay(&self, space: &Space, placement: u64) -> Option<(Cells, u64)> {
        let paths = self.path_count();
        let spelling = &self.spellings[(placement / paths) as usize * self.tiles..][..self.tiles];
        let path = &self.paths[(placement % paths) as usize * self.tiles..][..self.tiles];
        let (mut cells, mut free) = space.bare;
        for (&cell, &code) in path.iter().zip(spelling) {
            space.fits(cell.into(), code).then_some(())?;
            cells[usize::from(cell)] = code;
            free &= !(1 << cell);
        }
        Some((cells, free))
    }
}

/// `whole` in pieces of `length`, and what is left.
fn pieces(whole: Range<u64>, length: u64) -> impl Iterator<Item = Range<u64>> {
    let end = whole.end;
    whole.step_by(length.max(1) as usize).map(move |start| start..end.min(start + length))
}

/// `cells` with each choice of tiles on the `free` ones.
fn fillings(space: &Space, mut cells: Cells, free: u64) -> impl Iterator<Item = Cells> {
    let ways = bits(free).map(|cell| space.choices[cell].len()).product();
    (0..ways).map(move |mut number: usize| {
        for cell in bits(free) {
            let codes = &space.choices[cell];
            (cells[cell], number) = (codes[number % codes.len()], number / codes.len());
        }
        cells
    })
}

/// Lists one of each set of paths that the symmetries of the space turn into one another.
struct Paths<'a> {
    space: &'a Space,
    tiles: usize,
    path: Vec<u8>,
    all: Vec<u8>,
    steps: u32,
}

impl Paths<'_> {
    /// Finishes the path with `free` cells, from one of `next` on, unless the steps run out.
    fn extend(&mut self, next: u64, free: u64) -> Option<()> {
        self.steps = self.steps.checked_sub(1)?;
        let path = &self.path;
        let is_earlier = |sources: &Vec<usize>| {
            path.iter().map(|&cell| sources[usize::from(cell)] as u8).lt(path.iter().copied())
        };
        if self.space.symmetries.iter().any(is_earlier) {
            return Some(());
        }
        if path.len() == self.tiles {
            self.all.extend(path);
            return Some(());
        }
        for cell in bits(next & free) {
            self.path.push(cell as u8);
            self.extend(self.space.around[cell], free ^ 1 << cell)?;
            self.path.pop();
        }
        Some(())
    }
}
