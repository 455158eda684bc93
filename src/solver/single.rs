//! What the strategies that search one board at a time have in common.

use std::sync::Arc;

use super::general::{General, STEPS_PER_CELL};
use super::{Outcome, Problem, Solver};
use crate::Size;
use crate::words::dict::WordId;

/// A search of one board, with its tables.
pub(super) trait Search: Send + Sync + Sized + 'static {
    /// Reports the words on the board whose cells hold `codes`, unless the steps run out.
    fn run(&self, codes: &[u8], finds: &mut Finds) -> Option<()>;

    fn table_bytes(&self) -> usize;

    fn into_solver(self, problem: &Problem) -> Box<dyn Solver> {
        let is_found = vec![false; problem.dictionary.word_count()];
        let finds = Finds { steps_left: 0, is_found, words: Vec::new() };
        let (size, general) = (problem.size, General::new(problem));
        Box::new(BoardByBoard { search: Arc::new(self), size, finds, general })
    }
}

/// The words found on one board, and what is left of its budget.
#[derive(Clone)]
pub(super) struct Finds {
    steps_left: u64,
    is_found: Vec<bool>,
    words: Vec<(WordId, u8)>,
}

impl Finds {
    /// Counts a path. A board of few distinct letters has billions, and is better left to
    /// [`General`], so this fails in the end.
    #[inline]
    pub fn step(&mut self) -> Option<()> {
        self.steps_left = self.steps_left.checked_sub(1)?;
        Some(())
    }

    /// Takes a word of `length` letters, which may have been found before.
    #[inline]
    pub fn add(&mut self, word: WordId, length: u8) {
        if !std::mem::replace(&mut self.is_found[word as usize], true) {
            self.words.push((word, length));
        }
    }
}

struct BoardByBoard<S> {
    search: Arc<S>,
    size: Size,
    finds: Finds,
    general: General,
}

impl<S: Search> Solver for BoardByBoard<S> {
    fn solve(&mut self, block: &[u8], outcome: &mut Outcome) {
        let Self { search, size, finds, general } = self;
        let budget = STEPS_PER_CELL * size.cells() as u64;
        for (board, codes) in block.chunks_exact(size.cells()).enumerate() {
            finds.steps_left = budget;
            match search.run(codes, finds) {
                Some(()) => finds
                    .words
                    .iter()
                    .for_each(|&(word, length)| outcome.add_word(board, word, length.into())),
                None => general.solve_one(board, codes, outcome),
            }
            outcome.add_visits(budget - finds.steps_left);
            finds.words.drain(..).for_each(|(word, _)| finds.is_found[word as usize] = false);
        }
    }

    fn fork(&self) -> Box<dyn Solver> {
        let (search, finds, general) =
            (self.search.clone(), self.finds.clone(), self.general.clone());
        Box::new(Self { search, size: self.size, finds, general })
    }

    fn table_bytes(&self) -> usize {
        self.search.table_bytes()
    }
}
