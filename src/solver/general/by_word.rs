//! A search word by word, for a board of up to 64 cells with too many paths to try.
//!
//! A board of few distinct letters, or of many wildcards, has billions of paths to the same words.
//! So each word that the board has the letters for is looked for by itself, and one path is enough.

use super::labels::Labels;
use super::supply::Supply;
use crate::solver::finds::Finds;
use crate::solver::trace::Pathfinder;
use crate::words::dict::Trie;
use crate::{Board, Dictionary, Rules};

/// Adds to `finds` the words of `board` that it lacks, and returns the steps taken.
pub(super) fn search(
    board: &Board,
    dictionary: &Dictionary,
    rules: &Rules,
    finds: &mut Finds,
) -> u64 {
    let cells = board.tiles().iter().map(|&tile| Labels::of(tile, dictionary));
    let supply = Supply::new(cells, rules.moves());
    let without_values = rules.without_values();
    let pathfinder = Pathfinder::new(board, &without_values);
    let mut search = Search { dictionary, rules, supply, pathfinder, finds };
    search.below(dictionary.trie(), Trie::ROOT, 0);
    search.pathfinder.steps()
}

struct Search<'a> {
    dictionary: &'a Dictionary,
    rules: &'a Rules,
    supply: Supply,
    pathfinder: Pathfinder<'a>,
    finds: &'a mut Finds,
}

impl Search<'_> {
    /// Traces each word below `node` that the supply could spell.
    fn below(&mut self, trie: Trie, node: usize, length: usize) {
        if let Some(word) = trie.word(node)
            && self.rules.lengths().contains(&length)
            && !self.finds.has(word)
            && self.pathfinder.holds(self.dictionary.word(word))
        {
            self.finds.add(word, length as u8);
        }
        for child in trie.children(node) {
            if self.supply.take(trie.label(child)) {
                self.below(trie, child, length + 1);
                self.supply.put_back(trie.label(child));
            }
        }
    }
}
