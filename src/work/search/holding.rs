//! The words that boards must hold: how they are spelt, and where they lie.

use super::space::{Cells, Space};
use crate::base::error::invalid;
use crate::model::geometry::bits;
use crate::solver::{Problem, find_words};
use crate::words::dict::WordId;
use crate::{Dictionary, Result, Rules};

/// A board with more paths to try is taken not to hold the word.
const MAX_STEPS: u32 = 1 << 24;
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
        let mut words: Vec<_> =
            spelt.filter(|&(tiles, _)| tiles <= space.moves.longest_path(room)).collect();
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

    pub fn holds(&self, cells: &Cells, word: &str) -> bool {
        self.trace(cells, word, &mut |_| ())
    }

    /// The cells of a path that spells `word`, from its end.
    pub fn path(&self, cells: &Cells, word: &str) -> Option<Vec<usize>> {
        let mut path = Vec::new();
        self.trace(cells, word, &mut |cell| path.push(cell)).then_some(path)
    }

    fn trace(&self, cells: &Cells, word: &str, found: &mut dyn FnMut(usize)) -> bool {
        let all = !0 >> (64 - self.size.cells());
        Tracing { space: self, cells, steps: MAX_STEPS, found }.spells(word.as_bytes(), all, all)
    }

    /// What is left of `word` after the tile of `code`, for each way that the tile can begin it.
    pub fn after<'a>(&self, code: u8, word: &'a [u8]) -> impl Iterator<Item = &'a [u8]> {
        self.tiles.tiles()[usize::from(code)].spans(word).map(|span| &word[span..])
    }

    fn each_code(&self) -> impl Iterator<Item = u8> + use<> {
        (0..=u8::MAX).take(self.tiles.tiles().len())
    }

    pub fn fewest_tiles(&self, word: &str) -> Option<usize> {
        // By the number of bytes left to spell.
        let mut fewest = vec![Some(0)];
        for start in (0..word.len()).rev() {
            let rests =
                self.each_code().flat_map(|code| self.after(code, &word.as_bytes()[start..]));
            fewest.push(rests.filter_map(|rest| fewest[rest.len()]).min().map(|tiles| tiles + 1));
        }
        fewest[word.len()]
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

struct Tracing<'a> {
    space: &'a Space,
    cells: &'a Cells,
    steps: u32,
    /// Takes the cells of the path that is found, from its end.
    found: &'a mut dyn FnMut(usize),
}

impl Tracing<'_> {
    /// Whether `free` cells spell `rest`, from one of `next` on.
    fn spells(&mut self, rest: &[u8], next: u64, free: u64) -> bool {
        self.steps = self.steps.saturating_sub(1);
        let space = self.space;
        let step = |&cell: &usize| {
            space.after(self.cells[cell], rest).any(|rest| {
                self.steps > 0
                    && self.spells(rest, space.around[cell], free ^ space.moves.spent(cell))
            })
        };
        rest.is_empty() || bits(next & free).find(step).map(&mut *self.found).is_some()
    }
}
