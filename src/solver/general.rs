//! The solver for any board: a depth-first search of the dictionary's own letter trie.
//!
//! It needs nothing built, so it also serves single boards, and the tuned solvers hand it whatever
//! they cannot finish. A board of few distinct letters has billions of paths to the same few
//! words. So the search has a budget, after which it turns the problem round, and looks for one
//! path to each remaining word that the board has the letters for.

use std::ops::{ControlFlow, RangeInclusive};

use super::trace::{Adjacency, Tracer};
use super::{Outcome, Problem, Solver, Strategy};
use crate::words::dict::{Trie, WordId};
use crate::{Board, Dictionary, Rules, Size, Tile};

pub(super) const STRATEGY: Strategy = Strategy::new(
    "general",
    "depth-first search of the dictionary's letter trie; fits every board",
    |problem| Ok(Box::new(General::new(problem))),
);

/// Several times what record boards need.
pub(super) const STEPS_PER_CELL: u64 = 4096;

#[derive(Clone)]
pub(super) struct General {
    problem: Problem,
    spellings: Vec<Spelling>,
    finder: Finder,
}

impl General {
    pub fn new(problem: &Problem) -> Self {
        let Problem { dictionary, rules, size, tiles } = problem;
        let spellings = tiles.tiles().iter().map(|&tile| Spelling::of(tile, dictionary)).collect();
        Self { problem: problem.clone(), spellings, finder: Finder::new(dictionary, rules, *size) }
    }

    /// Solves one board, as number `board` of a block.
    pub fn solve_one(&mut self, board: usize, codes: &[u8], outcome: &mut Outcome) {
        let cells = codes.iter().map(|&code| self.spellings[usize::from(code)]);
        let steps = self.finder.run(cells, || self.problem.board(codes));
        outcome.add_visits(steps);
        self.finder.found.iter().for_each(|&(word, length)| outcome.add_word(board, word, length));
    }
}

impl Solver for General {
    fn solve(&mut self, block: &[u8], outcome: &mut Outcome) {
        for (board, codes) in block.chunks_exact(self.problem.size.cells()).enumerate() {
            self.solve_one(board, codes, outcome);
        }
    }

    fn fork(&self) -> Box<dyn Solver> {
        Box::new(self.clone())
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
    let mut finder = Finder::new(dictionary, rules, board.size());
    finder.run(board.tiles().iter().map(|&tile| Spelling::of(tile, dictionary)), || board.clone());
    finder.found
}

/// A tile's letters as trie labels: none if no word can use the tile.
#[derive(Clone, Copy, Default)]
struct Spelling {
    length: u8,
    labels: [u8; size_of::<Tile>()],
}

impl Spelling {
    fn of(tile: Tile, dictionary: &Dictionary) -> Self {
        let add = |mut spelling: Self, letter| {
            spelling.labels[usize::from(spelling.length)] = dictionary.label(letter)?;
            spelling.length += 1;
            Some(spelling)
        };
        tile.as_str().chars().try_fold(Self::default(), add).unwrap_or_default()
    }

    fn labels(&self) -> &[u8] {
        &self.labels[..self.length.into()]
    }
}

/// The scratch space for boards of one size.
#[derive(Clone)]
struct Finder {
    dictionary: Dictionary,
    lengths: RangeInclusive<usize>,
    adjacency: Adjacency,
    cells: Vec<Spelling>,
    is_found: Vec<bool>,
    found: Vec<(WordId, usize)>,
}

impl Finder {
    fn new(dictionary: &Dictionary, rules: &Rules, size: Size) -> Self {
        Self {
            dictionary: dictionary.clone(),
            lengths: rules.lengths(),
            adjacency: Adjacency::new(size),
            cells: Vec::new(),
            is_found: vec![false; dictionary.word_count()],
            found: Vec::new(),
        }
    }

    /// Fills `found`, and returns the steps taken.
    fn run(&mut self, cells: impl Iterator<Item = Spelling>, board: impl FnOnce() -> Board) -> u64 {
        self.found.drain(..).for_each(|(word, _)| self.is_found[word as usize] = false);
        self.cells.clear();
        self.cells.extend(cells);
        let budget = STEPS_PER_CELL * self.cells.len() as u64;
        let mut search = Search {
            dictionary: &self.dictionary,
            trie: self.dictionary.trie(),
            lengths: self.lengths.clone(),
            adjacency: &self.adjacency,
            cells: &self.cells,
            free: self.cells.iter().map(|cell| cell.length > 0).collect(),
            is_found: &mut self.is_found,
            found: &mut self.found,
            steps_left: budget,
        };
        if (0..self.cells.len())
            .try_for_each(|cell| search.enter(cell, Trie::ROOT, 0))
            .is_continue()
        {
            return budget - search.steps_left;
        }
        let board = board();
        let (mut supply, mut tracer) =
            (Supply::new(&self.cells, &self.adjacency), Tracer::new(&board));
        search.word_by_word(Trie::ROOT, 0, &mut supply, &mut tracer);
        budget + tracer.steps()
    }
}

struct Search<'a> {
    dictionary: &'a Dictionary,
    trie: Trie<'a>,
    lengths: RangeInclusive<usize>,
    adjacency: &'a Adjacency,
    cells: &'a [Spelling],
    free: Vec<bool>,
    is_found: &'a mut [bool],
    found: &'a mut Vec<(WordId, usize)>,
    steps_left: u64,
}

impl Search<'_> {
    /// Extends the path at `node` into `cell`. Breaks when the budget is spent.
    fn enter(&mut self, cell: usize, node: usize, length: usize) -> ControlFlow<()> {
        let labels = self.cells[cell].labels();
        let length = length + labels.len();
        if !self.free[cell] || length > *self.lengths.end() {
            return ControlFlow::Continue(());
        }
        let Some(node) = labels.iter().try_fold(node, |node, &label| self.trie.child(node, label))
        else {
            return ControlFlow::Continue(());
        };
        if self.steps_left == 0 {
            return ControlFlow::Break(());
        }
        self.steps_left -= 1;
        if let Some(word) = self.new_word_at(node, length) {
            self.record(word, length);
        }
        self.free[cell] = false;
        self.adjacency.around(cell).try_for_each(|next| self.enter(next, node, length))?;
        self.free[cell] = true;
        ControlFlow::Continue(())
    }

    /// Traces each word below `node` that `supply` could spell.
    fn word_by_word(
        &mut self,
        node: usize,
        length: usize,
        supply: &mut Supply,
        tracer: &mut Tracer,
    ) {
        if let Some(word) = self.new_word_at(node, length)
            && tracer.trace(self.dictionary.word(word)).is_some()
        {
            self.record(word, length);
        }
        for child in self.trie.children(node) {
            let [last, next] = [node, child].map(|node| usize::from(self.trie.label(node)));
            if supply.left[next] > 0 && (node == Trie::ROOT || supply.follows[last][next]) {
                supply.left[next] -= 1;
                self.word_by_word(child, length + 1, supply, tracer);
                supply.left[next] += 1;
            }
        }
    }

    fn new_word_at(&self, node: usize, length: usize) -> Option<WordId> {
        self.trie
            .word(node)
            .filter(|&word| self.lengths.contains(&length) && !self.is_found[word as usize])
    }

    fn record(&mut self, word: WordId, length: usize) {
        self.is_found[word as usize] = true;
        self.found.push((word, length));
    }
}

/// How many of each letter a board has, and which letter can follow which.
struct Supply {
    left: [u32; 256],
    follows: Vec<[bool; 256]>,
}

impl Supply {
    fn new(cells: &[Spelling], adjacency: &Adjacency) -> Self {
        let mut supply = Self { left: [0; 256], follows: vec![[false; 256]; 256] };
        for (cell, spelling) in cells.iter().enumerate() {
            let labels = spelling.labels();
            labels.iter().for_each(|&label| supply.left[usize::from(label)] += 1);
            let within = labels.iter().zip(labels.iter().skip(1));
            let across = adjacency
                .around(cell)
                .filter_map(|next| labels.last().zip(cells[next].labels().first()));
            for (&last, &next) in within.chain(across) {
                supply.follows[usize::from(last)][usize::from(next)] = true;
            }
        }
        supply
    }
}
