//! The solver for any board: a search of the dictionary's own letter trie.
//!
//! It needs nothing built, so it also serves single boards, and the tuned solvers hand it whatever
//! they cannot finish. [`packed`] searches boards of up to 64 cells within a budget, after which
//! [`by_word`] takes over. Where letters have values, each word is then traced for its best path.
//! [`large`] does all that for the other boards.

mod beam;
mod by_word;
mod labels;
pub(super) mod large;
mod packed;
mod supply;

use std::borrow::Cow;

use by_word::OnPath;
use labels::Labels;
use packed::Packed;

use super::finds::{Finds, STEPS_PER_CELL};
use super::trace::Pathfinder;
use super::{Outcome, Problem, Solver, Strategy};
use crate::model::rules::too_many_points;
use crate::words::dict::WordId;
use crate::{Board, Dictionary, Notes, Result, Rules, Size};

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
        let Self { problem, labels, finder } = self;
        let cells = codes.iter().map(|&code| labels[usize::from(code)]);
        let board_of = || Cow::Owned(problem.board(codes));
        outcome.add_visits(finder.run(&problem.rules, cells, &board_of, &Notes::default(), None));
        finder.finds.report(board, outcome);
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
    find_words_and_paths(board, dictionary, rules, None)
}

/// The same. If the board has so many paths that its words are found one by one, each also goes to
/// `on_path`, with some path that spells it.
pub(super) fn find_words_and_paths(
    board: &Board,
    dictionary: &Dictionary,
    rules: &Rules,
    on_path: Option<OnPath>,
) -> Vec<(WordId, usize)> {
    let finder = Finder::of(board, dictionary, &rules.without_values(), &Notes::default(), on_path);
    finder.finds.words().collect()
}

/// Solves `board`, whatever its tiles, as the first of the block of `outcome`.
pub(crate) fn solve_into(
    board: &Board,
    (dictionary, rules): (&Dictionary, &Rules),
    notes: &Notes,
    outcome: &mut Outcome,
) -> Result<()> {
    rules.check(board.size(), board.cells().kinds())?;
    let Finder { finds, most_points, .. } = Finder::of(board, dictionary, rules, notes, None);
    u16::try_from(most_points).map_err(|_| too_many_points(most_points))?;
    finds.report(0, outcome);
    Ok(())
}

/// The scratch space for boards of one size.
struct Finder {
    dictionary: Dictionary,
    packed: Option<Packed>,
    finds: Finds,
    /// The most that one of the finds is worth, where that could pass the limit.
    most_points: u64,
}

impl Finder {
    fn new(dictionary: &Dictionary, rules: &Rules, size: Size) -> Self {
        let (packed, finds) = (Packed::new(size, rules.moves()), Finds::new(dictionary));
        Self { dictionary: dictionary.clone(), packed, finds, most_points: 0 }
    }

    /// One that has solved `board`.
    fn of(
        board: &Board,
        dictionary: &Dictionary,
        rules: &Rules,
        notes: &Notes,
        on_path: Option<OnPath>,
    ) -> Self {
        let mut finder = Self::new(dictionary, rules, board.size());
        let cells = board.cells().iter().map(|tile| Labels::of(tile, dictionary));
        finder.run(rules, cells, &|| Cow::Borrowed(board), notes, on_path);
        finder
    }

    /// Fills `finds`, and returns the steps taken. Most boards need only their `cells`.
    fn run<'a>(
        &mut self,
        rules: &Rules,
        cells: impl Iterator<Item = Labels>,
        board: &dyn Fn() -> Cow<'a, Board>,
        notes: &Notes,
        on_path: Option<OnPath>,
    ) -> u64 {
        let Self { dictionary, packed, finds, most_points } = self;
        let mut add_value = |sum: u64, length, value: u64| {
            *most_points =
                value.saturating_add(rules.exact_points(length).into()).max(*most_points);
            sum.saturating_add(value)
        };
        let Some(packed) = packed else {
            let (found, steps) = large::search(&board(), dictionary, rules, notes);
            finds.reset(0);
            for find in found {
                finds.add(find.word, find.length);
                finds.values = add_value(finds.values, find.length.into(), find.value);
            }
            return steps;
        };
        let budget = STEPS_PER_CELL * packed.cells() as u64;
        finds.reset(budget);
        let steps = match packed.search(cells, dictionary.trie(), rules.lengths(), finds) {
            Some(()) => budget - finds.steps_left(),
            None => budget + by_word::search(&board(), (dictionary, rules), finds, on_path),
        };
        if !rules.are_plain() {
            let board = rules.values().map(|_| board());
            let mut pathfinder = board.as_ref().map(|board| Pathfinder::new(board, rules));
            finds.values = finds.words().fold(0, |sum, (word, length)| {
                let best =
                    |it: &mut Pathfinder| it.trace(dictionary.word(word)).expect("it was found").1;
                add_value(sum, length, pathfinder.as_mut().map_or(0, best))
            });
        }
        steps
    }
}
