//! The rules, written down: every other strategy is tested against this one.

use super::finds::Finds;
use super::single::Tables;
use super::{Problem, Strategy};
use crate::words::dict::WordId;

pub(super) const STRATEGY: Strategy = Strategy::new(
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

impl Reference {
    /// Follows `path`, whose cells before the last spell `stem`, as all `words` begin.
    fn follow(
        &self,
        codes: &[u8],
        path: &mut Vec<usize>,
        stem: &str,
        words: &[Word],
        finds: &mut Finds,
    ) -> Option<()> {
        let cell = path[path.len() - 1];
        let letters = self.problem.tiles()[usize::from(codes[cell])].as_str();
        let text = [stem, letters].concat();
        let words = &words[words.partition_point(|word| *word.0 < *text)..];
        let words = &words[..words.partition_point(|word| word.0.starts_with(&text))];
        if letters.is_empty() || words.is_empty() {
            return Some(());
        }
        finds.take_steps(1)?;
        if *words[0].0 == *text {
            finds.add(words[0].1, words[0].2);
        }
        for next in self.problem.size.neighbours(cell) {
            if !path.contains(&next) {
                path.push(next);
                self.follow(codes, path, &text, words, finds)?;
                path.pop();
            }
        }
        Some(())
    }
}

impl Tables for Reference {
    fn search(&self, codes: &[u8], finds: &mut Finds) -> Option<()> {
        (0..codes.len())
            .try_for_each(|cell| self.follow(codes, &mut vec![cell], "", &self.words, finds))
    }

    fn bytes(&self) -> usize {
        self.words.iter().map(|word| size_of::<Word>() + word.0.len()).sum()
    }
}
