//! The rules, written down: every other strategy is tested against this one.

use std::collections::BTreeMap;

use super::finds::Finds;
use super::single::Tables;
use super::{Problem, Strategy};
use crate::Tile;
use crate::words::dict::WordId;

pub(super) const STRATEGY: Strategy = Strategy::for_all_rules(
    "reference",
    "tries every path, narrowing a sorted list of words; plainly correct",
    |problem| {
        let words = problem.words().map(|(id, word, length)| (word.into(), id, length as u8));
        Reference { problem: problem.clone(), words: words.collect() }.into_solver(problem)
    },
);

/// A word, its number and its length in letters.
type Word = (Box<str>, WordId, u8);

struct Reference {
    problem: Problem,
    /// In order.
    words: Vec<Word>,
}

/// Each cell of a path, with the value of what its tile stands for.
type Path = Vec<(usize, u32)>;

/// The search of one board.
struct Search<'a> {
    problem: &'a Problem,
    codes: &'a [u8],
    finds: &'a mut Finds,
    /// For each word, the worth of its best path so far.
    best: BTreeMap<WordId, u64>,
}

impl Search<'_> {
    /// Goes on to `cell` from `path`, which spells `stem`, as all `words` begin.
    fn follow(&mut self, path: &mut Path, cell: usize, stem: &str, words: &[Word]) -> Option<()> {
        for (letters, value) in self.readings(cell) {
            let text = [stem, letters.as_str()].concat();
            let words = &words[words.partition_point(|word| *word.0 < *text)..];
            let words = &words[..words.partition_point(|word| word.0.starts_with(&text))];
            let Some((first, id, length)) = words.first() else { continue };
            self.finds.take_steps(1)?;
            path.push((cell, value));
            if **first == *text {
                self.finds.add(*id, *length);
                let worth = self.worth(path);
                self.best.entry(*id).and_modify(|best| *best = worth.max(*best)).or_insert(worth);
            }
            let moves = self.problem.rules.moves();
            for next in moves.neighbours(self.problem.size, cell) {
                if moves.reuse || path.iter().all(|&(used, _)| used != next) {
                    self.follow(path, next, &text, words)?;
                }
            }
            path.pop();
        }
        Some(())
    }

    /// What the tile on `cell` can stand for, each with its value.
    fn readings(&self, cell: usize) -> Vec<(Tile, u32)> {
        let Problem { dictionary, rules, .. } = self.problem;
        match self.problem.tiles()[usize::from(self.codes[cell])] {
            Tile::WILDCARD => {
                dictionary.alphabet().iter().map(|&letter| (Tile::of_letter(letter), 0)).collect()
            }
            tile => tile.options().map(|option| (option, rules.value(option))).collect(),
        }
    }

    /// The sum of its values, each times its letter bonus, times all its word bonuses.
    fn worth(&self, path: &Path) -> u64 {
        let bonus = |cell| self.problem.rules.bonus(cell);
        let values = path.iter().map(|&(cell, it)| u64::from(it) * u64::from(bonus(cell).letter));
        path.iter().fold(values.sum(), |sum: u64, &(cell, _)| sum * u64::from(bonus(cell).word))
    }
}

impl Tables for Reference {
    fn search(&self, codes: &[u8], finds: &mut Finds) -> Option<()> {
        let mut search = Search { problem: &self.problem, codes, finds, best: BTreeMap::new() };
        (0..codes.len()).try_for_each(|cell| search.follow(&mut vec![], cell, "", &self.words))?;
        search.finds.values = search.best.values().sum();
        Some(())
    }

    fn bytes(&self) -> usize {
        self.words.iter().map(|word| size_of::<Word>() + word.0.len()).sum()
    }
}
