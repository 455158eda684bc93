//! Words as sequences of tiles, from which the tuned solvers build their tables.

use super::Problem;
use crate::base::error::limit;
use crate::base::host::memory::make_room;
use crate::words::dict::WordId;
use crate::{Result, Tile};

/// With tiles such as `a` and `[aa]`, the ways to spell a word grow exponentially with its length.
const MAX_STEPS_A_WORD: usize = 4096;
/// These bound the memory that building a table takes. Words that share little take the most.
const MAX_TRIE_NODES: usize = 5_000_000;
const MAX_MILLION_TILES: usize = 12;
/// However short, a word takes the room of about this many tiles.
const TILES_A_WORD: usize = 8;

/// Every way to spell the words that count with the problem's tiles, that a path has room for.
///
/// Most words have one spelling or none. With a `[th]` tile, `the` has two. Wildcards and
/// either-or tiles take no part.
pub(crate) struct Spellings {
    codes: Vec<u8>,
    entries: Vec<Entry>,
}

#[derive(Clone, Copy)]
struct Entry {
    start: u32,
    word: WordId,
    tiles: u8,
    length: u8,
    has_rivals: bool,
}

#[derive(Clone, Copy)]
pub(crate) struct Spelling<'a> {
    pub codes: &'a [u8],
    pub word: WordId,
    /// The word's length in letters.
    pub length: u8,
    /// Whether the word has other spellings.
    pub has_rivals: bool,
}

impl Spellings {
    /// The spellings, for a table that takes much memory for each prefix.
    pub fn of(problem: &Problem) -> Result<Self> {
        Self::for_trie(problem, MAX_MILLION_TILES)
    }

    pub(super) fn for_trie(problem: &Problem, max_million_tiles: usize) -> Result<Self> {
        let nodes = problem.dictionary.trie().node_count();
        if nodes > MAX_TRIE_NODES {
            return Err(limit!(nodes, MAX_TRIE_NODES, "the words have over 5 million trie nodes"));
        }
        Self::within(problem, problem.tiles(), max_million_tiles)
    }

    /// The spellings with `tiles`, which begin with those of `problem`.
    pub(super) fn within(
        problem: &Problem,
        tiles: &[Tile],
        max_million_tiles: usize,
    ) -> Result<Self> {
        let mut speller = Speller {
            by_first_byte: std::array::from_fn(|_| Vec::new()),
            longest_path: problem.longest_path(),
        };
        for (code, tile) in tiles.iter().enumerate().skip(1).filter(|(_, tile)| !tile.is_choice()) {
            speller.by_first_byte[usize::from(tile.as_bytes()[0])]
                .push((code as u8, tile.as_bytes()));
        }
        let (mut codes, mut entries, mut path) = (Vec::new(), Vec::<Entry>::new(), Vec::new());
        for (word, text, length) in problem.words() {
            make_room(&mut codes, MAX_STEPS_A_WORD * length)?;
            make_room(&mut entries, MAX_STEPS_A_WORD)?;
            let first = entries.len();
            let steps = speller.spell(text.as_bytes(), &mut path, MAX_STEPS_A_WORD, &mut |path| {
                let (start, tiles, length) = (codes.len() as u32, path.len() as u8, length as u8);
                entries.push(Entry { start, word, tiles, length, has_rivals: false });
                codes.extend_from_slice(path);
            });
            if steps.is_none() {
                return Err(limit!(
                    text,
                    MAX_STEPS_A_WORD,
                    "the tiles spell {text:?} in too many ways"
                ));
            }
            let room = codes.len().max(TILES_A_WORD * entries.len());
            if room > 1_000_000 * max_million_tiles {
                return Err(limit!(
                    room,
                    1_000_000 * max_million_tiles,
                    "the words take the room of over {max_million_tiles} million tiles"
                ));
            }
            if let rivals @ [_, _, ..] = &mut entries[first..] {
                rivals.iter_mut().for_each(|entry| entry.has_rivals = true);
            }
        }
        Ok(Self { codes, entries })
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn iter(&self) -> impl Iterator<Item = Spelling<'_>> {
        (0..self.entries.len()).map(|number| self.get(number))
    }

    pub fn get(&self, number: usize) -> Spelling<'_> {
        let Entry { start, word, tiles, length, has_rivals } = self.entries[number];
        let codes = &self.codes[start as usize..][..tiles.into()];
        Spelling { codes, word, length, has_rivals }
    }
}

struct Speller<'a> {
    by_first_byte: [Vec<(u8, &'a [u8])>; 256],
    longest_path: usize,
}

impl Speller<'_> {
    /// Passes each way to finish `path` with `rest` to `found`. Returns what is left of `steps`.
    fn spell(
        &self,
        rest: &[u8],
        path: &mut Vec<u8>,
        steps: usize,
        found: &mut impl FnMut(&[u8]),
    ) -> Option<usize> {
        let mut steps = steps.checked_sub(1)?;
        match rest.first() {
            None => found(path),
            Some(_) if path.len() == self.longest_path => {}
            Some(&first) => {
                for &(code, letters) in &self.by_first_byte[usize::from(first)] {
                    if letters.len() == 1 || rest.starts_with(letters) {
                        path.push(code);
                        steps = self.spell(&rest[letters.len()..], path, steps, found)?;
                        path.pop();
                    }
                }
            }
        }
        Some(steps)
    }
}
