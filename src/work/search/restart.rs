//! One climb from one board: a tabu search over sampled, screened changes.
//!
//! The number of changes tried in a step stands in for a temperature. The best of a few is often
//! worse than the board in hand, so the climb roams at first; the best of many seldom is, so it
//! settles towards the end. Unlike a temperature, that needs no scaling to the scores.

use std::ops::ControlFlow;

use rustc_hash::{FxHashMap, FxHashSet};
use xxhash_rust::xxh3::xxh3_64;

use super::Objective;
use super::guide::{Guide, Judge};
use super::space::{Cells, Space};
use crate::base::random::Random;
use crate::model::geometry::bits;
use crate::solver::{Outcome, Solver, Tally};

/// The changes that a step chooses among, for each open cell, at a climb's start and at its end.
const CHOICES_A_CELL: [f64; 2] = [1.25, 2.0];
/// The changes drawn for each choice. More would climb faster, but only to what the guide likes.
const DRAWS_A_CHOICE: usize = 6;
/// A climb that meets no new board in this many steps has seen all that it can.
const MAX_IDLE_STEPS: usize = 20;

/// The most boards that restart number `index` may solve.
///
/// Nobody knows the best length for an unseen problem, so the lengths follow the ruler sequence
/// 1, 2, 1, 4, 1, 2, 1, 8, which gives each of the four about the same share of the time.
pub(super) fn length(space: &Space, index: u64) -> u64 {
    let base = 2 * (space.open.len() as u64).pow(3) + 200;
    (base << (index + 1).trailing_zeros().min(3)).min(1 << 20)
}

/// A worker's tools, which serve one restart after another.
pub(super) struct Climber<'a> {
    space: &'a Space,
    guide: &'a Guide,
    objective: Objective,
    judge: Judge<'a>,
    solver: Box<dyn Solver>,
    outcome: Outcome,
    /// By hash, the value of each board that this restart has solved.
    values: FxHashMap<u64, u64>,
    /// The hashes of the boards that it has stood on.
    trodden: FxHashSet<u64>,
}

impl<'a> Climber<'a> {
    pub fn new(
        space: &'a Space,
        guide: &'a Guide,
        objective: Objective,
        solver: Box<dyn Solver>,
        outcome: Outcome,
    ) -> Self {
        let (judge, values, trodden) =
            (Judge::new(guide), FxHashMap::default(), FxHashSet::default());
        Self { space, guide, objective, judge, solver, outcome, values, trodden }
    }

    /// Climbs from `start`, solving at most `length` boards, which it shows to `report` step by step.
    pub fn climb(
        &mut self,
        start: Cells,
        length: u64,
        random: &mut Random,
        mut report: impl FnMut(&[Cells], &[Tally]) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        self.values.clear();
        self.trodden.clear();
        let (mut board, mut choices, mut idle) = (start, vec![start], 0);
        while idle < MAX_IDLE_STEPS {
            let left = length as usize - self.values.len();
            let is_new = |cells: &Cells| !self.values.contains_key(&self.hash(cells));
            let new: Vec<_> = choices.iter().copied().filter(is_new).take(left).collect();
            idle = if new.is_empty() { idle + 1 } else { 0 };
            self.solve(&new);
            report(&new, self.outcome.tallies())?;
            if new.len() == left || self.space.open.is_empty() {
                break;
            }
            board = choices
                .into_iter()
                .max_by_key(|cells| self.values[&self.hash(cells)])
                .unwrap_or(board);
            self.trodden.insert(self.hash(&board));

            let spent = self.values.len() as f64 / length as f64;
            let [first, last] = CHOICES_A_CELL;
            let count = self.space.open.len().max(4) as f64 * (first + (last - first) * spent);
            choices = self.choices(&board, count as usize, random);
        }
        ControlFlow::Continue(())
    }

    fn hash(&self, cells: &Cells) -> u64 {
        xxh3_64(self.space.codes(cells))
    }

    fn solve(&mut self, boards: &[Cells]) {
        let block: Vec<_> =
            boards.iter().flat_map(|cells| self.space.codes(cells)).copied().collect();
        self.outcome.reset(boards.len());
        self.solver.solve(&block, &mut self.outcome);
        for (cells, tally) in boards.iter().zip(self.outcome.tallies()) {
            self.values.insert(self.hash(cells), self.objective.rank(tally.score, tally.words).0);
        }
    }

    /// The `count` most promising of some changes to `board`.
    fn choices(&mut self, board: &Cells, count: usize, random: &mut Random) -> Vec<Cells> {
        let (mut distinct, mut changes) = (FxHashSet::default(), Vec::new());
        for _ in 0..DRAWS_A_CHOICE * count {
            let cells = self.change(*board, random);
            let hash = self.hash(&cells);
            if !self.trodden.contains(&hash) && distinct.insert(hash) {
                changes.push((self.judge.promise(&cells), cells));
            }
        }
        changes.sort_by(|a, b| b.0.total_cmp(&a.0));
        changes
            .into_iter()
            .map(|(_, cells)| cells)
            .filter(|cells| self.space.admits(cells))
            .take(count)
            .collect()
    }

    fn change(&self, mut cells: Cells, random: &mut Random) -> Cells {
        let Space { open, around, fixed, .. } = self.space;
        let beside = |cell: usize, random: &mut Random| {
            let near =
                bits(around[cell]).nth(random.below(around[cell].count_ones().max(1) as usize));
            near.filter(|&near| fixed[near].is_none()).unwrap_or(cell)
        };
        let cell = *random.pick(open);
        let near = beside(cell, random);
        match random.below(10) {
            0..3 => cells[cell] = self.guide.draw(random),
            3..6 => cells.swap(cell, *random.pick(open)),
            6 => cells.swap(cell, near),
            // A tile steps aside for a new one.
            7..9 => (cells[near], cells[cell]) = (cells[cell], self.guide.draw(random)),
            // Three tiles move round.
            _ => {
                cells.swap(cell, near);
                cells.swap(near, beside(near, random));
            }
        }
        cells
    }
}
