//! A search word by word, for a board of up to 64 cells with too many paths to try.
//!
//! A board of few distinct letters, or of many wildcards, has billions of paths to the same words,
//! and one is enough. So the trie is walked with a [beam](super::beam) of a few. Where those all
//! end, the letters so far are traced in earnest, unless the board is short of some.

use super::beam::{Beam, Beams};
use super::labels::Labels;
use super::supply::Supply;
use crate::solver::finds::Finds;
use crate::solver::trace::{Pathfinder, Stand};
use crate::words::dict::{Trie, WordId};
use crate::{Board, Dictionary, Rules};

/// Takes a word, its length, and a path that spells it.
pub(in crate::solver) type OnPath<'a> = &'a mut dyn FnMut(WordId, usize, &[Stand]);

/// Adds the words of `board` to `finds`, and returns the steps taken.
pub(super) fn search(
    board: &Board,
    (dictionary, rules): (&Dictionary, &Rules),
    finds: &mut Finds,
    on_path: Option<OnPath>,
) -> u64 {
    let cells: Vec<_> = board.tiles().iter().map(|&tile| Labels::of(tile, dictionary)).collect();
    let mut is_within_a_tile = [false; 256];
    for option in cells.iter().flat_map(Labels::options) {
        option.iter().rev().skip(1).for_each(|&it| is_within_a_tile[usize::from(it)] = true);
    }
    let (without_values, moves) = (rules.without_values(), rules.moves());
    let mut search = Search {
        dictionary,
        rules,
        beams: Beams::new(&cells, moves.neighbour_sets(board.size()), moves),
        supply: Supply::new(cells.into_iter(), moves),
        is_within_a_tile,
        pathfinder: Pathfinder::new(board, &without_values),
        stem: String::new(),
        finds,
        on_path,
    };
    search.below(dictionary.trie(), Trie::ROOT, Beams::ROOT, 1);
    search.pathfinder.steps()
}

struct Search<'a, 'b> {
    dictionary: &'a Dictionary,
    rules: &'a Rules,
    beams: Beams,
    supply: Supply,
    /// By label: whether some tile goes on after it. A word may then have a path where its
    /// beginning has none.
    is_within_a_tile: [bool; 256],
    pathfinder: Pathfinder<'a>,
    stem: String,
    finds: &'a mut Finds,
    on_path: Option<OnPath<'b>>,
}

impl Search<'_, '_> {
    /// Finds the words below `node`, which has `beam`. Its children have `length` letters.
    fn below(&mut self, trie: Trie, node: usize, beam: Beam, length: usize) {
        for child in trie.children(node) {
            let label = trie.label(child);
            if !self.supply.take(label) {
                continue;
            }
            let longer = self.beams.push(beam, label, self.stem.len());
            self.stem.push(self.dictionary.alphabet()[usize::from(label)]);
            if self.beams.is_empty(longer) {
                self.beams.add(self.pathfinder.trace(&self.stem).map_or(&[], |(path, _)| path));
            }
            let has_path = !self.beams.is_empty(longer);
            if let Some(word) = trie.word(child)
                && has_path
                && self.rules.lengths().contains(&length)
            {
                self.finds.add(word, length as u8);
                if let Some(on_path) = &mut self.on_path {
                    on_path(word, length, self.beams.path(longer, self.stem.len()));
                }
            }
            if length < *self.rules.lengths().end()
                && (has_path || self.is_within_a_tile[usize::from(label)])
            {
                self.below(trie, child, longer, length + 1);
            }
            self.stem.pop();
            self.beams.pop(longer);
            self.supply.put_back(label);
        }
    }
}
