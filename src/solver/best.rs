//! Finding a word's best path, where tiles have values or leave a choice.
//!
//! It is branch and bound over the word's [`Lattice`]. What the rest of a path can add has two
//! bounds: the best that it could do if cells might be used twice, and the worth of the most
//! valuable cells that are still unused.

use std::cmp::Reverse;

use super::lattice::{Lattice, Stand};
use crate::{Board, Rules, Tile};

/// The value of some cells of a path, and what their word bonuses multiply it by.
#[derive(Clone, Copy)]
struct Worth {
    sum: u64,
    factor: u64,
}

impl Worth {
    const NONE: Self = Self { sum: 0, factor: 1 };

    fn and(self, other: Self) -> Self {
        Self { sum: self.sum + other.sum, factor: self.factor.saturating_mul(other.factor) }
    }

    /// `pick` of the two sums, and of the two factors.
    fn each(self, other: Self, pick: fn(u64, u64) -> u64) -> Self {
        Self { sum: pick(self.sum, other.sum), factor: pick(self.factor, other.factor) }
    }

    fn points(self) -> u64 {
        self.sum.saturating_mul(self.factor)
    }
}

pub(super) struct Pathfinder<'a> {
    lattice: Lattice<'a>,
    rules: &'a Rules,
    /// By cell: its options, each with its value.
    options: Vec<Vec<(Tile, u32)>>,
    /// By place in the lattice: the most that a path can have from there on, if cells might repeat.
    hopes: Vec<Worth>,
    /// The cells of the lattice with their greatest sums, and with their factors, greatest first.
    riches: [Vec<(Reverse<u64>, usize)>; 2],
    is_taken: Vec<bool>,
    path: Vec<Stand>,
    best: Option<u64>,
    best_path: Vec<Stand>,
    steps: u64,
}

impl<'a> Pathfinder<'a> {
    pub fn new(board: &'a Board, rules: &'a Rules) -> Self {
        // Without letter values any path will do. Letters then get a value of 1, and wildcards 0,
        // only so that a path uses real letters where it can.
        let valued = |tile| (tile, rules.values().map_or(1, |_| rules.value(tile)));
        Self {
            lattice: Lattice::new(board),
            rules,
            options: board.tiles().iter().map(|it| it.options().map(valued).collect()).collect(),
            hopes: Vec::new(),
            riches: Default::default(),
            is_taken: vec![false; board.tiles().len()],
            path: Vec::new(),
            best: None,
            best_path: Vec::new(),
            steps: 0,
        }
    }

    /// The best path that spells `word`, which is normalised, with the points for its tiles.
    pub fn trace(&mut self, word: &str) -> Option<(&[Stand], u64)> {
        let word = Some(word.as_bytes()).filter(|word| !word.is_empty())?;
        self.lattice.lay_out(word);
        self.lattice.layer(0).next()?;
        self.survey(word);
        self.best = None;
        self.extend(word, self.lattice.layer(0).collect(), Worth::NONE);
        Some((&self.best_path, self.best.map(|best| self.rules.values().map_or(0, |_| best))?))
    }

    /// The cells entered so far.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// Fills `hopes` and `riches`.
    fn survey(&mut self, word: &[u8]) {
        self.hopes.resize(self.hopes.len().max(self.lattice.place(word.len(), 0)), Worth::NONE);
        self.riches.iter_mut().for_each(Vec::clear);
        for start in (0..word.len()).rev() {
            let place = |stand: Stand| self.lattice.place(stand.start, stand.cell);
            self.lattice.layer(start).for_each(|stand| self.hopes[place(stand)] = Worth::NONE);
            for stand in self.lattice.layer(start) {
                let own = self.worth(word, stand);
                let onward = self.lattice.after(stand).map(|next| self.hopes[place(next)]);
                let hope = own.and(onward.fold(Worth::NONE, |a, b| a.each(b, u64::max)));
                self.hopes[place(stand)] = hope.each(self.hopes[place(stand)], u64::max);
                self.riches[0].push((Reverse(own.sum), stand.cell));
                self.riches[1]
                    .extend((own.factor > 1).then_some((Reverse(own.factor), stand.cell)));
            }
        }
        for riches in &mut self.riches {
            riches.sort_unstable_by_key(|&(worth, cell)| (cell, worth));
            riches.dedup_by_key(|&mut (_, cell)| cell);
            riches.sort_unstable();
        }
    }

    fn worth(&self, word: &[u8], Stand { cell, start, end }: Stand) -> Worth {
        let option = self.options[cell].iter().find(|it| it.0.as_bytes() == &word[start..end]);
        let (value, bonus) = (option.map_or(0, |it| it.1), self.rules.bonus(cell));
        Worth { sum: u64::from(value) * u64::from(bonus.letter), factor: bonus.word.into() }
    }

    /// Tries the `stands`, which begin at one byte, after the path that is worth `so_far`.
    fn extend(&mut self, word: &[u8], mut stands: Vec<Stand>, so_far: Worth) {
        stands.retain(|stand| !self.is_taken[stand.cell]);
        let Some(&Stand { start, .. }) = stands.first() else { return };
        let letters = word[start..].iter().filter(|byte| byte.leading_ones() != 1).count();
        let [sums, factors] = self.riches.each_ref().map(|riches| {
            riches.iter().filter(|it| !self.is_taken[it.1]).take(letters).map(|it| it.0.0)
        });
        let unused = Worth { sum: sums.sum(), factor: factors.fold(1, u64::saturating_mul) };
        let bound = |this: &Self, stand: &Stand| {
            let hope = this.hopes[this.lattice.place(start, stand.cell)];
            so_far.and(hope.each(unused, u64::min)).points()
        };
        // Among equal bounds, the cell with the fewest free neighbours goes first (Warnsdorff's
        // rule).
        stands.sort_by_key(|stand| {
            let exits = self.lattice.adjacency.around(stand.cell).filter(|&it| !self.is_taken[it]);
            (Reverse(bound(self, stand)), exits.count())
        });
        for stand in stands {
            let is_settled = |best| self.rules.values().is_none() || bound(self, &stand) <= best;
            if self.best.is_some_and(is_settled) {
                return;
            }
            let worth = so_far.and(self.worth(word, stand));
            self.steps += 1;
            self.path.push(stand);
            if stand.end < word.len() {
                self.is_taken[stand.cell] = true;
                self.extend(word, self.lattice.after(stand).collect(), worth);
                self.is_taken[stand.cell] = false;
            } else if self.best < Some(worth.points()) {
                self.best = Some(worth.points());
                self.best_path.clone_from(&self.path);
            }
            self.path.pop();
        }
    }
}
