//! Finding a word's best path cell by cell, on any board and under any rules.
//!
//! That is NP-complete. The most hemmed-in cell is tried first (Warnsdorff's rule), and a search
//! that does not end at once is pruned by [hopes](super::hope).

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::hope::Hopes;
use super::{Adjacency, Stand, Traced, Worth};
use crate::model::board::Cells;
use crate::{Board, Rules, Tile};

/// The way that a word is traced: from its first letter, or from its last.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::solver) enum Direction {
    Forwards,
    Backwards,
}

impl Direction {
    pub fn reversed(self) -> Self {
        if self == Self::Forwards { Self::Backwards } else { Self::Forwards }
    }
}

#[derive(Clone)]
pub(in crate::solver) struct Tracer<'a> {
    ground: Ground<'a>,
    hopes: Hopes,
    /// Under reuse, by byte, cell and factor: the greatest sum that a path has come there with.
    arrivals: FxHashMap<(usize, usize, u64), u64>,
    path: Vec<Stand>,
    /// The stands that each cell of the path could go on to, end to end.
    onward: Vec<Stand>,
    best: Option<u64>,
    best_path: Vec<Stand>,
    /// The cells entered so far.
    pub steps: u64,
    /// Hopes cost more than they save until so many have been entered.
    careless_until: u64,
}

/// A board, and the word that is being traced on it.
#[derive(Clone)]
pub(super) struct Ground<'a> {
    pub cells: &'a Cells,
    pub rules: &'a Rules,
    adjacency: Adjacency,
    /// Under rules with values, all that the tiles can stand for, in order.
    values: Vec<(Tile, u32)>,
    word: Vec<u8>,
    direction: Direction,
    /// By byte: the greatest sum that the rest of the word can have, but for bonuses.
    pub ceilings: Vec<u64>,
}

impl<'a> Tracer<'a> {
    pub fn new(board: &'a Board, rules: &'a Rules) -> Self {
        let (cells, adjacency) = (board.cells(), Adjacency::new(board.size(), rules.moves()));
        let kinds = rules.values().map_or(&[][..], |_| cells.kinds());
        let options = BTreeSet::from_iter(kinds.iter().flat_map(Tile::options));
        let values = options.into_iter().map(|it| (it, rules.value(it))).collect();
        let (word, ceilings, direction) = (Vec::new(), Vec::new(), Direction::Forwards);
        Self {
            ground: Ground { cells, rules, adjacency, values, word, direction, ceilings },
            hopes: Hopes::new(cells.count(|&tile| tile == Tile::WILDCARD)),
            arrivals: FxHashMap::default(),
            path: Vec::new(),
            onward: Vec::new(),
            best: None,
            best_path: Vec::new(),
            steps: 0,
            careless_until: 0,
        }
    }

    /// The best path that spells `word` in `direction`, from one of the cells `starts`.
    pub fn trace(
        &mut self,
        word: &str,
        starts: impl Iterator<Item = usize>,
        direction: Direction,
    ) -> Option<Traced<'_>> {
        self.ground.begin(word, direction);
        self.hopes.forget();
        self.arrivals.clear();
        self.best = None;
        for cell in starts {
            self.careless_until = self.steps + 2 * word.len() as u64;
            self.ground.stands(cell, self.ground.start(), &mut self.onward);
            self.try_each(0, Worth::NONE);
            if self.is_settled() {
                break;
            }
        }
        if direction == Direction::Backwards {
            self.best_path.reverse();
        }
        Some((&self.best_path, self.best?))
    }

    /// What the tiles of one `path` of `word` are worth.
    pub fn worth(&mut self, word: &str, path: &[Stand]) -> u64 {
        self.ground.begin(word, Direction::Forwards);
        path.iter().fold(Worth::NONE, |worth, &it| worth.and(self.ground.worth(it))).points()
    }

    /// Whether no path on the whole board could beat the last that was found. With bonuses that is
    /// known only of a word that is over the limit of points.
    pub fn is_settled(&self) -> bool {
        let ceiling = match self.ground.rules.bonuses() {
            Some(_) => 1 << u16::BITS,
            None => self.ground.ceilings[self.ground.start()],
        };
        self.best >= Some(ceiling)
    }

    /// Tries the onward stands from `first` on, after the path that is worth `so_far`.
    fn try_each(&mut self, first: usize, so_far: Worth) {
        for place in first..self.onward.len() {
            let stand = self.onward[place];
            if self.is_promising(stand, so_far) {
                self.enter(stand, so_far.and(self.ground.worth(stand)));
                if self.is_settled() {
                    break;
                }
            }
        }
        self.onward.truncate(first);
    }

    fn is_promising(&mut self, stand: Stand, so_far: Worth) -> bool {
        if self.best.is_none() && self.steps < self.careless_until {
            return true;
        }
        let hope = self.hopes.after(&self.ground, &self.path, stand);
        if hope.map(|hope| so_far.and(hope).points()) <= self.best {
            return false;
        }
        // Where cells may repeat, the way to a place has no bearing on the ways from it.
        if self.ground.rules.moves().reuse {
            let Worth { sum, factor } = so_far.and(self.ground.worth(stand));
            let place = (self.ground.after(stand), stand.cell, factor);
            let before = self.arrivals.entry(place).or_default();
            return std::mem::replace(before, (sum + 1).max(*before)) <= sum;
        }
        true
    }

    fn enter(&mut self, stand: Stand, worth: Worth) {
        self.steps += 1;
        self.path.push(stand);
        let Self { ground, path, onward, .. } = self;
        if !ground.is_last(stand) {
            let (first, reuse) = (onward.len(), ground.rules.moves().reuse);
            let is_free = |&cell: &usize| reuse || path.iter().all(|it| it.cell != cell);
            ground.onward(stand, is_free, onward);
            // A short word has room enough on a large board.
            if onward.len() > first + 1 && (ground.cells.len() <= 64 || ground.word.len() > 20) {
                onward[first..]
                    .sort_by_key(|it| ground.adjacency.around(it.cell).filter(is_free).count());
            }
            self.try_each(first, worth);
        } else if self.best < Some(worth.points()) {
            self.best = Some(worth.points());
            self.best_path.clone_from(&self.path);
        }
        self.path.pop();
    }
}

impl Ground<'_> {
    fn begin(&mut self, word: &str, direction: Direction) {
        word.as_bytes().clone_into(&mut self.word);
        self.direction = direction;
        self.ceilings.clear();
        self.ceilings.resize(word.len() + 1, 0);
        for left in (1..=word.len()).take_while(|_| !self.values.is_empty()) {
            let at = if direction == Direction::Forwards { word.len() - left } else { left };
            let beyond = |span| self.ceilings[self.after(self.stand(0, at, span))];
            let fitting = self.values.iter().filter(|it| self.has_next(at, it.0.as_bytes()));
            let sums =
                fitting.map(|(tile, value)| u64::from(*value) + beyond(tile.as_bytes().len()));
            self.ceilings[at] = sums.fold(beyond(1), u64::max);
        }
    }

    /// The byte at which the tracing starts.
    fn start(&self) -> usize {
        if self.direction == Direction::Forwards { 0 } else { self.word.len() }
    }

    /// The byte at which it goes on from `stand`.
    pub fn after(&self, stand: Stand) -> usize {
        if self.direction == Direction::Forwards { stand.end } else { stand.start }
    }

    /// What is left to spell at byte `at`.
    pub fn rest(&self, at: usize) -> &[u8] {
        if self.direction == Direction::Forwards { &self.word[at..] } else { &self.word[..at] }
    }

    pub fn is_last(&self, stand: Stand) -> bool {
        self.rest(self.after(stand)).is_empty()
    }

    /// Adds the stands that can follow `stand`, on the cells that are free.
    #[inline]
    pub fn onward(&self, stand: Stand, is_free: impl Fn(&usize) -> bool, out: &mut Vec<Stand>) {
        let at = self.after(stand);
        let byte = self.word[at - usize::from(self.direction == Direction::Backwards)];
        let may_fit = |&cell: &usize| self.cells.get(cell).ascii().is_none_or(|it| it == byte);
        for cell in self.adjacency.around(stand.cell).filter(may_fit).filter(is_free) {
            self.stands(cell, at, out);
        }
    }

    /// Adds the ways in which `cell` can spell what comes at byte `at`.
    fn stands(&self, cell: usize, at: usize, out: &mut Vec<Stand>) {
        if let Some(letter) = self.cells.get(cell).ascii() {
            return out.extend(self.has_next(at, &[letter]).then(|| self.stand(cell, at, 1)));
        }
        let is_start = |byte: &u8| byte.leading_ones() != 1;
        for option in self.cells.get(cell).as_bytes().split(|&byte| byte == b'|') {
            let span = match (option, self.direction) {
                (b"*", Direction::Forwards) => Some(self.word[at].leading_ones().max(1) as usize),
                (b"*", _) => self.rest(at).iter().rposition(is_start).map(|start| at - start),
                _ => self.has_next(at, option).then_some(option.len()),
            };
            out.extend(span.map(|span| self.stand(cell, at, span)));
        }
    }

    fn has_next(&self, at: usize, letters: &[u8]) -> bool {
        match (letters, self.direction) {
            ([], _) => false,
            ([byte], Direction::Forwards) => self.word[at] == *byte,
            ([byte], _) => self.word[at - 1] == *byte,
            (_, Direction::Forwards) => self.rest(at).starts_with(letters),
            _ => self.rest(at).ends_with(letters),
        }
    }

    fn stand(&self, cell: usize, at: usize, span: usize) -> Stand {
        let start = if self.direction == Direction::Forwards { at } else { at - span };
        Stand { cell, start, end: start + span }
    }

    pub fn worth(&self, Stand { cell, start, end }: Stand) -> Worth {
        if self.values.is_empty() {
            return Worth::NONE;
        }
        let letters = &self.word[start..end];
        let place = self.values.binary_search_by(|it| it.0.as_bytes().cmp(letters)).ok();
        let place = place.filter(|_| *self.cells.get(cell) != Tile::WILDCARD);
        Worth::of(place.map_or(0, |place| self.values[place].1), self.rules.bonus(cell))
    }
}
