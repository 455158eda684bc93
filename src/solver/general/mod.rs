//! The solver for any board: a search of the dictionary's own letter trie.
//!
//! It needs nothing built, so it also serves single boards, and the tuned solvers hand it whatever
//! they cannot finish. [`packed`] searches boards of up to 64 cells, and [`large`] the rest. Both
//! have a budget, after which [`by_word`] takes over. Where letters have values, each word that was
//! found is then traced for its best path.

mod by_word;
mod grid;
mod labels;
mod large;
mod packed;

use grid::Grid;
use labels::Labels;
use packed::Packed;

use super::best::Pathfinder;
use super::finds::{Finds, STEPS_PER_CELL};
use super::trace::Adjacency;
use super::{Outcome, Problem, Solver, Strategy};
use crate::model::rules::too_many_points;
use crate::words::dict::WordId;
use crate::{Board, Dictionary, Result, Rules, Size};

pub(super) const STRATEGY: Strategy = Strategy::for_all_rules(
    "general",
    "searches the dictionary's own letter trie; fits every board",
    |problem| Ok(Box::new(General::new(problem))),
);

pub(super) struct General {
    problem: Problem,
    /// By code.
    labels: Vec<Labels>,
    finder: Finder,
}

impl General {
    pub fn new(problem: &Problem) -> Self {
        let Problem { dictionary, rules, size, tiles } = problem;
        let labels = tiles.tiles().iter().map(|&tile| Labels::of(tile, dictionary)).collect();
        Self { problem: problem.clone(), labels, finder: Finder::new(dictionary, rules, *size) }
    }

    pub fn problem(&self) -> &Problem {
        &self.problem
    }

    /// Solves one board, as number `board` of a block.
    pub fn solve_one(&mut self, board: usize, codes: &[u8], outcome: &mut Outcome) {
        let cells = codes.iter().map(|&code| self.labels[usize::from(code)]);
        let steps = self.finder.run(cells, || self.problem.board(codes));
        if self.problem.rules.values().is_some() {
            self.finder.add_values(&self.problem.board(codes), &self.problem.rules);
        }
        outcome.add_visits(steps);
        self.finder.finds.report(board, outcome);
    }
}

impl Solver for General {
    fn solve(&mut self, block: &[u8], outcome: &mut Outcome) {
        for (board, codes) in block.chunks_exact(self.problem.size.cells()).enumerate() {
            self.solve_one(board, codes, outcome);
        }
    }

    fn fork(&self) -> Box<dyn Solver> {
        Box::new(Self::new(&self.problem))
    }

    fn table_bytes(&self) -> usize {
        self.problem.dictionary.bytes().len()
    }
}

/// The words on `board` that count, each with its length, in no order.
pub(crate) fn find_words(
    board: &Board,
    dictionary: &Dictionary,
    rules: &Rules,
) -> Vec<(WordId, usize)> {
    Finder::of(board, dictionary, rules).finds.words().collect()
}

/// Solves `board`, whatever its tiles, as the first of the block of `outcome`.
pub(crate) fn solve_into(
    board: &Board,
    dictionary: &Dictionary,
    rules: &Rules,
    outcome: &mut Outcome,
) -> Result<()> {
    rules.check(board.size(), board.tiles())?;
    let mut finder = Finder::of(board, dictionary, rules);
    let most = if rules.are_plain() { 0 } else { finder.add_values(board, rules) };
    u16::try_from(most).map_err(|_| too_many_points(most))?;
    finder.finds.report(0, outcome);
    Ok(())
}

/// The scratch space for boards of one size.
struct Finder {
    grid: Grid,
    packed: Option<Packed>,
    finds: Finds,
}

impl Finder {
    fn new(dictionary: &Dictionary, rules: &Rules, size: Size) -> Self {
        let grid = Grid {
            dictionary: dictionary.clone(),
            lengths: rules.lengths(),
            adjacency: Adjacency::new(size),
            cells: Vec::new(),
        };
        Self { grid, packed: Packed::new(size), finds: Finds::new(dictionary) }
    }

    /// One that has found the words of `board`.
    fn of(board: &Board, dictionary: &Dictionary, rules: &Rules) -> Self {
        let mut finder = Self::new(dictionary, rules, board.size());
        finder
            .run(board.tiles().iter().map(|&tile| Labels::of(tile, dictionary)), || board.clone());
        finder
    }

    /// Gives the `finds` their values on `board`. Returns the most points that one has in all.
    fn add_values(&mut self, board: &Board, rules: &Rules) -> u64 {
        let (mut finder, mut sum, mut most) = (Pathfinder::new(board, rules), 0u64, 0);
        for (word, length) in self.finds.words() {
            let (_, value) = finder.trace(self.grid.dictionary.word(word)).expect("it was found");
            sum = sum.saturating_add(value);
            most = most.max(value.saturating_add(rules.exact_points(length).into()));
        }
        self.finds.values = sum;
        most
    }

    /// Fills `finds`, and returns the steps taken.
    fn run(&mut self, cells: impl Iterator<Item = Labels>, board: impl FnOnce() -> Board) -> u64 {
        let Self { grid, packed, finds } = self;
        grid.cells.clear();
        grid.cells.extend(cells);
        let budget = STEPS_PER_CELL * grid.cells.len() as u64;
        finds.reset(budget);
        let finished = match packed {
            Some(packed) if !grid.cells.iter().any(Labels::has_long_option) => {
                packed.search(grid, finds)
            }
            _ => large::search(grid, finds),
        };
        match finished {
            Some(()) => budget - finds.steps_left(),
            None => budget + by_word::search(grid, &board(), finds),
        }
    }
}
