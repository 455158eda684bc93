//! The words that boards must hold: how they are spelt, and where they lie.

use super::space::{Cells, Space};
use crate::base::error::invalid;
use crate::solver::{Problem, find_words};
use crate::words::dict::WordId;
use crate::{Dictionary, Result, Rules};

const MAX_SPELLING_STEPS: u32 = 4096;

/// The words of which a board must hold one, since they have enough letters.
pub(super) struct LongWords {
    dictionary: Dictionary,
    /// The rules by which no other words count.
    rules: Rules,
    /// Those that the tiles can spell in the room that there is, the fewest tiles first.
    words: Vec<WordId>,
}

impl LongWords {
    pub fn new(space: &Space, problem: &Problem, letters: usize) -> Result<Self> {
        let (least, most) = problem.rules.lengths().into_inner();
        if letters > most {
            return Err(invalid!(
                "⟨longest⟩ is {letters}, but only words of up to {most} letters count"
            ));
        }
        let room = space.fixed.iter().filter(|&&fixed| fixed != Some(0)).count();
        let long = problem.words().filter(|&(_, _, length)| length >= letters);
        let spelt = long.filter_map(|(id, word, _)| Some((space.fewest_tiles(word)?, id)));
        let mut words: Vec<_> = spelt.filter(|&(tiles, _)| tiles <= space.longest_path()).collect();
        words.sort_unstable();
        if words.is_empty() {
            return Err(invalid!(
                "no word of {letters} letters or more can be spelt in {room} cells with the tiles allowed"
            ));
        }
        Ok(Self {
            dictionary: problem.dictionary.clone(),
            rules: problem.rules.for_any_word().with_lengths(least.max(letters), Some(most))?,
            words: words.into_iter().map(|(_, id)| id).collect(),
        })
    }

    pub fn len(&self) -> usize {
        self.words.len()
    }

    pub fn get(&self, number: usize) -> &str {
        self.dictionary.word(self.words[number])
    }

    /// The fewest letters that they have.
    pub fn letters(&self) -> usize {
        *self.rules.lengths().start()
    }
}

impl Space {
    /// None unless the goal asks for one of them.
    pub fn long_words(&self) -> impl Iterator<Item = &str> {
        self.long.iter().flat_map(|long| (0..long.len()).map(|number| long.get(number)))
    }

    /// The shortest of the long words that the board holds.
    pub fn long_word(&self, cells: &Cells) -> Option<&str> {
        let LongWords { dictionary, rules, .. } = self.long.as_ref()?;
        let found = find_words(&self.tiles.decode(self.size, self.codes(cells)), dictionary, rules);
        let (word, _) = found.into_iter().min_by_key(|&(word, length)| (length, word))?;
        Some(dictionary.word(word))
    }

    /// The codes of each way to spell `word` on a board, unless there are very many.
    pub fn spellings(&self, word: &str) -> Option<Vec<Vec<u8>>> {
        let (mut begun, mut whole) = (vec![(Vec::new(), word.as_bytes())], Vec::new());
        for _ in 0..MAX_SPELLING_STEPS {
            let Some((codes, rest)) = begun.pop() else { return Some(whole) };
            if rest.is_empty() {
                whole.push(codes);
            } else if codes.len() < self.size.cells() {
                for code in self.each_code() {
                    begun.extend(
                        self.after(code, rest).map(|rest| ([&codes, &[code][..]].concat(), rest)),
                    );
                }
            }
        }
        None
    }
}
